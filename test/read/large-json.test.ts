import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readDump } from "../../src/read/dump/index.js";
import { parseLargeJson } from "../../src/read/dump/large-json.js";
import { LIMITS } from "../../src/read/limits.js";
import { placed, read, refusal } from "../support/read.js";
import { smallDump } from "../support/small-dump.js";

const TEXT = JSON.stringify(smallDump(), null, 2);

test("parsing in pieces gives what JSON.parse gives", () => {
  const property = fc.property(fc.dictionary(fc.string(), fc.jsonValue({ depthSize: "max", maxDepth: 5 })), (value) => {
    const text = JSON.stringify(value);
    expect(parseLargeJson(new TextEncoder().encode(text), "a.json")).toEqual(JSON.parse(text));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ["plain", TEXT],
  ["gzipped", gzipSync(TEXT)],
  ["with a byte-order mark", `\uFEFF${TEXT}`],
  ["in UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
])("a dump %s is told by its content, and keeps the mods that its sprites name", async (_, content) => {
  const { game } = await read(content, "pack.txt");
  expect(game).toStrictEqual(readDump(smallDump(), "pack.txt").game);
  expect(game.factorio?.mods).toEqual(["mixers", "shadows"]);
});

test.each([0, LIMITS.textBytes])("a damaged dump is refused at its line, with %d bytes more", async (padding) => {
  const dump = (recipe: string) => `{"item": {},${" ".repeat(padding)}\n"recipe": {\n"a": ${recipe}`;
  expect((await refusal(dump('{"time": 1'), "a.json")).map(placed)).toEqual(["3:16 cut-off"]);
  expect(await refusal(dump('{"time": one}}}'), "a.json")).toMatchObject([{ code: "syntax", line: 3 }]);
});
