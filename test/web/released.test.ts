import { join } from "node:path";
import { expect, it } from "vitest";
import { digest, FIXTURES, isFile, RUNS } from "../generator-1/runs.js";
import { describeInBrowser, download, open } from "../support/browser.js";
import { servedSite } from "../support/site.js";

describeInBrowser("a released link", () => {
  const site = servedSite();

  it.each([RUNS[0], RUNS[5]])("gives the released zip: $set", async (run) => {
    const { page } = await open(`${site.url}#code=${run.code}`);
    if (isFile(run)) {
      const files = [run.set, "bearings.yaml"].map((file) => join(FIXTURES, file));
      await page.locator("input[type=file]").first().setInputFiles(files);
    }
    const { name, bytes } = await download(page, "Download the mod");
    expect([name, digest(bytes)]).toEqual([run.zip, run.sha256]);
    expect(page.url()).toContain(run.code);
  });
});
