import { describe, expect, it } from "vitest";
import { recipeFields, searcher } from "../../src/web/catalog/search.js";
import { sightOf } from "../../src/web/catalog/sight.js";
import { withTicks } from "../../src/web/catalog/ticks.js";
import { findTiers } from "../../src/web/catalog/tiers.js";
import { change, figure, readable } from "../../src/web/catalog/words.js";
import { world } from "../support/world.js";
import { catalogOfWorld } from "./worlds.js";

const catalog = catalogOfWorld(`
  places:
    home: { home: true }
    moon: { needs: { technology: flight } }
  resources:
    ore: 1
    dust: { places: [moon] }
  machines:
    shredder: { categories: [shredding] }
  recipes:
    plate: { ingredients: { ore: 1 } }
    red: { ingredients: { plate: 1 } }
    shredder: { ingredients: { plate: 5 } }
    blue: { ingredients: { plate: 2 } }
    armour-plate: { ingredients: { plate: 3 } }
    wing: { ingredients: { armour-plate: 2 } }
    shred-plate: { category: shredding, hidden: true, ingredients: { plate: 1 }, results: { plate: { chance: 25% } } }
    shred-wing: { category: shredding, hidden: true, ingredients: { wing: 1 }, results: { armour-plate: 0.5 } }
  technologies:
    flight: { prerequisites: [chemistry], cost: 1, packs: [blue, red], unlocks: [wing] }
    shredding: { cost: 1, packs: [red], unlocks: [shredder] }
    chemistry: { cost: 1, packs: [red], unlocks: [blue, armour-plate] }
    orbit: { prerequisites: [flight], needs: { good: wing } }
`);

const tiersOf = ({ all }: typeof catalog.tiers) =>
  all.map(({ title, technologies }) => [title, ...technologies.map(({ name }) => name)]);

describe("tiers", () => {
  it("follow the packs, and a triggered technology follows its prerequisites", () => {
    expect(tiersOf(catalog.tiers)).toEqual([["Start"], ["Red", "shredding", "chemistry"], ["Blue", "flight", "orbit"]]);
  });

  it("follow depth where research takes no packs", () => {
    const game = world("technologies: { b: { cost: 1, prerequisites: [a] }, a: { cost: 1 } }");
    expect(tiersOf(findTiers(game))).toEqual([["Start"], ["Stage 1", "a"], ["Stage 2", "b"]]);
  });
});

describe("sight", () => {
  const seen = (...researched: string[]) => {
    const sight = sightOf(catalog, new Set(researched));
    const { recipes, goods, places, technologies } = catalog.game;
    return {
      recipes: [...recipes.keys()].filter(sight.recipe),
      goods: [...goods.keys()].filter(sight.good).sort(),
      places: [...places.keys()].filter(sight.place),
      technologies: [...technologies.keys()].filter(sight.technology),
    };
  };

  it("begins with what is open and what can be researched next", () => {
    expect(seen()).toEqual({
      recipes: ["plate", "red"],
      goods: ["ore", "plate", "red"],
      places: ["home"],
      technologies: ["shredding", "chemistry"],
    });
  });

  it("shows recycling only with its machine, and only of goods that are known", () => {
    expect(seen("shredding").recipes).toEqual(["plate", "red", "shredder", "shred-plate"]);
    expect(seen("shredding", "chemistry", "flight").recipes).toContain("shred-wing");
  });

  it("shows a place's resources once it is reached", () => {
    expect(seen("chemistry").goods).not.toContain("dust");
    expect(seen("chemistry", "flight")).toMatchObject({
      places: ["home", "moon"],
      goods: expect.arrayContaining(["dust"]),
    });
  });

  it("ticks all before a technology, and unticks all after it", () => {
    const ticked = withTicks(catalog, new Set(["shredding"]), ["orbit"], true);
    expect(ticked).toEqual(new Set(["shredding", "chemistry", "flight", "orbit"]));
    expect(withTicks(catalog, ticked, ["flight"], false)).toEqual(new Set(["shredding", "chemistry"]));
  });
});

describe("search", () => {
  const find = (query: string) =>
    searcher(catalog.entries, (entry) => recipeFields(entry, catalog.titles))(query).map(({ name }) => name);

  it("ranks the name itself, then names, products and ingredients", () => {
    expect(find("plate")).toEqual([
      "plate",
      "armour-plate",
      "shred-plate",
      "shred-wing",
      "red",
      "shredder",
      "blue",
      "wing",
    ]);
  });

  it("takes words in any order, case and accent, and never as a pattern", () => {
    expect(find(" PLÂTE  armour")[0]).toBe("armour-plate");
    expect(find(".*")).toEqual([]);
    expect(find("")).toHaveLength(8);
  });
});

it("makes names and figures readable", () => {
  expect(["iron-gear-wheel", "fi_ki", "--", "é\u202ex"].map(readable)).toEqual([
    "Iron gear wheel",
    "Fi ki",
    "--",
    "É\ufffdx",
  ]);
  expect([0, 1.5, 0.12345, 1428.57, 2_345_678].map(figure)).toEqual(["0", "1.5", "0.123", "1,429", "2.35M"]);
  expect([change(2, 3), change(4, 3), change(1000, 999), change(0, 1)]).toEqual(["+50%", "−25%", "0%", "new"]);
});
