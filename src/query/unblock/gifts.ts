/** What a script might hand out, and how likely each is. */
import type { Logic } from "../../engine/logic/logic.js";
import { topologicalOrder } from "../../engine/logic/order.js";
import { ALWAYS } from "../../engine/logic/rulebook.js";
import { built } from "../../engine/logic/rules/machines.js";
import { reached } from "../../engine/logic/rules/places.js";
import type { Game, Good, GoodId, Machine, Technology } from "../../model/game.js";
import { isBarred, sortedByName } from "../../model/queries.js";
import { likelySites, placeholderFor } from "../../model/start.js";
import type { Supply } from "./supply.js";

/** One thing that a script might hand out. */
export type Gift = (
  | { kind: "item" | "technology" }
  | { kind: "placed"; place: string }
  | { kind: "swapped"; item: GoodId }
) & {
  name: string;
  /** The nodes that it makes hold, each once another does. */
  effects: { node: number; after: number }[];
};

/** Every item, technology and machine that the game does not get to by itself. */
export function listGifts(logic: Logic): Gift[] {
  const { book, graph, played } = logic;
  const { game, commodities } = book;
  const home = book.places.find(({ place }) => place.home) ?? book.places[0];
  const atOnce = (node: number): Gift["effects"] => [{ node, after: ALWAYS }];
  const gifts: Gift[] = [
    ...sortedByName(game.goods.values()).map(({ name }): Gift => {
      const node = book.good(commodities.made({ good: name, amount: 1 }), home.index);
      return { kind: "item", name, effects: atOnce(node) };
    }),
    ...book.technologies.map(
      ({ name }): Gift => ({ kind: "technology", name, effects: atOnce(book.technology(name)) }),
    ),
    ...sortedByName(game.machines.values()).flatMap((machine) => machineGifts(logic, machine)),
  ];
  // A machine that nothing has a use for has no node in the graph.
  return gifts.filter(({ effects }) => effects.some(({ node }) => node < graph.size && !played[node]));
}

function machineGifts({ book }: Logic, machine: Machine): Gift[] {
  const { name, places } = machine;
  const sites = book.places.filter(({ place }) => places?.includes(place.name) ?? true);
  const placed = sites.map((site): Gift => {
    const effects = [{ node: built(book, machine, site), after: reached(book, site.place) }];
    return { kind: "placed", name, place: site.place.name, effects };
  });
  const item = placeholderFor(book.game, machine);
  if (item === undefined) return placed;
  const effects = sites.map((site) => ({
    node: built(book, machine, site),
    after: book.good(book.commodities.of(item), site.index),
  }));
  return [{ kind: "swapped", name, item, effects }, ...placed];
}

/**
 * How far-fetched a gift is. What a pack uses and its data never yields must come from a script, so that comes first.
 * Goods that can be made follow, at 1 for each level of research before their recipe.
 */
const ODDS = {
  barredTechnology: -6,
  swappedMachine: -5,
  placedMachine: -4,
  /** On top of that, for a machine that has an item, though nothing makes it. */
  withItem: 0.5,
  /** On top of that, for a machine placed where it has no evident work. */
  oddSite: 1,
  unmadeGood: -2,
  craftedGood: 0,
  /** Kits hold parts and machines sooner than ore. */
  rawGood: 0.5,
  /** On top, since nobody is handed a fluid. */
  fluid: 50,
  barrel: 500,
  /** Given research has no prerequisites, which loosens the order of all behind it. Items do no such harm. */
  technology: 3,
  technologyLevel: 2,
  /** The editor's items are hidden and made by nothing, and would solve any pack. */
  hiddenGood: 1000,
  sciencePack: 2000,
};

const WRECK = /wreck|crash|ruin|broken|damaged|salvage/i;

export type RankedGift = Gift & {
  /** An ingredient that needs no research, and is no power plant. */
  isPart: boolean;
  /** A power plant with nothing to say whether a script places it at the start or at the end of the game. */
  isOddPlant: boolean;
};

/** The gifts that a script might make, the likeliest first. */
export function byLikelihood({ book }: Logic, gifts: Gift[], supply: Supply): RankedGift[] {
  const { game } = book;
  const { levels, recipeLevels } = researchLevels(game);
  const technologies = [...game.technologies.values()];
  const packs = new Set(technologies.flatMap(({ packs }) => packs.map(({ good }) => good)));
  const triggers = new Set(technologies.flatMap(({ needs }) => needs.flatMap(({ anyOf }) => anyOf)));
  const itemsOf = (wanted: (machine: Machine) => unknown): Set<GoodId> =>
    new Set([...game.machines.values()].filter(wanted).flatMap(({ builtFrom }) => builtFrom.map(({ item }) => item)));
  const [labItems, plantItems] = [itemsOf(({ science }) => science), itemsOf(({ provides }) => provides)];

  function ofGood(name: GoodId): number {
    const { hidden, fluid } = game.goods.get(name) as Good;
    if (supply.isBarrel(name)) return ODDS.barrel;
    const makers = supply.makersOf(name).map((index) => book.processes[index]);
    if (makers.length === 0) {
      const isMeant = !hidden || WRECK.test(name) || [packs, triggers, labItems].some((goods) => goods.has(name));
      return isMeant ? ODDS.unmadeGood : ODDS.hiddenGood;
    }
    if (packs.has(name)) return ODDS.sciencePack;
    const shown = makers.filter(({ recipe }) => !recipe?.hidden);
    const odds = (shown.length > 0 ? shown : makers).map(({ recipe }) =>
      recipe ? ODDS.craftedGood + (recipe.open ? 0 : (recipeLevels.get(recipe.name) ?? 0)) : ODDS.rawGood,
    );
    return odds.reduce((a, b) => Math.min(a, b)) + (fluid ? ODDS.fluid : 0);
  }

  /** A machine that can be crafted is handed out as its item, which serves at any place. */
  function ofPlaced(machine: Machine, place: string): number | undefined {
    const items = machine.builtFrom.map(({ item }) => item);
    if (items.some((item) => supply.makersOf(item).length > 0)) return undefined;
    const isEditors = items.length > 0 && items.every((item) => ofGood(item) === ODDS.hiddenGood);
    const site = likelySites(game, machine).includes(place) ? 0 : ODDS.oddSite;
    return (
      (isEditors && !WRECK.test(machine.name) ? ODDS.hiddenGood : ODDS.placedMachine) +
      site +
      (items.length > 0 ? ODDS.withItem : 0)
    );
  }

  function oddsOf(gift: Gift): number | undefined {
    switch (gift.kind) {
      case "item":
        return ofGood(gift.name);
      case "swapped":
        return ODDS.swappedMachine;
      case "placed":
        return ofPlaced(game.machines.get(gift.name) as Machine, gift.place);
      case "technology":
        if (isBarred(game.technologies.get(gift.name) as Technology)) return ODDS.barredTechnology;
        return ODDS.technology + ODDS.technologyLevel * (levels.get(gift.name) ?? 0);
    }
  }

  const isPart = ({ kind, name }: Gift, odds: number): boolean =>
    kind === "item" && odds <= ODDS.rawGood && supply.usesOf(name) > 0 && !plantItems.has(name);
  const isOddPlant = ({ kind, name }: Gift): boolean =>
    kind === "placed" && game.machines.get(name)?.provides === "power" && !WRECK.test(name);

  // Among equals, a part that many recipes take stands for more than what is made of it.
  const usesOf = ({ kind, name }: Gift): number => (kind === "item" ? supply.usesOf(name) : Number(WRECK.test(name)));
  return gifts
    .flatMap((gift) => {
      const odds = oddsOf(gift);
      return odds === undefined ? [] : [{ gift, odds, uses: usesOf(gift) }];
    })
    .sort((a, b) => a.odds - b.odds || b.uses - a.uses)
    .map(({ gift, odds }) => ({ ...gift, isPart: isPart(gift, odds), isOddPlant: isOddPlant(gift) }));
}

/** The length of the longest chain of research up to each technology, and the least such length for each recipe. */
export function researchLevels(game: Game): Record<"levels" | "recipeLevels", Map<string, number>> {
  const [levels, recipeLevels] = [new Map<string, number>(), new Map<string, number>()];
  for (const { name, prerequisites, unlocks } of topologicalOrder(game.technologies.values())) {
    const level = 1 + prerequisites.reduce((most, earlier) => Math.max(most, levels.get(earlier) ?? 0), 0);
    levels.set(name, level);
    for (const recipe of unlocks) recipeLevels.set(recipe, Math.min(level, recipeLevels.get(recipe) ?? level));
  }
  return { levels, recipeLevels };
}
