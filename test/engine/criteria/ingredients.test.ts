import { describe, expect, it } from "vitest";
import { assess, referenceOf } from "../../../src/engine/pipeline.js";
import type { Game, Recipe } from "../../../src/model/game.js";
import type { Settings } from "../../../src/model/settings/settings.js";
import { world } from "../../support/world.js";
import {
  amountIn,
  edited,
  expectRefused,
  MEASURED,
  recipeIn,
  rollsOf,
  statusOf,
  versionsOf,
  workshop,
} from "../pitfalls/bait.js";

const NUT = "nut: { ingredients: { ore: 2 } }";
const lacks =
  (...goods: string[]) =>
  (recipe: Recipe) =>
    goods.every((good) => amountIn(recipe, good) === 0);

/** What the verifier says of the original, and then of a `target` with those ingredients. */
function verdicts(check: string, game: Game, target: Record<string, number>, settings: Partial<Settings> = {}) {
  const reference = referenceOf(game, { ...MEASURED, ...settings });
  return [game, edited(game, { target })].map((one) => statusOf(assess(reference, one), check));
}

describe("bulk", () => {
  const beads = `
    recipes:
      bead: { ingredients: [ore], results: { bead: 10 }, time: 0.25 }
      target: { ingredients: { gear: 2 } }`;

  it("takes no heap of something cheap", () => {
    expectRefused((recipe) => amountIn(recipe, "bead") > 10, beads, { bulkTolerance: "free" }, { batches: false });
    expect(verdicts("bulk", workshop(beads), { bead: 40 })).toEqual(["pass", "fail"]);
  });

  it("allows as much whichever result is written first", () => {
    const [one, other] = ["{ target: 1, chip: 4 }", "{ chip: 4, target: 1 }"].map((results) =>
      verdicts("bulk", workshop(beads, `recipes: { target: { results: ${results} } }`), { bead: 40 }),
    );
    expect(one).toEqual(other);
  });

  it("takes no inventory full of what hardly stacks", () => {
    const trap = `
      goods: { gear: { stack: 100 }, rod: { stack: 100 }, crate: { stack: 1 } }
      recipes: { crate: { ingredients: { ore: 2 } }, target: { ingredients: { gear: 2 } } }`;
    expectRefused("crate", trap, { bulkTolerance: "free" }, { batches: false });
  });
});

describe("kinds", () => {
  const wet = `
    goods: { oil: { fluid: true }, acid: { fluid: true } }
    machines: { vat: { categories: mixing, fluidInputs: 1, fluidOutputs: 1, builtFrom: ore } }
    recipes:
      ${NUT}
      oil: { ingredients: { ore: 2 }, results: { oil: 10 }, category: mixing }
      acid: { ingredients: { ore: 2 }, results: { acid: 10 }, category: mixing }
      target: { ingredients: { gear: 2, oil: 20 }, category: mixing }`;

  it("a recipe that took a fluid still takes one, though it may be another", () => {
    expectRefused(lacks("oil", "acid"), wet, { kinds: false });
    expect(versionsOf(workshop(wet)).some(lacks("oil"))).toBe(true);
    expect(verdicts("kinds", workshop(wet), { rod: 4 })).toEqual(["pass", "fail"]);
  });

  it("a recipe that took a perishable still takes one", () => {
    const trap = `
      goods: { mash: { spoils: 60 }, jelly: { spoils: 60 } }
      recipes:
        ${NUT}
        mash: { ingredients: { ore: 2 } }
        jelly: { ingredients: { ore: 2 } }
        target: { ingredients: { gear: 2, mash: 2 } }`;
    expectRefused(lacks("mash", "jelly"), trap, { kinds: false });
    expect(verdicts("kinds", workshop(trap), { rod: 4 })).toEqual(["pass", "fail"]);
  });

  it("one of two ways to a product keeps the input that sets it apart", () => {
    const trap = `
      recipes:
        ${NUT}
        pin: { ingredients: { ore: 2 } }
        fuel: { ingredients: { ore: 12 }, time: 3.5 }
        target: { ingredients: { gear: 4, nut: 2 }, results: [fuel] }`;
    expectRefused(lacks("gear"), trap, { kinds: false });
    expectRefused(lacks("gear"), trap, "remove: { recipes: [fuel] }");
    expect(verdicts("kinds", workshop(trap), { rod: 4, nut: 2 })).toEqual(["pass", "fail"]);
  });
});

describe("ties", () => {
  const trap = `
    places: { moon: {} }
    machines: { assembler: { categories: crafting, builtFrom: ore } }
    resources: { crystal: { price: 1, places: moon } }
    recipes:
      lens: { ingredients: { crystal: 2 } }
      prism: { ingredients: { crystal: 2 } }
      target: { ingredients: { lens: 2 } }`;
  const settings = { mixTolerance: "free" } as const;

  it("a good that needed another planet's resource still needs it, whatever the mix", () => {
    expectRefused(lacks("lens", "prism", "crystal"), trap, { ties: false }, settings);
    expect(verdicts("ties", workshop(trap), { rod: 2 }, settings)).toEqual(["pass", "fail"]);
  });

  it("a resource that home has too ties nothing", () => {
    const atHome = "resources: { crystal: { price: 1, places: [home, moon] } }";
    expectRefused(lacks("lens", "prism", "crystal"), trap, atHome, settings);
  });
});

describe("upgrades", () => {
  const trap = `
    goods: { belt: { family: belts }, target: { family: belts } }
    recipes:
      ${NUT}
      belt: { ingredients: { ore: 2 } }
      target: { ingredients: { belt: 1, gear: 3 } }`;

  it("an upgrade still takes the tier below, one for each that it makes", () => {
    expectRefused((recipe) => amountIn(recipe, "belt") < recipe.results[0].amount, trap, { upgrades: false });
    expectRefused(lacks("belt"), trap, "goods: { belt: { family: chests } }");
    expect(verdicts("upgrades", workshop(trap), { rod: 4 })).toEqual(["pass", "fail"]);
  });
});

describe("uses", () => {
  const lone = "recipes: { target: { ingredients: { gear: 4 } } }";

  it("an intermediate stays in its only user, unless it has a use of its own", () => {
    expectRefused((recipe) => amountIn(recipe, "gear") < 2, lone, { uses: false }, { uses: true });
    expectRefused(lacks("gear"), lone, "goods: { gear: { usable: true } }", { uses: true });
  });

  it("a token amount is no use", () => {
    const game = workshop("recipes: { target: { ingredients: { gear: 40 } } }");
    expect(verdicts("uses", game, { rod: 39, gear: 1 })).toEqual(["pass", "fail"]);
  });

  it("of several users one keeps it, and the seed says which", () => {
    const users = ["cart", "lift", "mill"];
    const game = workshop(`recipes: { ${NUT}, ${users.map((name) => `${name}: { ingredients: { gear: 4 } }`)} }`);
    const keepersWith = (uses: boolean) =>
      rollsOf(game, users, { uses, ban: users }).map((rolled) =>
        users.filter((name) => amountIn(recipeIn(rolled, name), "gear") > 0).join(),
      );
    expect(keepersWith(true)).not.toContain("");
    expect(keepersWith(true)).toEqual(expect.arrayContaining(users));
    expect(keepersWith(false)).toContain("");
  });
});

describe("novelty", () => {
  const game = workshop(`
    recipes:
      frame: { ingredients: { gear: 2 } }
      target: { ingredients: { frame: 5 } }`);

  it("a part's own parts are nothing new, so they come in where no new good fits", () => {
    const slow = world("recipes: { rod: { ingredients: { ore: 2 }, time: 500 } }", game);
    expect(versionsOf(slow, { batches: false }).filter(lacks("gear"))).toEqual([]);
  });

  it("the one new good is taken in most seeds, and withheld in some", () => {
    const versions = versionsOf(game);
    expect(versions.filter(lacks("rod")).length).toBeGreaterThan(0);
    expect(versions.filter(lacks("rod")).length).toBeLessThan(versions.length / 3);
  });

  it("where no good lies outside the old chain, another part of it comes in", () => {
    expect(versionsOf(game, { ban: ["rod"] }).filter(lacks("gear"))).toEqual([]);
  });

  it.each([0.35, 0.8])("%d of the cost lies in goods from outside the old chain", (novelty) => {
    const shares = (value: number) =>
      versionsOf(game, { novelty: value }).map((recipe) => amountIn(recipe, "rod") / recipe.results[0].amount / 10);
    // It is a wish, which a recipe may fall short of.
    const found = shares(novelty);
    expect(found.filter((share) => share >= novelty).length).toBeGreaterThan(0.7 * found.length);
    expect(Math.min(...shares(0))).toBeLessThan(novelty);
  });

  it("the published share counts only what is really new", () => {
    const reference = referenceOf(game, MEASURED);
    const shares = [{ gear: 10 }, { frame: 4, rod: 2 }, { frame: 3, rod: 4 }].map(
      (target) => assess(reference, edited(game, { target })).play.reallyNew,
    );
    expect(shares).toEqual([0, 0, 1 / 4]);
  });
});

describe("batches", () => {
  it("let a cheap recipe take a dearer good, unless they are off", () => {
    const trap = `
      recipes:
        bead: { ingredients: [ore], time: 0.25 }
        pea: { ingredients: [ore], time: 0.25 }
        target: { ingredients: [bead] }`;
    expectRefused(({ results }) => results[0].amount > 1, trap, { batches: true }, { batches: false });
  });
});

describe("fewer ingredients", () => {
  it("lengthens no recipe, not even one whose old ingredients have to stay", () => {
    const game = workshop(`
      goods: { belt: { family: belts }, target: { family: belts } }
      recipes: { belt: { ingredients: { ore: 2 } }, target: { ingredients: { belt: 4 } } }`);
    const lengths = (ingredients: Settings["ingredients"]) =>
      new Set(rollsOf(game, ["target"], { ingredients }).map((rolled) => recipeIn(rolled).ingredients.length));
    expect(lengths("fewer")).toEqual(new Set([1]));
    expect(lengths("same")).toContain(2);
  });
});

describe("what the player asked for is no shortfall:", () => {
  const game = workshop(`
    goods: { belt: { family: belts }, target: { family: belts } }
    recipes: { belt: { ingredients: { ore: 2 }, time: 30 }, target: { ingredients: { belt: 2 }, time: 30 } }`);

  it("a fixed recipe that breaks a chain of upgrades", () => {
    const [rolled] = rollsOf(game, [], { fixed: { target: { ingredients: { rod: 2 } } } });
    expect(statusOf(rolled, "upgrades")).not.toBe("fail");
  });

  it("random times", () => {
    const rolls = rollsOf(game, [...game.recipes.keys()], { times: [4, 8] });
    expect(rolls.flatMap(({ warnings }) => warnings.map(({ message }) => message))).toEqual([]);
  });
});
