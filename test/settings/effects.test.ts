import { beforeAll, describe, expect, it } from "vitest";
import { analyse, roll } from "../../src/engine/pipeline.js";
import { verify } from "../../src/engine/verify/verify.js";
import type { Game, Recipe } from "../../src/model/game.js";
import type { Roll } from "../../src/model/roll.js";
import { type Layer, resolveSettings } from "../../src/model/settings/resolve.js";
import { rollsOf } from "../support/rolls.js";
import { world } from "../support/world.js";

const base = (settings: Layer) => rollsOf("base-2.0", settings);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const goodsOf = (recipe: Recipe) => recipe.ingredients.map(({ good }) => good);

function pairs({ original, game, decisions }: Roll) {
  return [...original.recipes].map(([name, before]) => {
    return { name, before, after: game.recipes.get(name) as Recipe, decision: decisions.get(name) };
  });
}
const rolled = (roll: Roll) => pairs(roll).filter(({ decision }) => decision?.kind === "rolled");
const changedNames = (roll: Roll) => rolled(roll).map(({ name }) => name);

/** Each new ingredient, with the recipe as it was. */
const drawn = (roll: Roll) =>
  rolled(roll).flatMap(({ before, after }) =>
    goodsOf(after).flatMap((good) => (goodsOf(before).includes(good) ? [] : [{ good, before }])),
  );
const drawnCount = (matches: (good: string) => boolean) => (roll: Roll) =>
  drawn(roll).filter(({ good }) => matches(good)).length;

const costRatios = ({ costs }: Roll) =>
  costs.flatMap(({ unlocked: { before, after } }) => (before > 0 ? [after / before] : []));

/** The distinct recipes behind a good, where a recipe is named for its product. */
function steps(game: Game, name: string) {
  const seen = new Set([name]);
  for (const next of seen) for (const { good } of game.recipes.get(next)?.ingredients ?? []) seen.add(good);
  return [...seen].filter((good) => game.recipes.has(good)).length;
}

/** How many faults the verifier finds when it is not told of the looser setting. */
const strictFaults = ({ original, game }: Roll) => verify(original, game, resolveSettings()).faults.length;

/** Every seed of `higher` is above every seed of `lower`. */
function expectRise(figure: (roll: Roll) => number, lower: Roll[], higher: Roll[]) {
  expect(Math.min(...higher.map(figure))).toBeGreaterThan(Math.max(...lower.map(figure)));
}

function expectNone(figure: (roll: Roll) => number, none: Roll[], some: Roll[]) {
  expect(none.map(figure)).toEqual(none.map(() => 0));
  expect(mean(some.map(figure))).toBeGreaterThan(0);
}

describe("on the base game", () => {
  let standard: Roll[];
  /** Each of these settings rules out something else, so one series of rolls serves them all. */
  let restricted: Roll[];
  beforeAll(async () => {
    standard = await base({});
    restricted = await base({
      keep: ["*-belt"],
      keepCategories: ["chem*"],
      keepIngredients: ["electronic-circuit"],
      ban: ["pipe*"],
      ores: false,
    });
  });

  it("cost-tolerance spreads costs", async () => {
    const spread = (roll: Roll) => mean(costRatios(roll).map((ratio) => Math.abs(Math.log(ratio))));
    expectRise(spread, await base({ costTolerance: 0.02 }), standard);
    expectRise(spread, standard, await base({ costTolerance: 0.5 }));
  });

  it("mix-tolerance shifts a run between resources", async () => {
    const shift = ({ bill }: Roll) =>
      mean(bill.map(({ before, after, share }) => (before > 0 ? share * Math.abs(after / before - 1) : 0)));
    expectRise(shift, standard, await base({ mixTolerance: "free" }));
  });

  it("complexity-tolerance moves the steps behind a good", async () => {
    const drift = (roll: Roll) =>
      mean(changedNames(roll).map((name) => Math.abs(Math.log(steps(roll.game, name) / steps(roll.original, name)))));
    expectRise(drift, await base({ complexityTolerance: 0.1 }), await base({ complexityTolerance: "free" }));
  });

  it.each([0.5, 2])("cost-multiplier %d is the typical good's ratio", async (costMultiplier) => {
    for (const roll of await base({ costMultiplier })) {
      expect(Math.abs(median(costRatios(roll)) / costMultiplier - 1)).toBeLessThan(0.15);
    }
  });

  it("prices weigh a resource, and so change what is drawn", async () => {
    const dear = await base({ prices: { stone: 20 } });
    expectRise(({ bill }) => bill.find(({ resource }) => resource === "stone")?.share ?? 0, standard, dear);
    for (const [i, roll] of dear.entries()) expect(roll.game.recipes).not.toEqual(standard[i].game.recipes);
  });

  it("ingredients shortens and lengthens recipes", async () => {
    const length = (roll: Roll) => mean(pairs(roll).map(({ after }) => after.ingredients.length));
    expectRise(length, await base({ ingredients: "fewer" }), standard);
    expectRise(length, standard, await base({ ingredients: "more" }));
  });

  it("times scales crafting times within its range", async () => {
    const factors = (roll: Roll) =>
      rolled(roll).map(
        ({ before, after }) => after.time / after.results[0].amount / (before.time / before.results[0].amount),
      );
    for (const factor of standard.flatMap(factors)) expect(factor).toBeCloseTo(1);
    for (const found of (await base({ times: [2, 4] })).map(factors)) {
      expect(Math.min(...found)).toBeGreaterThan(1.99);
      expect(Math.max(...found)).toBeLessThan(4.01);
      expect(Math.max(...found) - Math.min(...found)).toBeGreaterThan(1);
    }
  });

  it("scope science changes science packs, the rocket part and the satellite alone", async () => {
    for (const names of (await base({ scope: "science" })).map(changedNames)) {
      expect(names.filter((name) => !/-science-pack$|^rocket-part$|^satellite$/.test(name))).toEqual([]);
      expect(names.length).toBeGreaterThanOrEqual(6);
    }
  });

  it("keep leaves recipes as they are", () => {
    const belts = (roll: Roll) =>
      pairs(roll).filter(({ name, before, after }) => name.endsWith("-belt") && before !== after).length;
    expectNone(belts, restricted, standard);
  });

  it("keep-categories leaves a category as it is", () => {
    const chemistry = (roll: Roll) =>
      rolled(roll).filter(({ before }) => before.categories.includes("chemistry")).length;
    expectNone(chemistry, restricted, standard);
  });

  it("keep-ingredients never replaces a good", () => {
    const good = "electronic-circuit";
    const lost = (roll: Roll) =>
      pairs(roll).filter(({ before, after }) => goodsOf(before).includes(good) && !goodsOf(after).includes(good))
        .length;
    expectNone(lost, restricted, standard);
  });

  it("ban keeps goods from being drawn", () => {
    const pipes = drawnCount((good) => good.startsWith("pipe"));
    expectNone(pipes, restricted, standard);
  });

  it("ores keeps raw resources from being drawn", () => {
    const ores = drawnCount((good) => /-ore$|^(coal|stone|crude-oil)$/.test(good));
    expectNone(ores, restricted, standard);
  });

  it("gathered decides where wood goes", async () => {
    const isWooden = (good: string) => /^(wood|raw-fish|wooden-chest|small-electric-pole|shotgun)$/.test(good);
    // Few goods need wood, so not every seed draws one.
    const anywhere = await rollsOf("base-2.0", { gathered: "anywhere" }, [..."12345678"]);
    expectNone(drawnCount(isWooden), await base({ gathered: "never" }), anywhere);
    expectNone(strictFaults, standard, anywhere);
  });

  it("reach draws on other branches", async () => {
    expectNone(strictFaults, standard, await base({ reach: "order" }));
  });

  it("fixed recipes come out as written, and the rest are rolled", async () => {
    for (const roll of await base({ fixed: { radar: { ingredients: { pipe: 7, "stone-brick": 3 }, time: 9 } } })) {
      const { ingredients, time } = roll.game.recipes.get("radar") as Recipe;
      expect(ingredients.map(({ good, amount }) => `${amount} ${good}`).sort()).toEqual(["3 stone-brick", "7 pipe"]);
      expect(time).toBe(9);
      expect(changedNames(roll).length).toBeGreaterThan(150);
    }
  });

  it("a fixed recipe that locks the game is refused", async () => {
    const locked = base({ fixed: { lab: { ingredients: { "processing-unit": 1 } } } });
    await expect(locked).rejects.toMatchObject({ kind: "unmet", message: expect.stringContaining("lab") });
  });
});

describe("on Space Age", () => {
  const spaceAge = (settings: Layer) => rollsOf("space-age-2.0", settings, ["1", "2"]);
  let standard: Roll[];
  let importingDurables: Roll[];
  beforeAll(async () => {
    standard = await spaceAge({});
    importingDurables = await spaceAge({ imports: true, perishable: "never" });
  });

  it("imports lets planets need each other", () => {
    expectNone(strictFaults, standard, importingDurables);
  });

  it("perishable decides where goods that spoil go", async () => {
    const spoils = (roll: Roll, good: string) => roll.original.goods.get(good)?.spoils !== undefined;
    const perishables = (roll: Roll) => drawn(roll).filter(({ good }) => spoils(roll, good));
    const intoDurable = (roll: Roll) =>
      perishables(roll).filter(({ before }) => !goodsOf(before).some((good) => spoils(roll, good))).length;
    expectNone((roll) => perishables(roll).length, importingDurables, standard);
    expectNone(intoDurable, standard, await spaceAge({ perishable: "anywhere" }));
  });
});

describe("on a pack that starts by script", () => {
  const reached = (game: Game, settings: Layer) => roll(analyse(game, resolveSettings(settings)), "1").verified.recipes;
  const pack = world(`
    resources: { sand: 1 }
    recipes:
      glass: { ingredients: { sand: 2 } }
      algae: { ingredients: { algae: 1, sand: 1 }, results: { algae: 3 } }
      lens: { ingredients: { glass: 2 } }
    technologies:
      optics: { cost: 1, packs: { algae: 1 }, unlocks: [lens] }`);

  it("start-items and start-technologies bring more within reach", () => {
    expect(reached(pack, {})).toBe(1);
    expect(reached(pack, { startTechnologies: ["optics"] })).toBe(2);
    expect(reached(pack, { startItems: ["algae"] })).toBe(3);
  });
});
