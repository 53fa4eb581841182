/** Holds the mod's Lua against the game's official definitions, as typed-factorio has them. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import luaparse from "luaparse";
import { describe, expect, test } from "vitest";
import { COLLECTION_SCRIPTS, COMMON_SCRIPTS, SEED_SCRIPTS } from "../../src/lua/index.js";
import { modOf } from "../../src/write/mod/index.js";
import { pasteTextOf } from "../../src/write/paste-text.js";
import { ROOT, scratch } from "../support/cli.js";
import { dumpOf, fluid, gameOf, items, liquid, proto, recipe, SPACE, some } from "../support/dump.js";
import { loadMod, playMod } from "../support/lua.js";
import { collectionOf } from "./collections.js";
import { batched, tableFor, takes } from "./tables.js";

const VERSIONS = ["1.1", "2.0", "2.1"];
const definitionsOf = (version) => join(ROOT, "node_modules", `typed-factorio-${version}`);

/** What the compiler has against some statements, each with the statement. */
function complaints(version, statements: string[]) {
  const lines = [
    'import type * as prototype from "factorio:prototype";',
    'import type * as runtime from "factorio:runtime";',
    'import type * as setting from "factorio:settings";',
    "declare const playerIndex: runtime.PlayerIndex;",
    "declare function shapeOf<T>(official: T): (ours: T) => void;",
    ...new Set(statements.map((statement) => `${statement};`)),
  ];
  const typeRoots = [join(ROOT, "node_modules")];
  const compilerOptions = { strictNullChecks: false, skipLibCheck: true, noEmit: true, lib: ["es2023"], typeRoots };
  const files = ["uses.ts", join(definitionsOf(version), "runtime/index.d.ts")];
  const cwd = scratch({ "uses.ts": lines.join("\n"), "tsconfig.json": JSON.stringify({ compilerOptions, files }) });
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], { cwd, encoding: "utf8" });
  const found = (stdout + stderr).split("\n").filter((line) => /^\S/.test(line));
  return found.map((line) => `${line} ${lines[Number(/^uses\.ts\((\d+)/.exec(line)?.[1]) - 1]}`);
}

/** A game in which the seed takes every turn that writes a key. Its patch has other amounts than the seed expects. */
function worldOf(version) {
  const kind = (name) => (version === "2.1" ? { categories: [name] } : { category: name });
  const chance = (value) => ({ [version === "2.1" ? "independent_probability" : "probability"]: value });
  const catalyst = version === "1.1" ? { catalyst_amount: 1 } : { ignored_by_productivity: 1, ignored_by_stats: 1 };
  const body = { ingredients: [["plate", 2]], result: "rod" };
  const dump = (odds) =>
    dumpOf(
      version,
      version === "1.1" ? [] : SPACE,
      items("gear", "rod"),
      ["oil", "water"].map((name) => fluid(name)),
      recipe("gear", [liquid("oil", 5, { fluidbox_index: 2 })], {
        ...kind("wet"),
        results: [some("gear", 2, catalyst), liquid("water", 1), some("ore", 1, chance(odds))],
      }),
      version === "1.1"
        ? proto("recipe", "rod", { normal: body, expensive: body })
        : [
            recipe("rod", [some("plate", 2)]),
            recipe("rod-recycling", [some("rod", 1)], { ...kind("recycling"), results: [some("plate", 1)] }),
          ],
      ["a", "b"].map((name) => proto("technology", name, { unit: { count: 1, time: 1, ingredients: [["ore", 1]] } })),
    );
  const game = gameOf(dump(0.5));
  const changes = {
    gear: { ...takes({ oil: 1, water: 2, ore: 1 }), ...batched(game.recipes.get("gear"), 3) },
    rod: { ...takes({ ore: 7 }), ...batched(game.recipes.get("rod"), 2) },
    "rod-recycling": { results: [{ good: "ore", amount: 7 / 8 }] },
  };
  return { raw: dump(0.4), table: tableFor(game, changes, { prerequisites: { b: ["a"] } }) };
}

describe.each(VERSIONS)("in %s", (version) => {
  test("every prototype that the mods write, and every call that they make, is as the game defines it", () => {
    const { raw, table } = worldOf(version);
    const collection = collectionOf(version, [{ seeds: [pasteTextOf(table)] }], ["balanced", "chaos"]);
    const mods = table.factorio.mods;
    const runs = [[modOf(table).bytes], [collection], [collection, { seed: 9 }]].map(([zip, settings]) => {
      const loaded = loadMod(zip, raw, { mods, settings });
      const steps = ["init", "create", "join", "configuration", "command", "console"];
      const played = playMod(zip, loaded.raw, settings ? [...steps, "click"] : steps, "raw.recipe.plate = nil");
      expect([loaded.error, played.log]).toEqual([undefined, expect.not.stringMatching(/\.lua:/)]);
      return { ...loaded, calls: played.calls };
    });
    const written = (module, groups) =>
      Object.entries(groups).flatMap(([type, group]) =>
        Object.entries(group)
          .filter(([name, one]) => JSON.stringify(sorted(one)) !== JSON.stringify(sorted(raw[type]?.[name])))
          // The game ignores keys that it does not know, which is what this one relies on.
          .map(
            ([, { randomized_by: _, ...one }]) =>
              `(${JSON.stringify(one, version === "1.1" ? withRanges : undefined)}) satisfies ${module}.PrototypeMap["${type}"]`,
          ),
      );
    const statements = runs.flatMap((run) => [
      ...written("prototype", run.raw),
      ...written("setting", run.settings),
      ...run.calls,
    ]);
    for (const use of ['["recipe"]', '["technology"]', '["int-setting"]', "add_command", "destroy", '["products"]']) {
      expect(statements.join()).toContain(use);
    }
    const slips = [
      '({ type: "recipe", name: "x", energy: 1 }) satisfies prototype.PrototypeMap["recipe"]',
      'game["get_player"](playerIndex)["say"]("x")',
    ];
    // The slips show that the compiler is looking.
    expect(complaints(version, [...statements, ...slips])).toEqual(slips.map((slip) => expect.stringContaining(slip)));
  });
});

/** The definitions of 1.1 ask for a range in every product, where the game needs one only without an amount. */
function withRanges(key, value) {
  return key === "results" ? value.map((one) => ({ amount_min: one.amount, amount_max: one.amount, ...one })) : value;
}

/** Lua keeps no order of keys, and has one empty table for lists and maps. */
function sorted(value) {
  if (typeof value !== "object") return value;
  return Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, entry]) => [key, sorted(entry)]);
}

/** Fields of the mod's own tables. */
const OWN = `batch changed compared differing entries greeting has_no_seed hash incompatible kind now obstacles official
  parts patch preset presets randomized_by recipes recycling remedy restored restored_goods returns seed set sets
  tooltips version warning was weights words mods`;

/** What the mod handles of the game's. Each name here may have several kinds, as for items and fluids. */
const HANDLED = new RegExp(
  `^(${[
    "Data|Prototype(Base)?|(Recipe|Technology)(Prototype|Data)|TechnologyUnit|(Item|Armor)Prototype|TipsAndTricksItem",
    "(Item|Fluid)(Ingredient|Product)Prototype|ProductPrototypeBase|SharedProbabilityDefinition|PrototypeMap",
    "\\w+SettingDefinition|ModSetting|Lua(Settings|Bootstrap|CommandProcessor|GameScript|RecipePrototype|Control|Player)",
    "Lua(Gui|Style)|(Base|Frame)Gui(Element|Spec)(Members)?|OnGuiClickEvent|PrintSettings|Color|LuaPrototypes",
  ].join("|")})$`,
);

function officialNames(version) {
  const files = ["prototype/generated/prototypes", "prototype/generated/types", "settings/types"].concat(
    ["classes", "concepts", "events", "defines"].map((name) => `runtime/generated/${name}`),
  );
  const text = files.map((file) => readFileSync(join(definitionsOf(version), `${file}.d.ts`), "utf8")).join("\n");
  const blocks = [...text.matchAll(/^ {2}(?:export )?interface (\w+).*?\n {2}}/gms)];
  const members = blocks.flatMap(([body, name]) =>
    HANDLED.test(name) ? [...body.matchAll(/^ {4}(?:readonly |get |set )?"?([\w-]+)"?\??[:(<]/gm)] : [],
  );
  return [...members, ...text.matchAll(/const (on_\w+): EventId/g)].map(([, name]) => name);
}

// The runs above show what is written and called. This also finds a key that is only read, or only on a rare turn.
test("every key that the Lua names is its own, or one that some version of the game defines", () => {
  const [named, known] = [
    new Set(),
    new Set([...OWN.split(/\s+/), ...VERSIONS.flatMap(officialNames), "base", "events"]),
  ];
  const isLibrary = (base) => /^(bit32|math|string|table)$/.test(base.name);
  for (const [, source] of [...COMMON_SCRIPTS, ...SEED_SCRIPTS, ...COLLECTION_SCRIPTS]) {
    const onCreateNode = (node) => {
      if (node.type === "MemberExpression" && node.indexer === "." && !isLibrary(node.base))
        named.add(node.identifier.name);
      if (node.type === "TableKeyString") named.add(node.key.name);
      if (node.type === "StringLiteral" && /^"[a-z]+(_[a-z]+)+"$/.test(node.raw)) named.add(node.raw.slice(1, -1));
    };
    luaparse.parse(source, { luaVersion: "5.2", onCreateNode });
    for (const [, name] of source.matchAll(/^\s*(?:function \w+|words|tell|game_data)\.(\w+)(?:\(| = )/gm))
      known.add(name);
  }
  expect([...named]).toEqual(expect.arrayContaining(["fluidbox_index", "ignored_by_stats", "on_player_created"]));
  expect([...named].filter((name) => !known.has(name))).toEqual([]);
});
