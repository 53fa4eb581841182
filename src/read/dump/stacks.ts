import type { GoodId, Ingredient, Result } from "../../model/game.js";
import { rounded } from "../../model/scalars.js";
import type { Dump, Prototype } from "./dump.js";
import { compact, type Fields, fields, finite, isFields, list, positive, text } from "./values.js";

/** A list of ingredients. A good that is listed twice is added up, and one of no amount left out. */
export function readIngredients(dump: Dump, owner: Prototype, value: unknown): Ingredient[] {
  const ingredients = new Map<GoodId, Ingredient>();
  for (const entry of entriesOf(dump, owner, value)) {
    const good = goodOf(dump, owner, entry);
    const stated = amountOf(dump, owner, entry, "amount");
    // The engine keeps an item's amount in a whole number.
    const amount = entry.type === "fluid" || stated === 0 ? stated : Math.max(1, Math.floor(stated));
    const earlier = ingredients.get(good);
    if (earlier) earlier.amount += amount;
    else if (amount > 0) ingredients.set(good, { good, amount, ...(entry.type === "fluid" && fluidTerms(entry)) });
  }
  return [...ingredients.values()];
}

/** The temperatures and the box that an ingredient or a machine's fluid box asks for. */
export function fluidTerms(entry: Fields): Omit<Ingredient, "good" | "amount"> {
  return compact({
    minTemperature: finite(entry.temperature ?? entry.minimum_temperature),
    maxTemperature: finite(entry.temperature ?? entry.maximum_temperature),
    box: positive(entry.fluidbox_index),
  });
}

/** What a recipe or a `minable` yields, as `results` or as one `result`. */
export function readYield(dump: Dump, owner: Prototype, holder: Fields): Result[] {
  if (holder.results !== undefined) return readResults(dump, owner, holder.results);
  if (holder.result === undefined) return [];
  return readResults(dump, owner, [{ name: holder.result, amount: holder.result_count ?? holder.count ?? 1 }]);
}

/** A list of products, less those that never come and those that are no good, such as research progress. */
export function readResults(dump: Dump, owner: Prototype, value: unknown): Result[] {
  return entriesOf(dump, owner, value).flatMap((entry) => {
    if (entry.type !== undefined && entry.type !== "item" && entry.type !== "fluid") return [];
    const good = goodOf(dump, owner, entry);
    const amount = meanAmount(dump, owner, entry);
    const chance = chanceOf(dump, entry);
    if (amount <= 0 || chance <= 0) return [];
    const temperature = entry.type === "fluid" ? finite(entry.temperature) : undefined;
    const kept =
      dump.version === "1.1" ? entry.catalyst_amount : (entry.ignored_by_productivity ?? entry.ignored_by_stats);
    const unboosted = positive(Math.min(finite(kept) ?? 0, amount));
    return [compact({ good, amount, chance: chance < 1 ? chance : undefined, unboosted, temperature })];
  });
}

/** Loot had keys of its own before 2.1. */
export function readLoot(dump: Dump, owner: Prototype): Result[] {
  const products = list(owner.data.loot).map((value) => {
    const { item, probability, count_min = 1, count_max = 1 } = fields(value);
    return item === undefined ? value : { name: item, probability, amount_min: count_min, amount_max: count_max };
  });
  return readResults(dump, owner, products);
}

/** Entries with named keys, whether they were written so or as `{"name", amount}`. */
function entriesOf(dump: Dump, owner: Prototype, value: unknown): Fields[] {
  if (value !== undefined && typeof value !== "object") throw dump.malformed(owner, "has goods that are not a list");
  return list(value).map((entry) => {
    if (isFields(entry) && (entry.name !== undefined || entry[1] === undefined)) return entry;
    const [name, amount = 1] = list(entry);
    return { name, amount };
  });
}

function goodOf(dump: Dump, owner: Prototype, entry: Fields): GoodId {
  const name = text(entry.name);
  if (name === undefined) throw dump.malformed(owner, "lists a good with no name");
  return entry.type === "fluid" ? dump.fluid(name, owner) : dump.item(name, owner);
}

function amountOf(dump: Dump, owner: Prototype, entry: Fields, key: string): number {
  const amount = finite(entry[key]);
  if (amount === undefined || amount < 0) throw dump.malformed(owner, `has no usable ${key} of ${text(entry.name)}`);
  return amount;
}

function meanAmount(dump: Dump, owner: Prototype, entry: Fields): number {
  const ranged = entry.amount === undefined && entry.amount_min !== undefined;
  const low = amountOf(dump, owner, entry, ranged ? "amount_min" : "amount");
  const high = ranged ? Math.max(low, amountOf(dump, owner, entry, "amount_max")) : low;
  const extra = finite(entry.extra_count_fraction);
  // The recycling script of 2.0 leaves the fraction in the amount too, where the engine cuts it off.
  return extra === undefined ? (low + high) / 2 : (Math.floor(low) + Math.floor(high)) / 2 + extra;
}

function chanceOf(dump: Dump, entry: Fields): number {
  if (dump.version !== "2.1") return finite(entry.probability) ?? 1;
  const { min, max } = fields(entry.shared_probability);
  const chance = (finite(entry.independent_probability) ?? 1) * ((finite(max) ?? 1) - (finite(min) ?? 0));
  // A width such as 0.27 - 0.2 would otherwise carry rounding noise into every table.
  return rounded(chance);
}
