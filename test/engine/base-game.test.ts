import { beforeAll, describe, expect, it } from "vitest";
import { type Analysis, analyse, assess, roll, yardstickOf } from "../../src/engine/pipeline.js";
import type { Game } from "../../src/model/game.js";
import { isSameRecipe } from "../../src/model/queries.js";
import type { Roll } from "../../src/model/roll.js";
import { DEFAULT_SETTINGS, type Settings } from "../../src/model/settings/settings.js";
import { Appraiser } from "../../src/query/explain/index.js";
import { readShipped } from "../support/read.js";
import { world } from "../support/world.js";

const SEED = "1";
let analysis: Analysis;
let rolled: Roll;

beforeAll(async () => {
  analysis = analyse((await readShipped("base-2.0.yaml")).game, DEFAULT_SETTINGS);
  rolled = roll(analysis, SEED);
});

describe("a seed of the base game is stable:", () => {
  const SEEDS = [SEED, "2", "3"];
  let rolls: Roll[];
  beforeAll(() => {
    rolls = [rolled, ...SEEDS.slice(1).map((seed) => roll(analysis, seed))];
  });

  function shareMoved(one: Roll, { game }: Roll) {
    const before = [...one.game.recipes.values()];
    return before.filter((recipe) => !isSameRecipe(recipe, game.recipes.get(recipe.name))).length / before.length;
  }
  function sharesMoved(settings: Partial<Settings>, game: Game = analysis.game) {
    const changed = analyse(game, { ...DEFAULT_SETTINGS, ...settings });
    return rolls.map((one) => shareMoved(one, roll(changed, one.seed)));
  }

  it("one more recipe moves under a fifth of its recipes", () => {
    const bearing =
      "recipes: { bearing: { ingredients: [steel-plate, iron-gear-wheel], unlockedBy: steel-processing } }";
    // On average, since the odd seed makes a staple of the new good.
    const shares = sharesMoved({}, world(bearing, analysis.game));
    expect(shares.reduce((sum, share) => sum + share, 0) / shares.length).toBeLessThan(0.2);
  });

  it("so does one banned good", () => {
    expect(Math.max(...sharesMoved({ ban: ["pipe"] }))).toBeLessThan(0.2);
  });

  it("so does one kept recipe", () => {
    expect(Math.max(...sharesMoved({ keep: ["inserter"] }))).toBeLessThan(0.2);
  });

  it("while another seed moves most", () => {
    expect(shareMoved(rolls[0], rolls[1])).toBeGreaterThan(0.6);
  });
});

describe("a seed's published figures", () => {
  it("are those that explain shows, for every good", () => {
    const original = new Appraiser(rolled.original, rolled.settings);
    const appraisers = { before: original, after: new Appraiser(rolled.game, rolled.settings, original) };
    const differing = rolled.costs.flatMap(({ good, unlocked, final, complexity }) =>
      Object.entries(appraisers).flatMap(([when, appraiser]) => {
        const shown = appraiser.good(good);
        const pairs = [
          [unlocked[when], shown.unlocked?.cost],
          [final[when], shown.final?.cost],
          [complexity[when], shown.unlocked?.complexity],
        ];
        return pairs.every(([one, other]) => Math.abs(one - other) <= 1e-5 * (1 + one)) ? [] : [{ good, when, pairs }];
      }),
    );
    expect(rolled.costs.length).toBeGreaterThan(150);
    expect(differing).toEqual([]);
  });

  it("are those that verifying its table gives", () => {
    const { checks, costs, bill, play } = rolled;
    const table = structuredClone(rolled.game);
    expect(assess(yardstickOf(rolled.original, rolled.settings), table)).toMatchObject({ checks, costs, bill, play });
  });

  it("pass every check", () => {
    expect(rolled.checks.filter(({ status }) => status !== "pass")).toEqual([]);
    expect(rolled.checks.map(({ name }) => name)).toEqual(expect.arrayContaining(["cost", "run", "uses", "modules"]));
  });
});
