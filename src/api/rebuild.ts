import { requireMod } from "../write/outputs/index.js";
import type { OutputFile } from "./result.js";
import { type OpenTable, openTable, type TableSource } from "./tables.js";

/** The zip of a table. It needs neither the set nor the generator. */
export function buildMod(table: TableSource): Promise<OutputFile>;
/** @internal */
export function buildMod(table: OpenTable): Promise<OutputFile>;
export async function buildMod(source: TableSource | OpenTable): Promise<OutputFile> {
  const { table, file } = await openTable(source);
  return requireMod(table, file);
}
