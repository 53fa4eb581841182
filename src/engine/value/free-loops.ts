import type { Game, GoodId } from "../../model/game.js";
import { Commodities } from "../logic/commodities.js";
import { type Flow, listProcesses, netFlows } from "../logic/processes.js";
import { substitutionFlows } from "./activities.js";
import { closureOf } from "./closure.js";
import { loopCandidates } from "./loop-candidates.js";
import { boosted, type ProductivityLevel, productivityFinder } from "./productivity.js";
import { lineOf } from "./route-finder.js";
import { ListedProgram } from "./simplex/listed-program.js";
import { Simplex } from "./simplex/simplex.js";

/** Against 1 for doing without, so a loop is found if it gains one unit in a million runs. */
const PRICE_OF_A_RUN = 1e-6;
const LEVELS: ProductivityLevel[] = ["highest", "modules", "machines", "none"];

/** Recipes that, run together, give back all that they took and more. */
export interface FreeLoop {
  recipes: string[];
  gain: GoodId;
}

export interface LoopSearch {
  /** No two share a recipe. */
  loops: FreeLoop[];
  /** False where the solver gave up, so that there may be more. */
  complete: boolean;
}

interface Conversion {
  recipe: string | undefined;
  flows: Flow[];
}

/** Recipes with no ingredients are sources by design, and take no part; nor does any that `skip` names. */
export function findFreeLoops(game: Game, skip: (recipe: string) => boolean = () => false): LoopSearch {
  const commodities = new Commodities(game);
  return listLoops(conversionsOf(game, commodities, "none", skip), commodities.goods);
}

/**
 * Gives the loops of a changed game that yield from nothing a good that the original does not, at any productivity.
 * What the original yields at its highest productivity could hide a loop that now needs less, so then less is tried too.
 */
export function newLoopFinder(original: Game, skip: (recipe: string) => boolean): (changed: Game) => LoopSearch {
  const commodities = new Commodities(original);
  const { goods } = commodities;
  const levels: { level: ProductivityLevel; free: Set<number> }[] = [];
  let isSure = true;
  let tried = "";
  for (const level of LEVELS) {
    const bonuses = `${[...original.recipes.values()].map(productivityFinder(original, level))}`;
    if (bonuses === tried) continue;
    tried = bonuses;
    const { free, complete } = freeGoods(conversionsOf(original, commodities, level, skip), goods.length);
    levels.push({ level, free });
    isSure &&= complete;
    if (free.size === 0) break;
  }
  return (changed) => {
    let complete = isSure;
    // Without all of the original's loops, new ones cannot be told from old.
    for (const { level, free } of isSure ? levels : []) {
      const paid = conversionsOf(changed, commodities, level, skip)
        .map(({ recipe, flows }) => ({ recipe, flows: flows.filter(({ commodity }) => !free.has(commodity)) }))
        .filter(({ flows }) => free.size === 0 || flows.some(({ amount }) => amount < 0));
      const search = listLoops(paid, goods);
      complete &&= search.complete;
      if (search.loops.length > 0) return { loops: search.loops, complete };
    }
    return { loops: [], complete };
  };
}

function conversionsOf(
  game: Game,
  commodities: Commodities,
  level: ProductivityLevel,
  skip: (recipe: string) => boolean,
): Conversion[] {
  const bonusOf = productivityFinder(game, level);
  return [
    ...listProcesses(game, commodities)
      .filter(
        ({ name, recipe, source, inputs }) =>
          inputs.length > 0 && (recipe ? !skip(name) : source?.kind === "converted"),
      )
      .map((process) => ({
        recipe: process.recipe?.name,
        flows: netFlows(boosted(process, process.recipe ? bonusOf(process.recipe) : 0)),
      })),
    ...commodities.substitutes.map((pair) => ({ recipe: undefined, flows: substitutionFlows(pair) })),
  ];
}

function listLoops(conversions: Conversion[], goods: GoodId[]): LoopSearch {
  const program = new GainProgram(conversions, goods.length);
  const loops: FreeLoop[] = [];
  for (let found = program.next(); found !== "none"; found = program.next()) {
    if (found === "gave-up") return { loops, complete: false };
    const used = found.running.filter(({ recipe }) => recipe !== undefined);
    if (used.length > 0) loops.push({ recipes: used.map(({ recipe }) => recipe as string), gain: goods[found.gain] });
    for (const conversion of used.length > 0 ? used : found.running) program.forbid(conversion);
  }
  return { loops, complete: true };
}

function freeGoods(conversions: Conversion[], commodityCount: number): { free: Set<number>; complete: boolean } {
  const program = new GainProgram(conversions, commodityCount);
  let free = new Set<number>();
  for (let found = program.next(); found !== "none"; found = program.next()) {
    if (found === "gave-up") return { free, complete: false };
    free = closureOf(conversions, [...free, found.gain]);
    for (const commodity of free) program.forbid(commodity);
  }
  return { free, complete: true };
}

/** One more row takes a unit of any good, and can also be had outright: a loop exists where that is not needed. */
class GainProgram {
  private readonly program = new ListedProgram();
  private readonly simplex = new Simplex(this.program);
  private readonly anything: number;
  /** A column is a conversion, or the gain of a commodity. */
  private readonly columns = new Map<Conversion | number, number>();
  private readonly meanings = new Map<number, Conversion | number>();

  constructor(conversions: Conversion[], commodityCount: number) {
    const candidates = loopCandidates(conversions.filter(({ flows }) => flows.some(({ amount }) => amount > 0)));
    const gains = new Set(candidates.flatMap(({ flows }) => flows.map(({ commodity }) => commodity)));
    this.anything = commodityCount;
    for (const meaning of [...candidates, ...gains]) {
      const flows = typeof meaning === "number" ? substitutionFlows([meaning, this.anything]) : meaning.flows;
      const column = this.program.add(lineOf(flows), PRICE_OF_A_RUN);
      this.columns.set(meaning, column);
      this.meanings.set(column, meaning);
    }
    this.program.add({ indexes: [this.anything], values: [1] }, 1);
  }

  next(): { gain: number; running: Conversion[] } | "none" | "gave-up" {
    const answer = this.simplex.solve({ indexes: [this.anything], values: [1] });
    // The last column makes the demand possible, so any failure is the solver's.
    if (typeof answer === "string") return "gave-up";
    const meanings = answer.indexes.toSorted((a, b) => a - b).flatMap((column) => this.meanings.get(column) ?? []);
    const gain = meanings.find((meaning) => typeof meaning === "number");
    return gain === undefined ? "none" : { gain, running: meanings.filter((meaning) => typeof meaning !== "number") };
  }

  forbid(meaning: Conversion | number): void {
    const column = this.columns.get(meaning);
    if (column === undefined) return;
    this.program.forbidden.add(column);
    this.simplex.reconsider([column]);
  }
}
