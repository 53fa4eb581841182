import { expect, test, vi } from "vitest";
import { didYouMean, nearMissesAmong } from "../../src/model/suggest.js";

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

test("a name that differs only in how Unicode spells it is told as that", () => {
  const [composed, apart] = ["cr\u00eape", "cre\u0302pe"];
  expect(nearMissesAmong(() => [composed])(apart)).toBe(composed);
  expect(didYouMean(apart, [composed])).toContain("other Unicode characters");
  expect(didYouMean(composed, [apart])).toContain("other Unicode characters");
});

test("the known names are gone through once, however many are looked up", () => {
  const known = vi.fn(() => KNOWN);
  const nearMiss = nearMissesAmong(known);
  expect(known).not.toHaveBeenCalled();
  for (const name of ["raddar", "iron-or", "stone"]) nearMiss(name);
  expect(known).toHaveBeenCalledOnce();
});
