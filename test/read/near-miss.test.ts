import { expect, test, vi } from "vitest";
import { nearMissesAmong } from "../../src/model/suggest.js";

const KNOWN = ["radar", "iron-ore", "coal", "module-2"];

test.each([
  ["raddar", "radar"],
  ["adar", "radar"],
  ["ardar", "radar"],
  ["radra", "radar"],
  ["Iron_Ore", "iron-ore"],
  ["modul-2", "module-2"],
  ["module-3", undefined],
  ["coil", undefined],
  ["radar", undefined],
])("%s is a slip for %s", (name, meant) => {
  expect(nearMissesAmong(() => KNOWN)(name)).toBe(meant);
});

test("the known names are gone through once, however many are looked up", () => {
  const known = vi.fn(() => KNOWN);
  const nearMiss = nearMissesAmong(known);
  expect(known).not.toHaveBeenCalled();
  for (const name of ["raddar", "iron-or", "stone"]) nearMiss(name);
  expect(known).toHaveBeenCalledOnce();
});
