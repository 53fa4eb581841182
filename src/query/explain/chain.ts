import type { Flow } from "../../engine/logic/processes.js";
import type { Activity } from "../../engine/value/activities.js";
import type { Loop, Stage } from "../../engine/value/loops/merge.js";
import { resourcesOf } from "../../engine/value/route.js";
import type { GoodId } from "../../model/game.js";
import { appendTo } from "../../model/queries.js";
import { amountsOf, scaled, surplusOf, tidy } from "../amounts.js";
import type { Chain, ChainEdge, ChainNode, MergedRecipe } from "./types.js";

/** Draws a merged route as a graph. `goods` names each commodity, and `upkeep` is what a factory's machines burn. */
export function chainOf(
  name: string,
  demand: readonly Flow[],
  route: readonly Stage[],
  goods: GoodId[],
  upkeep: Flow[] = [],
): Chain {
  const burning: Stage = { parts: [], flows: upkeep, runs: 1 };
  const stages = upkeep.length > 0 ? [burning, ...route] : route;
  const goal: Stage = { parts: [], flows: scaled(demand, -1), runs: 1 };
  const shown = [goal, ...stages.filter((stage) => stage === burning || !isSubstitution(stage))];
  const nodes = shown.map((stage, id): ChainNode => {
    const end = stage === goal ? { kind: "goal" as const, name } : { kind: "upkeep" as const, name: "upkeep" };
    const identity = stage.parts.length === 0 ? end : identityOf(stage, goods);
    return { id, ...identity, runs: tidy(stage.runs), ...sidesOf(stage.flows, stage.runs, goods) };
  });
  const left = surplusOf([goal, ...stages].flatMap(({ flows, runs }) => scaled(flows, runs)));
  const surplus = amountsOf(left.map(({ commodity, amount }) => [goods[commodity], amount]));
  return { nodes, edges: edgesOf(shown, stages, goods), surplus };
}

/** A fluid that meets a temperature is no step to a player, so edges pass straight through it. */
function isSubstitution({ parts }: Stage): boolean {
  return parts.every(({ activity }) => activity.kind === "substitution");
}

function identityOf(stage: Stage, goods: GoodId[]): Pick<ChainNode, "kind" | "name" | "merged"> {
  const [{ activity }] = stage.parts
    .filter((part) => part.activity.kind !== "substitution")
    .sort((a, b) => b.runs * b.activity.seconds - a.runs * a.activity.seconds);
  if (!stage.loop) return { kind: activity.kind as ChainNode["kind"], name: activity.name };
  return { kind: "merged", name: activity.name, merged: mergedRecipeOf(stage, stage.loop, goods) };
}

function mergedRecipeOf({ parts, flows }: Stage, { exact, circulating }: Loop, goods: GoodId[]): MergedRecipe {
  const crafts = parts.filter(({ activity }) => activity.kind !== "substitution");
  return {
    ...sidesOf(flows, 1, goods),
    runs: amountsOf(crafts.map(({ activity, runs }) => [labelOf(activity), runs])),
    exact,
    circulating: [...new Set(circulating.map((commodity) => goods[commodity]))].sort(),
    resources: amountsOf([...resourcesOf(parts)].map(([resource, { units }]) => [resource, units])),
    seconds: tidy(parts.reduce((sum, { activity, runs }) => sum + runs * activity.seconds, 0)),
  };
}

/** A source may share its name with a recipe. */
export function labelOf({ kind, name }: { kind: Activity["kind"] | ChainNode["kind"]; name: string }): string {
  return kind === "recipe" ? name : `${name} (${kind})`;
}

function sidesOf(flows: readonly Flow[], runs: number, goods: GoodId[]): Pick<ChainNode, "ingredients" | "results"> {
  const side = (sign: number): ChainNode["results"] =>
    amountsOf(
      flows
        .filter(({ amount }) => sign * amount > 0)
        .sort((a, b) => a.commodity - b.commodity)
        .map(({ commodity, amount }) => [goods[commodity], sign * amount * runs]),
    );
  return { ingredients: side(-1), results: side(1) };
}

/** Each taker draws on a good's makers in proportion to what they make. */
function edgesOf(shown: readonly Stage[], stages: readonly Stage[], goods: GoodId[]): ChainEdge[] {
  const ids = new Map(shown.map((stage, id) => [stage, id]));
  const makers = new Map<number, { stage: Stage; made: number }[]>();
  for (const stage of stages) {
    for (const { commodity, amount } of stage.flows) {
      if (amount > 0) appendTo(makers, commodity, { stage, made: amount * stage.runs });
    }
  }
  const edges = new Map<string, ChainEdge>();

  function supply(commodity: number, amount: number, to: number): void {
    const offers = makers.get(commodity) ?? [];
    const total = offers.reduce((sum, { made }) => sum + made, 0);
    for (const { stage, made } of offers) {
      const [from, part] = [ids.get(stage), (amount * made) / total];
      if (from === undefined) {
        for (const flow of stage.flows) if (flow.amount < 0) supply(flow.commodity, part, to);
        continue;
      }
      const key = `${from} ${to} ${goods[commodity]}`;
      edges.set(key, { from, to, good: goods[commodity], amount: tidy(part + (edges.get(key)?.amount ?? 0)) });
    }
  }

  shown.forEach(({ flows, runs }, id) => {
    for (const { commodity, amount } of flows) if (amount < 0) supply(commodity, -amount * runs, id);
  });
  return [...edges.values()];
}
