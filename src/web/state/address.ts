import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** The part after `#`. It never reaches a server, and works in a file as on a site. */
export interface Address {
  /** The share code, on the web page. */
  code?: string;
  view?: string;
  /** The good or technology in view. */
  name?: string;
  q?: string;
  tier?: string;
  place?: string;
  show?: string;
  when?: string;
  page?: string;
}

const listeners = new Set<() => void>();
const scrollPositions = new Map<string, number>();
let current = read();
let pendingScroll: number | undefined;

function read(): Address {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function hashOf(address: Address): string {
  return `#${new URLSearchParams(Object.entries(address).filter(([, value]) => value))}`;
}

/** A link within the seed that is open. */
export function href(address: Address): string {
  return hashOf({ code: current.code, ...address });
}

/** Goes to a whole new address. The views follow at once, and not when the browser gets round to its event. */
export function visit(address: Address): void {
  scrollPositions.set(location.hash, scrollY);
  history.pushState("visited", "", hashOf(address));
  current = address;
  pendingScroll = 0;
  for (const listener of listeners) listener();
}

/** Goes to another view of the seed that is open. */
export function go(address: Address): void {
  visit({ code: current.code, ...address });
}

/** Changes the address in place, so that typing and filtering leave one step to go back over. */
export function amend(changes: Address): void {
  current = { ...current, ...changes };
  try {
    history.replaceState(history.state, "", hashOf(current));
  } catch {
    // Safari limits how often the address may change. The view follows `current` all the same.
  }
  for (const listener of listeners) listener();
}

function onHashChange({ oldURL }: HashChangeEvent): void {
  scrollPositions.set(new URL(oldURL).hash, scrollY);
  const previous = current;
  current = read();
  const isReturn = history.state !== null;
  const isSameView = previous.code === current.code && previous.view === current.view && previous.view !== "good";
  pendingScroll = isReturn ? scrollPositions.get(location.hash) : isSameView ? undefined : 0;
  history.replaceState("visited", "");
  for (const listener of listeners) listener();
}

history.scrollRestoration = "manual";
history.replaceState("visited", "");
addEventListener("hashchange", onHashChange);

/** For the root of an app: the address, with the window scrolled to the top of a new view or back to an old spot. */
export function useAddress(): Address {
  const [address, setAddress] = useState(current);
  useEffect(() => {
    const listener = (): void => setAddress(current);
    listeners.add(listener);
    listener();
    return () => listeners.delete(listener);
  }, []);
  useLayoutEffect(() => {
    if (pendingScroll !== undefined) scrollTo(0, pendingScroll);
    pendingScroll = undefined;
  }, [address]);
  return address;
}
