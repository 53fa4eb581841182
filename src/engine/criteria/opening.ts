import { canCraftByHand } from "../../model/queries.js";
import { everyRecipe, holdsRecipe, NO_CHAIN } from "../value/chain.js";
import type { Value } from "../value/value.js";
import { checkOf } from "./by-value.js";
import type { Criterion, Violation } from "./criterion.js";

/**
 * The first drills, furnaces and ammunition are what a player lives on before there is a factory. They come to need
 * no other resource, and nothing else that takes a machine to make.
 */
export const opening: Criterion = ({ game, reach, valuation, judged }) => {
  const { commodities, processes } = reach.logic.book;
  const drills = new Set([
    ...game.start.machines,
    ...[...game.sources.values()].flatMap(({ machines = [] }) => machines),
  ]);
  const machines = [...game.machines.values()].filter(({ name, furnace }) => furnace || drills.has(name));
  const placing = new Set(machines.flatMap(({ builtFrom }) => builtFrom.map(({ item }) => item)));
  const essentials = judged.flatMap(({ name, open, results: [{ good } = { good: "" }] }) => {
    const commodity = open && (placing.has(good) || game.goods.get(good)?.ammunition) ? commodities.of(good) : -1;
    const before = valuation.under("unlock")[commodity];
    return before && valuation.scope.firstState[commodity] === 0 ? [{ name, commodity, before }] : [];
  });
  if (essentials.length === 0 || game.technologies.size === 0) return undefined;

  const needsNoMore = (before: Value, after: Value | undefined): boolean =>
    after?.spent.every((spent, entry) => spent === 0 || before.spent[entry] > 0) === true &&
    everyRecipe(after.chain, (process) => {
      const { recipe } = processes[process];
      return holdsRecipe(before.chain, process) || (recipe !== undefined && canCraftByHand(game, recipe));
    });
  return {
    terms({ process, state }, _, { pricer }) {
      const served = essentials.filter(
        ({ commodity }) =>
          state === 0 && holdsRecipe(pricer.under("unlock", 0).ofGood(commodity)?.chain ?? NO_CHAIN, process),
      );
      return { admits: (_, value) => served.every(({ before }) => needsNoMore(before, value)) };
    },
    judge(outcome) {
      const violations = essentials
        .filter(({ commodity }) => outcome.valuation.covers(commodity, "unlock"))
        .filter(({ commodity, before }) => !needsNoMore(before, outcome.valuation.under("unlock")[commodity]))
        .map(
          ({ commodity, before }): Violation => ({
            isVital: true,
            measure: ({ pricer }) => (needsNoMore(before, pricer.under("unlock", 0).ofGood(commodity)) ? 0 : Infinity),
            route: { conditions: "unlock", items: [{ commodity, amount: 1, state: 0 }] },
          }),
        );
      const finding = `the first drills, furnaces and ammunition need ${violations.length > 0 ? "more" : "no more"} than they did`;
      return { check: checkOf("opening", violations, finding), violations };
    },
  };
};
