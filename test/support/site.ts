import { cpSync, mkdtempSync, rmSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { serve } from "../../src/cli/commands/web.js";
import { download } from "./browser.js";
import { ROOT } from "./cli.js";

/** Serves the site through a suite, from a sub-path as on many static hosts. `url` is set once the suite begins. */
export function servedSite() {
  const host = mkdtempSync(join(tmpdir(), "randomize-host-"));
  const site = { url: "" };
  let server: Server;
  beforeAll(async () => {
    cpSync(join(ROOT, "dist/web"), join(host, "some/where"), { recursive: true });
    server = await serve(host, 0);
    site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/some/where/`;
  });
  afterAll(() => {
    server?.close();
    rmSync(host, { recursive: true, force: true });
  });
  return site;
}

export async function generate(page: Page, seed: string) {
  await page.getByRole("textbox", { name: "Seed" }).fill(seed);
  await page.getByRole("button", { name: "Generate" }).click();
}

/** Chooses files, and waits until the page has taken them in. */
export async function choose(page: Page, ...files: string[]) {
  await page.locator("input[type=file]").setInputFiles(files);
  await page
    .locator(`.tiles label:has-text("${basename(files[0])}"), .stopped, .hero`)
    .first()
    .waitFor();
}

/** As from a file manager: a script in the page can hand over neither a folder nor a file that stays on the disk. */
export async function drop(page: Page, path: string) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

export const seedShown = (page: Page, seed: string) => page.getByRole("heading", { name: `Seed ${seed}` }).waitFor();
export const failure = async (page: Page) => (await page.locator(".failure pre").allInnerTexts()).join("\n");

export async function expectSameFile(page: Page, button: string, { bytes }: { bytes: Record<string, string> }) {
  const file = await download(page, button);
  expect(Object.keys(bytes)).toContain(file.name);
  expect(file.bytes === bytes[file.name], file.name).toBe(true);
}
