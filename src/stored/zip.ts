import { strFromU8, type UnzipFileInfo, unzipSync } from "fflate";
import luaparse, { type Expression } from "luaparse";
import * as z from "zod";
import { badInput, RandomizerError } from "../model/errors.js";
import { LIMITS, MEGABYTE, refuseLarger } from "../read/limits.js";
import { TABLE_FILE } from "../write/mod/contents.js";

/** A collection's 1,000 seeds of the largest packs. */
const MOST_UNPACKED_BYTES = 128 * MEGABYTE;
/** Any file but the table. */
const MOST_FILE_BYTES = 2 * MEGABYTE;
/** What is parsed, where a collection's seeds are only copied. */
const MOST_PARSED_BYTES = LIMITS.jsonBytes + 16 * MEGABYTE;
const TEXT_IN_MOD = /^(?!__MACOSX\/)[^/]+\/(.+\.(?:lua|json))$/;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8 && bytes[3] < 8;
}

/** The text files of a mod's zip, by their paths inside its folder. */
export class ModZip {
  readonly file: string;
  private readonly files: Map<string, Uint8Array>;

  constructor(bytes: Uint8Array, file: string) {
    this.file = file;
    let [unpacked, parsed] = [0, 0];
    const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
      const path = TEXT_IN_MOD.exec(name)?.[1];
      if (path === undefined) return false;
      const bytes = Math.max(size, originalSize);
      unpacked += bytes;
      parsed += path.startsWith("seeds/") ? 0 : bytes;
      refuseLarger(bytes, path === TABLE_FILE ? LIMITS.jsonBytes : MOST_FILE_BYTES, `${path} in a zip`, file);
      refuseLarger(parsed, MOST_PARSED_BYTES, "the text in a seed's zip", file);
      refuseLarger(unpacked, MOST_UNPACKED_BYTES, "the text in a zip", file);
      return true;
    };
    try {
      const files = Object.entries(unzipSync(bytes, { filter }));
      this.files = new Map(files.map(([name, contents]) => [name.replace(TEXT_IN_MOD, "$1"), contents]));
    } catch (error) {
      if (error instanceof RandomizerError) throw error;
      throw badInput("bad-zip", "this zip is damaged or cut off", { file, hint: "Copy or download it again." });
    }
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  /** What `parse` makes of a file. It may throw anything where the file makes no sense. */
  read<T>(path: string, parse: (text: string) => T): T {
    try {
      return parse(strFromU8(this.files.get(path) as Uint8Array));
    } catch (error) {
      if (error instanceof RandomizerError) throw error;
      const hint = "Use the zip as the randomizer wrote it.";
      throw badInput("bad-zip", `${path} is missing, or not as the randomizer writes it`, { file: this.file, hint });
    }
  }
}

/** A file of a mod that returns plain data, as `luaModule` writes it. Any other Lua is refused, and nothing is run. */
export function readLuaData<T>(zip: ModZip, path: string, schema: z.ZodType<T>): T {
  return zip.read(path, (text) => {
    const [first] = luaparse.parse(text, { luaVersion: "5.2", comments: false }).body;
    if (first.type !== "ReturnStatement") throw new SyntaxError("it does more than return data");
    return schema.parse(dataOf(first.arguments[0]));
  });
}

function dataOf(node: Expression): unknown {
  if (node.type === "NumericLiteral") return node.value;
  if (node.type === "UnaryExpression" && node.operator === "-") return -z.number().parse(dataOf(node.argument));
  // The library would give bytes. Our files escape only ASCII, and always in three digits.
  if (node.type === "StringLiteral")
    return node.raw.slice(1, -1).replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(+code));
  if (node.type !== "TableConstructorExpression") throw new SyntaxError("it is no plain data");
  const named = node.fields.filter((field) => field.type !== "TableValue");
  if (named.length === 0) return node.fields.map(({ value }) => dataOf(value));
  return new Map(
    named.map((field) => [field.type === "TableKey" ? dataOf(field.key) : field.key.name, dataOf(field.value)]),
  );
}
