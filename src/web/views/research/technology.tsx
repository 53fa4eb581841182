import type { JSX } from "preact";
import type { Need, Technology } from "../../../model/game.js";
import type { Answer } from "../../background/client.js";
import { type Entry, productOf } from "../../catalog/catalog.js";
import { figure } from "../../catalog/words.js";
import { href } from "../../state/address.js";
import { useReply, useViewing } from "../../state/viewing.js";
import { firstOf } from "../../ui/controls.js";
import { Dot, RecipeGlyph } from "../../ui/glyph.js";
import { goodHref, TechnologyLink, Thing } from "../../ui/links.js";
import { List } from "../../ui/lists.js";
import { tintOf } from "../../ui/tints.js";

/** What goes before the name. A source is named for its deed already. */
const NEED_VERBS: Record<Need["kind"], string> = {
  technology: "Research ",
  place: "Reach ",
  good: "Make ",
  launch: "Launch ",
  machine: "Build ",
  source: "",
};

const FIRST_UNLOCKS = 12;

/** Its units with a dot for each pack in them, or what triggers it. */
export function Price({ technology }: { technology: Technology }): JSX.Element {
  const { titles, sight } = useViewing();
  const { cost, formula, constant, packs, needs } = technology;
  const [first, second] = useLevels(technology);
  const levelled = first ? `${second ? "From " : ""}${figure(first[1])}` : "By level";
  const units = formula ? levelled : constant === undefined ? figure(cost) : "No end";
  const isInSight = ({ kind }: Need, name: string): boolean =>
    (kind !== "good" && kind !== "launch") || sight.good(name);
  const trigger = (need: Need): string => {
    const [first, another] = need.anyOf.filter((name) => isInSight(need, name));
    if (first === undefined) return "Has a trigger";
    return `${NEED_VERBS[need.kind]}${titles[need.kind](first)}${another ? " or the like" : ""}`;
  };
  return (
    <span class="price row">
      {(cost > 0 || formula || needs.length === 0) && <span>{units}</span>}
      {packs.map(({ good }) => (
        <Dot key={good} tint={tintOf(good)} title={sight.good(good) ? titles.good(good) : undefined} />
      ))}
      {needs.length > 0 && <span>{needs.map(trigger).join("; ")}</span>}
    </span>
  );
}

/** The first levels that a formula prices, each with its units, once they are known. */
function useLevels({ name, formula }: Technology): Answer<"levels"> {
  return useReply("levels", formula === undefined ? undefined : name)?.answer ?? [];
}

export function Levels({ technology }: { technology: Technology }): JSX.Element | null {
  const levels = useLevels(technology);
  if (levels.length < 2) return null;
  const costs = levels.map(([level, units]) => `Level ${level}: ${figure(units)}`).join(" · ");
  return <p class="note">{`${costs}${technology.maxLevel === levels.at(-1)?.[0] ? "" : " …"}`}</p>;
}

export function AddedPrerequisites({ name }: { name: string }): JSX.Element | null {
  const added = useViewing().added.get(name);
  if (!added) return null;
  return (
    <div class="row">
      <span class="fine">This seed makes it wait for</span>
      <List
        items={added}
        look="row"
        label="Prerequisites added by the seed"
        draw={(one) => <TechnologyLink name={one} />}
      />
    </div>
  );
}

export function Unlocks({ technology }: { technology: Technology }): JSX.Element {
  const { byName, titles, sight, researched } = useViewing();
  const isOpen = !sight.limited || researched.has(technology.name);
  const all = [...new Set(technology.unlocks)].flatMap(
    (name) => (isOpen && sight.recipe(name) && byName.get(name)) || [],
  );
  const main = all.filter(({ routine }) => !routine);
  const [shown, more] = firstOf(main, FIRST_UNLOCKS, `unlocks of ${technology.name}`);
  function draw({ name, now }: Entry): JSX.Element {
    const product = productOf(now);
    const target = product === undefined ? href({ view: "recipes", q: name }) : goodHref(product);
    return (
      <Thing glyph={<RecipeGlyph recipe={now} />} href={target}>
        {titles.recipe(name)}
      </Thing>
    );
  }
  return (
    <List items={shown} look="row wide" label="Unlocks" draw={draw}>
      {more}
      {all.length > main.length && `${all.length - main.length} for recycling, barrels and the like`}
    </List>
  );
}
