import { describe, expect, test } from "vitest";
import { modOf } from "../../src/write/mod/index.js";
import { pasteTextOf } from "../../src/write/paste-text.js";
import { dumpOf, fluid, gameOf, items, liquid, proto, recipe, some } from "../support/dump.js";
import { loadMod, playMod } from "../support/lua.js";
import { collectionOf } from "./collections.js";
import { batched, tableFor, takes } from "./tables.js";

const NEW_GAME = ["init", "create", "join"] as const;
const GREETING = [
  "Random recipes: seed 42 of tiny, hash: pipe, radar",
  "Staples: [item=ore] [fluid=water]",
  "Type /random-recipes to see this again.",
].join("\n");

function worldOf(version) {
  const kind = (name) => (version === "2.1" ? { categories: [name] } : { category: name });
  const chance = version === "2.1" ? { independent_probability: 0.5 } : { probability: 0.5 };
  const technology = (name) => proto("technology", name, { unit: { count: 1, time: 1, ingredients: [] } });
  const raw = dumpOf(
    version,
    items("gear", "rod", "pipe"),
    fluid("water"),
    recipe("rain", [], { ...kind("wet"), results: [liquid("water", 1)] }),
    ["gear", "rod"].map((name) => recipe(name, [some("plate", 2)], kind("wet"))),
    recipe("pipe", [some("plate", 1)], { results: [some("pipe", 1, chance)] }),
    version === "1.1"
      ? []
      : recipe("pipe-recycling", [some("pipe", 1)], { ...kind("recycling"), results: [some("plate", 1)] }),
    ["a", "b"].map(technology),
  );
  const game = gameOf(raw);
  const changes = {
    gear: takes({ ore: 2, water: 5 }),
    rod: takes({ ore: 3, water: 0.5, gear: 1 }),
    pipe: { ...takes({ ore: 7 }), ...batched(game.recipes.get("pipe"), 3) },
    "pipe-recycling": { results: [{ good: "ore", amount: 7 / 6 }] },
  };
  return { raw, table: tableFor(game, changes, { prerequisites: { b: ["a"] } }), plain: tableFor(game) };
}

const WAYS = {
  "its own mod": ({ table }) => [modOf(table).bytes, {}],
  "a collection": ({ table, plain }, version) => [
    collectionOf(version, [{ seeds: [plain, table].map((one) => pasteTextOf(one)) }]),
    { seed: 2 },
  ],
  "a pasted text": ({ table, plain }, version) => [
    collectionOf(version, [{ seeds: [pasteTextOf(plain)] }]),
    { text: `“${pasteTextOf(table)}”` },
  ],
};

function gameWith(way, version = "2.0") {
  const world = worldOf(version);
  const [zip, settings] = WAYS[way](world, version);
  const { raw } = loadMod(zip, world.raw, { settings });
  return (steps, later?: string) => playMod(zip, raw, steps, later && `local r = raw.recipe ${later}`);
}

describe.each(Object.keys(WAYS))("through %s", (way) => {
  test.each(["1.1", "2.0", "2.1"])("a new player of %s is greeted once, and warned of nothing", (version) => {
    expect(gameWith(way, version)(NEW_GAME)).toMatchObject({ chat: GREETING, screen: "", log: GREETING });
  });

  test("the command says it again, also on a server's console and in a save that was only loaded", () => {
    expect(gameWith(way)(["join", "command", "console"])).toMatchObject({ chat: GREETING, console: GREETING });
  });

  test.each([
    ['table.insert(r.gear.ingredients, {type = "item", name = "rod", amount = 1})', "gear has other ingredients"],
    ["r.gear.ingredients[1].amount = 9", "gear has other amounts"],
    ["r.pipe.results[1].amount = 1", "pipe has other amounts"],
    ["r.plate.energy_required = 4", "plate has another crafting time"],
    ["r.rod = nil", "rod is missing"],
    ['r["pipe-recycling"].results[1].name = "plate"', "pipe-recycling has other results"],
    ["raw.technology.b.prerequisites = {}", "b lacks the prerequisite a"],
  ])("players are told when a later mod does %s", (later, line) => {
    const { chat, log } = gameWith(way)(NEW_GAME, later);
    expect(chat).toMatch(new RegExp(`impossible to finish\\.\\n  ${line}\\nTo fit the seed.*randomize port`));
    expect(log).toContain(line);
  });
});

test("when a save's mods have changed, those who are there are told, and so are those who join later", () => {
  const times = (steps) => gameWith("its own mod")(steps, "r.rod = nil").chat.split("rod is missing").length - 1;
  expect([times(["create", "configuration"]), times(["configuration", "join"])]).toEqual([1, 1]);
});

describe("no error ends the game", () => {
  const play = gameWith("its own mod");

  test.each([
    ['sources["staples.lua"] = "return function() error(\'broken\') end"', "broken"],
    ['sources["words.lua"] = "error(\'broken\')"', "broken"],
  ])("%s only goes to the log", (fault, message) => {
    expect(play([...NEW_GAME, "configuration", "command", "console"], fault).log).toContain(message);
  });

  test("nor does another mod's command of the same name", () => {
    const { chat, log } = play(NEW_GAME, 'taken_command = "random-recipes"');
    expect([chat, log]).toEqual([GREETING, expect.stringContaining("the command exists")]);
  });
});

describe.each(["1.1", "2.0", "2.1"])("a collection of %s with no seed in play", (version) => {
  const { raw, table } = worldOf(version);
  const zip = collectionOf(version, [{ seeds: [pasteTextOf(table)] }]);
  const play = (steps) => playMod(zip, loadMod(zip, raw, { settings: { seed: 250 } }).raw, steps);

  test.each([[NEW_GAME], [["create", "configuration", "join"]]])("says why in a window, after %j", (steps) => {
    const { screen, chat, log } = play(steps);
    expect(screen).toMatch(/^Random recipes: the chosen seed is not in play\n[^\n]*no seed 250.*Mod settings[^\n]*$/s);
    expect(chat).toContain("no seed 250");
    expect(`${chat} ${log}`).not.toMatch(/hash|\.lua:/);
  });

  test("lets the player close it, and open it again", () => {
    expect(play([...NEW_GAME, "click"]).screen).toBe("");
    expect(play([...NEW_GAME, "click", "command"]).screen).toContain("no seed 250");
  });
});

test("the greeting names the preset, and shows a seed's own words as plain text", () => {
  const raw = dumpOf("2.0");
  const text = pasteTextOf(tableFor(gameOf(raw), {}, { seed: "[img=item/ore] 100%" }));
  const zip = collectionOf("2.0", [{ seeds: [text] }], ["balanced", "chaos"]);
  const { chat } = playMod(zip, loadMod(zip, raw, { settings: { preset: "chaos" } }).raw, ["create"]);
  expect(chat).toMatch(/^Random recipes: seed \(img=item\/ore\) 100% \(chaos\) of tiny, hash: pipe, radar\nType/);
});
