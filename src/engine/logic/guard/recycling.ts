import type { GoodId, Recipe } from "../../../model/game.js";
import { reversedRecipe } from "../../../model/queries.js";
import { Graph, type Rule } from "../graph.js";
import type { Logic } from "../logic.js";
import { maskOf } from "../states.js";
import type { Trials } from "../trials.js";

export interface Supply {
  /** The rules that hold however the recipes change. */
  rules: Rule[];
  /** For each recipe, the ingredients that must stay because some place gets them only by recycling its product. */
  recycled: Map<string, Set<GoodId>>;
}

interface Return {
  rule: number;
  recipe: string;
  good: GoodId;
}

/**
 * What recycling returns changes with the recipe, so nothing may count on it, except where the original game does:
 * a planet that lives on scrap. This finds those returns, nearest to the scrap first, and drops the others.
 */
export function findSupply(logic: Logic, batches: Trials[]): Supply {
  const { book, graph, played } = logic;
  const rules = graph.rules.filter(({ needs }) => needs.every((need) => played[need]));
  const recycled = new Map<string, Set<GoodId>>();
  let dropped = rules.flatMap(({ node, needs }, rule): Return[] => {
    const commodity = book.commodityOf(node);
    const recycling: Recipe | undefined = commodity < 0 ? undefined : book.processes[book.processOf(needs[0])]?.recipe;
    const recipe = recycling && reversedRecipe(recycling);
    return recipe === undefined ? [] : [{ rule, recipe, good: book.commodities.goods[commodity] }];
  });
  if (dropped.length === 0) return { rules, recycled };

  const without = new Graph(graph.size, rules, graph.turns);
  for (const { members, play } of batches.toReversed()) {
    for (;;) {
      without.gates.fill(-1);
      for (const { rule } of dropped) without.gates[rule] = 0;
      const bits = play({ ...logic, graph: without });
      const missed = dropped.filter(
        ({ rule }) => bits[rules[rule].needs[0]] & ~bits[rules[rule].node] & maskOf(members),
      );
      if (missed.length === 0) break;
      for (const { recipe, good } of missed) recycled.set(recipe, (recycled.get(recipe) ?? new Set()).add(good));
      dropped = dropped.filter(({ recipe, good }) => !recycled.get(recipe)?.has(good));
    }
  }
  const gone = new Set(dropped.map(({ rule }) => rule));
  return { rules: rules.filter((_, rule) => !gone.has(rule)), recycled };
}
