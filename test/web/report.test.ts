import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { readable } from "../../src/web/catalog/words.js";
import {
  cardTitles,
  describeInBrowser,
  eventually,
  mainText,
  open,
  PHONE,
  reports,
  section,
  show,
  widths,
} from "../support/browser.js";
import { ROOT, randomize, scratch } from "../support/cli.js";
import { HOSTILE_SET, MARKUP, ODD_NAMES } from "./worlds.js";

const VIEWS: Record<string, string>[] = [
  { view: "overview" },
  { view: "recipes", show: "all" },
  { view: "good", name: "iron-plate" },
  { view: "tree", name: "electronics" },
  { view: "play", tier: "1" },
];

describeInBrowser("the report", () => {
  const generate = reports();
  let base: Awaited<ReturnType<typeof generate>>;
  let spaceAge: typeof base;
  beforeAll(async () => {
    [base, spaceAge] = await Promise.all([generate(), generate("--recipes", "space-age-2.0")]);
  });

  it("sums the seed up, and asks the network for nothing in any view", async () => {
    const { page, requests } = await open(base.url, { offline: true });
    const overview = await mainText(page);
    for (const part of ["Seed 42", base.code, ...base.hash.split(", ").map(readable), "not been loaded in the game"]) {
      expect(overview).toContain(part);
    }
    expect(await section(page, "The bill for a whole run").innerText()).toMatch(/Iron ore\s+[\d.]+M\s+[\d.]+M/);
    expect(await section(page, "The bill for a whole run").innerText()).toMatch(/Water[^*]+%\*\s+\* Under 2%/);
    expect(await page.locator(".plot circle").count()).toBeGreaterThan(150);
    for (const view of VIEWS) await show(page, view);
    expect(requests.filter((request) => !/^GET (file|blob|data):/.test(request))).toEqual([]);
  });

  it("gives a good the same figures on the overview and on its page", async () => {
    const { page } = await open(spaceAge.url);
    for (const [when, stat] of [
      ["unlocked", "Cost"],
      ["final", "Cost"],
      ["complexity", "Complexity"],
    ]) {
      for (const extreme of [0, 1]) {
        await show(page, { when });
        const link = page.locator(".extremes a").nth(extreme);
        const moved = (await link.locator("small").innerText()).trim();
        await link.click();
        expect(await page.locator(".stat", { hasText: stat }).locator(".delta").innerText(), when).toBe(moved);
      }
    }
  });

  it("tells how a seed plays, also with spoilers hidden", async () => {
    const { page } = await open(`${spaceAge.url}#spoilers=hidden`);
    expect(await section(page, "How it plays").innerText()).toMatch(
      /Really new\s+\d+%.*Machines for science\s+[\d,]+.*Belts.*Hand-crafting at the start\s+\d+ s.*Rocket loads/s,
    );
    expect(await section(page, "What was verified").innerText()).toMatch(/\d+ of \d+ checks passed/);
  });

  it("has a policy that stops a script that it did not come with", async () => {
    const { page, faults } = await open(base.url);
    await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    });
    await eventually(() => faults.join()).toContain("Content Security Policy");
    expect(await page.title()).not.toBe("ran");
    faults.length = 0;
  });

  it("searches by keyboard, shows the table's recipe before and after, follows a link and comes back", async () => {
    const { page } = await open(base.url);
    await page.keyboard.press("/");
    await page.getByRole("searchbox").waitFor();
    await page.keyboard.type("RADAR");
    await eventually(async () => (await cardTitles(page))[0]).toBe("Radar");
    const card = page.getByRole("article", { name: "Radar", exact: true });
    const lines = ({ ingredients }: { ingredients: object }) =>
      Object.entries(ingredients).map(([good, amount]) => `${amount} ${readable(good)}`);
    expect(await card.locator(".now li").allInnerTexts()).toEqual(lines(base.table.recipes.radar));
    expect(await card.locator(".before li").allInnerTexts()).toEqual(lines(base.table.original.radar));

    const [ingredient] = Object.keys(base.table.recipes.radar.ingredients);
    await card.locator(".now a").first().press("Enter");
    await page.getByRole("heading", { level: 1, name: readable(ingredient) }).waitFor();
    expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("MAIN");
    const more = section(page, "Used in").getByRole("button", { name: "Show more" });
    while (await more.count()) await more.last().click();
    expect(await cardTitles(section(page, "Used in"))).toContain("Radar");
    await page.goBack();
    await eventually(() => page.getByRole("searchbox").inputValue()).toBe("RADAR");
    await page.getByRole("searchbox").fill("no such thing");
    await page.getByText("No recipe matches").waitFor();
  });

  it("filters by tier and planet, and leaves barrels out until asked", async () => {
    const { page } = await open(`${spaceAge.url}#view=recipes&q=water`);
    expect(await cardTitles(page)).not.toContain("Water barrel");
    await page.getByRole("button", { name: /recycling, barrel/ }).click();
    await page.getByRole("searchbox").fill("water barrel");
    expect(await page.getByRole("article", { name: "Water barrel", exact: true }).innerText()).toContain(
      "It stays because",
    );

    await show(page, { view: "recipes", q: "science pack" });
    await page.getByRole("radio", { name: "Automation" }).check();
    await eventually(() => cardTitles(page)).toContain("Logistic science pack");
    expect(await cardTitles(page)).not.toContain("Chemical science pack");
    await page.getByRole("radio", { name: "All tiers" }).check();
    await page.getByLabel("Planet").selectOption("Vulcanus, no imports");
    await eventually(() => page.url()).toContain("vulcanus");
    await eventually(() => cardTitles(page)).toContain("Metallurgic science pack");
    expect(await cardTitles(page)).not.toContain("Agricultural science pack");
  });

  it("draws a good's chain, with its resources and loops", async () => {
    const { page } = await open(base.url);
    await show(page, { view: "good", name: "electronic-circuit" });
    expect(await section(page, "What one takes").innerText()).toMatch(/Complexity.*Copper ore\s+1\.5\s/s);
    await page.getByRole("radio", { name: "Before" }).check();
    const boxes = async () =>
      (await page.locator(".node").allInnerTexts()).map((box) => box.replace(/\s+/g, " ").trim());
    await eventually(async () => (await boxes()).sort()).toEqual([
      "Copper cable 3",
      "Copper ore 1.5 · Mined",
      "Copper plate 1.5",
      "Electronic circuit 1",
      "Iron ore 1 · Mined",
      "Iron plate 1",
    ]);
    await show(page, { view: "good", name: "uranium-235", when: "final" });
    expect(await section(page, "Merged loops").innerText()).toContain("Kovarex enrichment process");
  });

  it("marks the way to a goal as plan gives it, and pans and zooms", async () => {
    const { page } = await open(`${base.url}#view=tree`);
    const { technologies } = JSON.parse((await randomize(["plan", "robotics", "--seed", "42", "--json"])).stdout);
    const way = technologies.map(readable).sort();
    await page.getByRole("link", { name: /^Robotics/ }).click();
    await eventually(async () => (await page.locator(".node.lit strong").allTextContents()).sort()).toEqual(way);

    const viewport = section(page, "Tech tree graph");
    const measure = (key: "scrollLeft" | "scrollWidth") => viewport.evaluate((element, key) => element[key], key);
    const [left, width] = [await measure("scrollLeft"), await measure("scrollWidth")];
    await page.mouse.move(700, 400);
    await page.mouse.down();
    await page.mouse.move(800, 400, { steps: 4 });
    await page.mouse.up();
    expect(await measure("scrollLeft")).toBeCloseTo(left - 100, -1);
    await page.getByRole("button", { name: "Zoom out" }).click();
    await eventually(() => measure("scrollWidth")).toBeLessThan(width);
    await page.getByRole("switch", { name: "Draw only the way" }).check();
    await eventually(() => page.locator(".node").count()).toBe(way.length);
  });

  it("hides what is not researched in every view, and remembers the marks for that seed alone", async () => {
    const { page } = await open(spaceAge.url);
    const late = /advanced.circuit|chemical.science|crude.oil|uranium|vulcanus|holmium|robotics/i;
    const views = [...VIEWS, { view: "recipes", show: "all", q: "ci" }, { view: "tree", name: "robotics" }];
    const leaks = async () => {
      const found: boolean[] = [];
      for (const view of [...views, { view: "good", name: "advanced-circuit" }]) {
        await show(page, view);
        // The hash names items, but no recipe.
        found.push(late.test((await page.getByRole("main").innerHTML()).replace(/<ul class="hash".*?<\/ul>/, "")));
      }
      return found;
    };
    expect((await leaks()).filter(Boolean).length).toBeGreaterThan(5);
    await page.getByRole("switch", { name: "Hide spoilers" }).check();
    expect(await leaks()).not.toContain(true);
    expect(await mainText(page)).toContain("Not researched yet");

    await show(page, { view: "play" });
    await page.getByRole("checkbox", { name: "Researched: Electronics" }).check();
    await page.reload();
    await show(page, { view: "recipes", q: "lab" });
    expect(await cardTitles(page)).toEqual(["Lab"]);
    await page.goto(`${base.url}#view=recipes&q=lab`);
    await page.getByText("No recipe matches").waitFor();
  });

  it("fits a phone in every view and font, and follows or overrides the system's theme", async () => {
    const { page } = await open(spaceAge.url, { viewport: PHONE, colorScheme: "dark" });
    for (const view of VIEWS) {
      await show(page, view);
      expect.soft(await widths(page), view.view).toEqual([320, 320]);
    }
    const red = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await red()).toBeLessThan(50);
    await page.getByRole("button", { name: "Light or dark" }).click();
    await eventually(red).toBeGreaterThan(200);
  });

  it("keeps hostile names and seeds as text", async () => {
    const set = join(scratch({ "set.json": HOSTILE_SET }), "set.json");
    const { page } = await open((await generate("--recipes", set, "--seed", MARKUP)).url);
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe(`Seed ${MARKUP}`);
    for (const name of ODD_NAMES) {
      await show(page, { view: "recipes", q: name });
      await page.getByRole("article").getByRole("heading").getByRole("link").first().click();
      await eventually(() => page.getByRole("heading", { level: 1 }).innerText()).toBe(readable(name));
      await eventually(() => page.locator(".node.chosen strong").allTextContents()).toEqual([readable(name)]);
      await show(page, { view: "tree", name });
      expect(await page.locator(".node.lit").count()).toBe(ODD_NAMES.indexOf(name) + 1);
      expect(await page.locator("img, [onerror], .problems").count()).toBe(0);
    }
  });

  it.each(["lighthouse", "dye-works"])("shows every view of the example %s, and any address", async (name) => {
    const { url, table } = await generate("--recipes", join(ROOT, `recipes/examples/${name}.yaml`));
    const { page } = await open(url);
    const odd = { view: "recipes", page: "-9", tier: "99", place: "at:nowhere", show: "constructor" };
    for (const view of [...VIEWS, { view: "good", name: Object.keys(table.recipes)[0] }, { view: "?" }, odd]) {
      await show(page, view);
      expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);
      expect(await page.getByRole("main").innerHTML()).not.toMatch(/NaN|undefined|Infinity/);
    }
    expect((await cardTitles(page)).length).toBeGreaterThan(0);
  });
});
