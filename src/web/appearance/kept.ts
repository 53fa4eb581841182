import type { Appearance } from "../../model/appearance.js";

// Icons pass what localStorage holds. Where a browser refuses this too, they last as long as the tab.
const DATABASE = "recipe-randomizer";
const STORE = "appearances";

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((done, fail) => {
    request.onsuccess = (): void => done(request.result);
    request.onerror = (): void => fail(request.error);
  });
}

async function withStore<T>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T | undefined> {
  try {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = (): unknown => opening.result.createObjectStore(STORE);
    const database = await settled(opening);
    return await settled(use(database.transaction(STORE, mode).objectStore(STORE))).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** What this browser was given for a set, by the set's name. */
export function keptAppearance(set: string): Promise<Appearance | undefined> {
  return withStore("readonly", (store) => store.get(set));
}

export async function keepAppearance(set: string, appearance: Appearance | undefined): Promise<void> {
  if (appearance) await withStore("readwrite", (store) => store.put(appearance, set));
  else await withStore("readwrite", (store) => store.delete(set));
}
