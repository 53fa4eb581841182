import type { GoodId, Ingredient } from "../../../model/game.js";
import { isFluid } from "../../../model/queries.js";
import type { KeepReason } from "../../../model/roll.js";
import { netFlows, sortedByGood } from "../../logic/processes.js";
import type { Brief, Facts } from "./brief.js";

/** A recipe whose ingredients cost this much more alone than its product does is living on by-products. */
const SINK = 1.15;

/** An ingredient that has to stay. */
export interface Pin {
  ingredient: Ingredient;
  reason: KeepReason;
}

/** Whether its amount stays too. The others may fall to half, to make room for something new. */
export function isFixed({ reason }: Pin): boolean {
  return reason === "catalyst" || reason === "kept" || reason === "filtered";
}

type Subject = Pick<Brief, "process" | "recipe" | "shape" | "product" | "aim">;

export function pinsOf(facts: Facts, subject: Subject): Pin[] {
  const { valuation, selection, roles, premises } = facts;
  const { game, commodities } = valuation.logic.book;
  const { recipe, shape } = subject;
  const product = commodities.goods[subject.product];
  const byProducts = byProductsUsedUp(facts, subject);
  // A spent catalyst or a warmed coolant is one recipe away from coming back.
  const comesBack = (good: GoodId): boolean =>
    recipe.results.some(
      (result) =>
        result.good === good ||
        (result.good !== product && !roles.raw.has(good) && roles.becomes.get(result.good)?.includes(good)),
    );
  const reasonFor = (ingredient: Ingredient): KeepReason | undefined => {
    const { good } = ingredient;
    if (comesBack(good)) return "catalyst";
    if (selection.keptIngredients.has(good)) return "kept";
    if (shape.filtered && isFluid(game, good)) return "filtered";
    if (premises.recycled.get(recipe.name)?.has(good)) return "recycled";
    if (facts.gates.get(subject.process)?.includes(commodities.wanted(ingredient))) return "gate";
    return roles.leftovers.has(good) || byProducts.has(good) ? "by-product" : undefined;
  };
  return sortedByGood(recipe.ingredients).flatMap((ingredient) => {
    const reason = reasonFor(ingredient);
    return reason ? [{ ingredient, reason }] : [];
  });
}

/** Cracking that took no heavy oil would leave a refinery to choke on it. */
function byProductsUsedUp({ valuation, listings, roles }: Facts, { process, product, aim }: Subject): Set<GoodId> {
  const { processes, commodities } = valuation.logic.book;
  const made = netFlows(processes[process]).find(({ commodity }) => commodity === product)?.amount ?? 0;
  const found = new Set<GoodId>();
  for (const when of ["unlocked", "final"] as const) {
    const bill = listings.get(product)?.[when];
    if (!bill?.route.some(({ activity }) => activity.processes[0] === process)) continue;
    if (aim[when].total <= SINK * made * bill.total) continue;
    for (const { activity } of bill.route) {
      const outputs = activity.flows.filter(({ amount }) => amount > 0);
      if (outputs.length > 1) for (const { commodity } of outputs) found.add(commodities.goods[commodity]);
    }
  }
  for (const good of found) if (roles.raw.has(good)) found.delete(good);
  return found;
}
