import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { RandomizerError } from "../../src/model/errors.js";
import { checkGame } from "../../src/query/check/check.js";
import { compileFormula } from "../../src/query/plan/formula.js";
import { planOverview } from "../../src/query/plan/plan.js";
import { writeSet } from "../../src/write/set.js";
import { RECIPES, read } from "../support/read.js";
import { smallDump } from "../support/small-dump.js";

/** FUZZ_RUNS=20000 searches for longer. */
const OPTIONS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

const SET = readFileSync(`${RECIPES}examples/lighthouse.yaml`, "utf8");
const ADD_ON = {
  extends: "base.yaml",
  resources: { sand: 2 },
  recipes: { oar: { ingredients: ["plank"], unlockedBy: "sailing", reverses: "peg" } },
  remove: { recipes: ["flare"], technologies: ["optics"], resources: ["guano"], machines: ["desk"] },
};
const TABLE = "# id|name|cost|prerequisites\nfire|Fire|5|-\nkiln|Kilns|20|fire\npots|Pots|1/2|fire,kiln\n";
const SHEETS = [
  'recipe,ingredients,results,time,tech\nrod,"2 board, tar x3",4 rod + gem (5%),1.5,a\nrake,2 rod,,2 s,b\n',
  "recipe;side;good;qty;chance;fluid\nrod;in;tar;1,5;;yes\nrod;out;rod;2;0,5;no\nrake;in;rod;1;;\n",
  "item\tqty\tinput 1\tqty 1\tinput 2\tqty 2\nrod\t2\tboard\t1\ttar\t3\n",
];

function expectCoded(error: unknown) {
  if (!(error instanceof RandomizerError)) throw error;
  expect(error.problems.some(({ severity }) => severity === "error")).toBe(true);
  for (const { code, message } of error.problems) expect(`${code} ${message}`).toMatch(/^[a-z]+(-[a-z]+)* \S/);
}

/** Whatever is not refused with a code must be a whole game: one that can be checked and planned. */
async function expectGameOrCode(content: string | Uint8Array, file: string) {
  const loaded = await read(content, file, { "base.yaml": SET }).catch((error) => {
    expectCoded(error);
    expect(error.problems[0].file).toBeDefined();
  });
  if (!loaded) return;
  await checkGame(loaded, { all: true });
  try {
    planOverview(loaded.game);
  } catch (error) {
    expectCoded(error);
  }
  if (loaded.locate) expect((await read(writeSet(loaded.game, "json"), "a.json")).game).toStrictEqual(loaded.game);
}

const SPLINTERS = [
  ..."{}[]:,\"'|#&*!%?-\\\t\n\r\0 0é",
  "&a ",
  "*a",
  "<<: ",
  "!!set ",
  "!!omap ",
  "? ",
  "---\n",
  "/*",
  "\uFEFF",
];

function damagedText(text: string) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(8), fc.constantFrom("", ...SPLINTERS));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text));
}

type Tree = Record<string, unknown>;

function slotsOf(tree: unknown): [Tree, string][] {
  if (typeof tree !== "object" || tree === null) return [];
  return Object.entries(tree).flatMap(([key, value]) => [[tree as Tree, key], ...slotsOf(value)] as [Tree, string][]);
}

const ODD = [
  undefined,
  null,
  0,
  -1,
  0.5,
  1e308,
  1e-300,
  "",
  "inf",
  "1/0",
  "__proto__",
  "constructor",
  true,
  [],
  {},
  [[]],
  [null],
];

/** The same JSON with a few values replaced, by odd ones or by its own from elsewhere, or a few keys renamed. */
function damagedTree(original: unknown) {
  const slots = slotsOf(original);
  const value = fc.oneof(
    fc.constantFrom(...ODD),
    fc.constantFrom(...slots.map(([holder, key]) => holder[key])),
    fc.jsonValue(),
  );
  const renamed = fc.option(fc.constantFrom("__proto__", "", ...slots.map(([, key]) => key)), { freq: 2 });
  return fc.array(fc.tuple(fc.nat(slots.length - 1), value, renamed), { minLength: 1, maxLength: 3 }).map((edits) => {
    const tree = structuredClone(original);
    const copies = slotsOf(tree);
    for (const [index, replacement, name] of edits) {
      const [holder, key] = copies[index];
      if (name === null || Array.isArray(holder)) holder[key] = structuredClone(replacement);
      else
        Object.defineProperty(holder, name, {
          value: holder[key],
          enumerable: true,
          writable: true,
          configurable: true,
        });
    }
    return JSON.stringify(tree);
  });
}

function damagedBytes(bytes: Uint8Array) {
  return fc
    .tuple(fc.nat(bytes.length - 1), fc.nat(255), fc.boolean())
    .map(([at, byte, cut]) => (cut ? bytes.slice(0, at) : bytes.with(at, byte)));
}

test.each<[string, fc.Arbitrary<string | Uint8Array>, string]>([
  ["any bytes", fc.uint8Array(), "a"],
  [
    "any run of punctuation",
    fc
      .array(fc.constantFrom("recipes", "a", ": ", ...SPLINTERS), { maxLength: 30, size: "max" })
      .map((all) => all.join("")),
    "a",
  ],
  ["any JSON", fc.json(), "a.json"],
  ["a YAML set with slips", damagedText(SET), "a.yaml"],
  ["a JSON set with slips", damagedText(JSON.stringify(parse(SET))), "a.json"],
  ["a set with wrong values", damagedTree(parse(SET)), "a.json"],
  ["an add-on with wrong values", damagedTree(ADD_ON), "a.json"],
  ["a table with slips", damagedText(TABLE), "a.txt"],
  ...SHEETS.map(
    (sheet, i) => [`sheet ${i + 1} with slips`, damagedText(sheet), "a.csv"] as [string, fc.Arbitrary<string>, string],
  ),
  ["a dump with slips", damagedText(JSON.stringify(smallDump())), "a.json"],
  ["a dump with wrong values", damagedTree(smallDump()), "a.json"],
  ["a damaged gzip file", damagedBytes(new Uint8Array(gzipSync(TABLE))), "a.gz"],
])("%s gives a game or a coded error", async (_, contents, file) => {
  await fc.assert(
    fc.asyncProperty(contents, (content) => expectGameOrCode(content, file)),
    OPTIONS,
  );
});

test("any formula gives a number or a coded error", () => {
  const token = fc.constantFrom(..."L()+-*/^,.2 e", "min", "0x", "not ", "constructor", "null", "in");
  const property = fc.property(fc.array(token), (tokens) => {
    try {
      expect(compileFormula(tokens.join(""), "t")(2)).toBeTypeOf("number");
    } catch (error) {
      expectCoded(error);
    }
  });
  fc.assert(property, OPTIONS);
});
