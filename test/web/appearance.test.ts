import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { GERMAN, scriptOutput } from "../support/appearance.js";
import { cardTitles, describeInBrowser, eventually, mainText, open, show } from "../support/browser.js";
import { written } from "../support/cli.js";
import { drop, expectSameFile, generate, servedSite } from "../support/site.js";

describeInBrowser("the game's own names and icons", () => {
  const site = servedSite();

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
    expect(await mainText(page)).toContain("Iron ore");
    await show(page, { view: "good", name: "pipe" });
    expect(await mainText(page)).toContain('</script><img src=x onerror="alert(1)"> $& Rohr');
    await show(page, { view: "tree", name: "logistics" });
    await page.getByRole("heading", { name: "Logistik" }).waitFor();
  });

  it("dropped on the page give the command line's files, and last until they are forgotten", async () => {
    const folder = scriptOutput(GERMAN);
    const command = await written(["--seed", "42", "--names", folder]);
    const { page } = await open(site.url);
    await drop(page, folder);
    await page.getByText("5 files of your game's names and icons chosen").waitFor();
    await generate(page, "42");
    const shown = page.getByText("Showing your game's 5 names and 2 icons");
    await shown.waitFor();
    for (const button of ["Report", "Download the mod"]) await expectSameFile(page, button, command);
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
