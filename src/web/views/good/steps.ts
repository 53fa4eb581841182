import type { GoodId } from "../../../model/game.js";
import { appendTo } from "../../../model/queries.js";
import type { Chain, ChainNode, MergedRecipe } from "../../../query/explain/index.js";
import type { Sight } from "../../catalog/sight.js";
import type { Titles } from "../../catalog/words.js";

/** A chain as it is drawn: steps, from the goal outwards, and the goods that pass between them. */
export interface DrawnChain {
  steps: ChainStep[];
  flows: ChainFlow[];
  /** Steps beyond the limit. */
  leftOut: number;
}

export interface ChainStep {
  id: string;
  node: ChainNode;
  /** The good for whose sake it is on the chain. */
  good: GoodId;
  /** Not researched, so it is drawn as a blank and nothing behind it is. */
  veiled: boolean;
}

export interface ChainFlow {
  from: string;
  to: string;
  good: GoodId;
  amount: number;
}

/** In a merged recipe's runs, a source is listed as `NAME (KIND)`. */
const SOURCE_LABEL = /^(.*) \((mined|pumped|grown|gathered|converted)\)$/s;

export type ChainPart = Pick<ChainNode, "kind" | "name" | "runs">;

/** The recipes and sources in a loop, with their runs for so many rounds of it. */
export function partsOf({ runs }: MergedRecipe, rounds: number): ChainPart[] {
  return Object.entries(runs).map(([label, times]) => {
    const [, name = label, kind = "recipe"] = SOURCE_LABEL.exec(label) ?? [];
    return { kind: kind as ChainPart["kind"], name, runs: times * rounds };
  });
}

export function nodeTitle(titles: Titles, { kind, name }: ChainPart): string {
  if (kind === "imported" || kind === "gathered") return titles.good(name);
  return kind === "recipe" || kind === "merged" ? titles.recipe(name) : titles.source(name);
}

export function partsIn(node: ChainNode): ChainPart[] {
  return node.merged ? partsOf(node.merged, node.runs) : [node];
}

export function isInSight(node: ChainNode, sight: Sight): boolean {
  return partsIn(node).every(({ kind, name }) => {
    if (kind === "goal" || kind === "upkeep") return true;
    if (kind === "imported") return sight.good(name);
    // Gathering goes by the good, whichever rock or tree it is from.
    return kind === "recipe" ? sight.recipe(name) : sight.source(name) || (kind === "gathered" && sight.good(name));
  });
}

/** Walks back from the goal, nearest first, until steps and flows together would pass `limit`. */
export function stepsOf({ nodes, edges }: Chain, sight: Sight, limit: number): DrawnChain {
  const into = new Map<number, Chain["edges"]>();
  for (const edge of edges) appendTo(into, edge.to, edge);
  // A goal with one maker needs no box of its own.
  const [only, another] = into.get(0) ?? [];
  const reached = new Map([[only && !another ? only.from : 0, nodes[0].name]]);
  const steps: ChainStep[] = [];
  const flows: ChainFlow[] = [];
  const upkeep = nodes.find(({ kind }) => kind === "upkeep");
  for (const [index, good] of reached) {
    const veiled = !isInSight(nodes[index], sight);
    steps.push({ id: String(index), node: nodes[index], good, veiled });
    for (const edge of veiled ? [] : (into.get(index) ?? [])) {
      if (!reached.has(edge.from)) reached.set(edge.from, edge.good);
      flows.push({ ...edge, from: String(edge.from), to: String(edge.to) });
    }
    // What keeps a factory going comes after all that its goals take.
    if (upkeep && steps.length === reached.size) reached.set(upkeep.id, upkeep.name);
  }
  const kept = new Set<string>();
  const flowsAmongKept = (): ChainFlow[] => flows.filter(({ from, to }) => kept.has(from) && kept.has(to));
  for (const { id } of steps) {
    kept.add(id);
    if (limit === Infinity || kept.size + flowsAmongKept().length <= limit) continue;
    kept.delete(id);
    break;
  }
  return { steps: steps.slice(0, kept.size), flows: flowsAmongKept(), leftOut: steps.length - kept.size };
}
