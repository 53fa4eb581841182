import { expect, test } from "vitest";
import { placed, read, refusal } from "../../support/read.js";
import { world } from "../../support/world.js";

const BASE = `
factorio: "2.0"
mods: [first]
resources:
  ore: { price: 1, machines: drill }
  coal: 1
machines: { drill: {} }
recipes:
  drill: { ingredients: { coal: 1 } }
  plate: { ingredients: { ore: 1 }, time: 3, hidden: true }
  gear: { ingredients: { plate: 2 } }
  gear-recycling: { ingredients: { gear: 1 }, results: { plate: 0.5 }, reverses: gear }
technologies:
  a: {}
  b: { prerequisites: a }
  c: { prerequisites: b, unlocks: gear }
`;

const extend = (text: string) => read(`extends: base.yaml\n${text}`, "addon.yaml", { "base.yaml": BASE });
const refuse = (text: string) => refusal(`extends: base.yaml\n${text}`, "addon.yaml", { "base.yaml": BASE });

test("a set that only extends is the same game under its own name", async () => {
  expect((await extend("")).game).toStrictEqual({ ...world(BASE), name: "addon" });
});

test("an override changes only the keys that it writes", async () => {
  const { game } = await extend("recipes: { plate: { ingredients: { coal: 2 }, hidden: false } }");
  const { hidden: _, ...plate } = world(BASE).recipes.get("plate") ?? {};
  expect(game.recipes.get("plate")).toStrictEqual({ ...plate, ingredients: [{ good: "coal", amount: 2 }] });
});

test("the extended game is left as it was", () => {
  const base = world(BASE);
  world("{ mods: x, recipes: { axle: { unlockedBy: c } }, remove: { technologies: b } }", base);
  expect(base).toStrictEqual(world(BASE));
});

test("a new price leaves a resource's sources alone", async () => {
  const { game } = await read("extends: base-2.0\nresources: { uranium-ore: 5 }");
  expect(game.goods.get("uranium-ore")?.price).toBe(5);
  expect(game.sources).toStrictEqual((await read("extends: base-2.0")).game.sources);
});

test("additions join technologies and mods", async () => {
  const { game, warnings } = await extend("mods: second\nrecipes: { axle: { ingredients: [gear], unlockedBy: c } }");
  expect(game.technologies.get("c")?.unlocks).toEqual(["gear", "axle"]);
  expect(game.recipes.get("axle")?.open).toBeUndefined();
  expect(game.factorio).toEqual({ version: "2.0", mods: ["first", "second"] });
  expect(warnings).toEqual([]);
});

test("it warns of additions from no mod, and of unlocks that a new list drops", async () => {
  const { game, warnings } = await extend(
    "recipes: { axle: { ingredients: {} } }\ntechnologies: { c: { unlocks: axle } }",
  );
  expect(warnings.map(placed)).toEqual(["2:12 no-mods", "3:22 unlock-dropped"]);
  expect(game.recipes.get("gear")?.open).toBe(true);
});

test("what is removed leaves the lists that name it", async () => {
  const { game } = await extend("remove: { recipes: gear, goods: gear, technologies: b, resources: coal }");
  expect([...game.recipes.keys()]).toEqual(["drill", "plate"]);
  expect([...game.sources.keys()]).toEqual(["ore"]);
  expect(game.technologies.get("c")).toMatchObject({ prerequisites: ["a"], unlocks: [] });
});

test("a thing removed and defined again starts from the defaults", async () => {
  const { game } = await extend("remove: { recipes: plate }\nrecipes: { plate: {} }");
  expect(game.recipes.get("plate")).toStrictEqual(world("factorio: 2.0\nrecipes: { plate: {} }").recipes.get("plate"));
});

test.each([
  ["remove: { goods: coal }", "2:18 removed-in-use"],
  ["remove: { recipes: gaer }", "2:20 unknown-recipe"],
  ["technologies: { a: { prerequisites: c } }", "2:22 technology-cycle"],
])("%s is refused", async (text, expected) => {
  expect(new Set((await refuse(text)).map(placed))).toEqual(new Set([expected]));
});

test("a cycle of files is shown as a path", async () => {
  expect(await refusal("extends: b.yaml", "a.yaml", { "b.yaml": "\nextends: a.yaml" })).toMatchObject([
    { code: "extends-cycle", file: "b.yaml", line: 2, message: expect.stringContaining("a.yaml -> b.yaml -> a.yaml") },
  ]);
});

test("a missing set is reported with the file's other faults", async () => {
  expect(await refusal("extends: base-2\nrecipe: {}")).toMatchObject([
    { code: "extends-not-found", line: 1, column: 10, hint: expect.stringContaining("did you mean base-2.") },
    { code: "unknown-key", line: 2 },
  ]);
});

test("a long chain of files is refused", async () => {
  const files = Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`f${i}`, `extends: f${i + 1}`]));
  expect(await refusal("extends: f0", "set.yaml", files)).toMatchObject([{ code: "too-deep" }]);
});
