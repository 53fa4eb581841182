/** Makes a table whole: with its code, its name and the digest that shows a later edit. */

import { sha256 } from "@noble/hashes/sha2";
import type { Game, Recipe } from "../model/game.js";
import { addedPrerequisites } from "../model/prerequisites.js";
import { compareText, sortedByName } from "../model/queries.js";
import type { Roll } from "../model/roll.js";
import { type Contents, encodeCode, nameOfCode } from "./code/code.js";
import { fingerprint, numberText } from "./fingerprint.js";
import { digestOf } from "./name.js";
import {
  type Amounts,
  type FullTable,
  factsOf,
  inOrder,
  type Origin,
  type Row,
  rowsOf,
  TABLE_FORMAT,
} from "./table.js";
import { FIRST_VERSION } from "./version.js";

const HASH_WORDS = 4;

/** What a seed is known by. A new seed has none of it yet. */
export type Identity = Partial<Pick<FullTable, "name" | "version" | "code">>;

/** A seed as the rows that it changed. A recipe that is left out stays, and one that the set lacks is passed over. */
type SeedRows = Pick<FullTable, "seed" | "settings" | "recipes" | "prerequisites" | "hash"> & Pick<Origin, "builtIn">;

export function tableOf(
  roll: Pick<Roll, "seed" | "settings" | "original" | "game">,
  { builtIn = false, hash = raceHash(roll), ...identity }: Identity & { builtIn?: boolean; hash?: string } = {},
): FullTable {
  const { seed, settings, original, game } = roll;
  const prerequisites = addedPrerequisites(original, game);
  return tableOfRows(original, { seed, settings, hash, builtIn, recipes: rowsOf(game), prerequisites }, identity);
}

export function tableOfRows(set: Game, rows: SeedRows, identity: Identity): FullTable {
  const { seed, settings, hash, builtIn, recipes, prerequisites = new Map<string, string[]>() } = rows;
  const [original, factorio] = [rowsOf(set), factsOf(set)];
  const named = [...new Set([...prerequisites].flat(2))].sort(compareText);
  const unlocks = new Map(named.map((name) => [name, set.technologies.get(name)?.unlocks.toSorted(compareText) ?? []]));
  const contents: Contents = {
    seed,
    hash,
    set: { name: set.name, fingerprint: fingerprint(set), builtIn },
    settings,
    recipes: new Map([...original].map(([name, row]) => [name, ordered(recipes.get(name) ?? row, row)])),
    ...(prerequisites.size > 0 && { prerequisites: new Map(inOrder(prerequisites)), unlocks }),
    original,
    ...(factorio && { factorio }),
  };
  return sealed(contents, identity, [...set.technologies.keys()]);
}

/** `technologies` are the set's, which the code needs where the seed adds prerequisites. */
export function sealed(
  { seed, ...rest }: Contents,
  { name, version = FIRST_VERSION, code }: Identity,
  technologies: string[] = [],
): FullTable {
  const contents = { seed, ...rest };
  if (code === undefined) {
    // A code that is to give its own name cannot hold it.
    const plain = version === FIRST_VERSION ? encodeCode(contents, {}, technologies) : undefined;
    const isOwn = plain !== undefined && (name === undefined || name === nameOfCode(plain, contents));
    code = isOwn ? plain : encodeCode(contents, { name, version }, technologies);
  }
  name ??= nameOfCode(code, contents);
  const table = { format: TABLE_FORMAT, name, version, digest: "", seed, code, ...rest } as const;
  return { ...table, digest: digestOf(table) };
}

/** In the order that the mod gives them in the game: the goods that stay as they were, then the new ones by name. */
function ordered(row: Row, before: Row): Row {
  const order = (amounts: Amounts, old: Amounts): Amounts => {
    const kept = [...old.keys()].filter((good) => amounts.has(good));
    return new Map([...kept.map((good) => [good, amounts.get(good) as number] as const), ...inOrder(amounts)]);
  };
  return {
    ...row,
    ingredients: order(row.ingredients, before.ingredients),
    results: order(row.results, before.results),
  };
}

/** A few item names that racers read out to see that their recipes are the same. They give no recipe away. */
export function raceHash({ game, original }: Pick<Roll, "game" | "original">): string {
  const changed = sortedByName(game.recipes.values()).filter((recipe) => {
    const before = original.recipes.get(recipe.name);
    return recipe !== before && (!before || essence(recipe) !== essence(before));
  });
  const added = [...addedPrerequisites(original, game)].map((entry) => JSON.stringify(entry));
  const digest = sha256(new TextEncoder().encode([...changed.map(essence), ...added].join()));
  const goods = sortedByName(original.goods.values());
  const items = goods.filter((good) => !good.fluid && !good.hidden);
  const words = items.length > 1 ? items : goods;
  if (words.length === 0) return "";
  const view = new DataView(digest.buffer, digest.byteOffset);
  return Array.from({ length: HASH_WORDS }, (_, i) => words[view.getUint32(4 * i) % words.length].name).join(", ");
}

function essence({ name, time, ingredients, results }: Recipe): string {
  const taken = ingredients.map(({ good, amount }) => `${numberText(amount)} ${good}`);
  const made = results.map(({ good, amount, chance = 1 }) => `${numberText(amount)} ${numberText(chance)} ${good}`);
  return JSON.stringify([name, numberText(time), taken.sort(), made.sort()]);
}
