import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Technology } from "../../../model/game.js";
import { joined } from "../../catalog/words.js";
import { type Box, Drawing, Graph, type Wire } from "../../graph/graph.js";
import { href } from "../../state/address.js";
import { useViewing } from "../../state/viewing.js";
import { Empty } from "../../ui/blocks.js";
import { TechnologyGlyph } from "../../ui/glyph.js";
import { Icon } from "../../ui/icon.js";
import { TierChoice, tiersInSight } from "../filters.js";
import { addressOf, GoalPanel, useWay, type Way } from "./goal.js";
import { Price } from "./technology.js";

const BOX = { width: 212, height: 56 };
/** More boxes than this make the page slow and the picture no clearer; a tier or a way shows the rest. */
const MOST_DRAWN = 1000;

export function Tree(): JSX.Element {
  const viewing = useViewing();
  const { tiers, added, sight, address } = viewing;
  const tier = tiersInSight(viewing).chosen;
  const all = useMemo(() => tiers.order.filter(({ name }) => sight.technology(name)), [tiers, sight]);
  const [chosen, goal] = [address.name, address.goal].map((wanted) => all.find(({ name }) => name === wanted));
  const way = useWay(chosen && (goal ?? chosen).name);
  const isNarrowed = address.show === "way" && way.technologies.length > 0;
  const isAwaited = address.show === "way" && chosen && !way.reply;
  const drawn = all.filter(({ name }) =>
    isNarrowed ? way.technologies.includes(name) : !tier || tiers.ofTechnology.get(name) === tier,
  );
  const hasAdded = drawn.some(({ name }) => added.has(name));
  if (all.length === 0) return <Empty icon="search" title="This game has no technologies" />;
  return (
    <>
      <h1 class="unseen">Tech tree</h1>
      {!isNarrowed && <TierChoice />}
      <div class="tree">
        <aside class="card goal stack" aria-label="Goal">
          <GoalPanel all={all} chosen={chosen} way={way} />
          {hasAdded && <p class="note">A dashed line is a prerequisite that this seed added.</p>}
          {drawn.length > MOST_DRAWN && (
            <p class="note">The first {MOST_DRAWN} are drawn. Choose a tier for the rest.</p>
          )}
        </aside>
        {isAwaited ? <Drawing /> : <Picture drawn={drawn.slice(0, MOST_DRAWN)} chosen={chosen?.name} way={way} />}
      </div>
    </>
  );
}

function Picture({ drawn, chosen, way }: { drawn: Technology[]; chosen?: string; way: Way }): JSX.Element {
  const { titles, added, address, researched } = useViewing();
  const names = new Set(drawn.map(({ name }) => name));
  const lit = new Set(way.reply?.answer?.technologies);
  const lightOf = (...ends: string[]): string =>
    ends.every((end) => lit.has(end)) ? "lit" : lit.size > 0 ? "dim" : "";
  function wiresTo({ name: to, prerequisites }: Technology): Wire[] {
    const lookOf = (from: string): string => joined([lightOf(from, to), added.get(to)?.includes(from) && "added"]);
    return prerequisites.filter((from) => names.has(from)).map((from) => ({ from, to, class: lookOf(from) }));
  }
  function boxOf(technology: Technology): Box {
    const { name } = technology;
    return {
      id: name,
      class: joined([name === chosen && "chosen", lightOf(name), researched.has(name) && "done"]),
      glyph: <TechnologyGlyph name={name} />,
      title: titles.technology(name),
      detail: <Price technology={technology} />,
      badge: researched.has(name) && <Icon name="check" />,
      href: href(addressOf(name, address, way)),
      tooltip: titles.technology(name),
    };
  }
  return (
    <Graph label="Tech tree graph" size={BOX} boxes={drawn.map(boxOf)} wires={drawn.flatMap(wiresTo)} focus={chosen} />
  );
}
