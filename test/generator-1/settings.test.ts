import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as frozen from "../../src/generator-1/frozen.js";
import { settingsOf } from "../../src/generator-1/index.js";
import { SETTINGS } from "../../src/model/settings/definitions.js";
import { hasSetting, nearestPreset } from "../../src/model/settings/generators.js";
import { PRESET_NAMES } from "../../src/model/settings/presets.js";
import { randomize, scratch } from "../support/cli.js";
import { FIXTURES } from "./runs.js";

it("generator 1 is known to have the settings that it had", () => {
  const known = SETTINGS.map(({ key }) => key).filter((key) => hasSetting(1, key));
  expect(known.sort()).toEqual(Object.keys(frozen.resolveSettings()).sort());
});

it.each(PRESET_NAMES)("generator 1's preset %s is recognised", (preset) => {
  expect(nearestPreset(settingsOf([{ preset }]), 1)).toEqual({ preset, changes: [] });
});

it("the summary, verify and the report speak of generator 1's own settings", async () => {
  const folder = scratch();
  const set = ["--recipes", "bearings.yaml"];
  const rolled = await randomize([...set, "--generator", "1", "--seed", "1", "--preset", "gentle", "--out", folder], {
    cwd: FIXTURES,
  });
  const file = (ending: string) => rolled.stdout.split(/\s+/).find((word) => word.endsWith(ending));
  const verified = await randomize(["verify", file(".json"), ...set], { cwd: FIXTURES });
  for (const { stdout } of [rolled, verified]) expect(stdout).toContain("Settings of generator 1: gentle\n");
  expect(readFileSync(file(".html"), "utf8")).toContain('"generator":1');
});
