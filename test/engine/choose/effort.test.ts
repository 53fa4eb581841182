import { expect, it } from "vitest";
import { effortFor } from "../../../src/engine/effort.js";

it("effort falls with the size of a pack, by no more than one step for one recipe, and never to nothing", () => {
  const jumps: string[] = [];
  for (let size = 1, last = effortFor(0); size <= 30_000; size++) {
    const effort = effortFor(size);
    for (const [part, now] of Object.entries(effort)) {
      if (Math.abs(now - last[part]) > 1) jumps.push(`${part} at ${size}`);
    }
    last = effort;
  }
  expect(jumps).toEqual([]);
  const { checkpoints, ...least } = effortFor(1e9);
  expect(Math.min(...Object.values(least))).toBeGreaterThanOrEqual(1);
  expect(least.restarts).toBeLessThan(effortFor(0).restarts);
});
