import { describe, expect, test } from "vitest";
import { checkGame } from "../../src/query/check/check.js";
import { writeSet } from "../../src/write/set.js";
import { csvOf } from "../../src/write/spreadsheets.js";
import { placed, read, refusal } from "../support/read.js";
import { linesOf, recipesIn, sheet } from "../support/sheet.js";

const PROSE =
  "recipe,ingredients,results,time\nboard,1 trunk,4 board,1\nrod,2 board,4 rod,0.5\nrake,3 board + 2 rod,1 rake,2\n";
const MEANT = ["board: 1 trunk > 4 board in 1", "rod: 2 board > 4 rod in 0.5", "rake: 3 board, 2 rod > 1 rake in 2"];

test.each([
  ["prose", PROSE],
  [
    "a title, empty rows and empty columns",
    `Tools: second draft,,\n,,,\n${PROSE.replace(/.+/g, ",$&,,").replace("\n", "\n,,,,\n")}`,
  ],
  ["semicolons and decimal commas", `sep=;\n${PROSE.replaceAll(",", ";").replace("0.5", "0,5")}`],
  ["tabs, CRLF and a byte-order mark", `\ufeff${PROSE.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`],
  ["Markdown", PROSE.replace(/.+/g, ",$&,").replaceAll(",", " | ").replace("\n", "\n|---|---|---|--:|\n")],
  ["synonyms and units", PROSE.replace(/.*/, "Recipe Name,INPUTS,Outputs,Craft time (s)").replace(",2\n", ",2 s\n")],
  ["amounts after names", PROSE.replace(/(\d) (\w+)/g, "$2 x$1")],
  ["bare amounts after every name", PROSE.replace(/(\d) (\w+)/g, "$2 $1")],
  ["commas, plurals and capitals", PROSE.replace("3 board + 2 rod", '"3x Boards, 2 × rods"')],
  ["a list on several lines", PROSE.replace("3 board + 2 rod", '"3 board\n2 rod"')],
  [
    "a yield beside the name",
    "item,qty,ingredients,time\nboard,4,trunk,1\nrod,4,2 board,0.5\nrake,1,3 board and 2 rod,2",
  ],
  [
    "ingredients under the heading recipe",
    "item,recipe,yield,time\nboard,1 trunk,4,1\nrod,2 board,4,0.5\nrake,3 board + 2 rod,1,2",
  ],
  [
    "goods under the heading name",
    "recipe,type,name,amount,time\nboard,in,trunk,1,1\nboard,out,board,4,\nrod,in,board,2,\nrod,out,rod,4,\nrake,in,board,3,2\nrake,in,rod,2,",
  ],
  ["no column of recipes", PROSE.replace(/^\w+,/gm, "")],
  [
    "numbered columns",
    "Recipe,Ingredient 1,Qty 1,Ingredient 2,Qty 2,Output,Output qty,Time\nboard,trunk,1,,,board,4,1\nrod,board,2,,,rod,4,.5\nrake,board,3,rod,2,rake,1,2",
  ],
  [
    "amounts first",
    "name,qty,input,qty,input,yield,time\nboard,1,trunk,,,4,1\nrod,2,board,,,4,1/2\nrake,3,board,2,rod,1,2",
  ],
  [
    "a row for each ingredient",
    "recipe,ingredient,amount,makes,time\nboard,trunk,1,4,1\nrod,board,2,4,0.5\nrake,board,3,1,2\nrake,rod,2,1,2",
  ],
  [
    "merged cells",
    "product,ingredient,amount,yield,time\nboard,trunk,1,4,1\nrod,board,2,4,0.5\nrake,board,3,1,2\n,rod,2,,",
  ],
  [
    "a row for each good",
    "recipe,side,good,amount,time\nboard,in,trunk,1,1\nboard,out,board,4,\nrod,in,board,2,0.5\nrod,out,rod,4,\nrake,in,board,3,2\nrake,in,rod,2,",
  ],
])("a sheet with %s", async (_, content) => {
  const { game, warnings } = await sheet(content);
  expect(linesOf(game)).toEqual(MEANT);
  expect([game.name, ...game.sources.keys()]).toEqual(["tools", "trunk"]);
  expect(warnings.map(({ message }) => message)).toEqual(['taken for resources: "trunk", which nothing makes']);
});

test("a name is one name however it is typed, and a total is left out", async () => {
  const { game, warnings } = await sheet(
    "recipe,side,good,amount,category\nCafé,in,bean,２,Bar\nCAFE\u0301.,out,cup,1,bar\nTotal,,,3,",
  );
  expect([linesOf(game), game.recipes.get("Café")?.categories]).toEqual([["Café: 2 bean > 1 cup in 0.5"], ["Bar"]]);
  expect(placed(warnings[0])).toBe("4:1 total-row");
});

test("chances, categories and technologies, with no fault found in their order", async () => {
  const loaded = await sheet(
    "Recipe,Ingredients,Results,Made in,Unlocked by\nsift,5 sand,2 gem (25%) + grit,sieve,mining\nring,gem,,,jewellery",
  );
  expect(linesOf(loaded.game)).toEqual(["sift: 5 sand > 2 gem at 0.25, 1 grit in 0.5", "ring: 1 gem > 1 ring in 0.5"]);
  expect(loaded.game.recipes.get("sift")?.categories).toEqual(["sieve"]);
  expect(loaded.game.technologies.get("jewellery")?.unlocks).toEqual(["ring"]);
  expect((await checkGame(loaded)).map(({ code }) => code)).toEqual(["sheet-resources"]);
});

test("a product listed twice has two recipes, and a known name stays whole", async () => {
  expect(
    await recipesIn('output,inputs\n"salt, fine",brine\n"salt, fine",2 rock\nkit 2,"3 salt, fine"\nbox,kit 2'),
  ).toEqual([
    "salt, fine: 1 brine > 1 salt, fine in 0.5",
    "salt, fine (2): 2 rock > 1 salt, fine in 0.5",
    "kit 2: 3 salt, fine > 1 kit 2 in 0.5",
    "box: 1 kit 2 > 1 box in 0.5",
  ]);
});

test("what only a loop makes is a resource, and what follows from it is not", async () => {
  const { game, warnings } = await sheet(
    "recipe,ingredients,results\nfill,oil + can,full\nempty,full,oil + can\ncan,tin,\ncrack,oil,gas\na,gas,\nb,gas,\nc,gas,",
  );
  expect([...game.sources.keys()]).toEqual(["tin", "oil"]);
  expect(warnings[0].message).toContain('"oil", which only loops make');
});

test("slips are pointed out, and a row with no ingredients declares a resource", async () => {
  const slipped = "recipe,ingredients,tme,yield\nTools,,\nboard,trunk,1,4\nrod,2 baord,1,4\n";
  const { warnings } = await sheet(slipped);
  expect(warnings.slice(0, 3).map(placed)).toEqual(["1:20 unread-column", "2:1 unread-row", "4:5 near-miss"]);
  expect(warnings[2].hint).toContain("did you mean board?");
  expect((await sheet(`${slipped}baord,,`)).warnings.map(({ code }) => code)).not.toContain("near-miss");
});

test.each([
  ["recipe;ingredient;amount\na;b;1.000", "2:5 bad-number", "cell C2 is 1.000, which may mean 1000 or 1"],
  ['recipe,ingredient,amount\n\n"a\nb",c,"1,500"', "4:6 bad-number", "cell C3"],
  ["recipe,ingredients\na,2 b\nc,a + wire 2", "3:3 bad-value", 'cell B3 has "wire 2"'],
  ["recipe,ingredients\na,2 b, 3 c", "2:8 bad-row", "cell C2 lies beyond"],
  ["recipe,ingredients\na,b\nA,c", "3:1 duplicate-key", "cell A3"],
  ["recipe,ingredient,time\na,b,1\na,c,2", "3:5 bad-value", "cell C3 and cell C2 disagree"],
  ["recipe,ingredient,amount\na,,2", "2:4 bad-row", "cell C2"],
  ["recipe,input,output,chance\na,b,c,25", "2:7 bad-number", "cell D2"],
  ["recipe,ingredient 1,ingredient 2,qty 3\na,b,c,2", "1:34 bad-header", "cell D1"],
  ["recipe,ingredients\na,b\u001b[0m", "2:3 bad-value", "cell B2 has a control character"],
  ["what,from\na,b", "1:1 bad-header", "headings"],
  ["recipe,ingredients\n", "1:1 empty-file", "no row with ingredients"],
])("%j is refused", async (content, place, words) => {
  const [problem] = await refusal(content, "tools.csv");
  expect([placed(problem), problem.message]).toEqual([place, expect.stringContaining(words)]);
});

test.each([
  ["0,5", "1.000", 1000],
  ["0,5", "1,250", 1.25],
  ["0.5", "1.000", 1],
  ["0.5", "1,250", 1250],
  ["1", "1\u00a0250", 1250],
  ["1", "1.250,5", 1250.5],
])("beside %s, %s is %d", async (other, text, amount) => {
  const { game } = await sheet(`recipe;ingredient;amount;time\na;b;${text};${other}`);
  expect(game.recipes.get("a")?.ingredients[0].amount).toBe(amount);
});

test("Excel's plain CSV is read with a warning", async () => {
  const { game, warnings } = await sheet(Buffer.from("recipe,ingredients\ncr\xeape,2 \x9cuf", "latin1"));
  expect(linesOf(game)).toEqual(["crêpe: 2 œuf > 1 crêpe in 0.5"]);
  expect(placed(warnings[0])).toBe("2:3 guessed-encoding");
});

test("Excel's Unicode text is read, however little of it is Latin", async () => {
  const rows = Array.from({ length: 80 }, (_, i) => `高级电路板组件${i}\t铁矿石一级品铜线圈塑料棒`);
  const { game } = await sheet(Buffer.from(`\ufeffrecipe\tingredients\n${rows.join("\n")}`, "utf16le"));
  expect([...game.sources.keys()]).toEqual(["铁矿石一级品铜线圈塑料棒"]);
});

test("a set extends a sheet, and a sheet written as a set is the same game", async () => {
  const { game } = await read("extends: tools.csv\nresources: { trunk: 3 }", "set.yaml", { "tools.csv": PROSE });
  expect([linesOf(game), game.goods.get("trunk")?.price]).toEqual([MEANT, 3]);
  const whole = (await sheet(PROSE)).game;
  expect((await read(writeSet(whole))).game).toEqual(whole);
});

describe("the CSV of a seed reads back", () => {
  test.each([
    "plain",
    "=sum(a)",
    "salt, fine; x2",
    '"big" kit 2',
    "a + b",
    "none",
    "-",
    "2 by 4",
    "007",
    "#1",
    "# 2 pencil",
    "'=a",
    "1-3 gem",
  ])("%s", async (name) => {
    const row = (takes: [string, number][], gives: [string, number][]) => ({
      ingredients: new Map(takes),
      results: new Map(gives),
      time: 1.125,
    });
    const recipes = new Map([
      [name, row([["ore", 1e-7]], [[name, 2]])],
      [
        "void",
        row(
          [
            [name, 1],
            ["ore", 3],
          ],
          [],
        ),
      ],
      ["free", row([], [["air", 1]])],
    ]);
    expect(await recipesIn(csvOf({ recipes } as never))).toEqual([
      `${name}: 1e-7 ore > 2 ${name} in 1.125`,
      `void: 1 ${name}, 3 ore >  in 1.125`,
      "free:  > 1 air in 1.125",
    ]);
  });
});
