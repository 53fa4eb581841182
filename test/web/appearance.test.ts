import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { serve } from "../../src/cli/serve.js";
import { GERMAN, scriptOutput } from "../support/appearance.js";
import { cardTitles, describeInBrowser, download, eventually, open, show } from "../support/browser.js";
import { ROOT, written } from "../support/cli.js";

const text = (page: Page) => page.getByRole("main").innerText();

/** As from a file manager, which a script in the page cannot imitate for a folder. */
async function drop(page: Page, folder: string) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

describeInBrowser("the game's own names and icons", () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve(join(ROOT, "dist/web"), 0);
  });
  afterAll(() => {
    server?.close();
  });
  const site = () => `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  it("show in a report as text, and search finds by either name", async () => {
    const { path } = await written(["--seed", "42", "--keep", "*", "--names", scriptOutput(GERMAN)]);
    const { page } = await open(pathToFileURL(path(".html")).href);
    for (const q of ["zahnradfrasen", "iron-gear-wheel", "Eisenzahnrad"]) {
      await show(page, { view: "recipes", q });
      expect((await cardTitles(page))[0]).toBe("Zahnradfräsen");
    }
    await show(page, { view: "good", name: "iron-gear-wheel" });
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("Eisenzahnrad");
    await eventually(() => page.locator(".heading img").evaluate((icon: HTMLImageElement) => icon.naturalWidth)).toBe(
      64,
    );
    expect(await text(page)).toContain("Iron ore");
    await show(page, { view: "good", name: "pipe" });
    expect(await text(page)).toContain('</script><img src=x onerror="alert(1)"> $& Rohr');
    await show(page, { view: "tree", name: "logistics" });
    await page.getByRole("heading", { name: "Logistik" }).waitFor();
  });

  it("dropped on the page give the command line's files, and last until they are forgotten", async () => {
    const folder = scriptOutput(GERMAN);
    const { bytes } = await written(["--seed", "42", "--names", folder]);
    const { page } = await open(site());
    await drop(page, folder);
    await page.getByText("5 files of your game's names and icons chosen").waitFor();
    await page.getByRole("textbox", { name: "Seed" }).fill("42");
    await page.getByRole("button", { name: "Generate" }).click();
    const shown = page.getByText("Showing your game's 5 names and 2 icons");
    await shown.waitFor();
    for (const button of ["Report", "Download the mod"]) {
      const file = await download(page, button);
      expect(file.bytes === bytes[file.name], file.name).toBe(true);
    }
    await page.reload();
    await shown.click();
    await page.getByRole("button", { name: "Forget them" }).click();
    await page.getByText("Show your game's own names and icons").waitFor();

    const choose = async (path: string) => {
      const chooser = page.waitForEvent("filechooser");
      await page.getByRole("button", { name: "Choose script-output" }).click();
      await (await chooser).setFiles(path);
    };
    await choose(scriptOutput({ "item-locale.json": "{ cut" }));
    await page.getByText("bad-names").waitFor();
    await choose(folder);
    await shown.waitFor();
    await show(page, {
      code: new URLSearchParams(page.url().split("#")[1]).get("code") ?? "",
      view: "recipes",
      q: "zahn",
    });
    expect((await cardTitles(page))[0]).toBe("Zahnradfräsen");
  });
});
