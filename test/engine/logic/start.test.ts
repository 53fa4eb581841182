import { describe, expect, it } from "vitest";
import { analyse, roll } from "../../../src/engine/pipeline.js";
import { resolveSettings } from "../../../src/model/settings/resolve.js";
import { faultsOf, guardOf } from "../../support/guard.js";
import { world } from "../../support/world.js";

/** Nothing is mined by hand, so the first pump has to come out of the kit. */
const RAFT = world(`
  handCategories: [crafting]
  start: { items: [plate, tube] }
  machines: { pump: {} }
  resources: { silt: { price: 1, machines: [pump] } }
  recipes:
    plate: { ingredients: { silt: 2 } }
    tube: { ingredients: { silt: 1 } }
    valve: { ingredients: { plate: 3 }, results: { valve: 2 } }
    pump: { ingredients: { valve: 3, plate: 1 } }
    crate: { ingredients: { plate: 4 } }`);

const SEEDS = ["1", "2", "3", "4", "5", "6"];

const staying = (game, layer = {}) => [...guardOf(game, layer).premises.staying.keys()].sort();

describe("a starting kit with no counts", () => {
  it("holds the recipes that lead from it to the first machine, and no others", () => {
    expect(staying(RAFT)).toEqual(["pump", "valve"]);
    expect(guardOf(RAFT).premises.staying.get("pump")).toBe("kit");
  });

  it("has those left alone by a roll", () => {
    const { decisions } = roll(analyse(RAFT, resolveSettings({ preset: "chaos" })), "1");
    expect([decisions.get("pump"), decisions.get("valve")]).toEqual(Array(2).fill({ kind: "stayed", reason: "kit" }));
  });

  it("holds none in a game that can do without it", () => {
    expect(
      staying(world("resources: { scrap: 1 }\nrecipes: { cut: { ingredients: [scrap], results: [plate] } }", RAFT)),
    ).toEqual([]);
  });

  it("holds what the first research is made of", () => {
    const game = world(
      `
      technologies: { pumping: { cost: 5, packs: [note], unlocks: [pump] } }
      recipes: { note: { ingredients: [tube] } }`,
      RAFT,
    );
    expect(staying(game)).toEqual(["note", "pump", "valve"]);
  });

  it("holds the first turn of a loop that it starts", () => {
    const game = world(`
      handCategories: [crafting]
      start: { items: [egg] }
      resources: { grain: 1 }
      recipes:
        hen: { ingredients: [egg, grain] }
        egg: { ingredients: [hen], results: { egg: 3 } }
        cake: { ingredients: [egg] }
        oven: { ingredients: [cake] }
        bread: { ingredients: [grain], category: baking }
      machines: { oven: { categories: [baking] } }`);
    expect(staying(game)).toEqual(expect.arrayContaining(["egg", "hen"]));
    expect(staying(game)).not.toContain("bread");
  });

  it("is taken to be refilled where most research is made of it", () => {
    const game = world(`
      handCategories: [crafting]
      start: { items: [dew] }
      goods: { dew: {} }
      recipes: { flask: { ingredients: [dew] } }
      technologies: { first: { cost: 9, packs: [flask] }, second: { cost: 9, packs: [flask] } }`);
    expect(staying(game)).toEqual([]);
  });

  it("is never drawn on by what production needs", () => {
    // Tubes are made of plates here, so a plate made of tubes would last only as long as the kit.
    const game = world("recipes: { tube: { ingredients: { plate: 1 } } }", RAFT);
    const layer = { gathered: "anywhere" };
    expect(guardOf(game, layer).offers("plate")).toEqual(["silt"]);
    expect(faultsOf(game, { plate: { tube: 2 } }, layer)).toContain(
      "late: plate could be made without using up the starting items, and now cannot",
    );
  });

  it("is checked by the verifier", () => {
    expect(faultsOf(RAFT, { pump: { valve: 2 }, crate: { tube: 9 } })).toEqual([]);
    expect(faultsOf(RAFT, { pump: { valve: 3, tube: 1 } })).toEqual([
      "softlock: pump has to be made from the starting items, and now takes more tube",
    ]);
  });
});

describe("a starting kit with counts", () => {
  // Three valves take two runs, so the original spends seven plates.
  const layer = { startCounts: { plate: 7, tube: 2 } };

  it("may be spent in any way that it covers", () => {
    expect(faultsOf(RAFT, { pump: { valve: 4, tube: 2, plate: 1 } }, layer)).toEqual([]);
  });

  it.each([
    [{ pump: { tube: 8 } }, "6 tube"],
    [{ pump: { valve: 5 } }, "2 plate"],
    [{ valve: { plate: 4 } }, "2 plate"],
  ])("runs short with %j", (edits, shortfall) => {
    expect(faultsOf(RAFT, edits, layer)).toEqual([
      `softlock: the starting items are ${shortfall} short of the first machines`,
    ]);
  });

  it("lets the first machine change, on every seed within the counts", () => {
    const game = world("recipes: { pump: { ingredients: { valve: 3, plate: 1, tube: 2 } } }", RAFT);
    const pumpsWith = (startCounts) => {
      const analysis = analyse(game, resolveSettings({ preset: "chaos", startCounts }));
      return SEEDS.map((seed) => roll(analysis, seed).game.recipes.get("pump"));
    };
    const rolled = (pumps) => pumps.filter((pump) => pump !== game.recipes.get("pump")).length;
    expect(rolled(pumpsWith({ plate: 500, tube: 500 }))).toBeGreaterThan(SEEDS.length / 2);
    for (const { ingredients, results } of pumpsWith({ plate: 7, tube: 2 })) {
      const amountOf = (name) => ingredients.find(({ good }) => good === name)?.amount ?? 0;
      expect(results[0].amount).toBe(1);
      expect(amountOf("tube")).toBeLessThanOrEqual(2);
      expect(amountOf("plate") + 3 * Math.ceil(amountOf("valve") / 2) + 4 * amountOf("crate")).toBeLessThanOrEqual(7);
    }
  });

  it("counts as unknown where it would not cover the original", () => {
    const scant = { startCounts: { plate: 6 } };
    expect(staying(RAFT, scant)).toEqual(["pump", "valve"]);
    expect(faultsOf(RAFT, { crate: { tube: 9 } }, scant)).toEqual([]);
  });
});

describe.each([{}, { preset: "chaos" }, { reach: "order" }])("a lost starting machine, under %j", (layer) => {
  const CAMP = world(`
    handCategories: [crafting]
    start: { machines: [kiln] }
    machines: { kiln: { categories: [firing] } }
    resources: { clay: 1, sand: 1 }
    recipes:
      kiln: { ingredients: { clay: 5 } }
      brick: { ingredients: [clay], category: firing }
      wall: { ingredients: [sand], unlockedBy: masonry }
    technologies: { masonry: { cost: 1, packs: [brick] } }`);

  it("can be built again without its own products", () => {
    expect(guardOf(CAMP, layer).offers("kiln")).toEqual(["clay", "sand"]);
    expect(faultsOf(CAMP, { kiln: { brick: 5 } }, layer)).toContain(
      "late: kiln could be made at the start without the starting kiln, and now cannot",
    );
  });

  it("leaves other recipes free to take them", () => {
    expect(guardOf(CAMP, layer).offers("wall")).toContain("brick");
    expect(faultsOf(CAMP, { wall: { brick: 1 } }, layer)).toEqual([]);
  });

  it("can be replaced after the research that it paid for", () => {
    const game = world("recipes: { kiln: { ingredients: { clay: 5 }, unlockedBy: masonry } }", CAMP);
    expect(guardOf(game, layer).offers("kiln")).not.toContain("brick");
    expect(faultsOf(game, { kiln: { brick: 5 } }, layer)).toContain(
      "late: kiln could be made with research up to masonry without the starting kiln, and now cannot",
    );
  });
});
