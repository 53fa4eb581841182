import { entriesOf, splitList } from "./values.js";

/** Anything like a number counts, so that `pipe=0` and `pipe=1.5` are refused as counts and not as names. */
const COUNTED = /^(.+?)\s*=\s*([-+.\d][^=]*)$/s;

/**
 * Parts the starting items from their counts, however they are written: `gear, pipe=2`, a list of such names or of
 * one-entry maps, or a map. What is none of these passes through, for the reader of lists to refuse.
 */
export function splitKit(raw: unknown): { names: unknown; counts: Map<string, unknown> } {
  const counts = new Map<string, unknown>();
  function namesIn(entry: unknown): unknown[] {
    const counted = typeof entry === "string" ? COUNTED.exec(entry) : null;
    const pairs = counted ? [[counted[1], counted[2]] as const] : entry ? entriesOf(entry) : undefined;
    for (const [name, count] of pairs ?? []) if (count !== null && count !== "") counts.set(name, count);
    return pairs?.map(([name]) => name) ?? [entry];
  }
  const entries = typeof raw === "string" ? splitList(raw) : raw instanceof Object ? [raw].flat() : undefined;
  return { names: entries?.flatMap(namesIn) ?? raw, counts };
}
