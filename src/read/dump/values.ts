/** Lua values as a dump spells them. Each reader takes anything, and gives a default for what does not fit. */
import { compareText } from "../../model/queries.js";

export type Fields = Readonly<Record<string, unknown>>;

/** How the path of a sprite or a sound starts. */
export const MOD_FOLDER = /^__([^/]{1,100})__\//;

const NO_FIELDS: Fields = Object.freeze({});
/** A double holds nearly 16, and the game's printing spoils the last. */
const SURE_DIGITS = 14;
const LARGEST_DIVISOR = 1000;
const INDEX = /^\d+$/;
const INFINITY = /^([+-]?)(?:inf|infinity|1\.#inf)$/i;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fields(value: unknown): Fields {
  return isFields(value) ? value : NO_FIELDS;
}

/** An empty list is dumped as `{}`, and one with gaps or named keys as an object. */
export function list(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.filter((entry) => entry !== null);
  const entries = Object.entries(fields(value)).filter(([key, entry]) => INDEX.test(key) && entry !== null);
  return entries.sort(([a], [b]) => Number(a) - Number(b)).map(([, entry]) => entry);
}

export function text(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function number(value: unknown): number | undefined {
  if (typeof value === "number") return denoised(value);
  if (typeof value !== "string" || value.trim() === "") return undefined;
  const parsed = Number(value.replace(INFINITY, "$1Infinity"));
  return Number.isNaN(parsed) ? undefined : denoised(parsed);
}

/** The number that was meant. The game prints 0.007 as 0.007000000000000000888, which is the next double up. */
export function denoised(value: number): number {
  if (Number.isInteger(value) || !Number.isFinite(value)) return value;
  const rounded = Number(value.toPrecision(SURE_DIGITS));
  if (rounded === Number(value.toPrecision(SURE_DIGITS - 3))) return rounded;
  for (let divisor = 3; divisor <= LARGEST_DIVISOR; divisor++) {
    const fraction = Math.round(value * divisor) / divisor;
    if (Math.abs(fraction / value - 1) < 10 ** -SURE_DIGITS) return fraction;
  }
  return rounded;
}

export function finite(value: unknown): number | undefined {
  const parsed = number(value);
  return Number.isFinite(parsed) ? parsed : undefined;
}

export function positive(value: unknown): number | undefined {
  const parsed = finite(value);
  return parsed !== undefined && parsed > 0 ? parsed : undefined;
}

export function flag(value: unknown, fallback = false): boolean {
  if (value === true || value === "true") return true;
  return value === false || value === "false" ? false : fallback;
}

export function sortedNames(names: Iterable<string | undefined>): string[] {
  return [...new Set(names)].filter((name) => name !== undefined).sort(compareText);
}

/** The texts in a list, sorted, each once. */
export function names(value: unknown): string[] {
  return sortedNames(list(value).map(text));
}

/** Visits every text in a tree of any depth, with the key that holds it. */
export function visitTexts(root: unknown, visit: (value: string, key: string) => void): void {
  const pending = [root];
  while (pending.length > 0) {
    const node = pending.pop();
    if (typeof node !== "object" || node === null) continue;
    for (const key in node) {
      const value = (node as Fields)[key];
      if (typeof value === "string") visit(value, key);
      else if (typeof value === "object") pending.push(value);
    }
  }
}

/** The texts that any of the keys hold, at any depth. Triggers nest their effects in many ways. */
export function textsUnder(root: unknown, ...keys: string[]): string[] {
  const found: string[] = [];
  visitTexts(root, (value, key) => {
    if (keys.includes(key)) found.push(value);
  });
  return found;
}

/** Drops undefined fields, since the model leaves optional ones out. */
export function compact<T extends object>(value: T): T {
  for (const key in value) if (value[key] === undefined) delete value[key];
  return value;
}

/** For the model's fields that are `true` or absent. */
export function onlyIf(condition: boolean): true | undefined {
  return condition || undefined;
}
