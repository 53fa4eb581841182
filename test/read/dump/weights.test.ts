import { expect, test } from "vitest";
import { dumpOf, fluid, gameOf, item, items, liquid, recipe, SPACE, some } from "../../support/dump.js";

const productive = { allow_productivity: true };

function weigh(...prototypes) {
  const { goods } = gameOf(dumpOf("2.0", SPACE, item("plate", { weight: 1000 }), ...prototypes));
  return (name) => goods.get(name).weight;
}

test("a rocket lifts 2,000 circuits and 1,000 advanced ones, as in the game", () => {
  const weight = weigh(
    item("cable", { weight: 250 }),
    item("plastic", { weight: 500 }),
    item("circuit", { stack_size: 200, ingredient_to_weight_coefficient: 0.28 }),
    item("advanced", { stack_size: 200, ingredient_to_weight_coefficient: 0.28 }),
    recipe("circuit", [some("plate", 1), some("cable", 3)], productive),
    recipe("advanced", [some("circuit", 2), some("plastic", 2), some("cable", 4)], productive),
  );
  expect([1e6 / weight("circuit"), 1e6 / weight("advanced")]).toEqual([2000, 1000]);
});

test.each([
  ["without productivity a rocket lifts one stack", recipe("it", [some("plate", 1)]), 10_000],
  ["less than a stack is not rounded", recipe("it", [some("plate", 30)]), 15_000],
  ["a fluid weighs 100", recipe("it", [liquid("water", 10)], productive), 500],
  ["a hidden recipe does not count", recipe("it", [some("plate", 1)], { hidden: true }), 100],
  ["nor does one without decomposition", recipe("it", [some("plate", 1)], { allow_decomposition: false }), 100],
  ["nothing weighs the default", recipe("it", []), 100],
  ["so does a loop", recipe("it", [some("it", 1), some("plate", 30)]), 100],
])("%s", (_, definition, grams) => {
  expect(weigh(item("it"), fluid("water"), definition)("it")).toBe(grams);
});

test("prefers the item's own name, then no catalyst, then the order", () => {
  const way = (name, plates, rest = {}, more = []) =>
    recipe(name, [some("plate", plates), ...more], { results: [some("it", 1)], ...rest });
  const others = [
    way("a", 30, { order: "a" }, [some("it", 1)]),
    way("b", 40, { order: "c" }),
    way("c", 50, { order: "b" }),
  ];
  expect(weigh(item("it"), others)("it")).toBe(25_000);
  expect(weigh(item("it"), others, way("it", 60, { order: "z" }))("it")).toBe(30_000);
});

test("a chain of 20,000 recipes needs no deep stack", () => {
  const names = Array.from({ length: 20_000 }, (_, index) => `link-${String(index).padStart(5, "0")}`);
  const chain = names.map((name, index) => recipe(name, [some(names[index + 1] ?? "plate", 1)]));
  expect(weigh(items(...names), chain)(names[0])).toBe(10_000);
});

test("weight plays no part with one place", () => {
  const game = gameOf(dumpOf("2.0", item("plate", { weight: 1000 })));
  expect([game.rocketLift, game.goods.get("plate").weight]).toEqual([undefined, undefined]);
});
