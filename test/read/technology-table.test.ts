import { expect, test } from "vitest";
import { placed, read, refusal } from "../support/read.js";

const TABLE = "fire|Fire: making it|5|-\n007|Spies|1/2|fire\nno|Refusal|20|fire,007\n";

test("rows become technologies in the order of the file", async () => {
  const { game } = await read(TABLE, "tree.txt");
  expect(
    [...game.technologies.values()].map(({ name, title, cost, prerequisites }) => [name, title, cost, prerequisites]),
  ).toEqual([
    ["fire", "Fire: making it", 5, []],
    ["007", "Spies", 0.5, ["fire"]],
    ["no", "Refusal", 20, ["fire", "007"]],
  ]);
});

test.each([
  ["comments and blank lines", `# a: b\n\n${TABLE.replace("|-", "|- # first")}\n\n`],
  ["a header", `ID|Name|Cost|Prerequisites\n${TABLE}`],
  ["spaces and CRLF", TABLE.replace(/[|,]/g, " $& ").replaceAll("\n", " \r\n")],
  ["an empty last cell", TABLE.replace("|-", "|")],
  ["a Markdown fence", `\`\`\`text\n${TABLE}\`\`\`\n`],
  ["a title, a header and tabs", `My tree\n\n${`id|name|cost|prerequisites\n${TABLE}`.replaceAll("|", "\t")}`],
  ["a header and commas", `id|name|cost|prerequisites\n${TABLE}`.replace("fire,007", '"$&"').replaceAll("|", ",")],
  ["other columns", `id|name|cost|prerequisites\n${TABLE}`.replace(/(.*)\|(.*)\|(.*)\|(.*)/g, "$3|note|$1|$4|$2")],
  ["semicolons and no header", TABLE.replaceAll("|", ";")],
  ["quoted cells", TABLE.replace(/[^|\n]+/g, '"$&"')],
  ["Markdown's bars", `|id|name|cost|needs|\n|---|---|--:|---|\n${TABLE.replace(/.+/g, "| $& |")}`],
])("a table with %s reads the same", async (_, text) => {
  expect((await read(text, "tree.yaml")).game).toStrictEqual((await read(TABLE, "tree.txt")).game);
});

test("every fault of a table comes at once", async () => {
  const problems = await refusal("fire|F|1,5|kiln\nkiln|K|2|fire, fier\nfire|F|1|-\npot|P\njar|J|1|pot");
  expect(problems.map(placed)).toEqual([
    "1:1 technology-cycle",
    "1:8 bad-number",
    "2:16 unknown-technology",
    "3:1 duplicate-key",
    "4:1 bad-row",
  ]);
  expect(problems[2].hint).toBe("fier: did you mean fire?");
});

test("a spreadsheet's total is pointed out, and a header alone is empty", async () => {
  expect((await read(`${TABLE}Total||25.5|`)).warnings.map(placed)).toEqual(["4:1 total-row"]);
  expect((await refusal("id|name|cost|prerequisites")).map(placed)).toEqual(["1:1 empty-file"]);
});

test("a set with bars in a name is no table", async () => {
  expect((await read("name: a|b|1|-\n")).game.name).toBe("a|b|1|-");
});

test("a cell may span lines, and faults after it keep their places", async () => {
  const table = 'id,name,cost,prerequisites\nfire,"Making\nfire",5,-\nkiln,Kiln,"1,000.5",fire\n';
  const { technologies } = (await read(table, "tree.csv")).game;
  expect([technologies.get("fire")?.title, technologies.get("kiln")?.cost]).toEqual(["Making fire", 1000.5]);
  expect((await refusal(`${table}pot,Pot,x,fire`, "tree.csv")).map(placed)).toEqual(["5:9 bad-number"]);
});

test("1.000 is refused beside semicolons, doubted beside tabs and one beside commas", async () => {
  const table = "id;name;cost;prerequisites\nfire;Fire;1.000;-";
  expect((await refusal(table)).map(placed)).toEqual(["2:11 bad-number"]);
  expect((await read(table.replaceAll(";", "\t"))).warnings.map(placed)).toEqual(["2:11 ambiguous-number"]);
  expect((await read(table.replaceAll(";", ","))).game.technologies.get("fire")?.cost).toBe(1);
});

test.each(['"Hot" fire', '"Hot', '6" of fire'])("a quote typed in %s is part of the title", async (title) => {
  const { technologies } = (await read(`fire|${title}|5|-\nkiln|Kiln|2|fire`)).game;
  expect([...technologies.values()].map(({ title }) => title)).toEqual([title, "Kiln"]);
});

test("a stray quote leaves the quoted cells after it whole", async () => {
  const { technologies } = (await read('id,name,cost,needs\na,"A,1,-\nb,"B, b",2,"a"')).game;
  expect([...technologies.values()].map(({ title }) => title)).toEqual(['"A', "B, b"]);
});
