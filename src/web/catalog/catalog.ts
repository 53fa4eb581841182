import { withStart } from "../../engine/logic/reach.js";
import type { Appearance } from "../../model/appearance.js";
import type { Game, GoodId, Machine, Recipe, Source } from "../../model/game.js";
import { type AddedPrerequisites, addedPrerequisites } from "../../model/prerequisites.js";
import { appendTo, compareText, machineFinder } from "../../model/queries.js";
import type { Decision, StayReason } from "../../model/roll.js";
import type { Seed } from "../../read/report-data.js";
import { findTiers, type Tier, type Tiers } from "./tiers.js";
import { type Titles, titlesOf } from "./words.js";

/** A recipe with all that its card shows. */
export interface Entry {
  name: string;
  now: Recipe;
  was: Recipe;
  decision: Decision;
  /** The earliest first. */
  unlockedBy: string[];
  /** Absent where nothing unlocks it. */
  tier?: Tier;
  /** Recycling, barrelling, voiding and what players never see: many, alike, and left out until asked for. */
  routine: boolean;
}

/** A seed, indexed. It takes time in proportion to the game's size, and no solver. */
export interface Catalog {
  seed: Seed;
  /** With the start that the settings give it. */
  game: Game;
  /** The player's own names and icons. */
  appearance?: Appearance;
  titles: Titles;
  tiers: Tiers;
  /** The prerequisites that the seed added. */
  added: AddedPrerequisites;
  /** In the order of play, with what is routine or out of reach last. */
  entries: Entry[];
  byName: Map<string, Entry>;
  makers: Map<GoodId, Entry[]>;
  users: Map<GoodId, Entry[]>;
  sources: Map<GoodId, Source[]>;
  packs: Set<GoodId>;
  machinesFor(recipe: Recipe): Machine[];
}

const ROUTINE: StayReason[] = ["hidden", "void", "barrel", "recycling"];

export function catalogOf(seed: Seed, appearance?: Appearance): Catalog {
  const game = withStart(seed.game, seed.settings);
  const titles = titlesOf(game, appearance);
  const tiers = findTiers(game, titles);
  const entries = entriesOf(seed, tiers);
  return {
    seed,
    game,
    appearance,
    titles,
    tiers,
    added: addedPrerequisites(seed.original, seed.game),
    entries,
    byName: new Map(entries.map((entry) => [entry.name, entry])),
    makers: byGood(entries, ({ now }) => now.results),
    users: byGood(entries, ({ now }) => now.ingredients),
    sources: byGood(game.sources.values(), ({ results }) => results),
    packs: new Set(tiers.all.flatMap(({ pack }) => pack ?? [])),
    machinesFor: machineFinder(game),
  };
}

/** The good that a recipe is about: what it recycles, its one result, or else a good that it is named after. */
export function productOf({ name, results, ingredients, reverses }: Recipe): GoodId | undefined {
  const namesake = [...results, ...ingredients].find(({ good }) => name.startsWith(good));
  const plain = reverses ? ingredients[0] : results.length === 1 ? results[0] : namesake;
  return (plain ?? results[0] ?? ingredients[0])?.good;
}

/** The tier of the first recipe for a good; a raw resource belongs to the start. */
export function tierOfGood({ makers, tiers }: Catalog, good: GoodId): Tier {
  return makers.get(good)?.find(({ routine }) => !routine)?.tier ?? tiers.all[0];
}

function entriesOf({ game, original, decisions }: Seed, tiers: Tiers): Entry[] {
  const { order } = tiers;
  const position = new Map(order.map(({ name }, index) => [name, index]));
  const unlocks = new Map<string, string[]>();
  for (const technology of order) for (const recipe of technology.unlocks) appendTo(unlocks, recipe, technology.name);

  // The game keeps placeholders for what a removed mod leaves behind, and tools for its editor.
  const isReal = ({ hidden, ingredients, results }: Recipe): boolean =>
    !hidden || [...ingredients, ...results].some(({ good }) => !game.goods.get(good)?.hidden);
  const ranked = [...game.recipes.values()].filter(isReal).map((now) => {
    const { name, open } = now;
    const decision = decisions.get(name) as Decision;
    const reason = decision.kind === "stayed" ? decision.reason : undefined;
    const unlockedBy = open ? [] : (unlocks.get(name) ?? []);
    const tier = open ? tiers.all[0] : tiers.ofTechnology.get(unlockedBy[0]);
    const routine = Boolean(now.reverses || now.hidden || (reason && ROUTINE.includes(reason)));
    const entry: Entry = { name, now, was: original.recipes.get(name) ?? now, decision, unlockedBy, tier, routine };
    const group = 2 * Number(routine) + Number(!tier || reason === "unreachable");
    return { entry, group, step: position.get(unlockedBy[0]) ?? -1 };
  });
  ranked.sort((a, b) => a.group - b.group || a.step - b.step || compareText(a.entry.name, b.entry.name));
  return ranked.map(({ entry }) => entry);
}

function byGood<T>(things: Iterable<T>, stacksOf: (thing: T) => { good: GoodId }[]): Map<GoodId, T[]> {
  const lists = new Map<GoodId, T[]>();
  for (const thing of things) {
    for (const { good } of stacksOf(thing)) if (lists.get(good)?.at(-1) !== thing) appendTo(lists, good, thing);
  }
  return lists;
}
