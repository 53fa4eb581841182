import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { DEFINITIONS } from "../../src/model/settings/definitions.js";
import { FIXTURES } from "../generator-1/runs.js";
import { describeInBrowser, open } from "../support/browser.js";
import { randomize, scratch } from "../support/cli.js";

describeInBrowser("the report of a generator 1 seed", () => {
  it("shows the preset that it was rolled with, and no setting that came later", async () => {
    const args = ["--recipes", join(FIXTURES, "bearings.yaml"), "--generator", "1", "--out", scratch(), "--json"];
    const { files } = JSON.parse((await randomize([...args, "--seed", "1"])).stdout);
    const { page } = await open(pathToFileURL(files.find((file: string) => file.endsWith(".html"))).href);
    await page.getByText("Balanced of generator 1: the defaults.").waitFor();
    const labels = await page.locator("dl.pairs dt").allTextContents();
    expect(labels).toContain(DEFINITIONS.costTolerance.label);
    expect(labels).not.toContain(DEFINITIONS.novelty.label);
  });
});
