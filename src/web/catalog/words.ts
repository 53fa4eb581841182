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

/** What the page calls each kind of thing, by its name in the game's data. */
export type Titles = Record<Need["kind"] | "recipe", (name: string) => string>;

/** With the player's own names, where they gave them. */
export function titlesOf(game: Game, appearance?: Appearance): Titles {
  const own = (key: PrototypeKey): string | undefined => appearance?.names[key];
  const titleOf = (key: PrototypeKey, name: string): string => inert(own(key) ?? readable(name));

  function good(name: GoodId): string {
    const isTwin = name.startsWith("fluid/") && game.goods.get(name)?.fluid;
    const title = titleOf(goodKey(game, name), isTwin ? name.slice("fluid/".length) : name);
    return isTwin ? `${title} (fluid)` : title;
  }

  /** A source is named for a deed and what it is done to, as in `mine-iron-ore`. */
  function source(name: string): string {
    const [, deed, object] = /^(\w+)-(.+)$/s.exec(name) ?? [];
    const named = own(`entity/${object}`) ?? own(`item/${object}`) ?? own(`fluid/${object}`);
    return named ? `${readable(deed)} ${inert(named)}` : readable(name);
  }

  return {
    good,
    launch: good,
    source,
    recipe: (name) => titleOf(`recipe/${name}`, name),
    machine: (name) => titleOf(`entity/${name}`, name),
    place: (name) => titleOf(placeKey(game, name), name),
    technology: (name) => inert(own(`technology/${name}`) ?? game.technologies.get(name)?.title ?? readable(name)),
  };
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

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

/** Joins the parts that apply. */
export function joined(parts: unknown[], separator = " "): string {
  return parts.filter(Boolean).join(separator);
}
