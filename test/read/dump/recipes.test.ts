import { describe, expect, test } from "vitest";
import { dumpOf, fluid, gameOf, item, items, liquid, proto, recipe, some } from "../../support/dump.js";

const read = (version, definition, ...others) =>
  gameOf(dumpOf(version, items("gear"), fluid("water"), definition, ...others)).recipes.get("gear");

describe("spellings", () => {
  test("1.1 shorthand, one result and defaults", () => {
    expect(
      read("1.1", proto("recipe", "gear", { ingredients: [["plate", 2]], result: "gear", result_count: 3 })),
    ).toStrictEqual({
      name: "gear",
      categories: ["crafting"],
      ingredients: [{ good: "plate", amount: 2 }],
      results: [{ good: "gear", amount: 3 }],
      time: 0.5,
      open: true,
    });
  });

  test("a difficulty replaces the top level, and normal = false closes the recipe", () => {
    const variant = (amount) => ({ ingredients: [["plate", amount]], result: "gear" });
    const both = read(
      "1.1",
      recipe("gear", [["ore", 9]], { energy_required: 9, normal: variant(2), expensive: variant(4) }),
    );
    expect(both).toMatchObject({ ingredients: [{ good: "plate", amount: 2 }], time: 0.5, open: true });
    const dear = read("1.1", proto("recipe", "gear", { normal: false, expensive: variant(4) }));
    expect([dear.ingredients[0].amount, dear.open]).toEqual([4, undefined]);
  });

  test("sparse lists, numbers and flags as text, and infinite temperatures", () => {
    const water = liquid("water", "2.5", { minimum_temperature: "50", maximum_temperature: "inf", fluidbox_index: 2 });
    const gear = read(
      "2.0",
      recipe("gear", { 10: water, 2: { 1: "plate", 2: "3" }, note: "x" }, { enabled: "false", energy_required: "2" }),
    );
    expect(gear.ingredients).toStrictEqual([
      { good: "plate", amount: 3 },
      { good: "water", amount: 2.5, minTemperature: 50, box: 2 },
    ]);
    expect([gear.time, gear.open]).toEqual([2, undefined]);
    expect(read("2.0", recipe("gear", {})).ingredients).toEqual([]);
  });

  test("an item comes whole", () => {
    expect(read("2.0", recipe("gear", [some("plate", 1.8)])).ingredients).toEqual([{ good: "plate", amount: 1 }]);
  });

  test.each([
    ["2.0", some("gear", 2, { probability: 0.5 }), [{ good: "gear", amount: 2, chance: 0.5 }]],
    ["2.0", some("gear", undefined, { amount_min: 1, amount_max: 4 }), [{ good: "gear", amount: 2.5 }]],
    ["2.0", some("gear", 2.5, { extra_count_fraction: 0.5 }), [{ good: "gear", amount: 2.5 }]],
    [
      "2.1",
      some("gear", 1, { independent_probability: 0.5, shared_probability: { min: 0.2, max: 0.27 } }),
      [{ good: "gear", amount: 1, chance: 0.035 }],
    ],
    ["2.0", liquid("water", 5, { temperature: 90 }), [{ good: "water", amount: 5, temperature: 90 }]],
    ["2.0", some("gear", 0), []],
    ["2.0", some("gear", 1, { probability: 0 }), []],
    ["2.0", { type: "research-progress", research_item: "gear" }, []],
  ])("the %s product %j", (version, product, results) => {
    expect(read(version, recipe("gear", [], { results: [product] })).results).toStrictEqual(results);
  });

  test("categories follow the version", () => {
    const keys = { category: "b", additional_categories: ["a"], categories: ["c"] };
    expect(read("2.0", recipe("gear", [], keys)).categories).toEqual(["a", "b"]);
    expect(read("2.1", recipe("gear", [], keys)).categories).toEqual(["c"]);
  });

  test("parameters are no recipes", () => {
    expect(read("2.0", recipe("gear", [], { parameter: true }))).toBeUndefined();
  });

  test("a fluid that shares an item's name is told apart", () => {
    const gear = read("2.0", recipe("gear", [some("water", 1), liquid("water", 2)]), item("water"));
    expect(gear.ingredients.map(({ good }) => good)).toEqual(["water", "fluid/water"]);
  });
});

describe("recycling", () => {
  const recycling = (name, results, rest = {}) =>
    recipe(`${name}-recycling`, [some(name, 1)], {
      category: "recycling",
      categories: ["recycling"],
      results,
      ...rest,
    });
  const quarterOf = (name, amount) => some(name, Math.floor(amount / 4), { extra_count_fraction: (amount / 4) % 1 });
  const reversal = (version, ...prototypes) =>
    gameOf(dumpOf(version, items("gear", "cog"), fluid("water"), ...prototypes)).recipes.get("gear-recycling").reverses;
  const another = (amount) => recipe("another", [some("plate", amount)], { results: [some("gear", 1)] });

  test("reverses the item ingredients", () => {
    const gear = recipe("gear", [some("plate", 2), liquid("water", 5)]);
    expect(reversal("2.0", gear, recycling("gear", [quarterOf("plate", 2)]))).toStrictEqual({ recipe: "gear" });
  });

  test("prefers matching amounts, then the item's own name", () => {
    const rest = [recipe("gear", [some("plate", 2)]), recycling("gear", [quarterOf("plate", 6)])];
    expect(reversal("2.0", another(6), rest)).toEqual({ recipe: "another" });
    expect(reversal("2.0", another(7), rest)).toEqual({ recipe: "gear" });
  });

  test("follows a borrowed list of ingredients", () => {
    const gear = recipe("gear", [some("cog", 1)], { recycle_to_ingredients_of: "cog" });
    const found = reversal("2.1", gear, recipe("cog", [some("plate", 2)]), recycling("gear", [quarterOf("plate", 2)]));
    expect(found).toEqual({ recipe: "gear", ingredientsOf: "cog" });
  });

  test("reverses nothing where it returns the item itself or other goods", () => {
    expect(
      reversal("2.0", recipe("gear", [some("gear", 1)]), recycling("gear", [some("gear", 1, { probability: 0.25 })])),
    ).toBeUndefined();
    expect(
      reversal("2.0", recipe("gear", [some("plate", 2)]), recycling("gear", [quarterOf("ore", 2)])),
    ).toBeUndefined();
  });
});
