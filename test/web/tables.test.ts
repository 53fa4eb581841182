import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { loadSet } from "../../src/cli/inputs.js";
import { withPrerequisites } from "../../src/model/prerequisites.js";
import { DEFAULT_SETTINGS } from "../../src/model/settings/settings.js";
import { tableOf } from "../../src/table/seal.js";
import { button, describeInBrowser, download, eventually, open, section, show } from "../support/browser.js";
import { ROOT, scratch, written } from "../support/cli.js";
import { expectSameFile, failure, seedShown, servedSite } from "../support/site.js";

const LIGHTHOUSE = join(ROOT, "recipes/examples/lighthouse.yaml");

const give = (page: Page, ...paths: string[]) => page.locator("input[type=file]").setInputFiles(paths);

describeInBrowser("the web page, given a seed's files", () => {
  const site = servedSite();

  it("opens a zip, rerolls from a card as the command does, and keeps the new version through a reload", async () => {
    const first = await written(["--seed", "42", "--keep", "*", "--fixed", "radar: pipe=25, lab: iron-plate=60"]);
    const second = await written(["reroll", first.path(".json"), "radar"]);
    const { page } = await open(site.url);
    await give(page, first.path(".zip"));
    await expectSameFile(page, "Download the mod", first);
    expect(page.url()).toBe(`${site.url}#code=${first.json.code}`);

    await page.getByRole("link", { name: "Recipes", exact: true }).click();
    await page.getByRole("searchbox").fill("radar");
    const takes = () => page.getByRole("article", { name: "Radar", exact: true }).locator(".now li").allInnerTexts();
    await button(page, "Reroll Radar").waitFor();
    const before = await takes();
    await button(page, "Reroll Radar").click();
    await expectSameFile(page, "Download 1.1.0", second);
    const after = await takes();
    expect(after).not.toEqual(before);

    await page.reload();
    await eventually(takes).toEqual(after);
    await page.getByRole("link", { name: "Overview" }).click();
    await page.getByText("This is version 1.1.0").waitFor();
    await expectSameFile(page, "Download the mod", second);
    expect(page.url()).toContain(`#code=${second.json.code}`);
    await expectSameFile((await open(page.url())).page, "Download the mod", second);

    // From the first version again, the next change goes on from the latest.
    await page.goBack();
    await page.goBack();
    await eventually(takes).toEqual(before);
    await page.getByRole("searchbox").fill("lab");
    await button(page, "Restore the original Lab").click();
    await page.getByText("It goes on from 1.1.0").waitFor();
    await expectSameFile(page, "Download 1.2.0", await written(["reroll", second.path(".json"), "--restore", "lab"]));

    // Unless the player goes back.
    await page.goto(`${site.url}#code=${first.json.code}`);
    await page.getByText("Go on from 1.0.0").click();
    await page.getByRole("link", { name: "Recipes", exact: true }).click();
    await page.getByRole("searchbox").fill("lab");
    await button(page, "Restore the original Lab").click();
    await button(page, "Download 1.3.0").waitFor();
    expect(await page.getByRole("list", { name: "Machines to empty" }).innerText()).toContain("making Radar");
    await page.getByRole("searchbox").fill("radar");
    await eventually(takes).toEqual(before);
  });

  it("says which machines to empty, through several rerolls and after the notice is closed", async () => {
    const first = await written(["--seed", "42", "--keep", "*", "--fixed", "radar: pipe=25, lab: stone=60"]);
    const { page } = await open(`${site.url}#code=${first.json.code}&view=recipes&q=radar`);
    const lines = () => page.getByRole("list", { name: "Machines to empty" }).getByRole("listitem").allInnerTexts();
    await button(page, "Restore the original Radar").click();
    await eventually(lines).toEqual(["Assembling machine 1, 2, 3 making Radar: Pipe"]);
    await button(page, "Close").click();
    await page.getByRole("searchbox").fill("lab");
    await button(page, "Restore the original Lab").click();
    const both = [
      "Assembling machine 1, 2, 3 making Lab: Stone",
      "Assembling machine 1, 2, 3 making Radar: Pipe (if your save is from before 1.1.0)",
    ];
    await eventually(lines).toEqual(both);
    await button(page, "Close").click();
    await page.getByRole("link", { name: "Overview" }).click();
    await eventually(lines).toEqual(both);
    await page.getByRole("switch", { name: "Hide spoilers" }).check();
    await eventually(lines).toEqual([]);
  });

  it("marks the prerequisites that a seed added, and follows them in the way, the ticks and the spoilers", async () => {
    const { game } = await loadSet("base-2.0");
    const { code } = tableOf(
      {
        seed: "1",
        settings: DEFAULT_SETTINGS,
        original: game,
        game: withPrerequisites(game, new Map([["lamp", ["logistics"]]])),
      },
      { builtIn: true },
    );
    const { page } = await open(`${site.url}#code=${code}&view=tree&name=lamp`);
    const added = page.getByRole("list", { name: "Prerequisites added by the seed" });
    await eventually(() => added.getByRole("link").allInnerTexts()).toEqual(["Logistics"]);
    await eventually(() => page.locator(".wires .added").count()).toBe(1);
    await page.getByText("5 technologies to go").waitFor();

    await page.getByRole("link", { name: "Overview" }).click();
    await page.getByText("1 technology has gained prerequisites").waitFor();
    await show(page, { code, view: "play", tier: "1" });
    expect(await added.getByRole("link").allInnerTexts()).toEqual(["Logistics"]);
    const box = (name: string) => page.getByRole("checkbox", { name: `Researched: ${name}`, exact: true });
    await box("Lamp").check();
    await box("Logistics").click();
    await eventually(() => box("Lamp").isChecked()).toBe(false);
    await page.getByRole("switch", { name: "Hide spoilers" }).check();
    await eventually(() => box("Lamp").count()).toBe(0);
    await box("Logistics").check();
    await box("Lamp").waitFor();
  });

  it("asks for a table's set, shows an edit as it is, and says which check it fails", async () => {
    const rolled = await written(["--seed", "1", "--recipes", LIGHTHOUSE]);
    const table = JSON.parse(readFileSync(rolled.path(".json"), "utf8"));
    table.recipes.plank.ingredients = { lighthouse: 1 };
    const path = join(scratch({ "edited.json": JSON.stringify(table) }), "edited.json");
    const { page } = await open(site.url);
    await give(page, path);
    await eventually(() => failure(page)).toContain("set-needed");
    await give(page, LIGHTHOUSE);
    await seedShown(page, "1");
    await page.getByText("edits bring faults, so it has no mod").waitFor();
    const verified = await section(page, "What was verified").innerText();
    expect(verified).toContain("Falls short on reach");
    expect(verified).not.toContain("can still be finished");
    expect(JSON.parse((await download(page, "JSON")).bytes).recipes).toEqual(table.recipes);

    const other = (await open(page.url())).page;
    await eventually(() => failure(other)).toContain("does not have the table");
    await give(other, rolled.path(".yaml"), LIGHTHOUSE);
    await expectSameFile(other, "JSON", rolled);
  });
});
