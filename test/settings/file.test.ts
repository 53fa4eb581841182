import { expect, it } from "vitest";
import { readSettingsFile } from "../../src/read/settings-file.js";

const read = (content: string | Uint8Array, file = "run.yaml") =>
  readSettingsFile(Buffer.from(content as string), file);

const CLEAN = "preset: gentle\ncost-tolerance: 0.2\nores: false\nban: [no, 007, железо]\nprices:\n  constructor: 2\n";
const MEANT = {
  preset: "gentle",
  costTolerance: 0.2,
  ores: false,
  ban: ["007", "no", "железо"],
  prices: { constructor: 2 },
};

it.each([
  ["clean", CLEAN],
  ["with a byte-order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["with other spellings", CLEAN.replace("cost-tolerance: 0.2", 'Cost_Tolerance: "20%"').replace("false", "No")],
  ["with its format", `format: 1\n${CLEAN}`],
  ["as JSON", JSON.stringify(MEANT)],
])("reads a file %s", (_, content) => {
  expect(JSON.stringify(read(content))).toBe(JSON.stringify(MEANT));
});

it("takes a file of comments as the defaults", () => {
  expect(read("# reach: order\n")).toEqual({});
});

it("gives every fault with its file, line and hint", () => {
  const faulty = () => read("reach: order\nkeeep: a\nprices:\n  coal: 1,5\nreach: branch\n");
  expect(faulty).toThrow(/run.yaml:2:1: error unknown-setting: .*\n.*did you mean keep\?/);
  expect(faulty).toThrow(/run.yaml:4:3: error bad-setting: prices > coal .*\n.*ambiguous/);
  expect(faulty).toThrow(/run.yaml:5:1: error duplicate-key/);
});

it.each([
  ["reach:order\n", /run.yaml:1:1: .*\n.*space after the colon/],
  ["keep: [a\n", /run.yaml:\d+:\d+: error syntax/],
  ["keep:\n  - *-science-pack\n", /run.yaml:2:\d+: .*quot/is],
  ["\n", /run.yaml: error empty-file/],
  ["format: 2\n", /run.yaml:1:9: error unknown-format/],
])("refuses %j", (content, message) => {
  expect(() => read(content)).toThrow(message);
});
