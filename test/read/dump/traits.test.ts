import { expect, test } from "vitest";
import { productivityFinder } from "../../../src/engine/value/productivity.js";
import { canCraftByHand } from "../../../src/model/queries.js";
import { denoised } from "../../../src/read/dump/values.js";
import { writeSet } from "../../../src/write/set.js";
import { built, dumpOf, fluid, gameOf, item, items, liquid, proto, recipe, SPACE, some } from "../../support/dump.js";
import { read } from "../../support/read.js";

const made = (...names: string[]) => names.map((name) => recipe(name, [some("plate", 1)]));
const thing = (type: string, name: string, rest: object = {}) => proto(type, name, { stack_size: 1, ...rest });
const crafter = (name: string, rest: object = {}) =>
  built("assembling-machine", name, { crafting_categories: ["crafting"], ...rest });

test("1.1: modules list their recipes, catalysts are automatic, and nothing is capped", () => {
  const effect = { productivity: { bonus: 0.04 }, speed: { bonus: -0.05 } };
  const slots = { module_specification: { module_slots: 2 } };
  const game = gameOf(
    dumpOf(
      "1.1",
      thing("module", "boost", { effect, limitation: ["breed"] }),
      made("boost"),
      recipe(
        "breed",
        [
          ["ore", 40],
          ["plate", 5],
        ],
        {
          results: [
            ["ore", 41],
            ["plate", 2],
          ],
        },
      ),
      crafter("good", { ...slots, crafting_speed: 0.75, base_productivity: 0.2, allowed_effects: ["productivity"] }),
      crafter("plain", slots),
    ),
  );
  expect(game.goods.get("boost")?.module).toEqual({ productivity: 0.04, speed: -0.05 });
  expect(game.recipes.get("breed")).toMatchObject({ productive: true, results: [{ unboosted: 40 }, { unboosted: 2 }] });
  expect(game.recipes.get("plate")?.productive).toBeUndefined();
  expect(game.recipes.get("breed")?.mostProductivity).toBeUndefined();
  expect(game.machines.get("good")).toMatchObject({ speed: 0.75, productivity: 0.2, moduleSlots: 2 });
  expect(game.machines.get("plain")?.moduleSlots).toBeUndefined();
});

test.each(["2.0", "2.1"] as const)("%s: recipes state productivity, and a set keeps all of it", async (version) => {
  const results = [
    some("ore", 3, { ignored_by_stats: 2 }),
    some("plate", 2, { ignored_by_stats: 1, ignored_by_productivity: 0 }),
  ];
  const game = gameOf(
    dumpOf(
      version,
      thing("module", "boost", { effect: { productivity: 0.1 }, category: "productivity" }),
      made("boost"),
      recipe("breed", [some("plate", 1)], { results, allow_productivity: true, maximum_productivity: 1 }),
      crafter("foundry", {
        effect_receiver: { base_effect: { productivity: 0.5 } },
        module_slots: 4,
        allowed_effects: ["productivity"],
      }),
      crafter("picky", { module_slots: 4, allowed_effects: ["productivity"], allowed_module_categories: ["speed"] }),
      proto("quality", "best", { level: 5 }),
      proto("technology", "skill", { effects: [{ type: "change-recipe-productivity", recipe: "plate", change: 0.1 }] }),
    ),
  );
  expect(game.recipes.get("breed")).toMatchObject({ productive: true, mostProductivity: 1 });
  expect(game.recipes.get("breed")?.results.map(({ unboosted }) => unboosted)).toEqual([2, undefined]);
  expect(game.recipes.get("plate")?.mostProductivity).toBe(3);
  expect(game.machines.get("foundry")).toMatchObject({ productivity: 0.5, moduleSlots: 4 });
  expect(game.machines.get("picky")?.moduleSlots).toBeUndefined();
  expect(game.technologies.get("skill")?.productivity).toEqual([{ recipe: "plate", bonus: 0.1 }]);
  expect(game.qualityBoost).toBe(2.5);
  expect((await read(writeSet(game))).game).toEqual(game);
});

test("tiers share a family, and neighbours that only replace each other do not", () => {
  const group = { fast_replaceable_group: "belts" };
  const { goods } = gameOf(
    dumpOf(
      "2.0",
      built("transport-belt", "slow", { ...group, speed: 0.03125 }),
      built("transport-belt", "quick", group),
      built("splitter", "fork", group),
      crafter("one", { next_upgrade: "two" }),
      crafter("two", { crafting_categories: ["crafting", "wet"] }),
      crafter("vat", { crafting_categories: ["wet"] }),
      ...["lead", "gold"].map((name) => thing("ammo", name, { ammo_category: "bullet" })),
      ...["red", "green"].map((name) => thing("tool", name)),
      made("slow", "quick", "fork", "lead", "gold", "red", "green"),
    ),
  );
  const families = [...goods.values()].flatMap(({ name, family }) => (family ? `${name} ${family}` : []));
  expect(families).toEqual([
    "gold bullet-ammo",
    "lead bullet-ammo",
    "one one",
    "quick transport-belt",
    "slow transport-belt",
    "two one",
  ]);
  expect(goods.get("slow")?.belt).toBe(15);
});

test("a fuel is usable only where no recipe takes it", () => {
  const fuel = { fuel_value: "1MJ", fuel_category: "chemical" };
  const { goods } = gameOf(
    dumpOf(
      "2.0",
      item("coke", fuel),
      item("cell", fuel),
      item("path", { place_as_tile: {} }),
      made("coke", "path"),
      recipe("cell", [some("coke", 1), some("path", 1)]),
    ),
  );
  expect([...goods.values()].filter(({ usable }) => usable).map(({ name }) => name)).toEqual(["cell", "path"]);
});

test.each(["spidertron-remote", "item-with-inventory", "blueprint", "upgrade-item"])("a %s never stacks", (type) => {
  const game = gameOf(dumpOf("1.1", thing(type, "it"), recipe("plate", [["it", 2]])));
  expect(game.goods.get("it")?.single).toBe(true);
});

test("a fluid is unpiped unless some conduit joins its box to ordinary ones", () => {
  const box = (...connection_category: string[]) => ({
    production_type: "output",
    pipe_connections: [{ connection_category }],
  });
  const world = [
    fluid("plasma"),
    ...crafter("torus", { crafting_categories: ["fusing"], fluid_boxes: [box("hot")] }),
    recipe("plasma", [], { category: "fusing", results: [liquid("plasma", 1)] }),
  ];
  expect(gameOf(dumpOf("2.0", world)).goods.get("plasma")?.unpiped).toBe(true);
  const adapter = proto("pipe", "adapter", { fluid_box: box("hot", "default") });
  expect(gameOf(dumpOf("2.0", world, adapter)).goods.get("plasma")?.unpiped).toBeUndefined();
});

test("of two recipes alike, the category decides which one weighs the item", () => {
  const way = (name: string, category: string, amount: number) =>
    recipe(name, [some("lump", amount)], { category, results: [some("bar", 1)] });
  const game = gameOf(
    dumpOf(
      "2.0",
      SPACE,
      item("lump", { weight: 100_000 }),
      items("bar"),
      way("a", "welding", 2),
      way("b", "casting", 4),
    ),
  );
  expect(game.goods.get("bar")?.weight).toBe(200_000);
});

test.each([{ item: "plate", count: 1 }, [{ item: "plate", count: 1 }]])(
  "placeable_by builds a machine",
  (placeable_by) => {
    const game = gameOf(dumpOf("2.0", proto("assembling-machine", "real", { placeable_by })));
    expect(game.machines.get("real")?.builtFrom).toEqual([{ item: "plate" }]);
  },
);

test("the game's printing noise is cleaned", () => {
  const [chance, third] = JSON.parse("[0.007000000000000000888, 0.33333333333333337]");
  expect(chance).not.toBe(0.007);
  expect([chance, third, 0.123456789012].map(denoised)).toEqual([0.007, 1 / 3, 0.123456789012]);
  const game = gameOf(dumpOf("2.0", recipe("plate", [], { results: [some("plate", 1, { probability: chance })] })));
  expect(game.recipes.get("plate")?.results[0].chance).toBe(0.007);
});

test("a recipe that is off the crafting screen is not for hands, and a set keeps that", async () => {
  const off = { hide_from_player_crafting: true };
  const game = gameOf(
    dumpOf(
      "2.0",
      item("gear"),
      recipe("gear", [some("plate", 1)], off),
      recipe("plate", [some("ore", 1)], { ...off, category: "smelting" }),
    ),
  );
  const gear = game.recipes.get("gear");
  expect([canCraftByHand(game, gear), canCraftByHand(game, { ...gear, machineOnly: undefined })]).toEqual([
    false,
    true,
  ]);
  expect(game.recipes.get("plate")).not.toHaveProperty("machineOnly");
  expect((await read(writeSet(game), "set.yaml")).game).toEqual(game);
});

test("a catalyst counts only in a recipe that allows productivity", () => {
  const results = [some("plate", 3, { ignored_by_productivity: 2 })];
  const resultOf = (allow_productivity: boolean) =>
    gameOf(dumpOf("2.0", recipe("plate", [some("plate", 2)], { results, allow_productivity }))).recipes.get("plate")
      ?.results;
  expect(resultOf(true)).toStrictEqual([{ good: "plate", amount: 3, unboosted: 2 }]);
  expect(resultOf(false)).toStrictEqual([{ good: "plate", amount: 3 }]);
});

test("2.1: a silo's own lift, a machine's cap on productivity, and a quality's effect on modules", () => {
  const silo = (name: string, lift_weight: number, launch_to_space_platforms = true) =>
    built("rocket-silo", name, { lift_weight, launch_to_space_platforms });
  const raw = (...more) =>
    dumpOf(
      "2.1",
      SPACE,
      thing("module", "boost", { effect: { productivity: 0.1 } }),
      made("boost"),
      recipe("plate", [some("ore", 1)], { allow_productivity: true }),
      crafter("press", {
        module_slots: 4,
        allowed_effects: ["productivity"],
        effect_receiver: { productivity_limits: { low: 0, high: 0.25 } },
      }),
      proto("quality", "fine", { level: 5, module_productivity_multiplier: 1.5 }),
      ...more,
    );
  const game = gameOf(raw(silo("silo", 2e6), silo("giant", 9e6), silo("farm", 1, false)));
  expect(game).toMatchObject({ rocketLift: 2e6, qualityBoost: 1.5 });
  expect(game.goods.get("boost")?.weight).toBe(gameOf(raw()).goods.get("boost")?.weight);
  expect(productivityFinder(game, "modules")(game.recipes.get("plate"))).toBe(0.25);
});
