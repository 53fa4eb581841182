import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { currentReference, objection, REFERENCE_FILE } from "../scripts/reference/reference.js";

it("seed 42 gives the recorded recipes", async () => {
  const recorded = JSON.parse(readFileSync(REFERENCE_FILE, "utf8"));
  const current = await currentReference();
  expect(current, objection(recorded, current) ?? "Run: npm run reference").toEqual(recorded);
});

it("the record takes changed recipes only under a higher generator", () => {
  const at = (generator: number, digests: Record<string, string>) => ({ generator, digests, recipes: [] });
  expect(objection(at(2, { a: "x" }), at(2, { a: "y" }))).toMatch(/other recipes for: a.*raise GENERATOR/s);
  expect(objection(at(2, { a: "x" }), at(1, { a: "x" }))).toMatch(/fallen/);
  expect(objection(at(2, { a: "x" }), at(3, { a: "y" }))).toBeUndefined();
  expect(objection(at(2, { a: "x" }), at(2, { a: "x", added: "y" }))).toBeUndefined();
});
