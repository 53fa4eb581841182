import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { WORKS } from "../query/factory/works.js";
import { describeInBrowser, eventually, open, PHONE, show, widths } from "../support/browser.js";
import { scratch, written } from "../support/cli.js";
import { HOSTILE_SET, ODD_NAMES } from "./worlds.js";

async function reportOf(set: string, ...args: string[]) {
  const recipes = join(scratch({ "set.yaml": set }), "set.yaml");
  const { path } = await written(["--seed", "1", "--recipes", recipes, "--keep", "*", ...args]);
  return pathToFileURL(path(".html")).href;
}

const text = async (page: Page, section?: string) => {
  const within = section ? page.getByRole("region", { name: section, exact: true }) : page.getByRole("main");
  return (await within.allInnerTexts()).join(" ").replace(/\s+/g, " ");
};
const choose = (page: Page, label: string, value: string) =>
  page.getByRole("combobox", { name: label }).selectOption(value);

async function tick(page: Page, technology: string) {
  await show(page, { view: "tree", name: technology.toLowerCase() });
  await page
    .getByRole("checkbox", { name: /Researched/ })
    .first()
    .check();
  await page.getByRole("link", { name: "Factory", exact: true }).click();
}

describeInBrowser("the factory view", () => {
  it("plans what is asked for beside the original, and keeps the plan", async () => {
    const { page } = await open(await reportOf(WORKS, "--fixed", "gear: plate=3"));
    await page.getByRole("link", { name: "Factory" }).click();
    await page.getByRole("searchbox", { name: "Add a good" }).fill("gears");
    await page.keyboard.press("Enter");
    await eventually(() => text(page, "Raw resources")).toContain("Ore 120 180 +50% 0.3");
    expect(await text(page, "Steps")).toContain("Plate Oven 9 6 180 Ore 180 Plate 0.3");
    expect(await text(page, "Production chain")).toContain("180 · 9 machines");
    await page.getByRole("radio", { name: "Before" }).check();
    await eventually(() => text(page, "Production chain")).toContain("120 · 6 machines");

    const rate = page.getByRole("textbox", { name: "Gear a minute" });
    await rate.fill("lots");
    await page.getByText("That is not a rate").waitFor();
    await rate.fill("30");
    await choose(page, "Modules", "chip");
    await eventually(() => text(page, "Steps")).toContain("2 modules · +20% productivity");
    await choose(page, "Machine for Gear", "slow");
    await eventually(() => text(page, "To build")).toContain("Slow 1 1");
    await page.getByRole("link", { name: "Overview" }).click();
    await page.reload();
    await page.getByRole("link", { name: "Factory" }).click();
    await eventually(() => text(page, "Raw resources")).toContain("Ore 60 90");
  });

  it("lists a planet's imports, and does without a recipe", async () => {
    const { page } = await open(await reportOf(WORKS), { viewport: PHONE });
    await show(page, { view: "good", name: "alloy" });
    await page.getByRole("link", { name: "Plan a factory" }).click();
    await eventually(() => text(page, "Imports")).toContain("Crystal 120 120");
    expect(await text(page, "Production chain")).toContain("120 · Imported");
    expect(await widths(page)).toEqual([PHONE.width, PHONE.width]);
    await page.getByRole("switch", { name: "Allow imports" }).click();
    await page.getByText("cannot be made without imports").waitFor();

    await show(page, { view: "factory", make: "gear=60", research: "all", place: "moon" });
    await page.getByRole("button", { name: "Do without Cast gear" }).click();
    await eventually(() => text(page, "Steps")).toContain("Oven");
    await page.getByRole("button", { name: "Allow Cast gear" }).click();
    await eventually(() => text(page, "Steps")).not.toContain("Oven");
  });

  it("with spoilers hidden, uses only the ticks and names nothing locked", async () => {
    const { page } = await open(await reportOf(WORKS));
    const address = { view: "factory", make: "gear=60&alloy=1", research: "all", module: "chip", place: "earth" };
    await show(page, address);
    await eventually(() => text(page)).toContain("Crystal");
    await page.getByRole("switch", { name: "Hide spoilers" }).click();
    await eventually(() => text(page, "Steps")).toContain("Gear By hand 1");
    await page.getByRole("searchbox", { name: "Add a good" }).fill("a");
    expect(await page.getByRole("main").innerHTML()).not.toMatch(/crystal|alloy|moon|chip\b|forge|fast\b|quick|cast/i);
    await tick(page, "Automation");
    await eventually(() => text(page, "Steps")).toContain("Gear Slow 2");
  });

  it("takes any name as text", async () => {
    const { page } = await open(await reportOf(HOSTILE_SET));
    await show(page, { view: "factory", make: `${new URLSearchParams(ODD_NAMES.map((name) => [name, "1"]))}` });
    await eventually(() => text(page, "Raw resources")).toContain("Ore 62 62");
  });
});
