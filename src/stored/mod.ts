import * as z from "zod";
import { badInput } from "../model/errors.js";
import type { GoodId } from "../model/game.js";
import { mapping } from "../read/set/values.js";
import { sameRow } from "../table/compare.js";
import { type Amounts, type Row, type Table, tidy } from "../table/table.js";
import { TABLE_FILE } from "../write/mod/contents.js";
import { type Entry, linksOf, type Stack } from "../write/mod/entries.js";
import { type ModZip, readLuaData } from "./zip.js";

const stacks = z.array(z.tuple([z.string(), z.number()]));
const now = mapping({ ingredients: stacks.optional(), batch: z.number().optional(), time: z.number() });
const entries = z.array(mapping({ name: z.string(), returns: stacks.optional(), now: now.optional() }));
const seedFile = mapping({
  parts: z.int().min(0).max(1000),
  prerequisites: z.array(z.array(z.string())).default([]),
});

/** The game reads the Lua and not the table, so the table of a zip counts only if the Lua has the same recipes. */
export function refuseOtherLua(zip: ModZip, table: Table): void {
  const { recipes, original, factorio } = table;
  const refuse = (path: string): Error => {
    const hint = `Unpack ${TABLE_FILE}, make the edit there, and give that file instead.`;
    const message = `${path} is not what the ${TABLE_FILE} beside it gives: one was edited`;
    return badInput("bad-zip", message, { file: zip.file, hint });
  };
  const seed = readLuaData(zip, "seed.lua", seedFile);
  if (JSON.stringify(seed.prerequisites) !== JSON.stringify(linksOf(table))) throw refuse("seed.lua");
  const fluids = new Set(factorio?.fluids);
  const reader = entryReader((good) => fluids.has(good));
  for (let part = 1; part <= seed.parts; part++) {
    const path = `recipes-${part}.lua`;
    for (const entry of readLuaData(zip, path, entries)) {
      const [row, before] = [recipes.get(entry.name), original?.get(entry.name)];
      if (!row || !before || !sameRow(reader.now(entry, before), row)) throw refuse(path);
    }
  }
}

/** Turns the mod's entries back into rows. `has` tells the game's goods, among which a fluid may keep its prefix. */
export function entryReader(has: (good: GoodId) => boolean): {
  was(entry: Entry): Row | undefined;
  now(entry: Entry, before: Row): Row;
} {
  const amountsOf = (stacks: Stack[]): Amounts =>
    new Map(stacks.map(([key, amount]) => [has(key) ? key : key.slice(key.indexOf("/") + 1), amount]));
  return {
    was: ({ was }) =>
      was && { ingredients: amountsOf(was.ingredients), results: amountsOf(was.results), time: was.time },
    now({ now, returns }, before) {
      if (!now) return before;
      const batched = new Map([...before.results].map(([good, amount]) => [good, tidy(amount * (now.batch ?? 1))]));
      const ingredients = now.ingredients ? amountsOf(now.ingredients) : before.ingredients;
      return { ingredients, results: returns ? amountsOf(returns) : batched, time: now.time };
    },
  };
}
