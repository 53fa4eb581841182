import { useMemo } from "preact/hooks";
import { redraw } from "./mount.js";

const PREFIX = "recipe-randomizer/1/";

/** What the browser refused to store, so that it lasts as long as the tab. */
const refused = new Map<string, string>();

function load(key: string): string | undefined {
  try {
    return refused.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function store(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  redraw();
}

/** Whether what is stored will be gone with the tab. */
export function isStorageRefused(): boolean {
  return refused.size > 0;
}

// So that a refusal is known before the first tick.
store("writable", true);
addEventListener("storage", redraw);

/** What is stored under a key, kept in step with other tabs. It may be anything, so callers check it. */
export function useStored(key: string): unknown {
  const text = load(key);
  return useMemo(() => {
    try {
      return text === undefined ? undefined : JSON.parse(text);
    } catch {
      return undefined;
    }
  }, [text]);
}

export function listIn(stored: unknown): unknown[] {
  return Array.isArray(stored) ? stored : [];
}
