import { badInput } from "../model/errors.js";

export const MEGABYTE = 1024 * 1024;

/** Past any of these, input is refused before it costs much time or memory. */
export const LIMITS = {
  /** Any file, and what a gzip file unpacks to. Only dumps come near it. */
  fileBytes: 400 * MEGABYTE,
  /** A JSON file that is not a dump, or one prototype of a dump. */
  jsonBytes: 32 * MEGABYTE,
  /** A YAML file or a table. */
  textBytes: 8 * MEGABYTE,
  /** Keys and values in a YAML file, whose parser needs about a kilobyte for each. */
  yamlValues: 600_000,
  /** Values in a JSON file that is not a dump. */
  jsonValues: 1_000_000,
  tableRows: 100_000,
  /** Blank lines and comments too. */
  tableLines: 300_000,
  tableCells: 2_000_000,
  sheetColumns: 1000,
  /** In a sheet. */
  goodsInRecipe: 500,
  /** Characters of a line that are searched for headings, and of a cell that lists goods. */
  headerLength: 20_000,
  cellLength: 5000,
  /** New names in one file that are each compared with all known names. */
  comparedNames: 500,
  /** Lists and mappings inside one another. */
  nesting: 64,
  /** The map expressions of a 1.1 dump go far deeper than anything typed. */
  dumpNesting: 10_000,
  /** In a dump. */
  prototypes: 1_000_000,
  /** Values that YAML aliases copy, in all. */
  aliasedValues: 200_000,
  /** Files in one chain of `extends`. */
  extendsDepth: 16,
  nameLength: 500,
  /** Any amount, time, price or cost. */
  number: 1e15,
  /** Listed for one file; the rest are counted. */
  listedErrors: 200,
  /** Of each code. */
  listedWarnings: 50,
  /** Errors after which reading stops. */
  errors: 5000,
} as const;

export function refuseLarger(size: number, limit: number, what: string, file: string, hint?: string): void {
  if (size <= limit) return;
  throw badInput("too-large", `${what} may be at most ${limit / MEGABYTE} MB, and this is larger`, { file, hint });
}

export function refuseMore(count: number, limit: number, what: string, file: string, hint?: string): void {
  if (count > limit) throw badInput("too-large", `there may be at most ${limit} ${what}`, { file, hint });
}
