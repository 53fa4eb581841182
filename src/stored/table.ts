import * as z from "zod";
import { badInput, RandomizerError } from "../model/errors.js";
import { parseNumber } from "../model/scalars.js";
import { type Layer, readStoredLayer, recordedSettings, resolveSettings } from "../model/settings/resolve.js";
import { didYouMean } from "../model/suggest.js";
import { parseDocument } from "../read/document/index.js";
import type { Data, Document, Path } from "../read/document/tree.js";
import { anyNumber, count, flag, listOf, mapping, names, oneOf, text, zeroOrMore } from "../read/set/values.js";
import { quote } from "../read/text.js";
import { SEED_MOD_NAME } from "../table/name.js";
import { TABLE_FORMAT, type Table } from "../table/table.js";
import { isModVersion } from "../table/version.js";
import type { ReleasedTable } from "./released/table.js";

function named<T>(value: z.ZodType<T>): z.ZodType<Map<string, T>> {
  return z.map(z.string(), value, { error: "a mapping of names" });
}

// Any number passes here, so that `rowFaults` can say what is wrong with it.
const ROW = { ingredients: named(anyNumber), results: named(anyNumber), time: anyNumber };
const SET = { name: text, fingerprint: text, builtIn: flag.optional() };

const FACTORIO = {
  version: oneOf("1.1", "2.0", "2.1"),
  patch: text.refine(isModVersion, { error: "a release such as 2.0.77" }).optional(),
  applier: count.optional(),
  mods: listOf(text),
  items: listOf(text),
  fluids: listOf(text),
  recycling: listOf(text),
  singles: listOf(text).optional(),
  dry: listOf(text).optional(),
  hidden: listOf(text).optional(),
  weights: named(zeroOrMore),
};

const TABLE = {
  name: text
    .refine((name) => SEED_MOD_NAME.test(name), { error: "the name that the table was written with" })
    .optional(),
  version: text.refine(isModVersion, { error: "three numbers up to 65535, such as 1.2.0" }).optional(),
  digest: text.optional(),
  seed: text,
  code: text.optional(),
  hash: text.optional(),
  generator: count.optional(),
  set: mapping(SET).optional(),
  recipes: named(mapping(ROW)),
  prerequisites: named(names).optional(),
  unlocks: named(listOf(text)).optional(),
  original: named(mapping(ROW)).optional(),
  factorio: mapping(FACTORIO).optional(),
};

export function parseTable(content: string, file: string): Table | ReleasedTable {
  const document = parseDocument(content, file);
  const data = tableData(document);
  checkKeys(document);
  const parsed = mapping(TABLE).safeParse(data);
  for (const { path, message } of parsed.error?.issues ?? []) {
    document.problems.error("bad-table", () => ({
      message: `${path.join(" > ")} ${document.nodeAt(path) ? `must be ${message}` : "is missing"}`,
      ...document.valuePosition(path),
    }));
  }
  if (!parsed.success) throw new RandomizerError("input", document.problems.all());
  document.problems.warningsOrThrow();
  const stated = settingsOf(document, data.get("settings"));
  const { generator, ...table } = { format: TABLE_FORMAT, ...parsed.data } as const;
  if (generator !== undefined) return { ...table, generator, settings: stated };
  // The randomizer writes every setting. A table of someone's own states only those that it wants.
  const settings = stated && (table.digest === undefined || stated.preset ? resolveSettings : recordedSettings)(stated);
  return { ...table, ...(settings && { settings }) };
}

function tableData(document: Document): Map<string, Data> {
  const data = document.data();
  if (!(data instanceof Map && ["format", "seed", "recipes"].every((key) => data.has(key)))) {
    const message = "this is not the table of a randomized game, which has a format, a seed and recipes";
    const hint = "Use a seed's zip, or the .json or .yaml file that was written beside it.";
    throw badInput("not-a-table", message, { file: document.file, hint });
  }
  const format = data.get("format");
  if (typeof format !== "string" || parseNumber(format) !== TABLE_FORMAT) {
    throw badInput("unknown-format", `this release reads tables of format ${TABLE_FORMAT}`, {
      ...document.valuePosition(["format"]),
      hint: "A table from a later release needs that release.",
    });
  }
  return data;
}

function settingsOf(document: Document, data: Data | undefined): Layer | undefined {
  if (data === undefined) return undefined;
  if (!(data instanceof Map))
    throw badInput("bad-table", "settings must be a mapping", document.valuePosition(["settings"]));
  return readStoredLayer(data, (path) => document.keyPosition(["settings", ...path]));
}

/**
 * Refuses keys that would be passed over although they look like an edit: any in a recipe, and elsewhere those that
 * nearly spell a known one. The rest pass, since a later release or another tool may add some to the same format.
 */
function checkKeys(document: Document): void {
  const check = (path: Path, known: string[], otherwise?: string): void => {
    for (const key of keysAt(document, path).filter((key) => !known.includes(key))) {
      const hint = didYouMean(key, known) ?? otherwise;
      if (hint === undefined) continue;
      document.problems.error("bad-table", () => ({
        message: `${quote(key)} is not a key of ${path.join(" > ") || "a table"}`,
        hint,
        ...document.keyPosition([...path, key]),
      }));
    }
  };
  check([], ["format", "settings", "checksums", ...Object.keys(TABLE)]);
  check(["set"], Object.keys(SET));
  check(["factorio"], Object.keys(FACTORIO));
  for (const section of ["recipes", "original"]) {
    for (const name of keysAt(document, [section])) {
      check([section, name], Object.keys(ROW), `A recipe in a table has only ${Object.keys(ROW).join(", ")}.`);
    }
  }
}

function keysAt(document: Document, path: Path): string[] {
  const value = document.nodeAt(path)?.value;
  return value instanceof Map ? [...value.keys()] : [];
}
