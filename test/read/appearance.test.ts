import { decode, encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { APPEARANCE_LIMITS } from "../../src/read/appearance/files.js";
import { plainName, readAppearance } from "../../src/read/appearance/index.js";
import { shrunkPicture } from "../../src/read/appearance/picture.js";
import { type Dumped, locale, png } from "../support/appearance.js";
import { dumpOf, fluid, gameOf, items, liquid, proto, recipe, some } from "../support/dump.js";

const GAME = gameOf(
  dumpOf(
    "2.0",
    items("acid"),
    fluid("acid"),
    recipe("casting", [some("acid", 1), liquid("acid", 1)], { results: [some("plate", 2)] }),
    proto("technology", "drilling-2"),
    proto("technology", "drilling-3"),
  ),
);

function read(files: Dumped, game = GAME) {
  const dumped = Object.entries(files).map(([path, content]) => {
    const bytes = Buffer.from(content);
    return { path, read: async (limit: number) => (bytes.length > limit ? undefined : bytes) };
  });
  return readAppearance(game, dumped);
}

const pixelsOf = (picture: string) => decode(Buffer.from(picture, "base64"));

describe("names", () => {
  it.each([
    ["[font=default-bold][color=1,0,0]Hot[/color][.font] rod", "Hot rod"],
    ["[img=item/ore] Ore [item=ore,quality=rare]  [space-age]", "Ore"],
    ["Drill [MK2] <b>", "Drill [MK2] <b>"],
    ["two\nlines\u202e 鉄", "two lines 鉄"],
    ["[item=ore]", ""],
    ['Unknown key: "item-name.ore"', ""],
    ["😀".repeat(300), `${"😀".repeat(199)}…`],
  ])("name %# reads as it should", (text, plain) => expect(plainName(text)).toBe(plain));

  it("are taken for the game's things only, with levels added and namesakes told apart", async () => {
    const { appearance } = await read({
      "item-locale.json": locale({ acid: "Kristall", ore: 7, stranger: "Fremd" }),
      "fluid-locale.json": `\ufeff${locale({ acid: "Säure" })}`,
      "recipe-locale.json": locale({ casting: "Platte", plate: "Platte" }),
      "technology-locale.json": locale({ "drilling-2": "Bohren", "drilling-3": "Bohren 3" }),
      "entity-locale.json": "{}",
      "tile-locale.json": "never read",
    });
    expect(appearance.names).toEqual({
      "item/acid": "Kristall",
      "fluid/acid": "Säure",
      "recipe/plate": "Platte",
      "recipe/casting": "Platte (casting)",
      "technology/drilling-2": "Bohren 2",
      "technology/drilling-3": "Bohren 3",
    });
  });

  it.each([
    ['{"names": {"ore": "Er', "bad-names"],
    ['{"names": 3}', "bad-names"],
    ["null", "bad-names"],
    [locale({ stranger: "Fremd" }), "no-names"],
  ])("a file that holds %s is refused", async (text, code) => {
    await expect(read({ "item-locale.json": text })).rejects.toMatchObject({ code });
  });

  it("a file past the limit is refused", async () => {
    const large = new Uint8Array(APPEARANCE_LIMITS.localeBytes + 1);
    await expect(read({ "item-locale.json": large })).rejects.toMatchObject({ code: "too-large" });
  });
});

describe("icons", () => {
  it("shrink with no fringe from clear pixels", () => {
    const striped = png(128, (x) => (x % 2 ? [255, 0, 0, 255] : [0, 255, 0, 0]));
    const { width, height, data } = pixelsOf(shrunkPicture(striped, 64));
    expect([width, height, ...data.slice(0, 4)]).toEqual([64, 64, 255, 0, 0, 128]);
  });

  it.each([
    [{ channels: 1, data: Uint8Array.of(9) }, [9, 9, 9, 255]],
    [{ channels: 3, depth: 16, data: Uint16Array.of(256, 512, 768) }, [1, 2, 3, 255]],
    [{ channels: 1, palette: [[4, 5, 6]], data: Uint8Array.of(0) }, [4, 5, 6, 255]],
  ])("of any colour type keep their colour", (image, colour) => {
    const file = encode({ width: 1, height: 1, ...image } as never);
    expect([...pixelsOf(shrunkPicture(file, 64)).data]).toEqual(colour);
  });

  it("are smaller where there are many", async () => {
    const names = Array.from({ length: 1501 }, (_, index) => `part-${index}`);
    const game = gameOf(
      dumpOf(
        "2.0",
        items(...names),
        names.map((name) => recipe(name, [])),
      ),
    );
    const [large, tiny] = [png(64), png(1)];
    const files = Object.fromEntries(names.map((name, index) => [`item/${name}.png`, index ? tiny : large]));
    const { icons, pictures } = (await read(files, game)).appearance;
    expect(pixelsOf(pictures[icons["item/part-0"] as number]).width).toBe(32);
  });

  it("that are alike are held once, and a recipe named for its product has none", async () => {
    const files = { "item/ore.png": png(8), "recipe/casting.png": png(8), "recipe/plate.png": png(4) };
    const { appearance } = await read(files);
    expect(appearance.icons).toEqual({ "item/ore": 0, "recipe/casting": 0 });
    expect(appearance.pictures).toHaveLength(1);
  });

  it.each([
    ["<svg onload=alert(1)>", "not a PNG"],
    [png(8).slice(0, 40), "left out"],
    [encode({ width: 1025, height: 1, data: new Uint8Array(4100) }), "more than 1024 pixels"],
    [new Uint8Array(APPEARANCE_LIMITS.iconBytes + 1), "larger than 1 MB"],
  ])("that are unfit are left out, and the rest stay", async (content, cause) => {
    const { appearance, warnings } = await read({ "item/ore.png": content, "item/plate.png": png(8) });
    expect(appearance.icons).toEqual({ "item/plate": 0 });
    expect(warnings).toMatchObject([{ file: "item/ore.png", message: expect.stringContaining(cause) }]);
  });
});
