import { Commodities } from "../logic/commodities.js";
import { listProcesses, netFlows } from "../logic/processes.js";
import type { Game, GoodId } from "../model/game.js";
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
  const anything = commodities.goods.length;
  const matrix = new Matrix(anything + 1);
  const recipes = new Map<number, string>();
  const gains = new Map<number, GoodId>();
  for (const process of listProcesses(game, commodities)) {
    const flows = netFlows(process);
    if (process.inputs.length === 0 || !flows.some(({ amount }) => amount > 0)) continue;
    if (process.recipe && !skip(process.name)) recipes.set(matrix.add(lineOf(flows), PRICE_OF_A_RUN), process.name);
    else if (process.source?.kind === "converted") matrix.add(lineOf(flows), PRICE_OF_A_RUN);
  }
  for (const pair of commodities.substitutes) matrix.add({ indexes: pair, values: [-1, 1] }, PRICE_OF_A_RUN);
  commodities.goods.forEach((good, commodity) => {
    gains.set(matrix.add({ indexes: [commodity, anything], values: [-1, 1] }, PRICE_OF_A_RUN), good);
  });
  matrix.add({ indexes: [anything], values: [1] }, 1);

  const simplex = new Simplex(matrix);
  for (let column = anything + 1; column < matrix.columns.length; column++) simplex.allow(column, true);
  const loops: FreeLoop[] = [];
  while (loops.length < MOST_LOOPS) {
    const running = simplex.solve({ indexes: [anything], values: [1] })?.indexes.sort((a, b) => a - b) ?? [];
    const [gain] = running.flatMap((column) => gains.get(column) ?? []);
    if (gain === undefined) break;
    const used = running.filter((column) => recipes.has(column));
    if (used.length > 0) loops.push({ recipes: used.map((column) => recipes.get(column) as string), gain });
    for (const column of used.length > 0 ? used : running) simplex.allow(column, false);
  }
  return loops;
}
