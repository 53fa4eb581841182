/** Who gets productivity, from what, and how much. */

import { DEFAULT_PRODUCTIVITY_CAP } from "../../model/factorio.js";
import type { Good, Ingredient, Machine, Recipe, Result, Technology } from "../../model/game.js";
import { LIMITS } from "../limits.js";
import type { Dump, Prototype } from "./dump.js";
import { effectsOf } from "./effects.js";
import {
  compact,
  denoised,
  type Fields,
  fields,
  finite,
  flag,
  names,
  number,
  onlyIf,
  positive,
  text,
} from "./values.js";

const BOOST_PER_QUALITY_LEVEL = 0.3;
/** These take every effect unless they list some, where a crafting machine takes none. */
const OPEN_TO_EFFECTS = ["lab", "mining-drill"];

/** 1.1 wraps each effect's size in `bonus`. */
function effectOf(effects: unknown, name: string): number {
  const effect = fields(effects)[name];
  return finite(effect) ?? finite(fields(effect).bonus) ?? 0;
}

export function moduleOf({ type, data }: Prototype): Good["module"] {
  const productivity = type === "module" ? effectOf(data.effect, "productivity") : 0;
  const [speed, consumption] = ["speed", "consumption"].map((name) => effectOf(data.effect, name) || undefined);
  return productivity > 0 ? compact({ productivity, speed, consumption }) : undefined;
}

export function productivityModules(dump: Dump): Prototype[] {
  return dump.all("module").filter((module) => moduleOf(module));
}

function asCap(productivity: number): number {
  return Math.min(Math.max(productivity, 0), LIMITS.number);
}

function admits({ allowed_module_categories: allowed }: Fields, module: Prototype): boolean {
  return allowed === undefined || names(allowed).includes(text(module.data.category) ?? "");
}

/** Gives a look-up of what a recipe allows. In 1.1 the modules list their recipes, and there is no cap. */
export function recipeProductivity(dump: Dump): (recipe: Prototype) => Pick<Recipe, "productive" | "mostProductivity"> {
  const modules = productivityModules(dump);
  if (dump.version !== "1.1") {
    return ({ data }) => ({
      productive: onlyIf(
        flag(data.allow_productivity) && (modules.length === 0 || modules.some((module) => admits(data, module))),
      ),
      mostProductivity: asCap(number(data.maximum_productivity) ?? DEFAULT_PRODUCTIVITY_CAP),
    });
  }
  const limits = modules.map(({ data }) => ({
    only: new Set(names(data.limitation)),
    never: new Set(names(data.limitation_blacklist)),
  }));
  return ({ name }) => ({
    productive: onlyIf(limits.some(({ only, never }) => (only.size === 0 || only.has(name)) && !never.has(name))),
  });
}

/**
 * 1.1 counts what a recipe both takes and gives as a catalyst, unasked. Later versions heed a catalyst only in a recipe
 * that allows productivity, so in any other a machine's own bonus multiplies everything.
 */
export function withCatalysts(dump: Dump, { data }: Prototype, results: Result[], ingredients: Ingredient[]): Result[] {
  if (dump.version !== "1.1") {
    return flag(data.allow_productivity) ? results : results.map(({ unboosted: _, ...result }) => result);
  }
  return results.map((result) => {
    const taken = ingredients.find(({ good }) => good === result.good);
    return taken && result.unboosted === undefined
      ? { ...result, unboosted: Math.min(taken.amount, result.amount) }
      : result;
  });
}

export function machineBonuses(
  modules: Prototype[],
  { type, data }: Prototype,
): Pick<Machine, "speed" | "productivity" | "mostProductivity" | "moduleSlots"> {
  const receiver = fields(data.effect_receiver);
  const speed = denoised((positive(data.crafting_speed) ?? 1) * (1 + effectOf(receiver.base_effect, "speed")));
  const allowed =
    data.allowed_effects === undefined
      ? OPEN_TO_EFFECTS.includes(type)
      : data.allowed_effects === "productivity" || names(data.allowed_effects).includes("productivity");
  const takesModules =
    allowed && flag(receiver.uses_module_effects, true) && modules.some((module) => admits(data, module));
  const slots = Math.floor(positive(data.module_slots ?? fields(data.module_specification).module_slots) ?? 0);
  const cap = finite(fields(receiver.productivity_limits).high);
  return {
    speed: speed === 1 ? undefined : positive(speed),
    productivity: positive(data.base_productivity) ?? positive(effectOf(receiver.base_effect, "productivity")),
    mostProductivity: cap === undefined ? undefined : asCap(cap),
    moduleSlots: takesModules ? positive(slots) : undefined,
  };
}

export function researchedProductivity(dump: Dump, technology: Prototype): Technology["productivity"] {
  const bonuses = new Map<string, number>();
  for (const { recipe: name, change } of effectsOf(technology, "change-recipe-productivity")) {
    const recipe = dump.get("recipe", text(name));
    if (!recipe || flag(recipe.data.parameter)) continue;
    bonuses.set(recipe.name, denoised((bonuses.get(recipe.name) ?? 0) + (finite(change) ?? 0)));
  }
  const gains = [...bonuses].filter(([, bonus]) => bonus > 0).map(([recipe, bonus]) => ({ recipe, bonus }));
  return gains.length > 0 ? gains : undefined;
}

export function miningProductivityOf(technology: Prototype): number | undefined {
  const bonuses = effectsOf(technology, "mining-drill-productivity-bonus");
  return positive(bonuses.reduce((sum, { modifier }) => sum + (finite(modifier) ?? 0), 0));
}

export function qualityBoostOf(dump: Dump): number | undefined {
  const boosts = dump
    .all("quality")
    .map(
      ({ data }) =>
        positive(data.module_productivity_multiplier) ??
        positive(data.default_multiplier) ??
        1 + BOOST_PER_QUALITY_LEVEL * (finite(data.level) ?? 0),
    );
  const best = denoised(boosts.reduce((most, boost) => Math.max(most, boost), 1));
  return best > 1 ? best : undefined;
}
