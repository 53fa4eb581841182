import type { GoodId, Need, Recipe, Source, Technology } from "../../model/game.js";
import { byName } from "../../model/queries.js";
import type { Catalog, Entry } from "./catalog.js";

/** What may be shown. Every view asks before it names anything. */
export interface Sight {
  /** Whether spoilers are hidden. */
  limited: boolean;
  recipe(name: string): boolean;
  source(name: string): boolean;
  good(good: GoodId): boolean;
  place(name: string): boolean;
  machine(name: string): boolean;
  /** Researched, or next in line: its name shows, so that it can be ticked. */
  technology(name: string): boolean;
}

const always = (): boolean => true;

export const FULL_SIGHT: Sight = {
  limited: false,
  recipe: always,
  source: always,
  good: always,
  place: always,
  machine: always,
  technology: always,
};

/** What a player with this research has seen in the game: unlocked recipes, and the goods and places around them. */
export function sightOf({ game, entries }: Catalog, researched: ReadonlySet<string>): Sight {
  // What no research unlocks is not waiting for any.
  if (game.technologies.size > 0 && researched.size === game.technologies.size) return { ...FULL_SIGHT, limited: true };
  const [recipes, sources, places] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const goods = new Set(game.start.items);
  const crafts = new Set(game.handCategories);
  const isUnlocked = ({ now, unlockedBy }: Entry): boolean => now.open ?? unlockedBy.some((by) => researched.has(by));
  const meetGoods = ({ ingredients, results }: Pick<Source, "ingredients" | "results">): void => {
    for (const { good } of [...ingredients, ...results]) goods.add(good);
  };
  const machineSeen = (name: string): boolean =>
    game.start.machines.includes(name) ||
    (game.machines.get(name)?.builtFrom ?? []).some(({ item }) => goods.has(item));
  const seen = { technology: researched, place: places, good: goods, launch: goods, source: sources };
  const isMet = ({ kind, anyOf }: Need): boolean =>
    anyOf.some((name) => (kind === "machine" ? machineSeen(name) : seen[kind].has(name)));
  const takesSeenGoods = ({ ingredients }: Pick<Source, "ingredients">): boolean =>
    ingredients.every(({ good }) => goods.has(good));
  const isInView = (source: Source): boolean =>
    source.needs.every(isMet) &&
    takesSeenGoods(source) &&
    (source.places?.some((place) => places.has(place)) ?? true) &&
    (source.machines?.some(machineSeen) ?? true);
  const hasMachine = ({ categories }: Recipe): boolean => categories.some((category) => crafts.has(category));
  // Recycling is open or unlocked all at once, and would give away each recipe that it reverses.
  const spoilsNothing = ({ now, routine }: Entry): boolean =>
    !routine ||
    (hasMachine(now) &&
      takesSeenGoods(now) &&
      [now.reverses?.recipe, now.reverses?.ingredientsOf].every((of) => !of || recipes.has(of)));

  const unlocked = entries.filter(isUnlocked);
  const size = (): number => recipes.size + sources.size + places.size + crafts.size;
  for (let before = -1; size() > before; ) {
    before = size();
    for (const place of game.places.values()) if (place.home || place.needs.every(isMet)) places.add(place.name);
    for (const { name, categories } of game.machines.values()) {
      if (machineSeen(name)) for (const category of categories) crafts.add(category);
    }
    for (const entry of unlocked) {
      if (recipes.has(entry.name) || !spoilsNothing(entry)) continue;
      recipes.add(entry.name);
      meetGoods(entry.now);
    }
    for (const source of game.sources.values()) {
      if (sources.has(source.name) || !isInView(source)) continue;
      sources.add(source.name);
      meetGoods(source);
    }
  }
  const next = byName([...game.technologies.values()].filter((technology) => isNextInLine(technology, researched)));
  return {
    limited: true,
    recipe: (name) => recipes.has(name),
    source: (name) => sources.has(name),
    good: (good) => goods.has(good),
    place: (name) => places.has(name),
    machine: machineSeen,
    technology: (name) => researched.has(name) || next.has(name),
  };
}

export function isNextInLine({ name, prerequisites }: Technology, researched: ReadonlySet<string>): boolean {
  return !researched.has(name) && prerequisites.every((earlier) => researched.has(earlier));
}
