import { join } from "node:path";
import { expect, it } from "vitest";
import { describeInBrowser, open } from "../support/browser.js";
import { scratch, written } from "../support/cli.js";
import { choose, expectSameFile, generate, servedSite } from "../support/site.js";

/** As a French Excel saves it: semicolons, decimal commas and Windows-1252. */
const SHEET = Buffer.from(
  "recipe;ingredients;time\r\np\xe2te;2 \x9cuf + 3 farine;0,5\r\ncr\xeape;2 p\xe2te + sucre;2\r\n",
  "latin1",
);

describeInBrowser("a sheet on the web page", () => {
  const site = servedSite();

  it("gives the table that the command line gives", async () => {
    const file = join(scratch({ "bakery.csv": SHEET }), "bakery.csv");
    const { page } = await open(site.url);
    await choose(page, file);
    await generate(page, "1");
    await expectSameFile(page, "JSON", await written(["--seed", "1", "--recipes", file]));
    expect(await page.locator("main").textContent()).toContain("œuf");
  });
});
