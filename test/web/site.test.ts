import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, it } from "vitest";
import { readable } from "../../src/web/catalog/words.js";
import { cardTitles, describeInBrowser, download, eventually, open, PHONE, widths } from "../support/browser.js";
import { ROOT, randomize, scratch, written } from "../support/cli.js";
import { choose, expectSameFile, failure, generate, seedShown, servedSite } from "../support/site.js";
import { smallDump } from "../support/small-dump.js";
import { HOSTILE_SET, MARKUP } from "./worlds.js";

const DUMP = JSON.stringify(smallDump());
const LIGHTHOUSE = join(ROOT, "recipes/examples/lighthouse.yaml");

describeInBrowser("the web page", () => {
  const site = servedSite();
  let url: string;
  beforeAll(() => {
    url = site.url;
  });

  it("makes the command line's files byte for byte, also for a second seed, and sends nothing", async () => {
    const { page, requests } = await open(url);
    for (const seed of ["42", "again"]) {
      await generate(page, seed);
      const command = await written(["--seed", seed]);
      for (const button of ["Download the mod", "Report", "JSON", "YAML", "CSV"])
        await expectSameFile(page, button, command);
      expect(page.url()).toBe(`${url}#code=${command.json.code}`);
      await page.getByRole("button", { name: "New seed" }).click();
    }
    await page.goBack();
    await seedShown(page, "again");
    expect(requests.filter((request) => !request.startsWith(`GET ${url}`) || request.includes("?"))).toEqual([]);
  });

  it("takes a game, a preset and settings from the form", async () => {
    const { page } = await open(url);
    await page.getByRole("radio", { name: "Base 1.1" }).check();
    await page.getByRole("radio", { name: "Marathon" }).check();
    await page.getByText("Every setting").click();
    await page.getByLabel("Keep recipes").fill("*-belt, radar");
    await page.getByLabel("Random crafting times").fill("0.5..2");
    await page.getByRole("switch", { name: "Raw resources" }).uncheck();
    await generate(page, "7");
    const flags = ["--preset", "marathon", "--keep", "*-belt,radar", "--times", "0.5..2", "--no-ores"];
    await expectSameFile(page, "Download the mod", await written(["--seed", "7", "--recipes", "base-1.1", ...flags]));
  });

  it("reproduces a seed from a link, at the view that the link names", async () => {
    const command = await written(["--seed", "race", "--recipes", "space-age-2.0", "--ban", "pipe"]);
    const { page } = await open(`${url}#code=${command.json.code}&view=good&name=foundry`);
    await page.locator(".node.chosen", { hasText: "Foundry" }).waitFor();
    await page.getByRole("link", { name: "Overview" }).click();
    await expectSameFile(page, "Download the mod", command);
    await page.getByRole("button", { name: "New seed" }).click();
    expect(await page.getByRole("radio", { name: "Space Age 2.0" }).isChecked()).toBe(true);
    expect(await page.getByLabel("Banned goods").inputValue()).toBe("pipe");
  });

  it("opens a link of the first release with its mod, and with the ticks and the switch that it stored", async () => {
    const name = "random-recipes-base-1-1-42-45413600";
    const { page } = await open(url);
    await page.evaluate((name) => {
      localStorage.setItem(`recipe-randomizer/1/${name}/researched`, '["automation","electronics"]');
      localStorage.setItem(`recipe-randomizer/1/${name}/hide-spoilers`, "true");
    }, name);
    await page.goto(`${url}#code=R1toHLfJCW5E130A6yxTRX05arDFX9&view=play&tier=1`);
    await page.getByRole("checkbox", { name: "Researched: Electronics", checked: true }).waitFor();
    expect(await page.getByRole("switch", { name: "Hide spoilers" }).isChecked()).toBe(true);
    await page.getByRole("link", { name: "Overview" }).click();
    const zip = await download(page, "Download the mod");
    expect(zip.name).toBe(`${name}_1.0.1.zip`);
  });

  it("reads a dump that is dropped on it", async () => {
    const { page } = await open(url);
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "data-raw-dump.json"));
        return transfer;
      },
      [...Buffer.from(DUMP)],
    );
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await page.getByRole("radio", { name: /data-raw-dump/, checked: true }).waitFor();
    await generate(page, "1");
    const file = join(scratch({ "data-raw-dump.json": DUMP }), "data-raw-dump.json");
    // So small a dump is blocked, so both go on with the cure that they are offered.
    const args = ["--seed", "1", "--recipes", file];
    const { unblock } = JSON.parse((await randomize([...args, "--out", scratch(), "--json"])).stdout);
    await page.getByRole("button", { name: "Add these" }).click();
    await expectSameFile(page, "Download the mod", await written([...args, ...unblock]));
  });

  it("asks for the set of a code, and finds what that set extends among the chosen files", async () => {
    const more = "name: more\nextends: ./lighthouse.yaml\nrecipes: { oar: { ingredients: { plank: 2 } } }\n";
    const folder = scratch({ "more.yaml": more, "lighthouse.yaml": readFileSync(LIGHTHOUSE) });
    const command = await written(["--seed", "5", "--recipes", join(folder, "more.yaml")]);
    const { page } = await open(url);
    await page.getByLabel("Share code").fill(`${url}#code=${command.json.code}&view=tree`);
    await page.keyboard.press("Enter");
    await eventually(() => failure(page)).toContain("set-needed");
    await choose(page, join(folder, "more.yaml"));
    await eventually(() => failure(page)).toContain("is not among the chosen files");
    await choose(page, LIGHTHOUSE);
    await expectSameFile(page, "JSON", command);
    expect(await page.getByRole("button", { name: "Download the mod" }).count()).toBe(0);
  });

  it("words bad files and codes as the command line does, names fields for flags, and goes on working", async () => {
    const files = {
      "typo.yaml": "resources: { plate: 1 }\nrecipes:\n  gear: { ingredients: { plaet: 2 }, tmie: 1 }\n",
      "cut.json": DUMP.slice(0, 500),
      "picture.png": new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff]),
    };
    const cwd = scratch(files);
    const { page } = await open(`${url}#code=R1damaged0000000000000000`);
    async function expectSameWords(...args: string[]) {
      const { status, stderr } = await randomize(args, { cwd });
      expect(status).toBe(2);
      await eventually(() => failure(page)).toBe(stderr.trimEnd());
    }
    await expectSameWords("--code", "R1damaged0000000000000000");
    expect(await page.getByRole("button", { name: "Generate" }).count()).toBe(0);
    await page.getByRole("button", { name: "Make another seed" }).click();
    for (const name of Object.keys(files)) {
      await choose(page, join(cwd, name));
      await generate(page, "1");
      await expectSameWords("--recipes", name);
    }
    await page.getByRole("radiogroup", { name: "Game" }).getByRole("radio", { name: "Base 2.0" }).check();
    await page.getByText("Every setting").click();
    for (const [label, words, wrong, right] of [
      ["Cost tolerance", "“Cost tolerance” must be a number", "30", "30%"],
      ["Banned goods", '“Banned goods”: "pipez" matches no good', "pipez", "pipe"],
    ]) {
      await page.getByLabel(label).fill(wrong);
      await generate(page, "1");
      await eventually(() => failure(page)).toContain(words);
      await page.getByLabel(label).fill(right);
    }
    await generate(page, "1");
    await seedShown(page, "1");
  });

  it("warns of what is out of reach in a set, at its line", async () => {
    const set = "resources: { ore: 1 }\nrecipes:\n  yeast: { ingredients: [yeast, ore], results: { yeast: 2 } }\n";
    const { page } = await open(url);
    await choose(page, join(scratch({ "stuck.yaml": set }), "stuck.yaml"));
    await generate(page, "1");
    await page.getByText(/stuck.yaml:3:.*unreachable-recipe/).waitFor();
  });

  it("shows progress, and cancelling ends the worker", async () => {
    const { page } = await open(url);
    // Holding the set back keeps the work from finishing first, however fast the machine.
    await page.context().route("**/sets/*", () => {});
    const [worker] = await Promise.all([page.waitForEvent("worker"), generate(page, "1")]);
    await page.getByRole("heading", { name: "Reading the game" }).waitFor();
    await Promise.all([worker.waitForEvent("close"), page.getByRole("button", { name: "Cancel" }).click()]);
    await page.context().unroute("**/sets/*");
    await generate(page, "2");
    await seedShown(page, "2");
  });

  it("keeps a hostile set and seed as text, at a phone's width, and can open with spoilers hidden", async () => {
    const { page } = await open(url, { viewport: PHONE });
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "<img src=x>.json", mimeType: "", buffer: Buffer.from(HOSTILE_SET) });
    await page.getByText("Every setting").click();
    await page.getByRole("switch", { name: "Hide spoilers" }).check();
    expect(await widths(page)).toEqual([320, 320]);
    await generate(page, MARKUP);
    await seedShown(page, MARKUP);
    expect(await widths(page)).toEqual([320, 320]);
    await page.getByRole("link", { name: "Recipes", exact: true }).click();
    await page.getByText("No recipe matches").waitFor();
    await page.getByRole("switch", { name: "Hide spoilers" }).uncheck();
    await eventually(() => cardTitles(page)).toContain(readable(MARKUP));
    expect(await page.locator("img, [onerror]").count()).toBe(0);
  });

  it("says that it needs a host when it is opened as a file", async () => {
    const { page } = await open(pathToFileURL(join(ROOT, "dist/web/index.html")).href);
    await generate(page, "1");
    await eventually(() => failure(page)).toContain("randomizer.html");
  });
});
