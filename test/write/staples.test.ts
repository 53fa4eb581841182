import fc from "fast-check";
import { expect, test } from "vitest";
import { staplesOf } from "../../src/model/figures.js";
import { modOf } from "../../src/write/mod/index.js";
import { pasteTextOf } from "../../src/write/paste-text.js";
import { dumpOf, fluid, gameOf, items, liquid, recipe, some } from "../support/dump.js";
import { loadMod, playMod } from "../support/lua.js";
import { collectionOf } from "./collections.js";
import { tableFor, takes } from "./tables.js";

// The names sort in other ways by case, by kind and with a fluid's prefix, and an item shares one with a fluid.
const ITEMS = ["Zinc", "bolt", "bolt-2", "glass", "water", "rod"];
const FLUIDS = ["acid", "oil", "water"];
const GOODS = [...ITEMS, "acid", "oil", "fluid/water"];
const stackOf = (good) => (ITEMS.includes(good) ? some(good, 1) : liquid(good.replace("fluid/", ""), 1));
const goods = fc.subarray(GOODS, { minLength: 1, maxLength: 4 });

test("the greeting names the staples that the randomizer does, from a seed's own mod and from its text", () => {
  const property = fc.property(
    fc.array(fc.tuple(goods, goods), { minLength: 4, size: "medium", maxLength: 14 }),
    (pairs) => {
      const raw = dumpOf(
        "2.0",
        items(...ITEMS),
        FLUIDS.map((name) => fluid(name)),
        recipe("all", [], { category: "wet", results: GOODS.map(stackOf) }),
        pairs.map(([before], at) =>
          recipe(`r${at}`, before.map(stackOf), { category: "wet", results: [some("plate", 1)] }),
        ),
      );
      const changes = pairs.map(([, after], at) => [
        `r${at}`,
        takes(Object.fromEntries(after.map((good) => [good, 2]))),
      ]);
      const table = tableFor(gameOf(raw), Object.fromEntries(changes));
      const expected = staplesOf(pairs)
        .map(stackOf)
        .map(({ type, name }) => `[${type}=${name}]`);
      for (const zip of [modOf(table).bytes, collectionOf("2.0", [{ seeds: [pasteTextOf(table)] }])]) {
        const { chat } = playMod(zip, loadMod(zip, raw).raw, ["create"]);
        expect(chat.match(/\[.*?\]/g) ?? []).toEqual(expected);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 25 });
});
