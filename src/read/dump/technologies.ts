import type { Need, Source, Technology } from "../../model/game.js";
import { byName } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import { effectsOf, entitiesOf, nameIn } from "./effects.js";
import { captureItems } from "./machines.js";
import { miningProductivityOf, researchedProductivity } from "./productivity.js";
import { readIngredients, readYield } from "./stacks.js";
import type { Surfaces } from "./surfaces.js";
import { compact, fields, flag, names, onlyIf, positive, sortedNames, text } from "./values.js";

const UNLOCKS = ["unlock-recipe", "unlock-space-location"];
/** With this share of the shown technologies disabled, nobody could play the pack unless a script enabled them. */
const DISABLED_TREE = 0.9;

export function readTechnologies(
  dump: Dump,
  enabled: Prototype[],
  surfaces: Surfaces,
  sources: Map<string, Source>,
): Technology[] {
  // No player can pick a hidden technology, but its trigger needs no picking.
  const startable = new Set(enabled.filter(({ data }) => !flag(data.hidden) || data.research_trigger !== undefined));
  const required = new Set([...startable].flatMap(({ data }) => names(data.prerequisites)));
  const isWanted = (technology: Prototype): boolean =>
    required.has(technology.name) ||
    (enabled.includes(technology) && UNLOCKS.some((type) => effectsOf(technology, type).length > 0));
  return dump.all("technology").flatMap((technology) => {
    if (!startable.has(technology)) return isWanted(technology) ? [barred(dump, technology)] : [];
    const { name, data } = technology;
    return compact({
      name,
      prerequisites: names(data.prerequisites).map((earlier) => dump.named("technology", earlier, technology).name),
      unlocks: unlocksOf(dump, technology),
      ...priceOf(dump, technology),
      productivity: researchedProductivity(dump, technology),
      miningProductivity: miningProductivityOf(technology),
      scripted: onlyIf(!isEnabled(technology)),
      needs: triggerNeeds(dump, surfaces, sources, technology),
    });
  });
}

/**
 * A technology that only a script can finish. Nothing meets its need, but it keeps its name, so that a warning can
 * point at it and a player can supply it where a script would.
 */
function barred(dump: Dump, technology: Prototype): Technology {
  const needs: Need[] = [{ kind: "technology", anyOf: [] }];
  return { name: technology.name, prerequisites: [], unlocks: unlocksOf(dump, technology), cost: 0, packs: [], needs };
}

function isEnabled({ data }: Prototype): boolean {
  return flag(data.enabled, true);
}

function recipesOf(technology: Prototype): string[] {
  return sortedNames(effectsOf(technology, "unlock-recipe").map(({ recipe }) => text(recipe)));
}

function unlocksOf(dump: Dump, technology: Prototype): string[] {
  return recipesOf(technology).filter((name) => !flag(dump.named("recipe", name, technology).data.parameter));
}

type Price = Pick<Technology, "cost" | "formula" | "level" | "maxLevel" | "packs">;

function priceOf(dump: Dump, technology: Prototype): Price {
  const { name, data } = technology;
  if (data.research_trigger !== undefined) return { cost: 0, packs: [] };
  const unit = fields(data.unit);
  const packs = readIngredients(dump, technology, unit.ingredients);
  const formula = text(unit.count_formula);
  if (formula === undefined) return { cost: positive(unit.count) ?? 0, packs };
  const level = positive(/-(\d+)$/.exec(name)?.[1]) ?? 1;
  const maxLevel = data.max_level === "infinite" ? "infinite" : Math.max(level, positive(data.max_level) ?? level);
  // A formula with no level in it, for one level, is only another way to write a count.
  if (maxLevel === level && /^\s*\d+\s*$/.test(formula)) return { cost: Number(formula), packs };
  return { cost: 0, formula, level, maxLevel, packs };
}

function triggerNeeds(dump: Dump, surfaces: Surfaces, sources: Map<string, Source>, technology: Prototype): Need[] {
  const trigger = fields(technology.data.research_trigger);
  const named = (key: "item" | "fluid"): string[] => {
    const name = nameIn(trigger[key]);
    if (name === undefined) throw dump.malformed(technology, `has a trigger that names no ${key}`);
    return [dump[key](name, technology)];
  };
  switch (trigger.type) {
    case "craft-item":
      return [{ kind: "good", anyOf: named("item") }];
    case "craft-fluid":
      return [{ kind: "good", anyOf: named("fluid") }];
    case "send-item-to-orbit":
      return [{ kind: "launch", anyOf: named("item") }];
    case "build-entity":
      return [{ kind: "machine", anyOf: entitiesOf(trigger) }];
    case "capture-spawner":
      return [{ kind: "good", anyOf: captureItems(dump) }];
    case "create-space-platform":
      return [{ kind: "place", anyOf: surfaces.orbit ? [surfaces.orbit.name] : [] }];
    case "mine-entity": {
      const ways = entitiesOf(trigger).flatMap((entity) => [`mine-${entity}`, `gather-${entity}`]);
      return [{ kind: "source", anyOf: sortedNames(ways.filter((way) => sources.has(way))) }];
    }
    default:
      // What a script waits for cannot be known, so its prerequisites alone gate it.
      return [];
  }
}

/** The technologies that are enabled in play, by the data or by a script. */
export function enabledTechnologies(dump: Dump): Prototype[] {
  const all = dump.all("technology");
  const shown = all.filter(({ data }) => !flag(data.hidden));
  const [enabled, disabled] = [all.filter(isEnabled), shown.filter((technology) => !isEnabled(technology))];
  if (disabled.length === 0 || disabled.length < DISABLED_TREE * shown.length) return enabled;
  return withOwnTree(dump, enabled, disabled);
}

/**
 * Such a pack also leaves behind the tree that it replaced, which stays disabled. Its own is the one that its recipes
 * can pay for.
 */
function withOwnTree(dump: Dump, enabled: Prototype[], disabled: Prototype[]): Prototype[] {
  const resultsOf = (recipe: Prototype | undefined): string[] =>
    recipe ? readYield(dump, recipe, recipe.data).map(({ good }) => good) : [];
  const recipes = dump.all("recipe").filter(({ data }) => !flag(data.parameter));
  const craftable = new Set(recipes.flatMap(resultsOf));
  const crafted = new Set(recipes.filter(isEnabled).flatMap(resultsOf));
  const canPayFor = (technology: Prototype): boolean => {
    const trigger = fields(technology.data.research_trigger);
    if (trigger.type === "craft-item") return crafted.has(nameIn(trigger.item) ?? "");
    const packs = readIngredients(dump, technology, fields(technology.data.unit).ingredients);
    return packs.every(({ good }) => crafted.has(good) || !craftable.has(good));
  };
  const waiting = byName(disabled);
  const isNext = (technology: Prototype): boolean =>
    !names(technology.data.prerequisites).some((name) => waiting.has(name)) && canPayFor(technology);
  const tree: Prototype[] = [];
  let next = enabled;
  do {
    tree.push(...next);
    for (const { name } of next) waiting.delete(name);
    for (const good of next.flatMap(recipesOf).flatMap((name) => resultsOf(dump.get("recipe", name))))
      crafted.add(good);
    next = [...waiting.values()].filter(isNext);
  } while (next.length > 0);
  return tree;
}
