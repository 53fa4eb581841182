import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Technology } from "../../../model/game.js";
import type { Route } from "../../../query/plan/plan.js";
import { searcher } from "../../atlas/search.js";
import { isNextInLine } from "../../atlas/sight.js";
import { counted, figure, recipeTitle, technologyTitle } from "../../atlas/words.js";
import { Canvas, placed, Wires } from "../../graph/canvas.js";
import { layOut } from "../../graph/layout.js";
import { BoxTitle } from "../../graph/title.js";
import { amend, href } from "../../state/address.js";
import { useViewing } from "../../state/viewing.js";
import { type Reply, useReply } from "../../study/client.js";
import { Empty, Problems, Working } from "../../ui/blocks.js";
import { Switch, TextField, useFirst } from "../../ui/controls.js";
import { TechnologyGlyph } from "../../ui/glyph.js";
import { Icon } from "../../ui/icon.js";
import { Amounts } from "../../ui/links.js";
import { TierChoice, useTiers } from "../tier-choice.js";
import { Price, ResearchBox, Unlocks } from "./technology.js";
import { StorageWarning, Undo } from "./ticks.js";

const BOX = { width: 212, height: 56 };
/** More boxes than this make the page slow and the picture no clearer; a tier or a way shows the rest. */
const MOST_DRAWN = 1000;
const FIRST_LISTED = 12;

export function Tree(): JSX.Element {
  const { atlas, sight, study, address, researched } = useViewing();
  const tier = useTiers().chosen;
  const all = useMemo(
    () => atlas.tiers.all.flatMap(({ technologies }) => technologies).filter(({ name }) => sight.technology(name)),
    [atlas, sight],
  );
  const goal = all.find(({ name }) => name === address.name);
  const reply = useReply(study, "way", goal && { goal: goal.name, known: [...researched] });
  // The last way stays until the next is found, so that the picture does not flash.
  const lastWay = useRef<string[]>(undefined);
  if (reply || !goal) lastWay.current = reply?.answer?.technologies;
  const way = new Set(lastWay.current);
  const isNarrowed = address.show === "way" && way.size > 0;
  const drawn = all.filter(({ name }) =>
    isNarrowed ? way.has(name) : !tier || atlas.tiers.ofTechnology.get(name) === tier,
  );
  if (all.length === 0) return <Empty icon="search" title="This game has no technologies" />;
  return (
    <>
      <h1 class="unseen">Tech tree</h1>
      {!isNarrowed && <TierChoice />}
      <div class="tree">
        <aside class="card goal" aria-label="Goal">
          <Finder all={all} key={goal?.name} />
          {goal ? <Goal goal={goal} reply={reply} /> : <NextInLine all={all} />}
          {drawn.length > MOST_DRAWN && (
            <p class="note">The first {MOST_DRAWN} are drawn. Choose a tier for the rest.</p>
          )}
        </aside>
        <Picture drawn={drawn.slice(0, MOST_DRAWN)} goal={goal?.name} way={way} />
      </div>
    </>
  );
}

function Picture({ drawn, goal, way }: { drawn: Technology[]; goal?: string; way: Set<string> }): JSX.Element {
  const { atlas, address, researched } = useViewing();
  const names = drawn.map(({ name }) => name);
  const { links, layout } = useMemo(() => {
    const present = new Set(names);
    const links = drawn.flatMap(({ name, prerequisites }) =>
      prerequisites.filter((from) => present.has(from)).map((from) => ({ from, to: name })),
    );
    return { links, layout: layOut(names, links, BOX) };
  }, [names.join("\0")]);
  const stateOf = (name: string): string =>
    [name === goal && "chosen", way.has(name) ? "lit" : way.size > 0 && "dim", researched.has(name) && "done"]
      .filter(Boolean)
      .join(" ");
  return (
    <Canvas label="Tech tree graph" layout={layout} focus={goal}>
      <Wires
        layout={layout}
        links={links}
        dress={({ from, to }) => ({ class: way.has(from) && way.has(to) ? "lit" : way.size > 0 ? "dim" : "" })}
      />
      {drawn.map((technology) => {
        const { name } = technology;
        const title = technologyTitle(atlas.game, name);
        return (
          <a
            key={name}
            class={`node ${stateOf(name)}`}
            style={placed(layout, name)}
            href={href({ ...address, name })}
            title={title}
            draggable={false}
          >
            <TechnologyGlyph name={name} />
            <span>
              <BoxTitle title={title} />
              <Price technology={technology} />
            </span>
            {researched.has(name) && <Icon name="check" />}
          </a>
        );
      })}
    </Canvas>
  );
}

function Finder({ all }: { all: Technology[] }): JSX.Element {
  const [query, setQuery] = useState("");
  const { atlas, sight } = useViewing();
  const fieldsOf = ({ name, unlocks }: Technology): string[] => {
    const recipes = unlocks.filter(sight.recipe).flatMap((recipe) => [recipe, recipeTitle(atlas.game, recipe)]);
    return [technologyTitle(atlas.game, name), name, recipes.join(" ")];
  };
  const search = useMemo(() => searcher(all, fieldsOf), [all, atlas]);
  const found = query.trim() === "" ? undefined : search(query);
  return (
    <>
      <div class="search">
        <Icon name="search" />
        <TextField
          type="search"
          label="Find a technology"
          placeholder="Find a technology"
          value={query}
          onChange={setQuery}
        />
      </div>
      {found && <Listed names={found.map(({ name }) => name)} label="Technologies found" />}
      {found?.length === 0 && <p class="note">No technology matches.</p>}
    </>
  );
}

function Listed({ names, label }: { names: string[]; label: string }): JSX.Element {
  const { atlas, address } = useViewing();
  const [shown, more] = useFirst(names, FIRST_LISTED, label);
  return (
    <>
      <ol class="things" aria-label={label}>
        {shown.map((name) => (
          <li key={name}>
            <a class="thing" href={href({ ...address, name, tier: undefined })}>
              <TechnologyGlyph name={name} />
              <span>{technologyTitle(atlas.game, name)}</span>
            </a>
          </li>
        ))}
      </ol>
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

function Goal({ goal, reply }: { goal: Technology; reply?: Reply<Route> }): JSX.Element {
  const { atlas } = useViewing();
  return (
    <>
      <header>
        <TechnologyGlyph name={goal.name} />
        <div>
          <h2>{technologyTitle(atlas.game, goal.name)}</h2>
          <Price technology={goal} />
        </div>
      </header>
      <div class="row">
        <ResearchBox name={goal.name} labelled />
        <Undo />
      </div>
      <StorageWarning />
      <Unlocks technology={goal} />
      {!reply && <Working>Finding the way…</Working>}
      {reply?.problems && <Problems problems={reply.problems} />}
      {reply?.answer && reply.answer.steps.length > 0 && <Way route={reply.answer} />}
    </>
  );
}

function Way({ route: { technologies, cost, packs } }: { route: Route }): JSX.Element {
  const { address } = useViewing();
  return (
    <div class="way">
      <h3>
        {counted(technologies.length, "technology", "technologies")} to go, for {figure(cost)} units
      </h3>
      <Switch on={address.show === "way"} onChange={(on) => amend({ show: on ? "way" : undefined })}>
        Draw only the way
      </Switch>
      <Amounts amounts={Object.entries(packs)} />
      <details>
        <summary>In order</summary>
        <Listed names={technologies} label="The way" />
      </details>
    </div>
  );
}
