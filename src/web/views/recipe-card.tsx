import type { JSX } from "preact";
import type { Recipe } from "../../model/game.js";
import { canCraftByHand } from "../../model/queries.js";
import { KEEP_REASONS, STAY_REASONS } from "../../model/roll.js";
import { type Entry, productOf } from "../atlas/atlas.js";
import { counted, exact, goodTitle, placeTitle, recipeTitle, technologyTitle } from "../atlas/words.js";
import { useUnfolded } from "../state/address.js";
import { useViewing } from "../state/viewing.js";
import { useFirst } from "../ui/controls.js";
import { RecipeGlyph } from "../ui/glyph.js";
import { Icon } from "../ui/icon.js";
import { goodHref, Stacks, technologyHref } from "../ui/links.js";
import { tierTint, tintStyle } from "../ui/tints.js";
import { Machines } from "./machines.js";
import { PlaceNote } from "./place-choice.js";
import { RerollButton } from "./reroll.js";

const LONGEST_COLUMN = 4;

export function RecipeCards({ entries }: { entries: readonly Entry[] }): JSX.Element {
  return (
    <div class="recipes">
      {entries.map((entry) => (
        <RecipeCard key={entry.name} entry={entry} />
      ))}
    </div>
  );
}

/** The first few main recipes. The rest, and all that are routine, wait to be asked for. */
export function FirstRecipeCards({
  entries,
  first,
  list,
}: {
  entries: readonly Entry[];
  first: number;
  list: string;
}): JSX.Element {
  const [routineShown, showRoutine] = useUnfolded(`routine ${list}`);
  const isAll = routineShown > 0;
  const main = entries.filter(({ routine }) => isAll || !routine);
  const [shown, more] = useFirst(main, isAll ? main.filter(({ routine }) => !routine).length + first : first, list);
  return (
    <>
      <RecipeCards entries={shown} />
      {more}
      {!more && main.length < entries.length && (
        <AddRoutine count={entries.length - main.length} onClick={() => showRoutine(1)} />
      )}
    </>
  );
}

export function AddRoutine({ count, onClick }: { count: number; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="plain more" onClick={onClick}>
      Add {counted(count, "recycling, barrel or hidden recipe")}
    </button>
  );
}

function RecipeCard({ entry }: { entry: Entry }): JSX.Element {
  const { name, now, was } = entry;
  const product = productOf(now);
  const title = recipeTitle(useViewing().atlas.game, name);
  const isChanged = now !== was;
  const isPlain = [now, was].every(yieldsItsNamesake);
  return (
    <article class="card recipe" aria-label={title}>
      <header>
        <RecipeGlyph recipe={now} />
        <div>
          <h3>{product === undefined ? title : <a href={goodHref(product)}>{title}</a>}</h3>
          <Unlock entry={entry} />
        </div>
        <RerollButton entry={entry} />
      </header>
      <div class={isChanged ? "sides both" : "sides"}>
        <Side title={isChanged ? "Now" : "Unchanged"} recipe={now} isPlain={isPlain} />
        {isChanged && <Side title="Before" recipe={was} isPlain={isPlain} />}
      </div>
      <MadeIn recipe={now} />
      <PlaceNote recipe={name} />
      <Reasons entry={entry} />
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
  return (
    <div class={`side ${title.toLowerCase()}`}>
      <div class="side-head">
        <h4>{title}</h4>
        <span>
          {isPlain && recipe.results[0].amount !== 1 && <b>makes {exact(recipe.results[0].amount)}</b>}
          <Icon name="clock" />
          {exact(recipe.time)} s
        </span>
      </div>
      <Stacks stacks={recipe.ingredients} />
      {!isPlain && (
        <div class="yields">
          <h5>Makes</h5>
          <Stacks stacks={recipe.results} inline={recipe.results.length > LONGEST_COLUMN} />
        </div>
      )}
    </div>
  );
}

function Unlock({ entry: { now, tier, unlockedBy } }: { entry: Entry }): JSX.Element {
  const { atlas, sight, researched } = useViewing();
  const technology = unlockedBy.find((name) => !sight.limited || researched.has(name));
  const openness = now.hidden ? "No research of its own" : "From the start";
  const places = atlas.game.places.size > 1 ? now.places?.filter(sight.place) : undefined;
  return (
    <p class="unlock">
      {tier && <span class="dot tinted" style={tintStyle(tierTint(tier))} title={`Tier: ${tier.title}`} />}
      {technology !== undefined && "Unlocked by "}
      {technology !== undefined && <a href={technologyHref(technology)}>{technologyTitle(atlas.game, technology)}</a>}
      {technology === undefined && (tier ? openness : "Nothing unlocks it")}
      {places && places.length > 0 && ` · only on ${places.map((place) => placeTitle(atlas.game, place)).join(", ")}`}
    </p>
  );
}

/** A game with no machines has nothing to tell. */
function MadeIn({ recipe }: { recipe: Recipe }): JSX.Element | null {
  const { game, machinesFor } = useViewing().atlas;
  if (game.machines.size === 0) return null;
  return (
    <p class="reason">
      <Machines machines={machinesFor(recipe)} byHand={canCraftByHand(game, recipe)} />
    </p>
  );
}

function Reasons({ entry: { decision, now } }: { entry: Entry }): JSX.Element | null {
  const { atlas, sight } = useViewing();
  const { game } = atlas;
  const twin = decision.kind === "rolled" ? decision.twinOf : undefined;
  const reversed = now.reverses?.ingredientsOf ?? now.reverses?.recipe ?? "";
  const kept = decision.kind === "rolled" ? decision.kept : [];
  const sentences = [
    decision.kind === "stayed" && `It stays because ${STAY_REASONS[decision.reason]}.`,
    twin !== undefined && sight.recipe(twin) && `It follows ${recipeTitle(game, twin)}.`,
    decision.kind === "fixed" && "The settings fix its ingredients.",
    decision.kind === "reversed" && `It gives back what ${recipeTitle(game, reversed)} now takes.`,
    ...kept.map(({ good, reason }) => `${goodTitle(game, good)} is still taken because ${KEEP_REASONS[reason]}.`),
  ].filter(Boolean);
  return sentences.length > 0 ? <p class="reason">{sentences.join(" ")}</p> : null;
}
