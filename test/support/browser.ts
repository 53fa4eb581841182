import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findChromium, launchChromium } from "./chromium.js";
import { randomize } from "./cli.js";

/** Long enough for a roll on a busy machine. No test measures speed. */
export const PATIENCE_MS = 120_000;

let browser: Browser;

/** A suite that needs Chromium. Without it the suite is skipped, and says so; under CI it fails. */
export function describeInBrowser(title: string, suite: () => void) {
  const isSkipped = !findChromium() && !process.env.CI;
  if (isSkipped) {
    process.stderr.write(
      `Skipped the browser tests of ${title}: put Chromium on PATH, or set CHROMIUM to its program.\n`,
    );
  }
  describe.skipIf(isSkipped)(title, () => {
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(() => browser?.close());
    suite();
  });
}

/** A fresh profile at the address. The test fails if the page throws, opens a dialog or breaks its own policy. */
export async function open(url: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const faults: string[] = [];
  const requests: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  await page.getByRole("main").waitFor();
  return { page, requests, faults };
}

/** Asserts on a value once the page has caught up. */
export function eventually<T>(read: () => Promise<T> | T) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

/** Goes to a view by its address, and waits for its background work. */
export async function show(page: Page, address: Record<string, string>) {
  await page.evaluate(
    async (hash) => {
      location.hash = hash;
      await new Promise((done) => setTimeout(() => requestAnimationFrame(done)));
    },
    `${new URLSearchParams(address)}`,
  );
  await eventually(() => page.locator(".working").count()).toBe(0);
}

export function cardTitles(within: Page | Locator) {
  return within.getByRole("article").getByRole("heading", { level: 3 }).allInnerTexts();
}

/** Presses a button, and gives the file that it saves as `written` does. */
export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path(), "latin1") };
}

export const PHONE = { width: 320, height: 700 };

/** The machine's own font, and one far wider than any that a browser would fall back on. */
const FONTS = [
  { fontFamily: "", letterSpacing: "" },
  { fontFamily: "monospace", letterSpacing: "2px" },
];

/** The page's width in each of those fonts. */
export function widths(page: Page) {
  return page.evaluate((fonts) => {
    const all = [...document.querySelectorAll<HTMLElement>("body *")];
    return fonts
      .toReversed()
      .map((font) => {
        for (const { style } of all) Object.assign(style, font);
        return document.documentElement.scrollWidth;
      })
      .toReversed();
  }, FONTS);
}

export const section = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const button = (page: Page | Locator, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const mainText = (page: Page) => page.getByRole("main").innerText();

/** Writes reports into a folder that lasts as long as the suite. */
export function reports() {
  const out = mkdtempSync(join(tmpdir(), "randomize-report-"));
  afterAll(() => rmSync(out, { recursive: true, force: true }));
  return async (...args: string[]) => {
    const { stdout, stderr, status } = await randomize(["--seed", "42", ...args, "--out", out, "--json"]);
    expect(status, stderr).toBe(0);
    const json = JSON.parse(stdout);
    const path = (extension: string) => json.files.find((file: string) => file.endsWith(extension));
    return { ...json, url: pathToFileURL(path(".html")).href, table: JSON.parse(readFileSync(path(".json"), "utf8")) };
  };
}
