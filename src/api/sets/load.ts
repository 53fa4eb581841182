import { badInput } from "../../model/errors.js";
import type { NamedBytes, SheetOptions } from "../../read/loaded.js";
import { kindOf } from "../arguments.js";
import type { Platform } from "../platform.js";
import { checkedSet, type FileContents, namedBytesOf, type RecipeSet, readSet } from "./sets.js";

/** A built-in set's name, a path, a file, or a recipe set as the object that its YAML would parse to. */
export type SetSource = string | FileContents | object;

/** The library's `loadSet`. */
export async function loadSetOn(platform: Platform, source: SetSource, options?: SheetOptions): Promise<RecipeSet> {
  return checkedSet(await readSet(platform, namedOf(source), checked(options)));
}

/** As in `names.map(loadSet)`, the second argument may be a number. */
function checked(options: SheetOptions | undefined): SheetOptions {
  const { columns, factorioVersion, mods, ...others }: SheetOptions = Object(options);
  const fits =
    Object.keys(others).length === 0 &&
    (columns === undefined || columns?.constructor === Object) &&
    (mods === undefined || (Array.isArray(mods) && mods.every((name) => typeof name === "string")));
  if (fits) return { columns, factorioVersion, mods };
  throw badInput("usage", "the options of loadSet are columns (an object), factorioVersion (text) and mods (names)");
}

function namedOf(source: SetSource): string | NamedBytes {
  if (typeof source === "string") return source;
  if (typeof source !== "object" || source === null || Array.isArray(source) || ArrayBuffer.isView(source)) {
    const hint = "Bytes go in a file: { fileName, content }.";
    throw badInput("usage", `loadSet takes a name, a path, a file or a recipe set, not ${kindOf(source)}`, { hint });
  }
  const isFile = "content" in source || "fileName" in source;
  return namedBytesOf(isFile ? (source as FileContents) : { content: jsonOf(source) }, "set");
}

/** JSON would quietly make null of NaN and {} of a Map. */
function jsonOf(set: object): string {
  const faithful = (_: string, value: unknown): unknown => {
    if (value instanceof Map) return Object.fromEntries(value);
    if (value instanceof Set) return [...value];
    return typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)) ? String(value) : value;
  };
  try {
    return JSON.stringify(set, faithful, 1);
  } catch {
    throw badInput("not-a-set", "a recipe set must be plain data, and this object holds itself");
  }
}
