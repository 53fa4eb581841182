/** Floors on what a player feels of real games. They hold whatever recipes a seed gives. */
import { beforeAll, describe, expect, it } from "vitest";
import { generateSet } from "../../scripts/bench/generate.js";
import { analyse, roll } from "../../src/engine/pipeline.js";
import type { Recipe } from "../../src/model/game.js";
import { addedPrerequisites } from "../../src/model/prerequisites.js";
import type { Roll } from "../../src/model/roll.js";
import { DEFAULT_SETTINGS } from "../../src/model/settings/settings.js";
import { rollsOf } from "../support/rolls.js";
import { world } from "../support/world.js";

const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const goodsOf = ({ ingredients }: Recipe) => ingredients.map(({ good }) => good);
const failures = ({ checks }: Roll) => checks.filter(({ status }) => status !== "pass");

function crafts({ original, decisions }: Roll) {
  const isCraft = ({ name, reverses, hidden }: Recipe) =>
    !reverses && !hidden && !["barrel", "unreachable", "no-ingredients"].includes(decisions.get(name).reason);
  return [...original.recipes.values()].filter(isCraft);
}

function newUses(rolled: Roll) {
  const uses = new Map<string, number>();
  for (const old of crafts(rolled)) {
    for (const good of goodsOf(rolled.game.recipes.get(old.name)))
      if (!goodsOf(old).includes(good)) uses.set(good, (uses.get(good) ?? 0) + 1);
  }
  return uses;
}

function likeness(one: Roll, other: Roll) {
  const [a, b] = [newUses(one), newUses(other)];
  const dot = (x: typeof a, y: typeof a) => [...x].reduce((sum, [good, count]) => sum + count * (y.get(good) ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

describe.each([
  ["base-2.0", { changed: 0.8, reallyNew: 0.7, filler: 0.13, likeness: 0.6 }],
  ["space-age-2.0", { changed: 0.66, reallyNew: 0.52, filler: 0.09, likeness: 0.65 }],
])("seeds of %s", (set, floors) => {
  let rolls: Roll[];
  beforeAll(async () => {
    rolls = await rollsOf(set, {}, ["1", "2", "3", "4"]);
  });

  it("pass every check, and hold nearly every good within a quarter of its cost", () => {
    expect(rolls.flatMap(failures)).toEqual([]);
    for (const { costs } of rolls) {
      const ratios = costs.map(({ unlocked }) => unlocked.after / unlocked.before || 1);
      expect(ratios.filter((ratio) => ratio < 0.8 || ratio > 1.25).length).toBeLessThan(0.08 * ratios.length);
    }
  });

  it("give the verifier nothing to send back", () => {
    expect(rolls.flatMap(({ decisions }) => [...decisions].filter(([, { reason }]) => reason === "fault"))).toEqual([]);
  });

  it("change most recipes, to something really new", () => {
    for (const rolled of rolls) {
      const changed = crafts(rolled).map((old) => Number(rolled.game.recipes.get(old.name) !== old));
      expect(mean(changed)).toBeGreaterThan(floors.changed);
      expect(rolled.play.reallyNew).toBeGreaterThan(floors.reallyNew);
    }
  });

  it("have staples of their own, and no filler", () => {
    const pairs = rolls.flatMap((one, at) => rolls.slice(0, at).map((other) => likeness(one, other)));
    expect(mean(pairs)).toBeLessThan(floors.likeness);
    for (const rolled of rolls)
      expect(Math.max(...newUses(rolled).values()) / crafts(rolled).length).toBeLessThan(floors.filler);
  });

  it("give science more sub-factories than it had, and other ones from seed to seed", () => {
    for (const { card, original, game } of rolls) {
      expect(card.goods.after).toBeGreaterThanOrEqual(card.goods.before);
      expect(addedPrerequisites(original, game).size).toBeGreaterThan(0);
    }
    expect(new Set(rolls.flatMap(({ card }) => card.needs)).size).toBeGreaterThan(14);
  });
});

describe("presets", () => {
  it.each(["gentle", "marathon", "chaos"] as const)("%s passes its own checks", async (preset) => {
    expect((await rollsOf("base-2.0", { preset }, ["1", "2", "3", "4"])).flatMap(failures)).toEqual([]);
  });

  it("gentle leaves the most used intermediates alone", async () => {
    const [{ original, game }] = await rollsOf("base-2.0", { preset: "gentle" }, ["1"]);
    for (const name of ["iron-gear-wheel", "electronic-circuit", "advanced-circuit", "steel-plate"])
      expect(game.recipes.get(name)).toBe(original.recipes.get(name));
  });

  it("chaos leans on another resource from seed to seed", async () => {
    const rolls = await rollsOf("base-2.0", { preset: "chaos" }, ["1", "2", "3", "4", "5", "6"]);
    const stone = rolls.map(({ bill }) => bill.find(({ resource }) => resource === "stone"));
    expect(Math.min(...stone.map(({ before, after }) => after / before))).toBeLessThan(0.8);
    expect(Math.max(...stone.map(({ before, after }) => after / before))).toBeGreaterThan(1.25);
  });
});

it("a generated overhaul of 2,000 recipes passes every check, with most recipes changed", () => {
  const rolled = roll(analyse(world(JSON.stringify(generateSet(2000))), DEFAULT_SETTINGS), "1");
  expect(failures(rolled)).toEqual([]);
  expect(mean(crafts(rolled).map((old) => Number(rolled.game.recipes.get(old.name) !== old)))).toBeGreaterThan(0.6);
});
