import { describe, expect, it } from "vitest";
import { generateSet } from "../../../scripts/bench/generate.js";
import { analyse, roll } from "../../../src/engine/pipeline.js";
import { DEFAULT_SETTINGS } from "../../../src/model/settings/settings.js";
import { world } from "../../support/world.js";

describe("a game of a thousand recipes", () => {
  const analysis = analyse(world(JSON.stringify(generateSet(1000, "test"))), DEFAULT_SETTINGS);
  const within = ({ costs }) =>
    costs.filter(({ unlocked: { before, after } }) => after / before > 0.8 && after / before < 1.25).length /
    costs.length;
  const changed = ({ decisions }) =>
    [...decisions.values()].filter(({ kind }) => kind === "rolled").length / decisions.size;

  it.each([false, true])("passes the verifier and holds its costs, with thrift %s", (thrifty) => {
    const rolled = roll({ ...analysis, pricing: { ...analysis.pricing, thrifty } }, "1");
    expect(changed(rolled)).toBeGreaterThan(0.6);
    expect(within(rolled)).toBeGreaterThan(0.9);
  });
});
