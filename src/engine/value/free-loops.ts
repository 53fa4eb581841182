import type { Game, GoodId } from "../../model/game.js";
import { Commodities } from "../logic/commodities.js";
import { listProcesses, netFlows } from "../logic/processes.js";
import { substitutionFlows } from "./activities.js";
import { loopCandidates } from "./loop-candidates.js";
import { lineOf } from "./program.js";
import { Matrix } from "./simplex/matrix.js";
import { Simplex } from "./simplex/simplex.js";

const MOST_LOOPS = 50;
/** Against 1 for doing without, so a loop is found if it gains one unit in a million runs. */
const PRICE_OF_A_RUN = 1e-6;

/** Recipes that, run together, give back all that they took and more. */
export interface FreeLoop {
  recipes: string[];
  gain: GoodId;
}

/**
 * Finds loops that make something from nothing, no two sharing a recipe, and at most fifty.
 * Recipes with no ingredients are sources by design, and take no part; nor does any that `skip` names.
 */
export function findFreeLoops(game: Game, skip: (recipe: string) => boolean = () => false): FreeLoop[] {
  const commodities = new Commodities(game);
  const processes = listProcesses(game, commodities)
    .filter(
      ({ name, recipe, source, inputs }) => inputs.length > 0 && (recipe ? !skip(name) : source?.kind === "converted"),
    )
    .map((process) => ({ recipe: process.recipe?.name, flows: netFlows(process) }));
  const substitutions = commodities.substitutes.map((pair) => ({ recipe: undefined, flows: substitutionFlows(pair) }));
  const candidates = loopCandidates(
    [...processes, ...substitutions].filter(({ flows }) => flows.some(({ amount }) => amount > 0)),
  );
  if (candidates.length === 0) return [];

  // One more row takes a unit of any good, and can also be had outright: a loop exists where that is not needed.
  const anything = commodities.goods.length;
  const matrix = new Matrix(anything + 1);
  const recipes = new Map<number, string>();
  const gains = new Map<number, GoodId>();
  for (const { recipe, flows } of candidates) {
    const column = matrix.add(lineOf(flows), PRICE_OF_A_RUN);
    if (recipe !== undefined) recipes.set(column, recipe);
  }
  for (const commodity of new Set(candidates.flatMap(({ flows }) => flows.map((flow) => flow.commodity)))) {
    gains.set(
      matrix.add(lineOf(substitutionFlows([commodity, anything])), PRICE_OF_A_RUN),
      commodities.goods[commodity],
    );
  }
  matrix.add({ indexes: [anything], values: [1] }, 1);

  const simplex = new Simplex(matrix);
  for (let column = anything + 1; column < matrix.columns.length; column++) simplex.allow(column, true);
  const loops: FreeLoop[] = [];
  while (loops.length < MOST_LOOPS) {
    const answer = simplex.solve({ indexes: [anything], values: [1] });
    const running = typeof answer === "string" ? [] : answer.indexes.sort((a, b) => a - b);
    const [gain] = running.flatMap((column) => gains.get(column) ?? []);
    if (gain === undefined) break;
    const used = running.filter((column) => recipes.has(column));
    if (used.length > 0) loops.push({ recipes: used.map((column) => recipes.get(column) as string), gain });
    for (const column of used.length > 0 ? used : running) simplex.allow(column, false);
  }
  return loops;
}

/** Gives the loops of a changed game that make something from nothing, beyond those that the original has. */
export function newLoopFinder(original: Game, reachable: (recipe: string) => boolean): (changed: Game) => FreeLoop[] {
  const old = findFreeLoops(original, (name) => !reachable(name));
  const known = new Set(old.flatMap(({ recipes }) => recipes));
  // The search stops at a limit, so the original may have more, which could not be told from new ones.
  return (changed) =>
    old.length === MOST_LOOPS ? [] : findFreeLoops(changed, (name) => !reachable(name) || known.has(name));
}
