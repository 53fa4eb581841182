// For what passes the size of localStorage. Where a browser refuses this too, every request gives undefined.
const DATABASE = "recipe-randomizer";
const STORES = ["appearances", "tables"] as const;

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((done, fail) => {
    request.onsuccess = (): void => done(request.result);
    request.onerror = (): void => fail(request.error);
  });
}

export async function withStore<T>(
  name: (typeof STORES)[number],
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T | undefined> {
  try {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = (): unknown => STORES.map((store) => opening.result.createObjectStore(store));
    const database = await settled(opening);
    return await settled(use(database.transaction(name, mode).objectStore(name))).finally(() => database.close());
  } catch {
    return undefined;
  }
}
