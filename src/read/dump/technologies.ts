import type { Need, Source, Technology } from "../../model/game.js";
import type { Dump, Prototype } from "./dump.js";
import {
  effectsOf,
  entitiesOf,
  isEnabled,
  isHidden,
  nameIn,
  prerequisiteNames,
  triggerOf,
  unitOf,
  unlockNames,
} from "./effects.js";
import { captureItems } from "./machines.js";
import { miningProductivityOf, researchedProductivity } from "./productivity.js";
import { readIngredients, readYield } from "./stacks.js";
import type { Surfaces } from "./surfaces.js";
import { compact, flag, onlyIf, positive, sortedNames, text } from "./values.js";

const UNLOCKS: unknown[] = ["unlock-recipe", "unlock-space-location"];
/** With this share of the shown technologies disabled, nobody could play the pack unless a script enabled them. */
const DISABLED_TREE = 0.9;

export function readTechnologies(
  dump: Dump,
  enabled: Set<Prototype>,
  surfaces: Surfaces,
  sources: Map<string, Source>,
): Technology[] {
  // No player can pick a hidden technology, but its trigger needs no picking.
  const canStart = (technology: Prototype): boolean =>
    enabled.has(technology) && (!isHidden(dump, technology) || technology.data.research_trigger !== undefined);
  const all = dump.all("technology");
  const required = new Set(all.filter(canStart).flatMap((technology) => prerequisitesOf(dump, technology)));
  const isWanted = (technology: Prototype): boolean =>
    required.has(technology.name) ||
    (enabled.has(technology) && effectsOf(dump, technology).some(({ type }) => UNLOCKS.includes(type)));
  return all.flatMap((technology) => {
    if (!canStart(technology)) return isWanted(technology) ? [barred(dump, technology)] : [];
    return compact({
      name: technology.name,
      prerequisites: prerequisitesOf(dump, technology),
      unlocks: unlocksOf(dump, technology),
      ...priceOf(dump, technology),
      productivity: researchedProductivity(dump, technology),
      miningProductivity: miningProductivityOf(dump, technology),
      scripted: onlyIf(!isEnabled(dump, technology)),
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

function prerequisitesOf(dump: Dump, technology: Prototype): string[] {
  return prerequisiteNames(dump, technology).map(
    (name) => lookUp(dump, technology, "technology", name, "unknown-prerequisite").name,
  );
}

function unlocksOf(dump: Dump, technology: Prototype): string[] {
  return unlockNames(dump, technology).filter(
    (name) => !flag(lookUp(dump, technology, "recipe", name, "unknown-recipe").data.parameter),
  );
}

function lookUp(dump: Dump, owner: Prototype, type: string, name: string, code: string): Prototype {
  const found = dump.get(type, name);
  if (found) return found;
  throw dump.unknown(code, owner, type, name, dump.namesOf(type));
}

type Price = Pick<Technology, "cost" | "formula" | "level" | "maxLevel" | "packs">;

function priceOf(dump: Dump, technology: Prototype): Price {
  if (technology.data.research_trigger !== undefined) return { cost: 0, packs: [] };
  const body = { ...technology.data, ...dump.body(technology) };
  const unit = unitOf(dump, technology);
  const packs = readIngredients(dump, technology, unit.ingredients);
  const formula = text(unit.count_formula);
  if (formula === undefined) return { cost: positive(unit.count) ?? 0, packs };
  const level = positive(/-(\d+)$/.exec(technology.name)?.[1]) ?? 1;
  const maxLevel = body.max_level === "infinite" ? "infinite" : Math.max(level, positive(body.max_level) ?? level);
  // A formula with no level in it, for one level, is only another way to write a count.
  if (maxLevel === level && /^\s*\d+\s*$/.test(formula)) return { cost: Number(formula), packs };
  return { cost: 0, formula, level, maxLevel, packs };
}

function triggerNeeds(dump: Dump, surfaces: Surfaces, sources: Map<string, Source>, technology: Prototype): Need[] {
  const trigger = triggerOf(technology);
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
export function enabledTechnologies(dump: Dump): Set<Prototype> {
  const all = dump.all("technology");
  const enabled = new Set(all.filter((technology) => isEnabled(dump, technology)));
  const shown = all.filter((technology) => !isHidden(dump, technology));
  const disabled = shown.filter((technology) => !enabled.has(technology));
  if (disabled.length === 0 || disabled.length < DISABLED_TREE * shown.length) return enabled;
  return withOwnTree(dump, enabled, disabled);
}

/**
 * Such a pack also leaves behind the tree that it replaced, which stays disabled. Its own is the one that its recipes
 * can pay for.
 */
function withOwnTree(dump: Dump, enabled: Set<Prototype>, disabled: Prototype[]): Set<Prototype> {
  const resultsOf = (recipe: Prototype | undefined): string[] =>
    recipe ? readYield(dump, recipe, dump.body(recipe)).map(({ good }) => good) : [];
  const recipes = dump.all("recipe").filter(({ data }) => !flag(data.parameter));
  const craftable = new Set(recipes.flatMap(resultsOf));
  const crafted = new Set(recipes.filter((recipe) => isEnabled(dump, recipe)).flatMap(resultsOf));
  const tree = new Set(enabled);
  const grant = (technology: Prototype): void => {
    tree.add(technology);
    for (const name of unlockNames(dump, technology)) {
      for (const good of resultsOf(dump.get("recipe", name))) crafted.add(good);
    }
  };
  const canPayFor = (technology: Prototype): boolean => {
    const trigger = triggerOf(technology);
    if (trigger.type === "craft-item") return crafted.has(nameIn(trigger.item) ?? "");
    const packs = readIngredients(dump, technology, unitOf(dump, technology).ingredients);
    return packs.every(({ good }) => crafted.has(good) || !craftable.has(good));
  };
  const waiting = new Set(disabled);
  const isNext = (technology: Prototype): boolean =>
    !prerequisiteNames(dump, technology).some((name) => waiting.has(dump.get("technology", name) as Prototype)) &&
    canPayFor(technology);

  for (const technology of enabled) grant(technology);
  for (let next = disabled.filter(isNext); next.length > 0; next = [...waiting].filter(isNext)) {
    for (const technology of next) waiting.delete(technology);
    for (const technology of next) grant(technology);
  }
  return tree;
}
