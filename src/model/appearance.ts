import type { Game, GoodId } from "./game.js";

/** The kinds of prototype that the game dumps names and icons for, as it spells them. Planets are space locations. */
export const PROTOTYPE_KINDS = [
  "item",
  "fluid",
  "entity",
  "space-location",
  "surface",
  "technology",
  "recipe",
] as const;
export type PrototypeKind = (typeof PROTOTYPE_KINDS)[number];

/** Such as `item/iron-plate`. */
export type PrototypeKey = `${PrototypeKind}/${string}`;

/** What things are called and look like in one player's game. Only their report shows it, and it decides nothing. */
export interface Appearance {
  /** Plain text, in the player's language. */
  names: Partial<Record<PrototypeKey, string>>;
  /** Positions in `pictures`, which many things share. */
  icons: Partial<Record<PrototypeKey, number>>;
  /** Small PNG files in base 64. */
  pictures: string[];
}

export function goodKey(game: Game, good: GoodId): PrototypeKey {
  return game.goods.get(good)?.fluid ? `fluid/${good.replace(/^fluid\//, "")}` : `item/${good}`;
}

export function placeKey(game: Game, place: string): PrototypeKey {
  return `${game.places.get(place)?.orbit ? "surface" : "space-location"}/${place}`;
}
