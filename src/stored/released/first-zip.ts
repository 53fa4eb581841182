/** The first release's mods hold no table, but their Lua and their description hold nearly all of one. */

import * as z from "zod";
import type { Generators } from "../../../migrations/generators.js";
import type { GoodId } from "../../model/game.js";
import { compareText } from "../../model/queries.js";
import { mapping } from "../../read/set/values.js";
import { SEED_MOD_NAME } from "../../table/name.js";
import { type Amounts, type ModFacts, type Row, TABLE_FORMAT, tidy } from "../../table/table.js";
import { type ModZip, readLuaData } from "../zip.js";
import { type ReleasedTable, releasedDigest } from "./table.js";

// Lua writes an empty mapping as an empty list.
const amounts = z.union([z.map(z.string(), z.number()), z.tuple([]).transform(() => new Map<string, number>())]);
const stack = mapping({
  type: z.enum(["item", "fluid"]),
  name: z.string(),
  amount: z.number(),
  probability: z.number().default(1),
  extra_count_fraction: z.number().default(0),
}).transform(
  (one) => [`${one.type}/${one.name}`, tidy(one.amount * one.probability + one.extra_count_fraction)] as const,
);
const stacks = z.array(stack).transform((list) => new Map(list));
const entry = mapping({
  name: z.string(),
  was: mapping({ ingredients: amounts, results: amounts, time: z.number() }),
  now: mapping({
    ingredients: stacks.optional(),
    batch: z.number().default(1),
    results: stacks.optional(),
    time: z.number(),
  }).optional(),
});
const seedFile = mapping({
  name: z.string().regex(SEED_MOD_NAME),
  version: z.enum(["1.1", "2.0", "2.1"]),
  mods: z.array(z.string()),
  parts: z.int().min(0).max(1000),
});
const infoFile = z.object({ description: z.string() });

type FirstEntry = z.output<typeof entry>;

const DESCRIPTION = /^Random recipes for (.*?), seed (.*)\.\n(?:Hash: (.*)\nCode: (.*))?/;

export function tableOfFirstZip(zip: ModZip, generators: Generators): ReleasedTable {
  const { name, version, mods, parts } = readLuaData(zip, "seed.lua", seedFile);
  const paths = Array.from({ length: parts }, (_, part) => `recipes-${part + 1}.lua`);
  const entries = paths.flatMap((path) => readLuaData(zip, path, z.array(entry)));
  const { description } = zip.read("info.json", (text) => infoFile.parse(JSON.parse(text)));
  const contents = {
    generator: 1,
    ...identityIn(description, generators),
    ...gameIn(entries, { version, mods, weights: readLuaData(zip, "weights.lua", amounts) }),
  };
  // The name's own digest took in goods that no recipe mentions, which the mod does not list.
  return { format: TABLE_FORMAT, name, digest: releasedDigest(contents), ...contents };
}

function identityIn(
  description: string,
  generators: Generators,
): Pick<ReleasedTable, "seed" | "hash" | "set" | "settings"> {
  const [, name = "", shown = "", hash, code = ""] = DESCRIPTION.exec(description) ?? [];
  try {
    const { seed, set, fingerprint, settings } = generators.readCode(code);
    return { seed, hash, set: { name: set, fingerprint }, settings };
  } catch {
    // The description cuts a long code short, and an edited table's has none.
    return { seed: shown, hash, set: { name, fingerprint: "" } };
  }
}

function gameIn(
  entries: FirstEntry[],
  { version, mods, weights }: Pick<ModFacts, "version" | "mods" | "weights">,
): Required<Pick<ReleasedTable, "recipes" | "original" | "factorio">> {
  const lists = entries.flatMap(({ was, now }) => [was.ingredients, was.results, now?.ingredients, now?.results]);
  const keys = new Set([...lists.flatMap((list) => [...(list?.keys() ?? [])])]);
  for (const item of weights.keys()) keys.add(`item/${item}`);
  const goodOf = (key: string): GoodId => {
    const name = key.slice(key.indexOf("/") + 1);
    return key.startsWith("fluid/") && keys.has(`item/${name}`) ? key : name;
  };
  const goods = (type: string): GoodId[] =>
    [...keys].flatMap((key) => (key.startsWith(type) ? goodOf(key) : [])).sort(compareText);
  const byGood = (list: Amounts, times?: number): Amounts =>
    new Map([...list].map(([key, amount]) => [goodOf(key), tidy(amount * (times ?? 1))]));
  const rowOf = (was: Row, now?: FirstEntry["now"]): Row => ({
    ingredients: byGood(now?.ingredients ?? was.ingredients),
    results: byGood(now?.results ?? was.results, now?.batch),
    time: (now ?? was).time,
  });
  const recycling = entries.filter(({ now }) => now?.results).map(({ name }) => name);
  return {
    recipes: new Map(entries.map(({ name, was, now }) => [name, rowOf(was, now)])),
    original: new Map(entries.map(({ name, was }) => [name, rowOf(was)])),
    factorio: { version, mods, items: goods("item/"), fluids: goods("fluid/"), recycling, weights },
  };
}
