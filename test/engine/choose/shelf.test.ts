import fc from "fast-check";
import { expect, it } from "vitest";
import { Shelf } from "../../../src/engine/choose/shelf.js";
import { StateTable } from "../../../src/engine/logic/timeline.js";
import { draw } from "../../../src/engine/random.js";

it("draws what a plain scan of the goods does, whatever it was asked before", () => {
  const goods = fc.array(fc.record({ total: fc.nat(9), key: fc.integer(), states: fc.nat(7) }), { minLength: 8 });
  const questions = fc.array(fc.tuple(fc.nat(2), fc.nat(10), fc.integer()));
  fc.assert(
    fc.property(goods, questions, (values, asked) => {
      const all = values.map((one, commodity) => ({ ...one, commodity }));
      const had = new StateTable();
      had.append(Int32Array.from(all, ({ states }) => states));
      const shelf = new Shelf(all, values, had);
      for (const [state, budget, key] of asked) {
        const open = all.filter(({ commodity, total }) => had.has(commodity, state) && total <= budget);
        expect(shelf.draw(state, budget, key, 2)).toEqual(open.filter((one) => draw(key, one.key) * open.length < 2));
      }
    }),
    { seed: 7, numRuns: 200 },
  );
});
