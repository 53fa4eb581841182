import { deflateRawSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readText } from "../../src/stored/text.js";
import { modOf } from "../../src/write/mod/index.js";
import { pasteTextOf } from "../../src/write/paste-text.js";
import { dumpOf, fluid, gameOf, item, items, liquid, recipe, SPACE, some } from "../support/dump.js";
import { loadMod, playMod } from "../support/lua.js";
import { collectionOf } from "./collections.js";
import { batched, HOSTILE, tableFor, takes } from "./tables.js";

function worldOf(version) {
  const wet = version === "2.1" ? { categories: ["wet"] } : { category: "wet" };
  const recycling = version === "2.1" ? { categories: ["recycling"] } : { category: "recycling" };
  const parts = Array.from({ length: 150 }, (_, index) => `part-${(index * 7919) % 1000}`);
  const raw = dumpOf(
    version,
    items("gear", "water", ...HOSTILE, ...parts),
    fluid("water"),
    recipe("gear", [some("plate", 2), some("water", 1), liquid("water", 0.5)], wet),
    recipe("gear-recycling", [some("gear", 1)], {
      ...recycling,
      results: [some("plate", 1, { probability: 0.5, independent_probability: 0.5 }), some("water", 1)],
    }),
    [...HOSTILE, ...parts].map((name, index) => recipe(name, [some("plate", index + 1)])),
  );
  const game = gameOf(raw);
  const names = [...HOSTILE, ...parts];
  const table = tableFor(game, {
    ...Object.fromEntries(names.map((name, index) => [name, takes({ [names.at(index - 1)]: 300 + index })])),
    gear: { ...takes({ ore: 7, "fluid/water": 2.5 }), ...batched(game.recipes.get("gear"), 3) },
    ...(version !== "1.1" && { "gear-recycling": { results: [{ good: "ore", amount: 7 / 12 }], time: 0.1 } }),
    plate: { time: 0.7 },
  });
  const zip = collectionOf(version, [{ seeds: [pasteTextOf(tableFor(game))] }]);
  return {
    raw,
    game,
    table,
    zip,
    text: pasteTextOf(table),
    paste: (text, options?) => loadMod(zip, raw, { settings: { text }, ...options }),
  };
}

const NOTICES = /^(randomized_by|recipe-category|tips-and-tricks-.*)$/;

/** What a mod left, but for its own name and its notices. */
const gameIn = ({ raw, error }) =>
  error ?? JSON.parse(JSON.stringify(raw, (key, value) => (NOTICES.test(key) ? undefined : value)));

test.each(["1.1", "2.0", "2.1"])("in %s a pasted text gives the very game that the seed's own mod does", (version) => {
  const { raw, table, text, paste } = worldOf(version);
  const pasted = paste(text);
  expect(pasted.raw.recipe.gear.results).toEqual([some("gear", 3)]);
  expect(gameIn(pasted)).toEqual(gameIn(loadMod(modOf(table).bytes, raw)));
  expect(pasted.log).toBe("our-seeds: seed 42 of tiny, hash: pipe, radar");
});

test("it carries weights, and needs its official mods", () => {
  const raw = dumpOf("2.0", SPACE, item("ore", { weight: 2000 }), item("gear"), recipe("gear", [some("ore", 30)]));
  const text = pasteTextOf(tableFor(gameOf(raw), { gear: takes({ ore: 90 }) }));
  const load = (mods) => loadMod(collectionOf("2.0", [{ seeds: [text] }]), raw, { settings: { text }, mods });
  expect(load(["space-age", "quality", "elevated-rails"]).raw.item.gear.weight).toBe(30_000);
  expect(load(["quality", "elevated-rails"]).log).toContain("the pasted seed needs space-age, which is not enabled");
});

describe("in 2.0", () => {
  const { raw, game, table, text, zip, paste } = worldOf("2.0");
  const expected = gameIn(paste(text));

  test("the randomizer reads it back as its table", async () => {
    expect(await readText(`“${text.replace(/.{60}/g, "$&\r\n")}”`).tableIn({ game, source: [] })).toEqual(table);
  });

  test("the randomizer refuses it damaged, endless, or for another set", async () => {
    expect(() => readText(swapped(100))).toThrow("its checksum does not match");
    expect(() => readText(textOf([Buffer.alloc(50_000_000), ...columnsOf(text).slice(1)]))).toThrow("make no sense");
    expect(() => readText(text.replace("RRT2", "RRT3"))).toThrow("newer-code");
    expect(() => readText(text).tableIn({ game: worldOf("2.1").game, source: [] })).toThrow("other-set");
  });

  test.each(['`""`', "“”", "‘’", "„“", "«»", "「」"])("wrapped lines and the quotes %s do no harm", async (quotes) => {
    const [open, close] = [quotes.slice(0, quotes.length / 2), quotes.slice(quotes.length / 2)];
    const wrapped = `\ufeff ${open}${text.replace(/.{60}/g, "$&\r\n\u00a0\u200b")}${close}\n`;
    expect(gameIn(paste(wrapped))).toEqual(expected);
    expect(await readText(wrapped).tableIn({ game, source: [] })).toEqual(table);
  });

  const swapped = (at) => text.slice(0, at) + (text[at] === "A" ? "B" : "A") + text.slice(at + 1);

  test.each([
    [text.slice(0, -4), "is damaged: its checksum does not match"],
    [text.slice(0, -1), "is damaged: characters are missing or wrong"],
    [swapped(100), "is damaged: its checksum does not match"],
    [swapped(text.length - 1), "is damaged: its checksum does not match"],
    ["RRT1:", "is damaged"],
    ['"]] raw.recipe = nil --', "is not a seed's text"],
    ["RRT1:return(os.exit())", "is damaged: characters are missing or wrong"],
    [text.replace("RRT2", "RRT3"), "is from a later release"],
    ["R1qEXfr18Y9V130A22VnPDJj5Fo0", "is a share code"],
    [worldOf("1.1").text, "is for Factorio 1.1, and this is 2.0"],
    ["歯車", "is not a seed's text"],
  ])("bad text %# lets the game load unchanged, and the player is told why", (bad, message) => {
    const loaded = paste(bad);
    expect(gameIn(loaded)).toEqual(raw);
    const { screen } = playMod(zip, loaded.raw, ["init", "create", "join"]);
    expect(screen).toContain(`our-seeds has changed nothing, because the pasted text ${message}`);
  });

  // The layout, as docs/formats.md gives it, with another DEFLATE than the product's.
  function columnsOf(text) {
    let rest = Buffer.from(text.slice(5), "base64");
    return [1, 2, 3, 4].map(() => {
      const { buffer, engine } = inflateRawSync(rest, { info: true }) as never;
      rest = rest.subarray((engine as { bytesWritten: number }).bytesWritten);
      return buffer as Buffer;
    });
  }

  function textOf(columns, options = {}) {
    const packed = Buffer.concat(columns.map((column) => deflateRawSync(column, options)));
    const body = Buffer.concat([packed, Buffer.alloc(2 - (packed.length % 3))]);
    const [low, high] = body.reduce(([a, b], byte) => [(a + byte) % 65521, (a + b + byte) % 65521], [1, 0]);
    return `RRT2:${Buffer.concat([body, Buffer.of(high >> 8, high, low >> 8, low)]).toString("base64")}`;
  }

  test.each([{ level: 0 }, { level: 9 }, { strategy: 4 }, { memLevel: 1 }])("any DEFLATE is read: %j", (options) => {
    expect(gameIn(paste(textOf(columnsOf(text), options)))).toEqual(expected);
  });

  test("a text that unpacks without end is refused", () => {
    expect(paste(textOf([Buffer.alloc(50_000_000), ...columnsOf(text).slice(1)])).log).toContain("make no sense");
  });

  test("nonsense under a right checksum gets a plain message, or gives recipes that load", () => {
    const small = dumpOf("2.0", item("gear"), recipe("gear", [some("plate", 2)]));
    const game = gameOf(small);
    const sound = pasteTextOf(
      tableFor(game, { gear: { ...takes({ ore: 7 }), ...batched(game.recipes.get("gear"), 3) } }),
    );
    const zip = collectionOf("2.0", [{ seeds: [sound] }]);
    const byte = fc.oneof(fc.nat(8), fc.nat(255), fc.constantFrom(...Buffer.from("0-.e")));
    const property = fc.property(fc.nat(3), fc.nat(200), byte, (column, at, value) => {
      const columns = columnsOf(sound);
      columns[column][at % columns[column].length] = value;
      const { error, log, raw } = loadMod(zip, small, { settings: { text: textOf(columns) } });
      expect([error, log]).toEqual([undefined, expect.not.stringContaining("its script failed")]);
      if (log.includes("has changed nothing")) expect(raw.recipe).toEqual(small.recipe);
      for (const { ingredients, results, energy_required = 1 } of Object.values(raw.recipe)) {
        expect(energy_required).toBeGreaterThan(0.001);
        for (const { type, name, amount } of [...Object.values(ingredients), ...results]) {
          expect([raw[type][name].name, amount >= 1 && amount <= 65535]).toEqual([name, true]);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
