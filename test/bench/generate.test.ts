import { expect, test } from "vitest";
import { generateSet } from "../../scripts/bench/generate.js";
import { checkGame } from "../../src/query/check/check.js";
import { read } from "../support/read.js";

test("a generated game depends on its seed alone", () => {
  expect(generateSet(200, "a")).toEqual(generateSet(200, "a"));
  expect(generateSet(200, "a")).not.toEqual(generateSet(200, "b"));
});

test("a generated game has its size, is all within reach and makes nothing from nothing", async () => {
  const loaded = await read(JSON.stringify(generateSet(1000)), "generated.json");
  expect(loaded.game.recipes.size).toBeCloseTo(1000, -1);
  expect(await checkGame(loaded)).toEqual([]);
});
