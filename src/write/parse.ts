import * as z from "zod";
import { badInput, RandomizerError } from "../model/errors.js";
import { readStoredLayer, resolveSettings } from "../model/settings/resolve.js";
import type { Settings } from "../model/settings/settings.js";
import { type Data, type Document, parseDocument } from "../read/document/index.js";
import { parseNumber } from "../read/scalars.js";
import { anyNumber, count, listOf, oneOf, text, zeroOrMore } from "../read/set/values.js";
import { decodeText } from "../read/text.js";
import { SEED_MOD_NAME } from "./name.js";
import { TABLE_FORMAT, type Table } from "./table.js";

/** Other keys pass unread, since a later release may add some to the same format. */
function mapping<S extends z.ZodRawShape>(shape: S): z.ZodType<z.output<z.ZodObject<S>>> {
  const toObject = (data: unknown): unknown => (data instanceof Map ? Object.fromEntries(data) : data);
  return z.preprocess(toObject, z.object(shape, { error: "a mapping" }));
}

function named<T>(value: z.ZodType<T>): z.ZodType<Map<string, T>> {
  return z.map(z.string(), value, { error: "a mapping of names" });
}

// Any number passes here, so that the verifier can say what is wrong with it.
const rows = named(mapping({ ingredients: named(anyNumber), results: named(anyNumber), time: anyNumber }));

const tableSchema = mapping({
  name: text
    .refine((name) => SEED_MOD_NAME.test(name), { error: "the name that the table was written with" })
    .optional(),
  seed: text,
  code: text.optional(),
  hash: text.optional(),
  generator: count.optional(),
  set: mapping({ name: text, fingerprint: text }).optional(),
  recipes: rows,
  original: rows.optional(),
  factorio: mapping({
    version: oneOf("1.1", "2.0", "2.1"),
    mods: listOf(text),
    items: listOf(text),
    fluids: listOf(text),
    recycling: listOf(text),
    weights: named(zeroOrMore),
  }).optional(),
});

export function parseTable(bytes: Uint8Array, file: string): Table {
  const document = parseDocument(decodeText(bytes, file), file);
  const data = tableData(document);
  const parsed = tableSchema.safeParse(data);
  for (const { path, message } of parsed.error?.issues ?? []) {
    document.problems.error("bad-table", () => ({
      message: `${path.join(" > ")} ${document.nodeAt(path) ? `must be ${message}` : "is missing"}`,
      ...document.valuePosition(path),
    }));
  }
  if (!parsed.success) throw new RandomizerError("input", document.problems.all());
  document.problems.warningsOrThrow();
  const settings = settingsOf(document, data.get("settings"));
  return { format: TABLE_FORMAT, ...parsed.data, ...(settings && { settings }) };
}

function tableData(document: Document): Map<string, Data> {
  const data = document.data();
  if (!(data instanceof Map && ["format", "seed", "recipes"].every((key) => data.has(key)))) {
    throw badInput(
      "not-a-table",
      "this is not the table of a randomized game, which has a format, a seed and recipes",
      {
        file: document.file,
        hint: "Use the .json or .yaml file that was written beside the zip.",
      },
    );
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

function settingsOf(document: Document, data: Data | undefined): Settings | undefined {
  if (data === undefined) return undefined;
  if (!(data instanceof Map))
    throw badInput("bad-table", "settings must be a mapping", document.valuePosition(["settings"]));
  return resolveSettings(readStoredLayer(data, (path) => document.keyPosition(["settings", ...path])));
}
