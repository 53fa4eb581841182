import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { read, refusal } from "../support/read.js";

test.each([
  ["a PNG image", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  [
    "Factorio's list of mods",
    '\ufeff{\n  "mods":\n  [\n    {\n      "name": "base",\n      "enabled": true\n    }\n  ]\n}',
  ],
  ["the report of a seed", "<!doctype html>\n<html><script>a||b|c|d</script>"],
  ["the info.json of a mod", '{"name": "m", "version": "1.0.0", "factorio_version": "2.0"}'],
  ["the Lua of a mod", "-- mine\ndata:extend({})"],
  ["a workbook", zipSync({ "[Content_Types].xml": new Uint8Array(1) })],
])("%s is named for what it is", async (what, content) => {
  expect(await refusal(content, "dropped")).toMatchObject([
    { code: "not-a-set", message: expect.stringContaining(what) },
  ]);
});

test("a set may start with its mods", async () => {
  expect((await read('{"mods": ["m"], "factorio": "2.0"}')).game.factorio?.mods).toEqual(["m"]);
});
