import type { Appearance } from "../../model/appearance.js";
import { withStore } from "../state/database.js";

/** What this browser was given for a set, by the set's name. */
export function keptAppearance(set: string): Promise<Appearance | undefined> {
  return withStore("appearances", "readonly", (store) => store.get(set));
}

export async function keepAppearance(set: string, appearance: Appearance | undefined): Promise<void> {
  if (appearance) await withStore("appearances", "readwrite", (store) => store.put(appearance, set));
  else await withStore("appearances", "readwrite", (store) => store.delete(set));
}
