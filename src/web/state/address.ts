import { useLayoutEffect } from "preact/hooks";
import { redraw } from "./mount.js";

/** The part after `#`. It never reaches a server, and works in a file as on a site. */
export interface Address {
  /** The share code, on the web page. */
  code?: string;
  /** In its place, a file that this browser keeps. */
  table?: string;
  /** `hidden`, or any other value, opens the seed with spoilers hidden. */
  spoilers?: string;
  view?: string;
  /** The good or technology in view. */
  name?: string;
  /** In the tree, the technology that the one in view is on the way to. */
  goal?: string;
  q?: string;
  tier?: string;
  place?: string;
  show?: string;
  when?: string;
  /** `was` shows the original recipes. */
  side?: string;
  page?: string;
  /** The rest are the factory planner's; views/factory/form.ts reads them. */
  make?: string;
  at?: string;
  bring?: string;
  power?: string;
  fuel?: string;
  use?: string;
  research?: string;
  imports?: string;
  machines?: string;
  without?: string;
  module?: string;
  belt?: string;
}

const scrollPositions = new Map<string, number>();
let current = read();
/** How far each list is unfolded. It lies with the entry in the history, so Reload and Back keep it. */
let unfolded = readUnfolded();
let pendingScroll: number | undefined;
let isReturn = false;

function read(): Address {
  const address: Address = Object.fromEntries(new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&")));
  // A chat takes the full stop or bracket after a link for part of it.
  if (address.code) address.code = /^R\d[0-9A-Za-z]+(?=[^0-9A-Za-z]+$)/.exec(address.code)?.[0] ?? address.code;
  return address;
}

/** Whether Back or Forward led to this address. */
export function isRevisited(): boolean {
  return isReturn;
}

function readUnfolded(): Record<string, number> {
  return history.state?.unfolded ?? {};
}

/** Spoilers come first, so that a link which loses its end does not open without them. */
export function hashOf({ spoilers, ...rest }: Address): string {
  return `#${new URLSearchParams(Object.entries({ spoilers, ...rest }).flatMap(([key, value]) => (value ? [[key, value]] : [])))}`;
}

/** A link within the seed that is open. */
export function href(address: Address): string {
  return hashOf(withinSeed(address));
}

function withinSeed(address: Address): Address {
  return { code: current.code, table: current.table, spoilers: current.spoilers, ...address };
}

/** The choices that hold from one good's page to the next. */
export function outlook(): Address {
  const { place, when, side } = current;
  return { place, when, side };
}

/** The views follow at once, and not when the browser gets round to its event. */
function push(address: Address): void {
  scrollPositions.set(location.hash, scrollY);
  current = address;
  history.pushState({ unfolded }, "", hashOf(address));
  redraw();
}

/** Goes to a whole new address. */
export function visit(address: Address): void {
  unfolded = {};
  isReturn = false;
  pendingScroll = 0;
  push(address);
}

/** Goes to the same spot in another version of the seed. Back returns to this one. */
export function visitVersion({ code, table }: Address): void {
  push({ ...current, code, table });
}

/** Goes to another view of the seed that is open. */
export function go(address: Address): void {
  visit(withinSeed(address));
}

/** Changes the address in place, so that typing and filtering leave one step to go back over. */
export function amend(changes: Address): void {
  current = { ...current, ...changes };
  try {
    history.replaceState({ unfolded }, "", hashOf(current));
  } catch {
    // Safari limits how often the address may change. The view follows `current` all the same.
  }
  redraw();
}

function onHashChange({ oldURL }: HashChangeEvent): void {
  scrollPositions.set(new URL(oldURL).hash, scrollY);
  const previous = current;
  current = read();
  isReturn = history.state !== null;
  const isSameSeed = previous.code === current.code && previous.table === current.table;
  const isSameView = isSameSeed && previous.view === current.view && previous.view !== "good";
  pendingScroll = isReturn ? scrollPositions.get(location.hash) : isSameView ? undefined : 0;
  unfolded = readUnfolded();
  history.replaceState({ unfolded }, "");
  redraw();
}

history.scrollRestoration = "manual";
history.replaceState({ unfolded }, "");
addEventListener("hashchange", onHashChange);

/** For the root of an app: the address, with the window scrolled to the top of a new view or back to an old spot. */
export function useAddress(): Address {
  useLayoutEffect(() => {
    if (pendingScroll !== undefined) scrollTo(0, pendingScroll);
    pendingScroll = undefined;
  }, [current]);
  return current;
}

/** How far a list is unfolded, from 0. `list` names it within its view. */
export function extentOf(list: string): number {
  return Number(unfolded[list]) || 0;
}

export function unfold(list: string, extent: number): void {
  unfolded = { ...unfolded, [list]: extent };
  amend({});
}
