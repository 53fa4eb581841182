import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Chain, ChainNode } from "../../../query/explain/index.js";
import { capitalized, counted, figure, type Titles } from "../../catalog/words.js";
import { type Box, Graph, type Wire } from "../../graph/graph.js";
import { amend, extentOf, unfold } from "../../state/address.js";
import { useViewing } from "../../state/viewing.js";
import { Button, Choice } from "../../ui/controls.js";
import { Glyph, GoodGlyph, UnknownGlyph } from "../../ui/glyph.js";
import { Amounts, goodHref, NOT_RESEARCHED } from "../../ui/links.js";
import { tintOf, tintStyle } from "../../ui/tints.js";
import { type ChainFlow, type ChainStep, nodeTitle, partsIn, stepsOf } from "./steps.js";

const BOX = { width: 176, height: 54 };
/** Boxes and links together. More at first sight are a tangle. */
const FIRST_DRAWN = 170;
const SIDES = [
  ["now", "Now"],
  ["was", "Before"],
] as const;

export function SideChoice({ side }: { side: "now" | "was" }): JSX.Element {
  const choose = (chosen: string): void => amend({ side: chosen === "was" ? chosen : undefined });
  return <Choice label="Recipes" options={SIDES} value={side} onChange={choose} />;
}

interface ChainGraphProps {
  chain: Chain;
  /** What a box says in place of how its good is made. */
  remarkOn?(node: ChainNode): string | undefined;
}

export function ChainGraph({ chain, remarkOn }: ChainGraphProps): JSX.Element {
  const { titles, sight } = useViewing();
  const [pointed, setPointed] = useState<string>();
  const limit = extentOf("chain") ? Infinity : FIRST_DRAWN;
  const { steps, flows, leftOut } = useMemo(() => stepsOf(chain, sight, limit), [chain, sight, limit]);
  const goods = new Map(steps.map(({ id, good }) => [id, good]));
  const boxes = steps.map((step) => boxOf(step, titles, remarkOn?.(step.node)));
  const [goal] = boxes;
  goal.class += " chosen";

  function wireOf({ from, to, good, amount }: ChainFlow): Wire {
    const label = figure(amount) + (goods.get(from) === good || !sight.good(good) ? "" : ` ${titles.good(good)}`);
    const light = from === pointed || to === pointed ? "lit" : pointed ? "dim" : "";
    return { from, to, label, class: `flow tinted ${light}`, style: tintStyle(tintOf(good)) };
  }
  return (
    <>
      <Graph
        // Steps are numbered, so another chain must not borrow this one's layout.
        key={[...goods].join()}
        label="Production chain graph"
        size={BOX}
        boxes={boxes}
        wires={flows.map(wireOf)}
        focus={goal.id}
        onPoint={setPointed}
      />
      {leftOut > 0 && <Button onClick={() => unfold("chain", 1)}>Show {counted(leftOut, "earlier step")}</Button>}
      {Object.keys(chain.surplus).length > 0 && !steps.some(({ veiled }) => veiled) && (
        <div class="row wide">
          <span class="label">Left over</span>
          <Amounts amounts={chain.surplus} />
        </div>
      )}
    </>
  );
}

function boxOf({ id, node, good, veiled }: ChainStep, titles: Titles, remark?: string): Box {
  const { kind, name, ingredients, results } = node;
  const tool = { id, class: "", glyph: <Glyph name={kind} drawn="tool" /> };
  const goals = Object.keys(ingredients).length;
  if (veiled) return { id, class: "veiled", glyph: <UnknownGlyph />, title: NOT_RESEARCHED };
  if (kind === "upkeep") return { ...tool, title: "Fuel and rockets" };
  if (kind === "goal" && goals > 1) return { ...tool, title: counted(goals, "good") };

  const amount = figure(kind === "goal" ? (ingredients[good] ?? 1) : results[good]);
  const runs = partsIn(node).map((part) => `${figure(part.runs)} × ${nodeTitle(titles, part)}`);
  const isPlain = kind === "goal" || (kind === "recipe" && name === good);
  const method = kind === "recipe" || kind === "converted" ? nodeTitle(titles, node) : capitalized(kind);
  const said = remark ?? (kind === "merged" ? "Merged loop" : !isPlain && method);
  return {
    id,
    class: node.merged ? "merged" : "",
    glyph: <GoodGlyph good={good} />,
    title: titles.good(good),
    detail: (
      <small>
        <b>{amount}</b> {said && `· ${said}`}
      </small>
    ),
    href: goodHref(good),
    tooltip: `${amount} ${titles.good(good)}: ${runs.join(", ")}`,
  };
}
