import type { Game, GoodId, Need } from "../../model/game.js";

/** Control characters, and the marks that would reorder the text around a name. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function inert(text: string): string {
  return text.replace(UNSAFE, "\ufffd");
}

/** `iron-gear-wheel` as "Iron gear wheel". */
export function readable(name: string): string {
  const words = inert(name).replace(/[-_]+/g, " ").trim() || inert(name);
  return words.replace(/^./u, (first) => first.toUpperCase());
}

export function goodTitle(game: Game, good: GoodId): string {
  const isTwin = good.startsWith("fluid/") && game.goods.get(good)?.fluid;
  return isTwin ? `${readable(good.slice("fluid/".length))} (fluid)` : readable(good);
}

export function technologyTitle(game: Game, name: string): string {
  const title = game.technologies.get(name)?.title;
  return title === undefined ? readable(name) : inert(title);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What goes before the name. A source is named for its deed already. */
export const NEED_VERBS: Record<Need["kind"], string> = {
  technology: "Research ",
  place: "Reach ",
  good: "Make ",
  launch: "Launch ",
  machine: "Build ",
  source: "",
};

const SMALL = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
const LARGE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const EXACT = new Intl.NumberFormat("en-US", { maximumFractionDigits: 3 });
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

/** A worked-out amount, to about three figures. */
export function figure(value: number): string {
  if (value >= 1e15 || (value > 0 && value < 1e-5)) return value.toExponential(1);
  return (value < 100 ? SMALL : value < 1e6 ? LARGE : SHORT).format(value);
}

/** An amount that a recipe states. */
export function exact(value: number): string {
  return value < 1 ? figure(value) : EXACT.format(value);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${LARGE.format(count)} ${count === 1 ? one : many}`;
}

export function change(before: number, after: number): string {
  if (before === 0) return after === 0 ? "0%" : "new";
  const percent = Math.round(100 * (after / before - 1));
  return `${percent > 0 ? "+" : percent < 0 ? "−" : ""}${LARGE.format(Math.abs(percent))}%`;
}
