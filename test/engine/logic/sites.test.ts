import { expect, it } from "vitest";
import { Guard } from "../../../src/engine/logic/guard/guard.js";
import { findPremises } from "../../../src/engine/logic/guard/premises.js";
import { buildLogic } from "../../../src/engine/logic/logic.js";
import { playGame } from "../../../src/engine/logic/reach.js";
import { DEFAULT_SETTINGS } from "../../../src/model/settings/settings.js";
import { faultsOf, guardOf } from "../../support/guard.js";
import { forRandomGames } from "../../support/random-games.js";
import { world } from "../../support/world.js";

/** Each moon has an ore and a part of its own, and takes the part of the moon before. */
function moons(count: number) {
  const each = (line: (moon: number) => string) => Array.from({ length: count }, (_, moon) => line(moon)).join(", ");
  const before = (moon: number) => (moon > 0 ? `part${moon - 1}` : "iron");
  return world(`
    places: { home: { home: true }, ${each((moon) => `moon${moon}: {}`)} }
    resources: { iron: { places: [home] }, ${each((moon) => `ore${moon}: { places: [moon${moon}] }`)} }
    recipes: { ${each((moon) => `part${moon}: { ingredients: [ore${moon}, ${before(moon)}], places: [moon${moon}] }`)} }`);
}

it("the graph grows with the places, and not with goods times places", () => {
  expect(buildLogic(moons(40)).graph.size).toBeLessThan(11 * buildLogic(moons(4)).graph.size);
});

it("a recipe may import a good that its place had no use for, and none that comes after it", () => {
  const game = moons(4);
  const offers = guardOf(game).offers("part2");
  expect(offers).toEqual(expect.arrayContaining(["part0", "ore1"]));
  expect(offers).not.toContain("part3");
  expect(faultsOf(game, { part2: { part0: 1 } })).toEqual([]);
  expect(faultsOf(game, { part1: { part3: 1 } })).toContain("softlock: part1 can never be made");
});

it("a new need for such a good binds later choices", () => {
  const guard = guardOf(
    world(`
      places: { home: { home: true }, near: {}, far: {} }
      resources: { iron: { places: [home] } }
      recipes:
        bolt: { ingredients: [iron], places: [near] }
        nut: { ingredients: [iron], places: [far] }`),
  );
  expect(guard.offers("nut")).toContain("bolt");
  guard.require("bolt", ["nut"]);
  expect(guard.offers("nut")).not.toContain("bolt");
});

it("the guard and the timeline answer as they do with a node for every good at every place", () => {
  let smaller = 0;
  forRandomGames(40, (game) => {
    const [sparse, full] = [false, true].map((everywhere) => {
      const reach = playGame(game, DEFAULT_SETTINGS, { everywhere });
      const { book, graph } = reach.logic;
      const guard = new Guard(reach, findPremises(reach, DEFAULT_SETTINGS));
      const goods = [...book.commodities.goods.keys()];
      const offers = book.processes.map((_, process) => guard.before(process, goods));
      return { size: graph.size, answers: [offers, reach.timeline.had, reach.timeline.automated] };
    });
    expect(sparse.answers).toEqual(full.answers);
    smaller += Number(sparse.size < full.size);
  });
  expect(smaller).toBeGreaterThan(3);
});
