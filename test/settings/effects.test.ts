import { beforeAll, describe, expect, it } from "vitest";
import { analyse, assess, referenceOf, roll } from "../../src/engine/pipeline.js";
import { verify } from "../../src/engine/verify/verify.js";
import type { Game, Recipe } from "../../src/model/game.js";
import type { Roll } from "../../src/model/roll.js";
import { type Layer, resolveSettings } from "../../src/model/settings/resolve.js";
import { rollsOf } from "../support/rolls.js";
import { world } from "../support/world.js";

/** One seed each: its two hundred recipes show an effect well enough, and the engine's own tests try many seeds. */
const base = async (settings: Layer) => (await rollsOf("base-2.0", settings, ["1"]))[0];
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

function expectRise(figure: (roll: Roll) => number, lower: Roll, higher: Roll) {
  expect(figure(higher)).toBeGreaterThan(figure(lower));
}

function expectNone(figure: (roll: Roll) => number, none: Roll, some: Roll) {
  expect(figure(none)).toBe(0);
  expect(figure(some)).toBeGreaterThan(0);
}

describe("on the base game", () => {
  let standard: Roll;
  /** Each of these settings rules out something else, so one roll serves them all. */
  let restricted: Roll;
  /** The same for settings that each allow something else. */
  let loose: Roll;
  let tight: Roll;
  let science: Roll;
  beforeAll(async () => {
    standard = await base({});
    science = await base({ scope: "science" });
    tight = await base({ costTolerance: 0.02, complexityTolerance: 0.1 });
    restricted = await base({
      keep: ["*-belt"],
      keepCategories: ["chem*"],
      keepIngredients: ["electronic-circuit"],
      ban: [drawn(standard)[0].good],
      ores: false,
      batches: false,
      ingredients: "fewer",
    });
    loose = await base({
      mixTolerance: "free",
      complexityTolerance: "free",
      ingredients: "more",
      times: [2, 4],
      reach: "order",
      fixed: { radar: { ingredients: { pipe: 7, "stone-brick": 3 }, time: 9 } },
    });
  });

  it("cost-tolerance spreads costs", async () => {
    const spread = (roll: Roll) => mean(costRatios(roll).map((ratio) => Math.abs(Math.log(ratio))));
    expectRise(spread, tight, standard);
    expectRise(spread, standard, await base({ costTolerance: 0.5 }));
  });

  it("mix-tolerance shifts goods between resources", () => {
    const reference = referenceOf(standard.original, standard.settings);
    const shareHeld = ({ game }: Roll) =>
      Number.parseInt(assess(reference, game).checks.find(({ name }) => name === "mix")?.finding ?? "", 10);
    expectRise(shareHeld, loose, standard);
  });

  it("complexity-tolerance moves the steps behind a good", () => {
    const drift = (roll: Roll) =>
      mean(changedNames(roll).map((name) => Math.abs(Math.log(steps(roll.game, name) / steps(roll.original, name)))));
    expectRise(drift, tight, loose);
  });

  it.each([0.5, 2])("cost-multiplier %d is the typical good's ratio", async (costMultiplier) => {
    const roll = await base({ costMultiplier });
    expect.soft(roll.checks).toContainEqual(expect.objectContaining({ name: "uses", status: "pass" }));
    expect(Math.abs(median(costRatios(roll)) / costMultiplier - 1)).toBeLessThan(0.15);
  });

  it("prices weigh a resource, and so change what is drawn", async () => {
    const dear = await base({ prices: { stone: 20 }, scope: "science" });
    expectRise(({ bill }) => bill.find(({ resource }) => resource === "stone")?.share ?? 0, science, dear);
    expect(dear.game.recipes).not.toEqual(science.game.recipes);
  });

  it("ingredients shortens and lengthens recipes", () => {
    const length = (roll: Roll) => mean(pairs(roll).map(({ after }) => after.ingredients.length));
    expectRise(length, restricted, standard);
    expectRise(length, standard, loose);
    const lengthened = (roll: Roll) =>
      pairs(roll).filter(({ before, after }) => after.ingredients.length > before.ingredients.length).length;
    expectNone(lengthened, restricted, standard);
  });

  it("no-batches leaves what each craft makes", () => {
    const batched = (roll: Roll) =>
      rolled(roll).filter(({ before, after }) => after.results[0].amount !== before.results[0].amount).length;
    expectNone(batched, restricted, standard);
  });

  it("times scales crafting times within its range", () => {
    const factors = (roll: Roll) =>
      rolled(roll).map(
        ({ before, after }) => after.time / after.results[0].amount / (before.time / before.results[0].amount),
      );
    for (const factor of factors(standard)) expect(factor).toBeCloseTo(1);
    const found = factors(loose);
    expect(Math.min(...found)).toBeGreaterThan(1.99);
    expect(Math.max(...found)).toBeLessThan(4.01);
    expect(Math.max(...found) - Math.min(...found)).toBeGreaterThan(1);
  });

  it("scope science changes science packs, the rocket part and the satellite alone", () => {
    const names = changedNames(science);
    expect(names.filter((name) => !/-science-pack$|^rocket-part$|^satellite$/.test(name))).toEqual([]);
    expect(names.length).toBeGreaterThanOrEqual(6);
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
    const banned = drawnCount((good) => good === drawn(standard)[0].good);
    expectNone(banned, restricted, standard);
  });

  it("ores keeps raw resources from being drawn", () => {
    const ores = drawnCount((good) => /-ore$|^(coal|stone|crude-oil)$/.test(good));
    // A seed may like no ore at all.
    expectNone(ores, restricted, [standard, tight].find(ores) ?? loose);
  });

  it("reach draws on other branches", () => {
    expectNone(strictFaults, standard, loose);
  });

  it("fixed recipes come out as written, and the rest are rolled", () => {
    const { ingredients, time } = loose.game.recipes.get("radar") as Recipe;
    expect(ingredients.map(({ good, amount }) => `${amount} ${good}`).sort()).toEqual(["3 stone-brick", "7 pipe"]);
    expect(time).toBe(9);
    expect(changedNames(loose).length).toBeGreaterThan(130);
  });

  it("a fixed recipe that locks the game is refused", async () => {
    const locked = base({ scope: "science", fixed: { lab: { ingredients: { "processing-unit": 1 } } } });
    await expect(locked).rejects.toMatchObject({ kind: "unmet", message: expect.stringContaining("lab") });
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
