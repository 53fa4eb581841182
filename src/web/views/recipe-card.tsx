import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Recipe } from "../../model/game.js";
import { canCraftByHand } from "../../model/queries.js";
import { KEEP_REASONS, STAY_REASONS } from "../../model/roll.js";
import { type Entry, productOf } from "../catalog/catalog.js";
import { counted, exact, joined } from "../catalog/words.js";
import type { RecipeChange } from "../generator/tasks.js";
import { extentOf, unfold } from "../state/address.js";
import { useReply, useViewing } from "../state/viewing.js";
import { Button, firstOf, IconButton, once } from "../ui/controls.js";
import { Dot, RecipeGlyph } from "../ui/glyph.js";
import { Icon } from "../ui/icon.js";
import { goodHref, Stacks, technologyHref } from "../ui/links.js";
import { tierTint } from "../ui/tints.js";
import { usePlace } from "./filters.js";
import { Machines } from "./machines.js";

const LONGEST_COLUMN = 4;

/** Only the web page has the engine, so a report's cards cannot reroll. */
export const RerollContext = createContext<((change: RecipeChange) => void) | undefined>(undefined);

export function RecipeCards({ entries }: { entries: readonly Entry[] }): JSX.Element {
  return (
    <div class="columns recipes">
      {entries.map((entry) => (
        <RecipeCard key={entry.name} entry={entry} />
      ))}
    </div>
  );
}

/** The first few main recipes. The rest, and all that are routine, wait to be asked for. */
export function FirstRecipeCards(props: { entries: readonly Entry[]; first: number; list: string }): JSX.Element {
  const { entries, first, list } = props;
  const main = entries.filter(({ routine }) => !routine);
  const isAll = extentOf(`routine ${list}`) > 0;
  const [shown, more] = isAll ? firstOf(entries, main.length + first, list) : firstOf(main, first, list);
  return (
    <>
      <RecipeCards entries={shown} />
      {more ?? <AddRoutine count={entries.length - shown.length} onClick={() => unfold(`routine ${list}`, 1)} />}
    </>
  );
}

export function AddRoutine({ count, onClick }: { count: number; onClick(): void }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <Button look="plain" onClick={onClick}>
      Add {counted(count, "recycling, barrel or hidden recipe")}
    </Button>
  );
}

function RecipeCard({ entry }: { entry: Entry }): JSX.Element {
  const { game, titles, machinesFor } = useViewing();
  const { name, now, was } = entry;
  const product = productOf(now);
  const isChanged = now !== was;
  const isPlain = [now, was].every(yieldsItsNamesake);
  return (
    <article class="card recipe" aria-label={titles.recipe(name)}>
      <header class="line">
        <RecipeGlyph recipe={now} />
        <div class="grow">
          <h3>
            <a href={product && goodHref(product)}>{titles.recipe(name)}</a>
          </h3>
          <Unlock entry={entry} />
        </div>
        <RerollButtons entry={entry} />
      </header>
      <div class="sides">
        <Side title={isChanged ? "Now" : "Unchanged"} recipe={now} isPlain={isPlain} />
        {isChanged && <Side title="Before" recipe={was} isPlain={isPlain} />}
      </div>
      <footer class="stack fine">
        {game.machines.size > 0 && <Machines machines={machinesFor(now)} byHand={canCraftByHand(game, now)} />}
        <PlaceNote recipe={name} />
        <Reasons entry={entry} />
      </footer>
    </article>
  );
}

function yieldsItsNamesake({ name, results }: Recipe): boolean {
  return (
    results.length === 1 &&
    results.every(({ good, chance, temperature }) => good === name && (chance ?? temperature) === undefined)
  );
}

/** A plain recipe yields only the good that it is named after, so a count says all. */
function Side({ title, recipe, isPlain }: { title: string; recipe: Recipe; isPlain: boolean }): JSX.Element {
  const { ingredients, results, time } = recipe;
  return (
    <div class={`side stack ${title.toLowerCase()}`}>
      <header class="row fine">
        <h4 class="label">{title}</h4>
        {isPlain && results[0].amount !== 1 && <b>makes {exact(results[0].amount)}</b>}
        <span class="line">
          <Icon name="clock" />
          {exact(time)} s
        </span>
      </header>
      <Stacks stacks={ingredients} />
      {!isPlain && <h5 class="label">Makes</h5>}
      {!isPlain && <Stacks stacks={results} inline={results.length > LONGEST_COLUMN} />}
    </div>
  );
}

function Unlock({ entry: { now, tier, unlockedBy } }: { entry: Entry }): JSX.Element {
  const { game, titles, sight, researched } = useViewing();
  const technology = unlockedBy.find((name) => !sight.limited || researched.has(name));
  const openness = now.hidden ? "No research of its own" : "From the start";
  const places = game.places.size > 1 ? now.places?.filter(sight.place).map(titles.place).join(", ") : "";
  return (
    <p class="fine">
      {tier && <Dot tint={tierTint(tier)} title={`Tier: ${tier.title}`} />}{" "}
      {technology === undefined ? (tier ? openness : "Nothing unlocks it") : "Unlocked by "}
      {technology !== undefined && <a href={technologyHref(technology)}>{titles.technology(technology)}</a>}
      {places && ` · only on ${places}`}
    </p>
  );
}

function RerollButtons({ entry: { name, decision } }: { entry: Entry }): JSX.Element | null {
  const reroll = useContext(RerollContext);
  const { seed, titles } = useViewing();
  const isChanged = decision.kind === "rolled" || decision.kind === "fixed";
  // A recipe that was restored is kept by name, and can be rolled again.
  if (!reroll || !(isChanged || seed.settings.keep.includes(name))) return null;
  const [anew, restore] = [false, true].map((restores) => once(() => reroll({ recipe: name, restores })));
  return (
    <>
      {isChanged && <IconButton icon="undo" label={`Restore the original ${titles.recipe(name)}`} onClick={restore} />}
      <IconButton icon="dice" label={`Reroll ${titles.recipe(name)}`} onClick={anew} />
    </>
  );
}

/** What a recipe lacks at the chosen place. */
function PlaceNote({ recipe }: { recipe: string }): JSX.Element | null {
  const { titles } = useViewing();
  const { place } = usePlace();
  const there = useReply("place", place)?.answer;
  if (!place || !there || there.unaided.has(recipe)) return null;
  const lack = there.local.has(recipe) ? "Needs a machine or a first batch brought to" : "Needs imports on";
  return <p class="accent">{`${there.any.has(recipe) ? lack : "Cannot be made on"} ${titles.place(place)}.`}</p>;
}

function Reasons({ entry: { decision, now } }: { entry: Entry }): JSX.Element | null {
  const { titles, sight } = useViewing();
  const twin = decision.kind === "rolled" ? decision.twinOf : undefined;
  const reversed = now.reverses?.ingredientsOf ?? now.reverses?.recipe ?? "";
  const kept = decision.kind === "rolled" ? decision.kept : [];
  const reasons = joined([
    decision.kind === "stayed" && `It stays because ${STAY_REASONS[decision.reason]}.`,
    twin !== undefined && sight.recipe(twin) && `It follows ${titles.recipe(twin)}.`,
    decision.kind === "fixed" && "The settings fix its ingredients.",
    decision.kind === "reversed" && `It gives back what ${titles.recipe(reversed)} now takes.`,
    ...kept.map(({ good, reason }) => `${titles.good(good)} is still taken because ${KEEP_REASONS[reason]}.`),
  ]);
  return reasons ? <p>{reasons}</p> : null;
}
