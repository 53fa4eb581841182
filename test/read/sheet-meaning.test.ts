import { describe, expect, test } from "vitest";
import { read } from "../support/read.js";
import { errorsIn, recipesIn, sheet } from "../support/sheet.js";

const MADE = "recipe,ingredients,results\nbrick,2 clay,1 brick\n";

describe("a cell that is not wholly understood", () => {
  test.each([
    "2brick + 3clay",
    "2 brick / 3 clay",
    "2 sand 3 lime",
    "sand / lime",
    "1-3 sand",
    "1 to 3 sand",
    "sand x1-3",
    "~2 sand",
    "½ sand",
    "x2 sand",
    "(2) sand",
    "2 sand x3",
    "sand x4 lime x2",
    "sand 30/min",
    '"2 sand',
    "<b>2 sand</b>",
    "brick or stone",
    "2 bricks & stone",
    "clay/sand",
    "brick (any)",
    "any brick",
    "2 stacks of brick",
  ])("is refused: %s", async (cell) => {
    expect(await errorsIn(`${MADE}wall,${cell},1 wall`)).toEqual([expect.stringMatching(/^cell B3 is not understood/)]);
  });

  test.each([
    ["recipe,ingredients,results\nsift,5 sand,1-3 gem", "C2"],
    ["ingredients,output\n5 sand,1-3 gem", "B2"],
    ["recipe,input,output\nsplit,1 log,4plank", "C2"],
    ["recipe,side,good\nwall,in,2 brick", "C2"],
    ["recipe,ingredient,amount\nbrick,clay,2\nwall,brick or stone,4", "B3"],
  ])("is refused in %j", async (content, cell) => {
    expect(await errorsIn(content)).toEqual([expect.stringContaining(`cell ${cell} is not understood`)]);
  });

  test.each([
    "uranium-235",
    "H2O",
    "rod 2",
    "9mm case",
    "minecraft:wool:14",
    "salt and pepper",
    "clay (wet)",
    "steam (165°)",
  ])("is not seen in the name %s", async (name) => {
    expect(await recipesIn(`${MADE}wall,2 ${name},1 wall`)).toContain(`wall: 2 ${name} > 1 wall in 0.5`);
  });

  test.each([
    ["has a row of its own", "recipe,ingredients\nTier 2 core,\nbot,2 Tier 2 core"],
    ["has one among results", "results,ingredients\n1 Tier 2 core,\n1 bot,2 Tier 2 core"],
    ["is made and taken", "recipe,ingredients,results\nfuse,2 ore,1 Tier 2 core\nbot,2 Tier 2 core,"],
    ["stands beside its amount", "recipe,ingredient,amount\nbot,Tier 2 core,2"],
  ])("is a name where it %s", async (_, content) => {
    expect(await recipesIn(content)).toContain("bot: 2 Tier 2 core > 1 bot in 0.5");
  });
});

test.each([
  [
    "rates and no time, with a row that is a copy",
    "recipe,ingredient 0,ingredient 0 p_min,ingredient 1,ingredient 1 p_min,product,product p_min\nTile,Clay,30,,,Tile,15\nRoof,Tile,20,Tar,5,Roof,5\nRoof,Tile,20,Tar,5,Roof,5",
    ["Tile: 30 Clay > 15 Tile in 60", "Roof: 20 Tile, 5 Tar > 5 Roof in 60"],
  ],
  [
    "rounded rates and a time",
    "Item,Output/min,Time,Input 1,Per min,Byproduct,Per min\nFrame,3.33,18,Plate,6.67,,\nPlastic,20,6,Oil,30,Residue,15",
    ["Frame: 2 Plate > 1 Frame in 18", "Plastic: 3 Oil > 2 Plastic, 1.5 Residue in 6"],
  ],
  [
    "rates beside amounts",
    "Recipe,Cycle time,Input 1,Input 1 Qty,Input 1 /min,Output,Output Qty,Output /min\nPure,12,Ore,7,35,Ingot,13,65",
    ["Pure: 7 Ore > 13 Ingot in 12"],
  ],
  [
    "lists of rates",
    "Recipe,Inputs (per min),Outputs (per min),Time\nPlate,30 Ingot,20 Plate,6",
    ["Plate: 3 Ingot > 2 Plate in 6"],
  ],
  [
    "a wiki's rates and times",
    'Recipe,Ingredients,Made in,Products\nPlate,3 × Ingot 30 / min,Press,2 × Plate (20/min)\nFuel,6 m³ Oil,"Refinery\n4 sec",4 Fuel',
    ["Plate: 3 Ingot > 2 Plate in 6", "Fuel: 6 Oil > 4 Fuel in 4"],
  ],
  ["a plural in a heading", "Recipe,Ingredient/s,Time\nPlate,3 Ingot,6", ["Plate: 3 Ingot > 1 Plate in 6"]],
  [
    "ids and colons",
    "output_item_id,materials,output_quantity\ntorch,minecraft:coal:1 stick:2,4",
    ["torch: 1 minecraft:coal, 2 stick > 4 torch in 0.5"],
  ],
  [
    "a crafting grid",
    "result,input 1,input 2,input 3,input 4\nbricks,brick,brick,brick,brick\npick,plank,stick,,stick",
    ["bricks: 4 brick > 1 bricks in 0.5", "pick: 1 plank, 2 stick > 1 pick in 0.5"],
  ],
  ["a by-product alone", "recipe,ingredients,by-product\ntile,2 clay,1 dust", ["tile: 2 clay > 1 tile, 1 dust in 0.5"]],
  [
    "a yield and a by-product",
    "recipe,ingredients,yield,byproduct,qty\ntile,2 clay,4,dust,3",
    ["tile: 2 clay > 4 tile, 3 dust in 0.5"],
  ],
  ["a by-product first", "waste,product,inputs\ndust,tile,2 clay", ["tile: 2 clay > 1 tile, 1 dust in 0.5"]],
  [
    "a row for a by-product",
    "recipe,side,good,amount\ntile,in,clay,2\ntile,by-product,dust,3",
    ["tile: 2 clay > 1 tile, 3 dust in 0.5"],
  ],
  [
    "chemical formulas",
    "recipe,ingredients\nCO,2 C + 1 O\nCo,2 ore\nmagnet,2 Co + Cs + ORE",
    ["CO: 2 C, 1 O > 1 CO in 0.5", "Co: 2 ore > 1 Co in 0.5", "magnet: 2 Co, 1 Cs, 1 ore > 1 magnet in 0.5"],
  ],
  [
    "a price and row numbers",
    ",item,ingredients,price\n0,a,b,5\n1,c,d,9\n2,e,f,7",
    ["a", "c", "e"].map((name) => expect.stringContaining(`> 1 ${name}`)),
  ],
])("a sheet with %s", async (_, content, meant) => {
  expect(await recipesIn(content)).toEqual(meant);
});

test.each([
  [
    "recipe,input,Menge,output,yield\na,b,2,a,1",
    /^cell C1 .*nothing gives the amounts under "input".*--column "Menge=amount"/,
  ],
  ["recipe,ingredients,per craft\na,2 b,4", /^cell C1 .*amounts of what each recipe makes/],
  ["item,material,cost\na,b,4", /^cell C1 .*holds numbers/],
  ["recipe,ingredients,time (ticks)\na,2 b,60", /^"time \(ticks\)" in cell C1 .*=time \(1\/20 s\)/],
  ["recipe,ingredients,time (days)\na,2 b,3", /in cell C1 gives times in "days"/],
  ["recipe,input,input per min\na,b,30", /^cell A2 has no rate for "a"/],
  ["recipe,ingredients\na,2 b\na,3 b", /^cell A3 names the recipe "a" a second time/],
])("%j is refused", async (content, error) => {
  expect(await errorsIn(content)).toEqual([expect.stringMatching(error)]);
});

test("formulas are no slips for each other, and a slip gets no advice that only a set can follow", async () => {
  const { warnings } = await sheet("recipe,ingredients,results\na,C,CO\nb,ore,Co\nmagnet,Co,magnit");
  expect(warnings.filter(({ code }) => code === "near-miss").map(({ hint }) => hint)).toEqual([
    "magnit: did you mean magnet?",
  ]);
});

describe("saying what a column holds", () => {
  const GERMAN = "Meine Rezepte;;\nRezept;Zutat 1;Menge 1;Zutat 2;Menge 2;Ticks;Glück\nRechen;Brett;3;Stab;2;3;7";
  const BY_HEADING = {
    rezept: "recipe",
    Zutat: "ingredient",
    Menge: "amount",
    Ticks: "time (1/20 s)",
    Glück: "ignore",
  };

  test.each([
    BY_HEADING,
    { A: "recipe", B: "ingredient", C: "amount", D: "input", E: "qty", F: "time (0.05 s)", G: "ignore" },
  ])("by %j", async (columns) => {
    expect(await recipesIn(GERMAN, { columns })).toEqual(["Rechen: 3 Brett, 2 Stab > 1 Rechen in 0.15"]);
    expect((await sheet(GERMAN, { columns })).warnings.map(({ code }) => code)).toEqual(["sheet-resources"]);
  });

  test("wins over a heading that is known", async () => {
    const content = "name,ingredients,time,real\ntorch,coal,1,4\ntorch,tar,1,5";
    expect(await recipesIn(content, { columns: { name: "result", real: "time" } })).toEqual([
      "torch: 1 coal > 1 torch in 4",
      "torch (2): 1 tar > 1 torch in 5",
    ]);
  });

  test("reaches a sheet that a set extends", async () => {
    const { game } = await read("extends: a.csv", "set.yaml", { "a.csv": GERMAN }, { columns: BY_HEADING });
    expect([...game.recipes.keys()]).toEqual(["Rechen"]);
  });

  test.each([
    [GERMAN, { Rezpt: "recipe" }, /no column "Rezpt".*did you mean Rezept/],
    [GERMAN, { Rezept: "Rezept" }, /cannot hold "Rezept".*by-product/],
    [GERMAN, { Rezept: "recipe" }, /lacks a column of ingredients/],
    ["tile,2 clay\nroof,3 tile", { A: "recipe", B: "ingredients" }, /cell B1 .* is a recipe and not the header/],
    ["resources: { ore: 1 }", { A: "recipe" }, /--column is for a sheet/],
  ])("is refused where it cannot be so: %#", async (content, columns, error) => {
    expect(await errorsIn(content, { columns })).toEqual([expect.stringMatching(error)]);
  });
});
