// Times a written report in Chromium: npx tsx scripts/bench/report.ts REPORT.html GOOD TECHNOLOGY
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { launchChromium } from "../../test/support/chromium.js";

const RUNS = 5;
const TYPED = "iron plate";

const [file, good, technology] = process.argv.slice(2);
if (technology === undefined) throw new Error("Give a report, and a good and a technology of its game.");

/** Waits for the end of the first frame that holds the selector. */
function painted(page: Page, selector: string): Promise<void> {
  return page.evaluate(async (selector) => {
    while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 20));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }, selector);
}

function view(address: Record<string, string>): (page: Page) => Promise<unknown> {
  return (page) => page.evaluate((hash) => location.assign(`#${hash}`), `${new URLSearchParams(address)}`);
}

const KEYS = [...TYPED].map((key) => ["type a key", (page: Page) => page.keyboard.press(key), ".tally"] as const);

const STEPS: (readonly [name: string, act: (page: Page) => Promise<unknown>, shows: string])[] = [
  ["open the file", (page) => page.goto(pathToFileURL(file).href), ".hero"],
  ["list the recipes", view({ view: "recipes", show: "all" }), ".filters"],
  ...KEYS,
  ["draw the whole tech tree", view({ view: "tree" }), ".node"],
  ["mark the way to a goal", view({ view: "tree", name: technology }), ".node.lit"],
  ["draw the first chain", view({ view: "good", name: good }), ".apart ~ section .node"],
];

/** Time on the clock grows with whatever else the machine does. The main thread's own CPU time hardly does. */
async function timeSteps(page: Page): Promise<{ name: string; clock: number; cpu: number }[]> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function busy(): Promise<number> {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }
  const times = [];
  for (const [name, act, shows] of STEPS) {
    const [cpu, clock] = [await busy(), performance.now()];
    await act(page);
    await painted(page, shows);
    times.push({ name, clock: performance.now() - clock, cpu: (await busy()) - cpu });
  }
  return times;
}

const browser = await launchChromium();
const times: Awaited<ReturnType<typeof timeSteps>> = [];
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage();
  times.push(...(await timeSteps(page)));
  await page.close();
}
await browser.close();

for (const step of new Set(STEPS.map(([name]) => name))) {
  const median = (key: "clock" | "cpu"): number => {
    const sorted = times.flatMap((time) => (time.name === step ? [time[key]] : [])).sort((a, b) => a - b);
    return Math.round(sorted[sorted.length >> 1]);
  };
  console.log(`${step}: ${median("clock")} ms on the clock, ${median("cpu")} ms of main-thread CPU`);
}
