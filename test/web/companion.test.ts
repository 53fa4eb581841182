import type { Page } from "playwright-core";
import { beforeAll, expect, it } from "vitest";
import {
  button,
  cardTitles,
  describeInBrowser,
  eventually,
  mainText,
  open,
  reports,
  section,
  show,
} from "../support/browser.js";
import { randomize } from "../support/cli.js";

const ticked = (page: Page) =>
  page
    .locator(".rail small")
    .evaluateAll((counts) => counts.reduce((sum, { textContent }) => sum + Number.parseInt(textContent, 10), 0));
const tick = (page: Page, name: string) => page.getByRole("checkbox", { name: `Researched: ${name}`, exact: true });
const card = (page: Page, name: string) => page.getByRole("article", { name, exact: true });
const focused = (page: Page) => page.evaluate(() => document.activeElement?.getAttribute("title"));

describeInBrowser("the report, kept open through a game", () => {
  const generate = reports();
  const STARTED = ["--start-technologies", "oil-processing"];
  let base: Awaited<ReturnType<typeof generate>>;
  let spaceAge: typeof base;
  let old: typeof base;
  // Little changes in these, so that the facts below are the game's own.
  beforeAll(async () => {
    base = await generate("--scope", "science", ...STARTED);
    old = await generate("--scope", "science", "--recipes", "base-1.1");
    spaceAge = await generate("--scope", "science", "--recipes", "space-age-2.0");
  });

  it("takes a double click on Tick these as one, and undoes unticking, also after a reload", async () => {
    const { page } = await open(`${spaceAge.url}#view=play&tier=4`);
    await button(page, "Tick these").click();
    await eventually(() => ticked(page)).toBeGreaterThan(50);
    const all = await ticked(page);
    await show(page, { view: "play", tier: "0" });
    await button(page, "Tick these").dblclick();
    expect(await ticked(page)).toBe(all);
    await tick(page, "Electronics").uncheck();
    await eventually(() => ticked(page)).toBe(1);
    await page.reload();
    await button(page, `Undo ${all - 1} unticked`).dblclick();
    await eventually(() => ticked(page)).toBe(all);
    await button(page, /^Undo/).click();
    await eventually(() => ticked(page)).toBe(0);
  });

  it("moves ticks to another browser, and refuses other text", async () => {
    const { page } = await open(`${old.url}#view=play&tier=3`);
    await button(page, "Tick these").click();
    await page.getByText("Move your ticks").click();
    const text = await page.locator(".moving code").innerText();
    const other = (await open(`${old.url}#view=play`)).page;
    // In 1.1 all research takes packs.
    expect(await other.getByRole("heading", { level: 1 }).innerText()).toBe("Automation");
    await other.getByText("Move your ticks").click();
    for (const [pasted, words] of [
      [text.slice(0, -3), "Paste all of it"],
      [text, "Added"],
    ]) {
      await other.getByLabel("Copied ticks").fill(pasted);
      await button(other, "Add ticks").click();
      await other.getByText(words).waitFor();
    }
    expect(await ticked(other)).toBeGreaterThan(14);
    expect(await ticked(other)).toBe(await ticked(page));
  });

  it("warns when storage is refused, and keeps ticks for the tab", async () => {
    const { page } = await open(`${old.url}#view=play`);
    expect(await page.getByRole("alert").count()).toBe(0);
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await page.reload();
    await page.getByRole("alert").getByText("refuses to store").waitFor();
    await tick(page, "Automation").check();
    await eventually(() => ticked(page)).toBe(1);
  });

  it("shows no recipe on the overview with spoilers hidden, and the cost of gathered goods once ticked", async () => {
    const { page } = await open(`${spaceAge.url}#spoilers=hidden`);
    expect(await page.getByRole("article").count()).toBe(0);
    await show(page, { view: "tree", name: "electronics" });
    await tick(page, "Electronics").check();
    for (const name of ["wood", "small-electric-pole"]) {
      await show(page, { view: "good", name });
      expect(await section(page, "What one takes").innerText()).toContain("Complexity");
      expect(await mainText(page)).not.toMatch(/not researched/i);
    }
  });

  it("marks what a planet makes only with something brought, and keeps the planet on a good's page", async () => {
    const { page } = await open(spaceAge.url);
    await show(page, { view: "recipes", place: "local:gleba", q: "coal liquefaction" });
    expect(await card(page, "Coal liquefaction").innerText()).toContain("first batch brought to Gleba");
    await show(page, { view: "recipes", place: "local:gleba", q: "bioflux" });
    expect(await card(page, "Bioflux").innerText()).not.toContain("brought");
    await card(page, "Bioflux").getByRole("heading").getByRole("link").click();
    await section(page, "Production chain").getByText("on Gleba with no imports").waitFor();
  });

  it("values a good at the chosen planet, or lists what has to be imported", async () => {
    const { page } = await open(spaceAge.url);
    const takes = async (name: string, place: string) => {
      await show(page, { view: "good", name, place: `at:${place}` });
      return section(page, "What one takes").innerText();
    };
    expect(await takes("iron-plate", "vulcanus")).toMatch(/On Vulcanus.*Lava/s);
    expect(await takes("iron-plate", "fulgora")).toMatch(/On Fulgora.*Scrap/s);
    expect(await page.locator(".node").allInnerTexts()).not.toContainEqual(expect.stringContaining("Lava"));
    expect(await takes("tungsten-carbide", "nauvis")).toMatch(/lightest imports.*Tungsten.*Rocket loads/s);
  });

  it("gives the runs of each recipe in a loop, and has the loops follow Before", async () => {
    const { page } = await open(spaceAge.url);
    await show(page, { view: "good", name: "yumako-mash" });
    expect(await page.locator(".node.merged").first().getAttribute("title")).toMatch(/0\.[345]\d* × Yumako processing/);
    await page.getByRole("radio", { name: "Before" }).check();
    await section(page, "Merged loops").getByText("Original recipes").waitFor();
  });

  it("tells every use of a good, a source's yield and a recipe's machines", async () => {
    const { page } = await open(base.url);
    const uses = async (name: string) => {
      await show(page, { view: "good", name });
      return section(page, "Used in").innerText();
    };
    expect(await uses("satellite")).toMatch(/Launch satellite.*1,000 Space science pack/s);
    expect(await uses("automation-science-pack")).toMatch(/research.*Automation/is);
    expect(await uses("sulfuric-acid")).toContain("Mine uranium ore");
    expect(await uses("solid-fuel")).toMatch(/fuels.*Boiler/is);
    await uses("crude-oil");
    expect(await section(page, "Made by").innerText()).toMatch(/Pumpjack.*10 Crude oil/s);
    await uses("iron-gear-wheel");
    expect(await card(page, "Iron gear wheel").innerText()).toContain("By hand, Assembling machine 1, 2, 3");
    await page.goto(spaceAge.url);
    expect(await uses("yumako-seed")).toContain("Grow yumako seed");
    expect(await uses("bioflux")).toContain("Spoil bioflux");
  });

  it("keeps a technology's cost on one line beside its many packs", async () => {
    const { page } = await open(`${spaceAge.url}#view=play&tier=12`);
    const cost = await page.getByText("From 1,200").boundingBox();
    expect(cost?.height).toBeLessThan(24);
  });

  it("finds the way that plan finds from a starting technology", async () => {
    const seed = ["--seed", "42", "--scope", "science", ...STARTED];
    const { technologies } = JSON.parse((await randomize(["plan", "rocket-silo", ...seed, "--json"])).stdout);
    const { page } = await open(base.url);
    await show(page, { view: "tree", name: "rocket-silo" });
    expect(await page.locator(".way h3").innerText()).toContain(`${technologies.length} technologies`);
  });

  it("counts on the overview as the command line does, and lists no placeholder", async () => {
    const { page } = await open(spaceAge.url);
    const { changed, recipes } = spaceAge.figures;
    const [shown, total, recycling] = (await page.locator(".stat dd").first().innerText()).match(/\d+/g) ?? [];
    expect([shown, total]).toEqual([`${changed}`, `${recipes}`]);
    await show(page, { view: "recipes", show: "changed" });
    expect(await page.locator(".tally strong").innerText()).toBe(`${changed - Number(recycling ?? 0)} recipes`);
    await show(page, { view: "recipes", show: "all", q: "unknown" });
    expect(await cardTitles(page)).toEqual([]);
  });

  it("finds things by plurals and players' words, and lists every technology that matches", async () => {
    const { page } = await open(spaceAge.url);
    for (const [q, first] of Object.entries({
      pipes: "Pipe",
      gears: "Iron gear wheel",
      batteries: "Battery",
      "green science": "Logistic science pack",
      "assembler 2": "Assembling machine 2",
      "tank recycling": "Tank recycling",
      "red belts": "Fast transport belt",
      explosives: "Explosives",
    })) {
      await show(page, { view: "recipes", q });
      expect.soft((await cardTitles(page))[0], q).toBe(first);
    }
    await show(page, { view: "tree" });
    await page.getByLabel("Find a technology").fill("damage");
    await button(page, /^Show more/).click();
    await eventually(() => page.getByLabel("Technologies found").getByRole("link").count()).toBeGreaterThan(12);
  });

  it("keeps Before, At the end and Show more through Reload and Back, and titles each good's tab", async () => {
    const { page } = await open(base.url);
    await page.getByRole("radio", { name: "At the end" }).check();
    await page.reload();
    await page.getByRole("radio", { name: "At the end", checked: true }).waitFor();
    await show(page, { view: "good", name: "steel-plate" });
    expect(await page.title()).toMatch(/^Steel plate/);
    await page.getByRole("radio", { name: "Before" }).check();
    await button(section(page, "Used in"), /^Show more/).click();
    const users = () => section(page, "Used in").getByRole("article").count();
    await eventually(users).toBe(24);
    await page.reload();
    await eventually(users).toBe(24);
    await page.getByRole("link", { name: "Overview" }).click();
    await page.goBack();
    await eventually(users).toBe(24);
    await page.getByRole("radio", { name: "Before", checked: true }).waitFor();
  });

  it("never cuts the end off a name in the tree, and moves between boxes by the arrow keys", async () => {
    const { page } = await open(base.url);
    await show(page, { view: "tree", name: "physical-projectile-damage-5" });
    const cut = await page.locator(".node strong").evaluateAll((titles) =>
      titles
        .filter((title) => {
          const range = document.createRange();
          const text = title.querySelector("bdi")?.firstChild ?? (title.firstChild as Node);
          range.selectNodeContents(text);
          const [end, box] = [range.getBoundingClientRect(), title.getBoundingClientRect()];
          return end.right > box.right + 1 || end.bottom > box.bottom + 2;
        })
        .map(({ textContent }) => textContent),
    );
    expect(cut).toEqual([]);
    await page.locator(".node.chosen").focus();
    await page.keyboard.press("ArrowDown");
    expect(await focused(page)).not.toBe("Physical projectile damage 5");
    await page.keyboard.press("ArrowUp");
    expect(await focused(page)).toBe("Physical projectile damage 5");
    await page.keyboard.press("ArrowLeft");
    const left = await focused(page);
    await page.keyboard.press("Enter");
    await page
      .getByLabel("Goal")
      .getByRole("heading", { name: left ?? "", exact: true })
      .waitFor();
    expect(await focused(page)).toBe(left);
    await page.keyboard.press("Shift+Tab");
    expect(await page.locator(".goal:focus-within").count()).toBe(1);
  });
});
