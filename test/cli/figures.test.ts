import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { detailsOf } from "../../src/api/result.js";
import { gameOf } from "../../src/api/sets/sets.js";
import { describeChecks } from "../../src/cli/text/phrases.js";
import { printComparison } from "../../src/cli/text/seed-table.js";
import { loadSet, randomize as roll } from "../../src/index.js";
import { figuresOf } from "../../src/model/figures.js";
import { mapSettingsOf, withoutNames } from "../../src/model/map-settings.js";
import { outcomesOf } from "../../src/node/series/index.js";
import { randomize, scratch } from "../support/cli.js";
import { COLONY, FOR_FACTORIO, onlyFixed } from "../support/colony.js";

const SET = ["--recipes", "colony.yaml"];
const DEAR_LENS = onlyFixed("lens: glass=1 + gear=6");

function colony(set = COLONY) {
  const cwd = scratch({ "colony.yaml": set });
  const run = (...args: string[]) => randomize([...args, ...SET], { cwd });
  return { cwd, run, json: async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout) };
}

describe("one seed", () => {
  it("tells how it plays, beside the original", async () => {
    const { run, json } = colony();
    const { figures } = await json("--seed", "1", ...DEAR_LENS);
    // Each gear is one more second of a machine, and 2 kg to ship.
    expect(figures.scienceMachines.after - figures.scienceMachines.before).toBeCloseTo(4);
    expect(figures.rocketLoads).toEqual({ before: expect.closeTo(4), after: expect.closeTo(12) });
    expect(figures.starterKitSeconds).toEqual({ before: 6, after: 6 });
    expect(figures).toMatchObject({ recipes: 10, changed: 1, reallyNew: 0, scienceBelts: expect.anything() });
    const { stdout } = await run("--seed", "1", ...DEAR_LENS);
    expect(stdout).toMatch(/rocket loads for 1,000 science +4 +12 +\+200%/);
  });

  it("warns of each check that fails, and is still written", async () => {
    const { run, json } = colony();
    const { checks, warnings } = await json("--seed", "1", ...DEAR_LENS);
    const failed = checks.filter(({ status }: { status: string }) => status === "fail");
    expect(failed).toContainEqual(expect.objectContaining({ name: "shipping" }));
    expect(warnings.filter(({ code }: { code: string }) => code === "off-balance")).toHaveLength(failed.length);
    const { status, stdout, stderr } = await run("--seed", "1", ...DEAR_LENS);
    expect(status).toBe(0);
    expect(stdout).toContain(`Checks: ${checks.length - failed.length} of ${checks.length} pass; short of the aim: `);
    expect(stderr).toContain("off-balance: shipping falls short");
  });

  it("names a check that could not be made", () => {
    const checks = (["pass", "fail", "unchecked"] as const).map((status) => ({
      name: `${status}-1`,
      status,
      finding: "",
    }));
    expect(describeChecks(checks)).toBe("Checks: 1 of 3 pass; short of the aim: fail-1; not checked: unchecked-1");
  });

  it("has the same figures and checks in the library", async () => {
    const { figures, checks } = roll(await loadSet({ fileName: "colony.yaml", content: COLONY }), { seed: 1 });
    expect(await colony().json("--seed", "1")).toMatchObject({ figures, checks });
  });

  it("shows tied resources as one line", async () => {
    const tied = COLONY.replace("  brick:", "  cast: { ingredients: { clay: 2 }, results: [gear], time: 1 }\n  brick:");
    const { stdout } = await colony(tied).run("--seed", "1", "--keep", "*");
    expect(stdout).toMatch(/^ {2}(iron or clay|clay or iron) +\d/m);
  });

  it("leaves out of the range just the resources that the summary marks as minor", async () => {
    const result = roll(await loadSet({ fileName: "colony.yaml", content: COLONY }), { keep: ["*"] });
    const bill = [
      { resource: "iron", before: 10, after: 11, share: 0.96 },
      { resource: "clay", before: 10, after: 9, share: 0.021 },
      { resource: "sand", before: 10, after: 30, share: 0.019 },
    ];
    expect(figuresOf({ ...detailsOf(result).roll, bill }).bill).toEqual([0.9, 1.1]);
  });
});

describe("the card", () => {
  // Red science drops coils for rods, and belts take rods too.
  const RODS = ["--seed", "1", "--keep", "*", "--fixed", "red: gear=2 + rod=4, belt: rod=4 + wire=2"];
  const CARD = { staples: ["rod"], needs: ["rod"], skips: ["coil", "copper"], goods: { before: 7, after: 6 } };

  it("is in the summary, the JSON and the library, also for a seed that is opened", async () => {
    const { run, json } = colony();
    expect((await run(...RODS)).stdout).toMatch(/staples +rod\n +science needs +rod\n +science skips +coil, copper\n/);
    const { card, code, files } = await json(...RODS);
    expect(card).toEqual(CARD);
    expect((await json("--code", code)).card).toEqual(CARD);
    expect(
      (
        await json(
          "open",
          files.find((file: string) => file.endsWith(".json")),
        )
      ).card,
    ).toEqual(CARD);
    expect(roll(await loadSet({ fileName: "colony.yaml", content: COLONY }), { code }).card).toEqual(CARD);
  });

  it.each([[], ["--count", "2"], ["--json"]])("has only its size without spoilers: %s", async (...flags) => {
    const { stdout } = await colony(FOR_FACTORIO).run(...RODS, "--no-spoiler", ...flags);
    const told = flags[0] === "--json" ? JSON.stringify(JSON.parse(stdout).card) : stdout;
    expect(told).toMatch(/goods/);
    expect(told).not.toMatch(/staples|needs|skips/);
  });
});

describe("map settings", () => {
  const bill = (...lines: [string, number, number][]) =>
    lines.map(([resource, ratio, share]) => ({ resource, before: 100, after: 100 * ratio, share }));

  it("give the nearest stop of the sliders for each mined resource that matters and moves far", async () => {
    const game = gameOf(await loadSet("space-age-2.0"));
    const moved = bill(
      ["iron-ore", 0.48, 0.3],
      ["copper-ore", 1.3, 0.3],
      ["crude-oil", 2.6, 0.3],
      ["stone", 12, 0.01],
      ["calcite", 3, 0.001],
      ["water", 3, 0.05],
      ["metallic-asteroid-chunk", 3, 0.05],
    );
    const settings = mapSettingsOf({ game, bill: moved });
    expect(settings).toEqual([
      { resource: "iron-ore", richness: 50 },
      { resource: "crude-oil", richness: 300 },
      { resource: "stone", richness: 600, size: 200 },
    ]);
    expect(withoutNames(settings)).toEqual([{ richness: 600, size: 200 }]);
    expect(withoutNames(settings.slice(0, 1))).toEqual([]);
    expect(mapSettingsOf({ game: { ...game, factorio: undefined }, bill: moved })).toEqual([]);
  });

  it("are in the summary and the JSON, and name no resource without spoilers", async () => {
    const { run, json } = colony(FOR_FACTORIO);
    const flags = ["--seed", "1", ...onlyFixed("coil: copper=6")];
    expect((await json(...flags)).mapSettings).toEqual([{ resource: "copper", richness: 300 }]);
    expect((await run(...flags)).stdout).toMatch(/set Richness.*\n +copper +300%/);
    expect((await run(...flags, "--no-spoiler")).stdout).toMatch(/set Richness.*\n +every resource +300%/);
    expect((await run("--seed", "1", "--keep", "*")).stdout).not.toContain("Richness");
  });
});

describe("--count", () => {
  it("shows the figures that differ, and names every seed that shares an extreme", async () => {
    const details = detailsOf(roll(await loadSet({ fileName: "colony.yaml", content: COLONY }), { keep: ["*"] }));
    const figures = figuresOf(details.roll);
    const runs = [120.2, 150, 120.4, 130].map((after, index) => ({
      seed: String(index + 1),
      card: { goods: { after: 7 } },
      checks: [],
      figures: { ...figures, changed: 100 + index, reallyNew: 0.5 + index / 10, scienceMachines: { after } },
    }));
    const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    printComparison(["1", "2", "3", "4"], runs, new Map(), details.roll);
    const text = write.mock.calls.map(([line]) => line).join("");
    write.mockRestore();
    expect(text).toMatch(/^seed +goods +new +machines$/m);
    expect(text).toMatch(/^2 +7 +60% +150$/m);
    expect(text).toMatch(/Standing out\n +most new +80% +seed 4\n +fewest machines +120 +seeds 1 and 3\n\n/);
    expect(text).toMatch(/nearly alike on all of them: changed, belts, by hand, rockets, typical, resources, checks/);
  });

  it("has the original's row and each seed's, with no recipe, and names the seed in a warning", async () => {
    const { stdout, stderr } = await colony().run("--seed", "7", "--count", "2", ...DEAR_LENS);
    expect(stdout).toMatch(/^seed +goods +checks\noriginal +7$/m);
    for (const seed of [7, 8]) {
      expect(stdout).toMatch(new RegExp(`^${seed} +7 +\\d+/\\d+$`, "m"));
      expect(stderr).toContain(`off-balance: seed ${seed}: shipping falls short`);
    }
    expect(stdout).not.toContain("<-");
  });

  it("goes on past a seed that cannot be written, and says so in its row", async () => {
    const { cwd, run, json } = colony(FOR_FACTORIO);
    const flags = ["--seed", "1", "--count", "3", "--times", "1..9", "--no-spoiler"];
    const [first, second] = (await json(...flags)).files.map((file: string) => join(cwd, file));
    copyFileSync(first, second);
    const { status, stdout, stderr } = await run(...flags);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^1 +\d.*\n2 +not written: zip-exists\n3 +\d/m);
    expect(stderr).toContain("zip-exists: seed 2: ");
    expect(await json(...flags)).toMatchObject({ runs: [{ seed: "1" }, { seed: "3" }], failed: [{ seed: "2" }] });
  });

  it.each([1, 2])("goes on past a seed that the verifier rejects, on %i threads", async (threads) => {
    const set = await loadSet({ fileName: "colony.yaml", content: COLONY });
    const outcomes = [];
    for await (const outcome of outcomesOf(
      set,
      [1, 2, 3],
      { fixed: { gear: { ingredients: { blue: 1 } } } },
      { threads },
    )) {
      outcomes.push(outcome);
    }
    expect(outcomes).toMatchObject(["1", "2", "3"].map((seed) => ({ seed, error: { kind: "unmet" } })));
  });
});

describe("randomize verify", () => {
  async function edited(ingredients: object) {
    const { cwd, run, json } = colony();
    const { files } = await json("--seed", "1", "--keep", "*");
    const table = JSON.parse(
      readFileSync(
        join(
          cwd,
          files.find((file: string) => file.endsWith(".json")),
        ),
        "utf8",
      ),
    );
    table.recipes.lens.ingredients = ingredients;
    writeFileSync(join(cwd, "edited.json"), JSON.stringify(table));
    return { text: await run("verify", "edited.json"), found: await json("verify", "edited.json") };
  }

  it("prices an edited table afresh, and warns where it is off balance", async () => {
    const { text, found } = await edited({ glass: 1, gear: 6 });
    expect(found).toMatchObject({ verified: true, faults: [], play: { rocketLoads: { after: expect.closeTo(12) } } });
    expect(found.warnings).toContainEqual(expect.objectContaining({ code: "off-balance" }));
    expect(text).toMatchObject({ status: 0, stderr: expect.stringContaining("shipping falls short") });
    expect(text.stdout).toMatch(/^ +FAIL +shipping /m);
    expect(text.stdout).toMatch(/^ +pass +reach /m);
  });

  it("tells of the faults alone where the table cannot be finished", async () => {
    const { text, found } = await edited({ blue: 1 });
    expect(text.status).toBe(1);
    expect(found).toMatchObject({ verified: false, warnings: [] });
    expect(found.checks).toContainEqual(expect.objectContaining({ name: "reach", status: "fail" }));
    expect(found.play).toBeUndefined();
  });
});
