import { describe, expect, it } from "vitest";
import { detailsOf } from "../../../src/api/result.js";
import { explain, loadSet, randomize as roll } from "../../../src/index.js";
import { randomize, scratch } from "../../support/cli.js";
import { COLONY, onlyFixed } from "../../support/colony.js";

const run = (...args: string[]) =>
  randomize(["explain", ...args, "--recipes", "colony.yaml"], { cwd: scratch({ "colony.yaml": COLONY }) });
const json = async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout);

describe("randomize explain --place", () => {
  it("gives the cost where the place makes the good alone", async () => {
    const { local } = await json("glass", "--place", "moon");
    expect(local).toMatchObject({ place: "moon", value: { resources: { sand: 3 }, cost: 6 }, rocketLoads: 0 });
    expect(local.imports).toEqual({});
    const { stdout } = await run("glass", "--place", "moon");
    expect(stdout).toMatch(/^Made at moon with no imports.*\n +sand +3\n += cost +6$/m);
    expect(stdout).toContain("Route at moon");
  });

  it("gives the lightest imports where it cannot: gears, and not their iron", async () => {
    const { local } = await json("lens", "--place", "moon");
    expect(local).toMatchObject({ value: null, rocketLoads: 0.004 });
    expect(local.imports).toEqual({ gear: 2 });
    const { stdout } = await run("lens", "--place", "moon");
    expect(stdout).toMatch(/^Shipped to moon.*\n +gear +2\n += rocket loads +0\.004\n +one load is enough for +250$/m);
    expect(stdout).toMatch(/2 x +gear \(imported\)/);
  });

  it("shows before and after a seed", async () => {
    const seeded = ["lens", "--place", "moon", "--seed", "1", ...onlyFixed("lens: glass=1 + gear=3")];
    const { local, original } = await json(...seeded);
    expect([original.local.rocketLoads, local.rocketLoads]).toEqual([0.004, 0.006]);
    expect((await run(...seeded)).stdout).toMatch(/before +after\n +gear +2 +3\n += rocket loads +0\.004 +0\.006$/m);
  });

  it("shows both tables where a seed frees the place of imports", async () => {
    const { stdout } = await run("lens", "--place", "moon", "--seed", "1", ...onlyFixed("lens: glass=2"));
    expect(stdout).toMatch(/^ +sand +- +6$/m);
    expect(stdout).toMatch(/^ +gear +2 +0$/m);
  });

  it("says so where a fluid cannot get there", async () => {
    expect((await json("steam", "--place", "moon")).local).toMatchObject({ value: null, imports: null });
    expect((await run("steam", "--place", "moon")).stdout).toContain("No factory at moon can have it");
  });

  it("refuses a place that the game lacks, and offers the nearest", async () => {
    const { status, stderr } = await run("lens", "--place", "mooon", "--seed", "1");
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/unknown-place.*mooon.*\bmoon\b/s) });
  });
});

it("explain and a roll's published costs are the same figures", async () => {
  const result = roll(await loadSet({ fileName: "colony.yaml", content: COLONY }), { seed: 1, costMultiplier: 2 });
  const { costs } = detailsOf(result).roll;
  expect(costs.some(({ unlocked }) => unlocked.after !== unlocked.before)).toBe(true);
  for (const { good, unlocked, final, complexity } of costs) {
    const { original, ...now } = explain(result, good);
    const told = [original, now].flatMap((one) => [one?.unlocked?.cost, one?.final?.cost, one?.unlocked?.complexity]);
    const published = (["before", "after"] as const).flatMap((when) => [unlocked[when], final[when], complexity[when]]);
    expect(told, good).toEqual(published.map((figure) => expect.closeTo(figure, 6)));
  }
});
