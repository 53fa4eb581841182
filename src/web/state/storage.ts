import { useLayoutEffect, useMemo, useState } from "preact/hooks";

const PREFIX = "recipe-randomizer/1/";

/** Stands in where the browser refuses storage, so that marks last as long as the tab. */
const fallback = new Map<string, string>();
const listeners = new Set<() => void>();

function load(key: string): string | undefined {
  try {
    return fallback.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function store(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
  notify();
}

/** Whether what is stored will be gone with the tab. */
export function isStorageRefused(): boolean {
  return fallback.size > 0 || !isWritable;
}

const isWritable = tryWriting();

function tryWriting(): boolean {
  try {
    localStorage.setItem(`${PREFIX}writable`, "true");
    return true;
  } catch {
    return false;
  }
}

function notify(): void {
  for (const listener of listeners) listener();
}

addEventListener("storage", notify);

/** What is stored under a key, kept in step with other tabs. It may be anything, so callers check it. */
export function useStored(key: string): unknown {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = (): void => redraw({});
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  const text = load(key);
  return useMemo(() => {
    try {
      return text === undefined ? undefined : JSON.parse(text);
    } catch {
      return undefined;
    }
  }, [text]);
}
