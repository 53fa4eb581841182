// Times a written report in Chromium: npx tsx scripts/report-speed.ts REPORT.html GOOD TECHNOLOGY
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { launchChromium } from "../test/support/chromium.js";

const RUNS = 5;
const TYPED = "iron plate";

const [file, good, technology] = process.argv.slice(2);
if (technology === undefined) throw new Error("Give a report, and a good and a technology of its game.");

/** Milliseconds on the page's own clock, at the end of the first frame that holds the selector. */
function painted(page: Page, selector: string): Promise<number> {
  return page.evaluate(async (selector) => {
    do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (!document.querySelector(selector));
    return performance.now();
  }, selector);
}

async function timeView(page: Page, address: Record<string, string>, selector: string): Promise<number> {
  const start = await page.evaluate(
    (hash) => {
      location.hash = hash;
      return performance.now();
    },
    `${new URLSearchParams(address)}`,
  );
  return (await painted(page, selector)) - start;
}

/** From each key to the end of the frame that shows its results. */
function timeKeys(page: Page): Promise<number[]> {
  return page.getByRole("searchbox").evaluate(async (field: HTMLInputElement, typed) => {
    const times: number[] = [];
    for (const letter of typed) {
      const start = performance.now();
      field.value += letter;
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      times.push(performance.now() - start);
    }
    return times;
  }, TYPED);
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

async function timeAll(page: Page): Promise<Record<string, number>> {
  await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
  const open = await painted(page, ".hero");
  const recipes = await timeView(page, { view: "recipes", show: "all" }, ".filters");
  const keys = await timeKeys(page);
  return {
    "open the overview": open,
    "open the recipes": recipes,
    "a key in the search, median": median(keys),
    "a key in the search, slowest": Math.max(...keys),
    "draw the whole tech tree": await timeView(page, { view: "tree" }, ".node"),
    "mark the way to a goal": await timeView(page, { view: "tree", name: technology }, ".node.lit"),
    "draw the first chain": await timeView(page, { view: "good", name: good }, ".apart ~ section .node"),
  };
}

const browser = await launchChromium();
const runs: Record<string, number>[] = [];
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage();
  runs.push(await timeAll(page));
  await page.close();
}
await browser.close();
for (const step of Object.keys(runs[0])) console.log(`${step}: ${Math.round(median(runs.map((run) => run[step])))} ms`);
