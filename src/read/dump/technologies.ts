import type { Need, Source, Technology } from "../../model/game.js";
import type { Dump, Prototype } from "./dump.js";
import { effectsOf, isEnabled } from "./effects.js";
import { captureItems } from "./machines.js";
import { readIngredients } from "./stacks.js";
import type { Surfaces } from "./surfaces.js";
import { entitiesOf, nameIn, triggerOf } from "./triggers.js";
import { compact, fields, flag, names, positive, sortedNames, text } from "./values.js";

export function readTechnologies(dump: Dump, surfaces: Surfaces, sources: Map<string, Source>): Technology[] {
  return dump
    .all("technology")
    .filter((technology) => isEnabled(dump, technology))
    .map((technology) => {
      const prerequisites = prerequisitesOf(dump, technology);
      const enabled = prerequisites.filter((prerequisite) => isEnabled(dump, prerequisite));
      // A disabled prerequisite is left out of the game, so a need that nothing meets stands in for it.
      const barred: Need[] = enabled.length < prerequisites.length ? [{ kind: "technology", anyOf: [] }] : [];
      return compact({
        name: technology.name,
        prerequisites: enabled.map(({ name }) => name),
        unlocks: unlocksOf(dump, technology),
        ...priceOf(dump, technology),
        needs: [...barred, ...triggerNeeds(dump, surfaces, sources, technology)],
      });
    });
}

function prerequisitesOf(dump: Dump, technology: Prototype): Prototype[] {
  return names(dump.body(technology).prerequisites ?? technology.data.prerequisites).map((name) =>
    lookUp(dump, technology, "technology", name, "unknown-prerequisite"),
  );
}

function unlocksOf(dump: Dump, technology: Prototype): string[] {
  const effects = effectsOf(dump, technology).filter(({ type }) => type === "unlock-recipe");
  return sortedNames(effects.map(({ recipe }) => text(recipe))).filter(
    (name) => !flag(lookUp(dump, technology, "recipe", name, "unknown-recipe").data.parameter),
  );
}

function lookUp(dump: Dump, owner: Prototype, type: string, name: string, code: string): Prototype {
  const found = dump.get(type, name);
  if (found) return found;
  const known = dump.all(type).map((prototype) => prototype.name);
  throw dump.unknown(code, owner, type, name, known);
}

type Price = Pick<Technology, "cost" | "formula" | "level" | "maxLevel" | "packs">;

function priceOf(dump: Dump, technology: Prototype): Price {
  if (technology.data.research_trigger !== undefined) return { cost: 0, packs: [] };
  const body = { ...technology.data, ...dump.body(technology) };
  const unit = fields(body.unit);
  const packs = readIngredients(dump, technology, unit.ingredients);
  const formula = text(unit.count_formula);
  if (formula === undefined) return { cost: positive(unit.count) ?? 0, packs };
  const level = positive(/-(\d+)$/.exec(technology.name)?.[1]) ?? 1;
  const maxLevel = body.max_level === "infinite" ? "infinite" : Math.max(level, positive(body.max_level) ?? level);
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
