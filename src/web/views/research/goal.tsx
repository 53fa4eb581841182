import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Technology } from "../../../model/game.js";
import type { Route } from "../../../query/plan/plan.js";
import type { Reply } from "../../background/client.js";
import { searcher } from "../../catalog/search.js";
import { isNextInLine } from "../../catalog/sight.js";
import { counted, figure } from "../../catalog/words.js";
import { type Address, amend, go, href } from "../../state/address.js";
import { useReply, useViewing } from "../../state/viewing.js";
import { Heading, Pending } from "../../ui/blocks.js";
import { firstOf, SearchField, Switch } from "../../ui/controls.js";
import { TechnologyGlyph } from "../../ui/glyph.js";
import { Amounts, TechnologyLink } from "../../ui/links.js";
import { List } from "../../ui/lists.js";
import { AddedPrerequisites, Levels, Price, Unlocks } from "./technology.js";
import { ResearchBox, StorageWarning, Undo } from "./ticks.js";

const FIRST_LISTED = 12;

export interface Way {
  goal?: string;
  /** What is left to go. */
  reply?: Reply<Route>;
  /** In order, with those that were ticked since the goal was chosen, so that nothing moves under the pointer. */
  technologies: string[];
}

/** The last way to a goal stays until the next is found. */
export function useWay(goal: string | undefined): Way {
  const { sight, researched } = useViewing();
  const reply = useReply("way", goal === undefined ? undefined : { goal, known: [...researched] });
  const way = useRef<Way>({ technologies: [] });
  if (way.current.goal !== goal) way.current = { goal, technologies: [] };
  if (reply) {
    const [old, left] = [way.current.technologies, reply.answer?.technologies ?? []];
    const technologies = left.every((name) => old.includes(name)) ? old : left;
    way.current = { goal, reply, technologies };
  }
  return { ...way.current, technologies: way.current.technologies.filter(sight.technology) };
}

/** A technology on the way is looked at and ticked with the goal kept. Any other becomes the goal. */
export function addressOf(name: string, address: Address, way?: Way): Address {
  return { ...address, name, goal: name !== way?.goal && way?.technologies.includes(name) ? way.goal : undefined };
}

export function GoalPanel({ all, chosen, way }: { all: Technology[]; chosen?: Technology; way: Way }): JSX.Element {
  return (
    <>
      <Finder all={all} key={chosen?.name} />
      {chosen ? <Chosen technology={chosen} /> : <NextInLine all={all} />}
      {chosen && <Pending reply={way.reply}>Finding the way…</Pending>}
      {way.reply?.answer && way.technologies.length > 0 && <WayAhead way={way} route={way.reply.answer} />}
    </>
  );
}

function Finder({ all }: { all: Technology[] }): JSX.Element {
  const [query, setQuery] = useState("");
  const { titles, sight, address } = useViewing();
  const fieldsOf = ({ name, unlocks }: Technology): string[] => {
    const recipes = unlocks.filter(sight.recipe).flatMap((recipe) => [recipe, titles.recipe(recipe)]);
    return [titles.technology(name), name, recipes.join(" ")];
  };
  const search = useMemo(() => searcher(all, fieldsOf), [all]);
  const found = query.trim() === "" ? undefined : search(query).map(({ name }) => name);
  function openFirst(): void {
    if (!found?.length) return;
    setQuery("");
    go({ ...address, name: found[0], goal: undefined, tier: undefined });
  }
  return (
    <>
      <SearchField label="Find a technology" value={query} onChange={setQuery} onEnter={openFirst} />
      {found && <Listed names={found} label="Technologies found" />}
      {found?.length === 0 && <p class="note">No technology matches.</p>}
    </>
  );
}

/** Those of a way can be ticked in the list. */
function Listed({ names, label, way }: { names: string[]; label: string; way?: Way }): JSX.Element {
  const { address } = useViewing();
  const [shown, more] = firstOf(names, FIRST_LISTED, label);
  const draw = (name: string): JSX.Element => (
    <div class="line">
      {way && <ResearchBox name={name} />}
      <TechnologyLink name={name} href={href({ ...addressOf(name, address, way), tier: undefined })} />
    </div>
  );
  return (
    <>
      <List items={shown} label={label} keyOf={String} draw={draw} />
      {more}
    </>
  );
}

function NextInLine({ all }: { all: Technology[] }): JSX.Element {
  const { researched } = useViewing();
  const names = all.filter((technology) => isNextInLine(technology, researched)).map(({ name }) => name);
  return (
    <>
      <p class="note">
        Choose a technology to mark the way to it. Drag the picture to move it; the arrow keys go from box to box.
      </p>
      {names.length > 0 && <h2 class="label">Next in line</h2>}
      <Listed names={names} label="Next in line" />
    </>
  );
}

function Chosen({ technology }: { technology: Technology }): JSX.Element {
  const { name } = technology;
  const title = useViewing().titles.technology(name);
  return (
    <>
      <Heading
        level="h2"
        title={title}
        glyph={<TechnologyGlyph name={name} />}
        note={<Price technology={technology} />}
      />
      <Levels technology={technology} />
      <div class="row">
        <ResearchBox name={name} labelled />
        <Undo />
      </div>
      <StorageWarning />
      <Unlocks technology={technology} />
      <AddedPrerequisites name={name} />
    </>
  );
}

function WayAhead({ way, route: { technologies, cost, packs } }: { way: Way; route: Route }): JSX.Element {
  const { titles, address } = useViewing();
  const goal = way.goal as string;
  return (
    <div class="way stack">
      {goal !== address.name && (
        <p>
          On the way to <a href={href(addressOf(goal, address, way))}>{titles.technology(goal)}</a>.{" "}
          <a href={href({ ...address, goal: undefined })}>Make this the goal</a>.
        </p>
      )}
      <h3 class="subtitle">
        {counted(technologies.length, "technology", "technologies")} to go, for {figure(cost)} units
      </h3>
      <Switch on={address.show === "way"} onChange={(on) => amend({ show: on ? "way" : undefined })}>
        Draw only the way
      </Switch>
      <Amounts amounts={packs} />
      <details>
        <summary>In order</summary>
        <Listed names={way.technologies} label="The way" way={way} />
      </details>
    </div>
  );
}
