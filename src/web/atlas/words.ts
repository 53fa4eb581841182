import { type Appearance, goodKey, type PrototypeKey, placeKey } from "../../model/appearance.js";
import type { Game, GoodId, Need } from "../../model/game.js";

/** Control characters, and the marks that would reorder the text around a name. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function inert(text: string): string {
  return text.replace(UNSAFE, "\ufffd");
}

/** Spaces that would not show are drawn, since they make another seed. */
export function seedTitle(seed: string): string {
  return inert(seed).replace(/^\s+|\s+$|\s{2,}|[^\S ]|[\u200b\u2060]/g, (blank) => "␣".repeat(blank.length));
}

/** `iron-gear-wheel` as "Iron gear wheel". */
export function readable(name: string): string {
  const words = inert(name).replace(/[-_]+/g, " ").trim() || inert(name);
  return words.replace(/^./u, (first) => first.toUpperCase());
}

/** A game with the player's own names and icons, where they gave them. */
export type ShownGame = Game & { appearance?: Appearance };

function titleOf({ appearance }: ShownGame, key: PrototypeKey, plain: string): string {
  const own = appearance?.names[key];
  return own === undefined ? plain : inert(own);
}

export function goodTitle(game: ShownGame, good: GoodId): string {
  const isTwin = good.startsWith("fluid/") && game.goods.get(good)?.fluid;
  const title = titleOf(game, goodKey(game, good), readable(isTwin ? good.slice("fluid/".length) : good));
  return isTwin ? `${title} (fluid)` : title;
}

export function technologyTitle(game: ShownGame, name: string): string {
  const title = game.technologies.get(name)?.title;
  return titleOf(game, `technology/${name}`, title === undefined ? readable(name) : inert(title));
}

export function recipeTitle(game: ShownGame, name: string): string {
  return titleOf(game, `recipe/${name}`, readable(name));
}

export function machineTitle(game: ShownGame, name: string): string {
  return titleOf(game, `entity/${name}`, readable(name));
}

export function placeTitle(game: ShownGame, name: string): string {
  return titleOf(game, placeKey(game, name), readable(name));
}

/** A source is named for a deed and what it is done to, as in `mine-iron-ore`. */
export function sourceTitle(game: ShownGame, name: string): string {
  const [, deed, object] = /^(\w+)-(.+)$/s.exec(name) ?? [];
  const own = (["entity", "item", "fluid"] as const)
    .map((kind) => titleOf(game, `${kind}/${object}`, ""))
    .find(Boolean);
  return own ? `${readable(deed)} ${own}` : readable(name);
}

/** Of one of the names that meet a need. */
export function needTitle(game: ShownGame, kind: Need["kind"], name: string): string {
  const titles = {
    technology: technologyTitle,
    place: placeTitle,
    good: goodTitle,
    launch: goodTitle,
    machine: machineTitle,
    source: sourceTitle,
  };
  return titles[kind](game, name);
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
