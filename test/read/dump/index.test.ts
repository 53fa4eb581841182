import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RandomizerError } from "../../../src/model/errors.js";
import { isDump, readDump } from "../../../src/read/dump/index.js";
import { built, dumpOf, gameOf, item, items, liquid, proto, recipe, SPACE, some } from "../../support/dump.js";

const RICH = dumpOf(
  "2.0",
  SPACE,
  items("gear", "__proto__", "constructor", "007"),
  ["gear", "__proto__", "constructor", "007"].map((name) => recipe(name, [some("plate", 2), liquid("fuel", 1)])),
  built("assembling-machine", "maker", {
    crafting_categories: ["crafting"],
    fluid_boxes: [{ production_type: "input" }],
  }),
  built("lab", "lab", { inputs: ["gear"] }),
  built("rocket-silo", "silo", { crafting_categories: ["crafting"], fixed_recipe: "gear" }),
  item("probe", { rocket_launch_products: [some("ore", 1)], spoil_ticks: 1, spoil_result: "ore" }),
  proto("technology", "gears", {
    prerequisites: ["platforms"],
    effects: [{ type: "unlock-recipe", recipe: "gear" }],
    unit: { count: 5, ingredients: [["gear", 1]] },
  }),
  proto("technology", "plates", { research_trigger: { type: "craft-item", item: "plate" } }),
);

function failure(raw) {
  try {
    readDump(raw, "pack.json");
  } catch (error) {
    expect(error).toBeInstanceOf(RandomizerError);
    return error.message;
  }
  return "no failure";
}

test("tells a dump from other JSON", () => {
  expect([RICH, { recipes: { recipe: {} } }, { recipe: { a: {} } }, [], null].map(isDump)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("the order of keys decides nothing", () => {
  const reversed = (value) => {
    if (Array.isArray(value)) return value.map(reversed);
    if (typeof value !== "object") return value;
    return Object.fromEntries(
      Object.entries(value)
        .reverse()
        .map(([key, entry]) => [key, reversed(entry)]),
    );
  };
  const text = (raw) => JSON.stringify(gameOf(raw), (_, value) => (value instanceof Map ? [...value] : value));
  expect(text(reversed(RICH))).toBe(text(RICH));
  expect([...gameOf(RICH).recipes.keys()]).toEqual(["007", "__proto__", "constructor", "gear", "plate"]);
});

describe("the game that a dump is of", () => {
  test.each(["1.1", "2.0", "2.1"])("%s, also without its constants", (version) => {
    const category = version === "2.1" ? { categories: ["crafting"] } : { category: "crafting" };
    const raw = dumpOf(version, recipe("plate", [], category), version === "1.1" ? [] : proto("quality", "normal"));
    expect(gameOf(raw).factorio).toEqual({ version, mods: [] });
    delete raw["utility-constants"];
    expect(gameOf(raw).factorio.version).toBe(version);
  });

  test.each([
    ["2.0", [proto("quality", "rare")], ["quality"]],
    ["2.0", SPACE, ["elevated-rails", "quality", "space-age"]],
    ["2.1", SPACE, ["elevated-rails", "recycler", "space-age"]],
    ["2.1", [proto("furnace", "recycler")], ["recycler"]],
    ["2.0", [item("ore", { icons: ["__base__/a.png", "__space-age__/a.png", "__Big Pack__/a.png"] })], ["Big Pack"]],
  ])("the mods of %s, case %#", (version, prototypes, mods) => {
    expect(gameOf(dumpOf(version, prototypes)).factorio.mods).toEqual(mods);
  });

  test.each([
    ["dumps/base-2.0.json.gz", [], "base-2.0"],
    ["C:\\Dumps\\Pack.JSON", [], "Pack"],
    ["script-output/data-raw-dump.json", SPACE, "space-age-2.0"],
    ["data-raw-dump.json", [item("ore", { icon: "__pack__/ore.png" })], "modded-2.0"],
  ])("the name of %s", (file, prototypes, name) => {
    expect(readDump(dumpOf("2.0", prototypes), file).game.name).toBe(name);
  });
});

describe("bad dumps", () => {
  const technology = (name, rest) => proto("technology", name, rest);

  test.each([
    [
      [technology("a", { prerequisites: ["b"] }), technology("b", { prerequisites: ["a"] })],
      /technology-cycle: .*a -> b -> a/,
    ],
    [[technology("a", { prerequisites: ["ghost"] })], /unknown-prerequisite: technology a .* ghost/],
    [[technology("a", { effects: [{ type: "unlock-recipe", recipe: "ghost" }] })], /unknown-recipe/],
    [[recipe("plate", [some("plat", 1)])], /unknown-good: .*\n.*did you mean plate/],
    [[recipe("plate", [liquid("ore", 1)])], /unknown-good: recipe plate names the fluid ore/],
    [[recipe("plate", [some("ore", "many")])], /bad-dump: recipe plate has no usable amount of ore/],
    [[recipe("plate", "ore")], /bad-dump/],
    [[recipe("plate", [], { energy_required: -1 })], /bad-dump: .*energy_required/],
    [[recipe("plate", [], { randomized_by: "a-seed" })], /already-randomized: .*a-seed/],
  ])("fault %# names the file and the cause", (prototypes, cause) => {
    const message = failure(dumpOf("2.0", prototypes));
    expect(message).toMatch(/^pack\.json: error/);
    expect(message).toMatch(cause);
  });

  test("one with no recipes", () => {
    expect(failure({ item: {} })).toMatch(/holds no recipes/);
  });

  test("one with nothing to mine warns", () => {
    expect(readDump(dumpOf("2.0", proto("resource", "ore")), "pack.json").warnings).toMatchObject([
      { code: "no-resources" },
    ]);
  });

  test("any value anywhere gives a game or a coded error", () => {
    const paths = [];
    const collect = (value, path) => {
      if (path.length > 0) paths.push(path);
      if (typeof value === "object") for (const [key, entry] of Object.entries(value)) collect(entry, [...path, key]);
    };
    collect(RICH, []);
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom("inf", "plate", [[]], [{}], { toString: 1 }, [{ toString: 1 }]),
    );
    const property = fc.property(fc.constantFrom(...paths), value, (path, replacement) => {
      const raw = JSON.parse(JSON.stringify(RICH));
      path.slice(0, -1).reduce((node, key) => node[key], raw)[path.at(-1)] = replacement;
      failure(raw);
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });
});
