/** All that makes a good, and all that takes it. */
import type { ComponentChildren, JSX } from "preact";
import type { GoodId, Machine, Need, Source } from "../../../model/game.js";
import { counted, joined } from "../../catalog/words.js";
import { useViewing, type Viewing } from "../../state/viewing.js";
import { Section } from "../../ui/blocks.js";
import { firstOf } from "../../ui/controls.js";
import { Icon } from "../../ui/icon.js";
import { Goods, Stacks, TechnologyLink } from "../../ui/links.js";
import { List, Pairs } from "../../ui/lists.js";
import { Machines } from "../machines.js";
import { FirstRecipeCards } from "../recipe-card.js";
import { TickAdvice } from "../spoilers.js";

const FIRST_SHOWN = 6;

export function MadeBy({ good }: { good: GoodId }): JSX.Element {
  const { makers, sources, sight } = useViewing();
  const recipes = (makers.get(good) ?? []).filter(({ name }) => sight.recipe(name));
  const yielding = (sources.get(good) ?? []).filter(({ name }) => sight.source(name));
  const none = sight.limited ? <TickAdvice /> : "Nothing makes it.";
  return (
    <Section title="Made by" note={recipes.length + yielding.length === 0 && none}>
      <Sources sources={yielding} list="sources" />
      <FirstRecipeCards entries={recipes} first={2} list="makers" />
    </Section>
  );
}

export function UsedIn({ good }: { good: GoodId }): JSX.Element {
  const viewing = useViewing();
  const { game, users, sight } = viewing;
  const recipes = (users.get(good) ?? []).filter(({ name }) => sight.recipe(name));
  const sources = [...game.sources.values()].filter(
    ({ name, ingredients, needs }) => (holds(ingredients, good) || asksFor(needs, good)) && sight.source(name),
  );
  const rows = Object.entries(otherUses(viewing, good)).filter(([, content]) => content);
  const others = sources.length + rows.length;
  const parts = [
    recipes.length > 0 && counted(recipes.length, "recipe"),
    others > 0 && counted(others, recipes.length > 0 ? "other use" : "use"),
  ];
  const none = `Nothing takes it as an ingredient${sight.limited ? " yet" : ""}.`;
  return (
    <Section title="Used in" note={joined(parts, " and ") || none}>
      {rows.length > 0 && <Pairs pairs={rows} look="card padded uses labelled" />}
      <Sources sources={sources} list="taking sources" />
      <FirstRecipeCards entries={recipes} first={FIRST_SHOWN} list="users" />
    </Section>
  );
}

function holds(stacks: { good: GoodId }[], good: GoodId): boolean {
  return stacks.some((stack) => stack.good === good);
}

function asksFor(needs: Need[], good: GoodId): boolean {
  return needs.some(({ kind, anyOf }) => (kind === "good" || kind === "launch") && anyOf.includes(good));
}

/** What takes a good besides recipes and sources, by the kind of use. One that is not in sight is false. */
function otherUses({ game, tiers, titles, sight }: Viewing, good: GoodId): Record<string, ComponentChildren> {
  const namesOf = (things: { name: string }[]): string[] => things.map(({ name }) => name);
  const burnsIt = (categories: string[] = []): boolean =>
    categories.some((category) => game.goods.get(good)?.fuel?.includes(category));
  const runsOnIt = ({ energy }: Machine): boolean =>
    energy?.kind === "fuel" ? burnsIt(energy.categories) : energy?.kind === "fluids" && holds(energy.fluids, good);
  const isPlayers = ({ builtFrom }: Machine): boolean =>
    builtFrom.length === 0 || builtFrom.some(({ item }) => !game.goods.get(item)?.hidden);

  const technologies = tiers.order.filter(({ name }) => sight.technology(name));
  const research = namesOf(technologies.filter(({ packs }) => holds(packs, good)));
  const triggers = namesOf(technologies.filter(({ needs }) => asksFor(needs, good)));
  const machines = [...game.machines.values()].filter(({ name }) => sight.machine(name));
  const fuels = machines.filter(runsOnIt).filter(isPlayers);
  const builds = machines.filter(({ builtFrom }) => builtFrom.some(({ item }) => item === good));
  const drives = namesOf([...game.goods.values()].filter(({ burns, hidden }) => !hidden && burnsIt(burns)));
  const journeys = namesOf([...game.places.values()].filter(({ needs }) => asksFor(needs, good)));
  return {
    Research: research.length > 0 && <Technologies names={research} list="research" />,
    Triggers: triggers.length > 0 && <Technologies names={triggers} list="triggers" />,
    Fuels: fuels.length > 0 && <Machines machines={fuels} />,
    Drives: drives.some(sight.good) && <Goods goods={drives.filter(sight.good)} look="row wide" />,
    Builds: builds.length > 0 && <Machines machines={builds} />,
    "Travel to": journeys.filter(sight.place).map(titles.place).join(", "),
  };
}

function Technologies({ names, list }: { names: string[]; list: string }): JSX.Element {
  const [shown, more] = firstOf(names, FIRST_SHOWN, list);
  return (
    <List items={shown} look="row wide" draw={(name) => <TechnologyLink name={name} />}>
      {more}
    </List>
  );
}

function Sources({ sources, list }: { sources: Source[]; list: string }): JSX.Element {
  const [shown, more] = firstOf(sources, FIRST_SHOWN, list);
  return (
    <>
      <List items={shown} look="card divided sources" draw={(source) => <SourceRow source={source} />} />
      {more}
    </>
  );
}

/** Where it is, its machines, and what one go takes and yields. */
function SourceRow({ source: { name, places = [], machines, ingredients, results } }: { source: Source }): JSX.Element {
  const { game, titles, sight } = useViewing();
  return (
    <div class="row wide">
      <div class="grow">
        <strong>{titles.source(name)}</strong>
        {game.places.size > 1 && <p class="fine">{places.filter(sight.place).map(titles.place).join(", ")}</p>}
        <p>{machines && <Machines machines={machines.flatMap((machine) => game.machines.get(machine) ?? [])} />}</p>
      </div>
      {ingredients.length > 0 && <Stacks inline stacks={ingredients} />}
      {ingredients.length > 0 && <Icon name="arrow" />}
      <span class="unseen">yields</span>
      <Stacks inline stacks={results} />
    </div>
  );
}
