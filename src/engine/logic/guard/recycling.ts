import type { GoodId } from "../../../model/game.js";
import { reversedRecipe } from "../../../model/queries.js";
import { switchedOff } from "../graph.js";
import type { Logic } from "../logic.js";
import { maskOf } from "../states.js";
import type { Trials } from "../trials.js";

export interface Returns {
  /** For each recipe, the ingredients that must stay because some place gets them only by recycling its product. */
  recycled: Map<string, Set<GoodId>>;
  /** The rules of all other returns, which pass with their recipe. */
  passing: Int32Array;
}

/**
 * What recycling returns changes with the recipe, so nothing may count on it, except where the original game does:
 * a planet that lives on scrap. This finds those returns among the rules, nearest to the scrap first, beside any
 * that are known.
 */
export function findReturns(
  logic: Logic,
  rules: Int32Array,
  batches: Trials[],
  known: Returns["recycled"] = new Map(),
): Returns {
  const { book, graph } = logic;
  const { heads, starts, needs } = graph.rules;
  const reversed = book.processes.map(({ recipe }) => recipe && reversedRecipe(recipe));
  const recipeOf = (rule: number): string | undefined => {
    const process = book.commodityOf(heads[rule]) < 0 ? -1 : book.processOf(needs[starts[rule]]);
    return process < 0 ? undefined : reversed[process];
  };
  const goodOf = (rule: number): GoodId => book.commodities.goods[book.commodityOf(heads[rule])];
  const recycled = structuredClone(known);
  const passes = (rule: number): boolean => !recycled.get(recipeOf(rule) as string)?.has(goodOf(rule));
  let passing = rules.filter((rule) => recipeOf(rule) !== undefined && passes(rule));

  function missedIn(trials: Trials): Int32Array {
    const bits = trials.play(logic, switchedOff(passing));
    const mask = maskOf(trials.members);
    return passing.filter((rule) => bits[needs[starts[rule]]] & ~bits[heads[rule]] & mask);
  }

  for (const trials of passing.length > 0 ? batches.toReversed() : []) {
    for (let missed = missedIn(trials); missed.length > 0; missed = missedIn(trials)) {
      for (const rule of missed) {
        const recipe = recipeOf(rule) as string;
        recycled.set(recipe, (recycled.get(recipe) ?? new Set()).add(goodOf(rule)));
      }
      passing = passing.filter(passes);
    }
  }
  return { recycled, passing };
}
