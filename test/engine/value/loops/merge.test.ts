import { describe, expect, it } from "vitest";
import { findComponents } from "../../../../src/engine/value/loops/components.js";
import { billOfStages, passDown } from "../../../../src/engine/value/loops/demand.js";
import { mergeLoops } from "../../../../src/engine/value/loops/merge.js";
import { valuate } from "../../../../src/engine/value/valuation.js";
import { DEFAULT_SETTINGS } from "../../../../src/model/settings/settings.js";
import { forRandomGames } from "../../../support/random-games.js";
import { world } from "../../../support/world.js";

describe("strongly connected components", () => {
  it("joins loops that touch, and puts each component after all that it leads to", () => {
    const components = findComponents([[1], [2], [1, 3], [2, 4], [5], [4], [0]]);
    expect(components.map((nodes) => nodes.toSorted())).toEqual([[4, 5], [1, 2, 3], [0], [6]]);
  });

  it("follows a path far deeper than the call stack", () => {
    const ring = Array.from({ length: 100_000 }, (_, node) => [(node + 1) % 100_000]);
    expect(findComponents(ring).map((nodes) => nodes.length)).toEqual([100_000]);
  });
});

describe("a merged route", () => {
  it("has no loop, and comes to the solver's bill, for every good of random games", () => {
    const seen = { loops: 0, exact: 0, shared: 0 };
    forRandomGames(150, (game) => {
      const { logic, timeline, economy } = valuate(game, DEFAULT_SETTINGS);
      for (const commodity of logic.book.commodities.goods.keys()) {
        const first = timeline.had.first(commodity);
        for (const state of first < 0 ? [] : [first, timeline.end]) {
          const solved = economy.billOf(commodity, state);
          if (!solved) continue;
          const stages = passDown(mergeLoops(solved.route, logic.book.processes), [{ commodity, amount: 1 }]);
          const bill = billOfStages(stages);
          expect(bill.seconds).toBeCloseTo(solved.seconds, 5);
          expect([...bill.spent.keys()].sort()).toEqual([...solved.spent.keys()].sort());
          for (const [resource, spent] of solved.spent) expect(bill.spent.get(resource)).toBeCloseTo(spent, 5);

          const made = new Set<number>();
          for (const { flows, parts, loop } of stages) {
            expect(flows.filter((flow) => flow.amount < 0 && made.has(flow.commodity))).toEqual([]);
            if (flows.some((flow) => flow.amount > 0 && made.has(flow.commodity))) seen.shared++;
            for (const flow of flows) if (flow.amount > 0) made.add(flow.commodity);
            if (parts.length === 1) continue;
            seen.loops++;
            if (!loop?.exact) continue;
            seen.exact++;
            expect(parts.every(({ runs }) => Number.isInteger(runs))).toBe(true);
          }
        }
      }
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
  });

  it("takes its runs from the demand, and from the solver only the shares", () => {
    const game = world(`
      resources: { log: 1, reed: 1 }
      recipes:
        saw: { ingredients: { log: 1 }, results: { plank: 2, sawdust: 1 } }
        crate: { ingredients: { plank: 4, sawdust: 1 } }`);
    const { logic, timeline, economy } = valuate(game, DEFAULT_SETTINGS);
    const commodity = logic.book.commodities.of("crate");
    const stages = mergeLoops(economy.billOf(commodity, timeline.end)?.route ?? [], logic.book.processes);
    expect(billOfStages(passDown(stages, [{ commodity, amount: 0.5 }])).spent).toEqual(new Map([["log", 1]]));
  });
});
