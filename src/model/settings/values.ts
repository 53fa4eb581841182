import type { GoodId } from "../game.js";
import { compareText } from "../queries.js";
import { numberHint, parseFlag, parseNumber } from "../scalars.js";
import { didYouMean } from "../suggest.js";

export interface FixedRecipe {
  ingredients: Record<GoodId, number>;
  time?: number;
}

export interface Bounds {
  min: number;
  max: number;
  whole?: true;
}

/** What a setting holds: enough to read it from a flag or a file, to describe it, and to draw its field in a form. */
export type SettingShape =
  /** `word` is accepted in place of a number. */
  | ({ kind: "number"; step: number; word?: string } & Bounds)
  | { kind: "choice"; choices: readonly string[] }
  | { kind: "switch" }
  /** `off`, or a lowest and a highest number. */
  | ({ kind: "range" } & Bounds)
  | { kind: "list"; of: "glob" | "name" }
  /** Goods, each with a number. */
  | ({ kind: "prices" } & Bounds)
  | { kind: "recipes" };

/** Takes each fault. `path` leads from the setting to the part that is wrong. */
export type Complain = (path: (string | number)[], message: string, hint?: string) => void;

const LONGEST_NAME = 500;
const AMOUNT: Bounds = { min: 0.001, max: 65535 };
const TIME: Bounds = { min: 0.002, max: 100000 };
const GOOD_AND_AMOUNT = /^(.*)=(.*)$/s;
/** Names may hold colons: the last before the first amount counts, and one before a space wins. */
const RECIPE = /^([^=]*): (.*)$|^([^=]*):(.*)$|^(.*?): ?(.*)$/s;
const PLUS_AFTER_AMOUNT = /(?<==[^=+]*)\+/g;

/**
 * Reads a value, typed or as text, into its one canonical form: equal settings are then equal bytes in a code or a
 * table. After a complaint the result means nothing.
 */
export function readValue(shape: SettingShape, raw: unknown, complain: Complain): unknown {
  switch (shape.kind) {
    case "number":
      return shape.word !== undefined && wordOf(raw) === shape.word ? shape.word : readNumber(shape, raw, complain);
    case "choice":
      return readChoice(shape.choices, raw, complain);
    case "switch":
      return parseFlag(wordOf(raw)) ?? complain([], `must be true or false, not ${quote(raw)}`);
    case "range":
      return readRange(shape, raw, complain);
    case "list":
      return readList(raw, complain);
    case "prices":
      return readAmounts(shape, raw, complain);
    case "recipes":
      return readMap(entriesIn(raw, RECIPE), "recipes such as radar: pipe=4 + stone=2", complain, readFixedRecipe);
  }
}

/** The values that a shape accepts, in a few words. */
export function describeShape(shape: SettingShape): string {
  switch (shape.kind) {
    case "number":
      return `${shape.min} to ${shape.max}${shape.word ? `, or ${shape.word}` : ""}`;
    case "choice":
      return alternatives(shape.choices);
    case "switch":
      return "true or false";
    case "range":
      return `off, or LOW..HIGH within ${shape.min} to ${shape.max}`;
    case "list":
      return `${shape.of}s`;
    case "prices":
      return shape.whole ? "GOOD=COUNT pairs" : "GOOD=PRICE pairs";
    case "recipes":
      return "recipes, each with its ingredients";
  }
}

/** A value as a flag or a form's field takes it, so that `readValue` reads it back. */
export function showValue(shape: SettingShape, value: unknown): string {
  if (shape.kind === "range" && Array.isArray(value)) return value.join("..");
  if (shape.kind === "list") return (value as string[]).map(escapeCommas).join(", ");
  if (shape.kind === "prices") return showAmounts(value as Record<string, number>, ", ");
  if (shape.kind !== "recipes") return String(value);
  const recipes = Object.entries(value as Record<string, FixedRecipe>);
  const show = ([name, { ingredients, time }]: (typeof recipes)[number]): string =>
    `${escapeCommas(name)}: ${showAmounts(ingredients, " + ")}${time === undefined ? "" : ` @ ${time}`}`;
  return recipes.map(show).join(", ");
}

function showAmounts(amounts: Record<string, number>, separator: string): string {
  const pairs = Object.entries(amounts).map(([name, amount]) => `${escapeCommas(name)}=${amount}`);
  return pairs.join(separator);
}

export function readChoice(choices: readonly string[], raw: unknown, complain: Complain): string {
  const word = wordOf(raw);
  if (!choices.includes(word)) {
    complain([], `must be ${alternatives(choices)}, not ${quote(raw)}`, didYouMean(word, choices));
  }
  return word;
}

function readNumber(bounds: Bounds & { word?: string }, raw: unknown, complain: Complain): number {
  const { min, max, word, whole } = bounds;
  const value = typeof raw === "number" ? raw : (parseNumber(wordOf(raw)) ?? Number.NaN);
  if (!(value >= min && value <= max) || (whole && !Number.isInteger(value))) {
    const meantPercent = max <= 10 && value > max && value / 100 <= max && !String(raw).includes("%");
    const percentHint = meantPercent ? `For ${value} per cent, write ${value}%.` : undefined;
    const hint = Number.isNaN(value) ? numberHint(wordOf(raw)) : percentHint;
    const noun = whole ? "whole number" : "number";
    complain([], `must be a ${noun} from ${min} to ${max}${word ? `, or ${word}` : ""}, not ${quote(raw)}`, hint);
  }
  return value === 0 ? 0 : value;
}

function readRange(bounds: Bounds, raw: unknown, complain: Complain): unknown {
  if (parseFlag(wordOf(raw)) === false) return "off";
  const ends = typeof raw === "string" ? raw.split(/\.\.|(?<=[\d%] ?)[-–]| to /) : raw;
  if (!Array.isArray(ends) || ends.length !== 2) {
    return complain([], `must be off, or a range such as 0.5..2, not ${quote(raw)}`);
  }
  const [low, high] = ends.map((end, index) => readNumber(bounds, end, within(index, complain)));
  if (low > high) complain([], `must have its lower end first, not ${low}..${high}`);
  return [low, high];
}

function readList(raw: unknown, complain: Complain): string[] {
  const items = typeof raw === "string" ? splitList(raw) : (raw ?? []);
  if (Array.isArray(items)) {
    const names = items.map((item, index) => readName(item, within(index, complain)));
    return [...new Set(names)].sort(compareText);
  }
  complain([], `must be a list of names, not ${quote(raw)}`);
  return [];
}

function readName(raw: unknown, complain: Complain): string {
  if (typeof raw !== "string" || raw === "") complain([], `needs a name, not ${quote(raw)}`);
  else if (raw.length > LONGEST_NAME) complain([], `has a name longer than ${LONGEST_NAME} characters`);
  return typeof raw === "string" ? raw : "";
}

function readAmounts(bounds: Bounds, raw: unknown, complain: Complain): Record<string, number> {
  const read = (amount: unknown, inner: Complain): number => readNumber(bounds, amount, inner);
  return readMap(entriesIn(raw, GOOD_AND_AMOUNT), "goods with a number each, such as coal=2", complain, read);
}

/** A map with `ingredients` and perhaps `time`, or the text `pipe=4 + stone=2 @ 1.5`. */
function readFixedRecipe(raw: unknown, complain: Complain): FixedRecipe {
  const { ingredients: stated, time, ...others } = fieldsOf(raw);
  for (const key of Object.keys(others)) {
    const hint = didYouMean(key, ["ingredients"]) ?? "Write it as { ingredients: { pipe: 4 }, time: 2 }.";
    complain([key], "is not a key of a fixed recipe", hint);
  }
  const listed = typeof stated === "string" ? stated.replace(PLUS_AFTER_AMOUNT, ",") : stated;
  if (entriesIn(listed, GOOD_AND_AMOUNT)?.length === 0 && Object.keys(others).length === 0) {
    complain([], "needs at least one ingredient");
  }
  const ingredients = readAmounts(AMOUNT, listed, within("ingredients", complain));
  return time === undefined ? { ingredients } : { ingredients, time: readNumber(TIME, time, within("time", complain)) };
}

function fieldsOf(recipe: unknown): Record<string, unknown> {
  if (Array.isArray(recipe)) return { ingredients: recipe };
  if (typeof recipe !== "string") return Object.fromEntries(entriesOf(recipe) ?? []);
  const [, amounts = recipe, time] = /^(.*)@([^=]*)$/s.exec(recipe) ?? [];
  return { ingredients: escapeCommas(amounts), time };
}

type NamedValue = [name: string, value: unknown];

/** Named values as text that `pattern` parts, as a map, or as a list of either. Undefined for anything else. */
function entriesIn(raw: unknown, pattern: RegExp): NamedValue[] | undefined {
  const entryOf = (text: string): NamedValue | undefined => {
    const [, name, value] = pattern.exec(text)?.filter((part) => part !== undefined) ?? [];
    return name === undefined ? undefined : [name.trim(), value.trim()];
  };
  const entries = [raw]
    .flat()
    .flatMap((part) => (typeof part === "string" ? splitList(part).map(entryOf) : entriesOf(part)));
  return entries.every((entry) => entry !== undefined) ? entries : undefined;
}

function readMap<T>(
  entries: NamedValue[] | undefined,
  wanted: string,
  complain: Complain,
  read: (raw: unknown, complain: Complain) => T,
): Record<string, T> {
  if (!entries) complain([], `must be ${wanted}`);
  const sorted = (entries ?? []).toSorted(([a], [b]) => compareText(a, b));
  return Object.fromEntries(
    sorted.map(([name, raw], index) => {
      const inner = within(name, complain);
      if (name === sorted[index - 1]?.[0]) inner([], "is given twice");
      return [readName(name, inner), read(raw, inner)];
    }),
  );
}

/** The entries of a map or a plain object; none for nothing at all; `undefined` for anything else. */
export function entriesOf(raw: unknown): NamedValue[] | undefined {
  if (raw instanceof Map) return [...raw];
  if (raw === null || raw === undefined || raw === "") return [];
  return typeof raw === "object" && !Array.isArray(raw) ? Object.entries(raw) : undefined;
}

/** Splits at commas, except those after a backslash or within a glob's braces. */
export function splitList(text: string): string[] {
  const items = text.match(/(?:\\,|\{[^{}]*\}|[^,])+/gs) ?? [];
  return items.map((item) => item.trim().replaceAll("\\,", ",")).filter((item) => item !== "");
}

function escapeCommas(text: string): string {
  return text.replace(/\{[^{}]*\}|,/g, (match) => (match === "," ? "\\," : match));
}

function within(step: string | number, complain: Complain): Complain {
  return (path, message, hint) => complain([step, ...path], message, hint);
}

function wordOf(raw: unknown): string {
  return typeof raw === "string" || typeof raw === "boolean" ? String(raw).trim().toLowerCase() : "";
}

function alternatives(words: readonly string[]): string {
  return `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}

function quote(raw: unknown): string {
  if (raw === null || raw === undefined || raw === "") return "nothing";
  if (typeof raw === "object") return Array.isArray(raw) ? "a list" : "a map";
  const text = String(raw);
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
