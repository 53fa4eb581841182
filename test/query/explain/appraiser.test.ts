import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/model/settings/settings.js";
import { Appraiser, type Chain } from "../../../src/query/explain/index.js";
import { forRandomGames } from "../../support/random-games.js";
import { world } from "../../support/world.js";

const appraiser = (yaml: string) => new Appraiser(world(yaml), DEFAULT_SETTINGS);

function edgesOf({ nodes, edges }: Chain) {
  return edges
    .map(({ from, to, good, amount }) => `${nodes[from].name} > ${amount} ${good} > ${nodes[to].name}`)
    .sort();
}

describe("loops", () => {
  it("cancels what stands on both sides of one recipe", () => {
    const { final, merged } = appraiser(`
      resources: { milk: 1, yoghurt: { manual: true } }
      recipes:
        culture: { ingredients: { yoghurt: 10, milk: 6 }, results: { yoghurt: 12 } }`).good("yoghurt");
    expect(merged).toMatchObject([{ ingredients: { milk: 6 }, results: { yoghurt: 2 }, runs: { culture: 1 } }]);
    expect(final?.resources).toEqual({ milk: 3 });
  });

  it("gives a loop across recipes its smallest whole runs, with chances and thirds", () => {
    const { final, merged } = appraiser(`
      resources: { soil: 1, bulb: { manual: true } }
      recipes:
        plant: { ingredients: { bulb: 1, soil: 2 }, results: { tulip: 7/3 } }
        lift: { ingredients: { tulip: 1 }, results: { bulb: { amount: 1, chance: 70% } } }`).good("tulip");
    expect(merged).toHaveLength(1);
    expect(merged[0]).toMatchObject({ runs: { plant: 7, lift: 10 }, exact: true, circulating: ["bulb", "tulip"] });
    expect(merged[0].ingredients).toEqual({ soil: 14 });
    expect(Object.keys(merged[0].results)).toEqual(["tulip"]);
    expect(merged[0].results.tulip).toBeCloseTo(19 / 3, 8);
    expect(final?.resources.soil).toBeCloseTo(42 / 19, 8);
  });

  it("merges nested loops into one, and leaves out the recipe that only tops it up", () => {
    const { final, merged } = appraiser(`
      resources: { sand: 1, salt: 1, mould: { manual: true } }
      recipes:
        flux: { ingredients: { salt: 3 } }
        cast: { ingredients: { sand: 5, mould: 1, flux: 1 }, results: { glass: 2, shards: 1, slag: 1 } }
        mend: { ingredients: { shards: 3, glass: 1 }, results: { mould: 3 } }
        skim: { ingredients: { slag: 2 }, results: { flux: 1 } }`).good("glass");
    expect(merged.map(({ ingredients, results, runs }) => ({ ingredients, results, runs }))).toEqual([
      { ingredients: { sand: 30, flux: 3 }, results: { glass: 10 }, runs: { cast: 6, mend: 2, skim: 3 } },
    ]);
    expect(final?.resources).toEqual({ sand: 3, salt: 0.9 });
  });

  it("keeps loops apart that only feed one another", () => {
    const { merged, final } = appraiser(`
      resources: { soil: 1, seed: { manual: true }, hen: { manual: true } }
      recipes:
        grain: { ingredients: { seed: 1, soil: 1 }, results: { grain: 3 } }
        seed: { ingredients: { grain: 1 } }
        egg: { ingredients: { hen: 1, grain: 6 }, results: { egg: 4 } }
        hen: { ingredients: { egg: 1 } }`).good("egg");
    expect(merged.map(({ runs }) => runs)).toEqual([
      { grain: 1, seed: 1 },
      { egg: 1, hen: 1 },
    ]);
    expect(final?.resources).toEqual({ soil: 1 });
  });

  it("follows the solver where the demand, not the loop, sets a ratio", () => {
    const { merged } = appraiser(`
      resources: { grain: 1, hen: { manual: true } }
      recipes:
        egg: { ingredients: { hen: 1, grain: 1 }, results: { egg: 3 } }
        hen: { ingredients: { egg: 1 } }
        pie: { ingredients: { hen: 1, egg: 2 } }`).good("pie");
    expect(merged).toMatchObject([{ runs: { egg: 3, hen: 5 }, results: { egg: 4, hen: 2 }, exact: true }]);
  });

  const orchard = `
    resources: { apple: { manual: true } }
    sources:
      orchard: { kind: grown, ingredients: { pip: 1 }, results: { apple: 20 } }
    recipes:
      juice: { ingredients: { apple: 2 }, results: { juice: 1, pip: { amount: 1, chance: 10% } } }`;

  it("counts what a source inside a loop takes from the world", () => {
    const { merged, final } = appraiser(orchard).good("juice");
    expect(merged).toMatchObject([{ runs: { juice: 10, "orchard (grown)": 1 }, resources: { apple: 20 } }]);
    expect(final?.resources).toEqual({ apple: 2 });
  });

  it("gathers what a loop that only breaks even cannot spare", () => {
    expect(appraiser(orchard).good("apple").final?.resources).toEqual({ apple: 1 });
  });

  it.each([
    ["is long", 500, 2],
    ["has no small exact form", 2, Math.E],
  ])("gives floating runs to a loop that %s", (_, length, gain) => {
    const links = Array.from({ length: length - 1 }, (_, i) => `g${i + 1}: { ingredients: [g${i}], time: 0.01 }`);
    const last = `g${length - 1}`;
    const { merged, final } = appraiser(`{
      resources: { ore: 1, g0: { manual: true } },
      recipes: { ${links}, g0: { ingredients: [${last}, ore], results: { g0: ${gain} } } } }`).good(last);
    expect(merged).toMatchObject([{ exact: false, results: { [last]: 1 } }]);
    expect(Object.keys(merged[0].runs)).toHaveLength(length);
    expect(final?.resources.ore).toBeCloseTo(1 / (gain - 1), 8);
  });
});

describe("a chain", () => {
  it("shares a need between makers, and lists what is left over", () => {
    const { chain } = appraiser(`
      resources: { log: 1, reed: 1 }
      recipes:
        saw: { ingredients: { log: 1 }, results: { plank: 2, sawdust: 1, bark: 3 } }
        chop: { ingredients: { reed: 1 }, results: { sawdust: 2 } }
        nail: { ingredients: { plank: 4, sawdust: 3 }, results: [crate] }`).good("crate").final as { chain: Chain };
    expect(edgesOf(chain)).toEqual([
      "chop > 1 sawdust > nail",
      "log > 2 log > saw",
      "nail > 1 crate > crate",
      "reed > 0.5 reed > chop",
      "saw > 2 sawdust > nail",
      "saw > 4 plank > nail",
    ]);
    expect(chain.surplus).toEqual({ bark: 6 });
  });

  it("passes a fluid straight to what asks for its temperature", () => {
    const { chain } = appraiser(`
      resources: { water: { price: 0.01, fluid: true } }
      recipes:
        boil: { ingredients: { water: 10 }, results: { water: { amount: 10, temperature: 100 } } }
        brew: { ingredients: { water: { amount: 5, minTemperature: 90 } }, results: [tea] }`).good("tea").final as {
      chain: Chain;
    };
    expect(edgesOf(chain)).toEqual(["boil > 5 water > brew", "brew > 1 tea > tea", "water > 5 water > boil"]);
  });

  it("has no cycle and feeds every node in full, on random games", () => {
    forRandomGames(40, (game) => {
      const values = new Appraiser(game, DEFAULT_SETTINGS);
      for (const good of game.goods.keys()) {
        const { nodes = [], edges = [] } = values.good(good).final?.chain ?? {};
        expect(edges.filter(({ from, to }) => from <= to)).toEqual([]);
        for (const { id, ingredients } of nodes) {
          for (const [name, amount] of Object.entries(ingredients)) {
            const fed = edges.filter((edge) => edge.to === id && edge.good === name);
            expect(fed.reduce((sum, edge) => sum + edge.amount, 0) / amount).toBeCloseTo(1, 6);
          }
        }
      }
    });
  });
});

describe("a value", () => {
  const pottery = appraiser(`
    resources: { clay: 2, sand: 0.5 }
    recipes:
      brick: { ingredients: { clay: 1 }, time: 4 }
      slow-brick: { ingredients: { clay: 1 }, time: 16 }
      tile: { ingredients: { clay: 1, sand: 2 }, time: 4 }
      glaze: { ingredients: { sand: 1 } }
      vase: { ingredients: { tile: 1, glaze: 1 } }
      __proto__: { ingredients: { brick: 2, clay: 1 }, results: { __proto__: 1, clay: 0.5 }, time: 1 }
    technologies:
      digging: {}
      tiling: { prerequisites: digging, unlocks: [tile, vase] }
      glazing: { prerequisites: digging, unlocks: glaze }`);

  it("has resources in units, and their cost without machine time", () => {
    expect(pottery.good("tile").unlocked).toMatchObject({ resources: { clay: 1, sand: 2 }, cost: 3, seconds: 4 });
  });

  it("grows in complexity with steps, goods and time", () => {
    const goods = ["clay", "brick", "tile", "slow-brick", "__proto__"];
    expect(goods.map((good) => pottery.good(good).final?.complexity)).toEqual([0, 4, 4.5, 6, 6.5]);
  });

  it("names the last research on each branch that it takes", () => {
    const technologies = ["brick", "tile", "vase"].map((good) => pottery.good(good).technologies);
    expect(technologies).toEqual([[], ["tiling"], ["glazing", "tiling"]]);
  });

  it("of a recipe is what one craft uses up", () => {
    const recipe = pottery.recipe("__proto__");
    expect(recipe).toMatchObject({ ingredients: { brick: 2, clay: 1 }, final: { resources: { clay: 2.5 } } });
    expect(Object.keys(JSON.parse(JSON.stringify(recipe)).results)).toEqual(["__proto__", "clay"]);
  });
});

it("follows what keeps a good out of reach down to its cause", () => {
  const { unlocked, obstacles } = appraiser(`
    resources: { clay: 1 }
    goods: { ink: {} }
    recipes:
      book: { ingredients: [ink] }
      vase: { ingredients: [clay] }
    technologies:
      reading: { cost: 1, packs: [book] }
      pottery: { prerequisites: reading, unlocks: vase }`).good("vase");
  expect(unlocked).toBeNull();
  expect(obstacles).toEqual([
    "The recipe vase is out of reach because pottery cannot be researched.",
    "The technology reading is out of reach because book cannot be had.",
    "The recipe book is out of reach because ink cannot be had.",
    "No recipe or source yields ink.",
  ]);
});

it("tells the fuel of a recipe that no machine makes without, so that it does not pass for free", () => {
  const farm = new Appraiser(
    world(`
      resources: { grain: 2 }
      goods: { grain: { fuel: [feed], fuelValue: 500 } }
      machines:
        coop: { categories: [laying, baking], energy: { fuel: [feed] }, usage: 100 }
        cooker: { categories: [baking] }
      start: { machines: [coop, cooker] }
      recipes:
        egg: { results: { egg: 5 }, time: 10, category: laying }
        loaf: { ingredients: [grain], category: baking }`),
    DEFAULT_SETTINGS,
  );
  expect(farm.good("egg").final).toMatchObject({ cost: 0, fuel: { goods: { grain: 0.4 }, cost: 0.8 } });
  expect(farm.good("loaf").final).not.toHaveProperty("fuel");
});
