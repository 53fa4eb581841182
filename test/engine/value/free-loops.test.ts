import { describe, expect, it } from "vitest";
import { findFreeLoops, newLoopFinder } from "../../../src/engine/value/free-loops.js";
import { loopCandidates } from "../../../src/engine/value/gain-program.js";
import { world } from "../../support/world.js";

const smithy = (melted: number) => `
  resources: { ore: 1 }
  recipes:
    bar: { ingredients: { ore: 1 } }
    nail: { ingredients: { bar: 2 }, results: { nail: 10 } }
    melt: { ingredients: { nail: 10 }, results: { bar: ${melted} } }`;

const loopsOf = (yaml: string) => findFreeLoops(world(yaml)).loops.map(({ recipes }) => recipes);

describe("free loops", () => {
  it.each([
    [1, []],
    [2, []],
    [2.001, [["melt", "nail"]]],
    [3, [["melt", "nail"]]],
  ])("2 bars into nails and back into %d", (melted, loops) => {
    expect(loopsOf(smithy(melted))).toEqual(loops);
  });

  it("finds a by-product of a loop that is otherwise even, and names it", () => {
    expect(findFreeLoops(world(smithy(2).replace("bar: 2 } }", "bar: 2, slag: 1 } }"))).loops).toMatchObject([
      { recipes: ["melt", "nail"], gain: "slag" },
    ]);
  });

  it("finds each of several, one within a recipe among them", () => {
    const loops = loopsOf(`${smithy(3)}\n    breed: { ingredients: { hare: 2 }, results: { hare: 3 } }`);
    expect(loops.sort()).toEqual([["breed"], ["melt", "nail"]]);
  });

  it("shows the solver no loop that has to be fed, even where another loop makes the feed", () => {
    const step = (name: string, taken: number[], made: number[]) => ({
      name,
      flows: [
        ...taken.map((commodity) => ({ commodity, amount: -1 })),
        ...made.map((commodity) => ({ commodity, amount: 1 })),
      ],
    });
    const steps = [step("there", [0], [1]), step("back", [1], [0, 2]), step("fed", [2, 3], [4]), step("on", [4], [3])];
    expect(loopCandidates(steps).map(({ name }) => name)).toEqual(["there", "back"]);
  });

  it("counts as old what a free loop feeds, and answers anew for each game", () => {
    const warren = (hares: number, bars: number) =>
      world(`${smithy(bars)}
    sow: { ingredients: { hay: 1 }, results: { hay: 2 } }
    breed: { ingredients: { hare: 1, hay: 1 }, results: { leveret: 1 } }
    rear: { ingredients: { leveret: 1 }, results: { hare: ${hares} } }`);
    const newLoopsOf = newLoopFinder(warren(2, 2), () => false);
    const found = [warren(3, 2), warren(3, 3), warren(2, 2)].map((game) => newLoopsOf(game).loops.length);
    expect(found).toEqual([0, 1, 0]);
  });

  it("finds a new loop whose goods the original had for nothing from another", () => {
    const withAlchemy = (bars: number) =>
      world(`${smithy(bars)}
    sow: { ingredients: { hay: 1 }, results: { hay: 2 } }
    transmute: { ingredients: { hay: 100 }, results: { bar: 1 } }`);
    const newLoopsOf = newLoopFinder(withAlchemy(2), () => false);
    const found = [2, 3].map((bars) => newLoopsOf(withAlchemy(bars)).loops.map(({ recipes }) => recipes));
    expect(found).toEqual([[], [["melt", "nail"]]]);
  });

  it("blames the one recipe of a long loop that has come to take less", () => {
    const ring = (cheap: number) => {
      const steps = Array.from(
        { length: 12 },
        (_, i) => `g${i}: { ingredients: { g${(i + 11) % 12}: ${i === cheap ? 1 : 2} }, results: { g${i}: 2 } }`,
      );
      return world(`{ resources: { g0: 1 }, recipes: { ${steps} } }`);
    };
    for (const cheap of [3, 8]) {
      const { loops, blame } = newLoopFinder(ring(-1), () => false)(ring(cheap));
      const blamed = [...(blame?.(loops[0].steps) ?? [])].filter(([, share]) => share > 0.01);
      expect(blamed.map(([name]) => name)).toEqual([`g${cheap}`]);
    }
  });

  it("goes by expected amounts", () => {
    const breeding = (chance: string) =>
      `recipes: { breed: { ingredients: [hare], results: { hare: { amount: 2, chance: ${chance} } } } }`;
    expect([loopsOf(breeding("50%")), loopsOf(breeding("60%"))]).toEqual([[], [["breed"]]]);
  });

  it("follows a loop through spoiling", () => {
    expect(
      loopsOf(`
        sources:
          rot: { kind: converted, ingredients: [jam], results: [mould] }
        recipes:
          jam: { ingredients: [mould], results: { jam: 2 } }`),
    ).toEqual([["jam"]]);
  });

  it("passes over a loop that is fed, a recipe that takes nothing, and what it is told to skip", () => {
    expect(
      loopsOf(`
        resources: { hay: 1 }
        recipes:
          rain: {}
          breed: { ingredients: { hare: 2, hay: 1, rain: 1 }, results: { hare: 3 } }`),
    ).toEqual([]);
    expect(findFreeLoops(world(smithy(3)), (name) => name === "melt").loops).toEqual([]);
  });
});
