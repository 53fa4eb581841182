import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { badInput } from "../../model/errors.js";
import type { NamedBytes } from "../../read/loaded.js";
import { withStore } from "../state/database.js";

const HEAD_BYTES = 4096;
/** `seed` as a key at the top, which no recipe set has: in JSON before anything nested, and in YAML at the margin. */
const TABLE = /^\W*\{(?:\s*"\w+"\s*:\s*(?:"[^"]*"|\d+)\s*,)*\s*"seed"\s*:|(?:^|\n)seed *:/;

/** Whether a file is a seed's table or zip, and not a game. The reader has the last word. */
export async function isTable(file: File): Promise<boolean> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => "");
  return /\.zip$/i.test(file.name) || TABLE.test(head);
}

/** Stands in where the browser refuses storage. */
const inTab = new Map<string, NamedBytes>();

/** No code gives a rerolled or edited seed, so the browser keeps its table. Gives what the address calls it. */
export function keepTable(table: NamedBytes): string {
  const id = bytesToHex(sha256(table.bytes).subarray(0, 8));
  inTab.set(id, table);
  withStore("tables", "readwrite", (store) => store.put(table, id));
  return id;
}

export async function keptTable(id: string): Promise<NamedBytes> {
  const table = inTab.get(id) ?? (await withStore<NamedBytes>("tables", "readonly", (store) => store.get(id)));
  if (table) return table;
  const hint = "Such an address works only where the seed was opened. Choose the seed's zip or table below.";
  throw badInput("unreadable-file", "this browser does not have the table that the address names", { hint });
}
