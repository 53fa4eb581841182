import { DEFAULT_CATEGORY, DEFAULT_PRODUCTIVITY_CAP, DEFAULT_TIME } from "../../model/factorio.js";
import type {
  Energy,
  Game,
  Good,
  GoodId,
  Machine,
  Need,
  Place,
  Recipe,
  Result,
  Source,
  Technology,
} from "../../model/game.js";
import type { GoodSpec, MachineSpec, NeedSpec, PlaceSpec, RecipeSpec, SourceSpec, TechnologySpec } from "./schema.js";

// Each function lays what a set says of one thing over what the extended set had, or over the defaults.

/** The newest format that this release reads, and the one that it writes. */
export const SET_FORMAT = 3;
export const FLUID_PREFIX = "fluid/";
/** Stands for a fluid box with no filter. A fluid of that name is written with its prefix. */
export const ANY_FLUID = "any";

const MOD_PREFIX = /^(?:\(\?\)|[?~+])\s*/;
const MOD_VERSION = /\s*[<>=].*$|[_ ]v?\d+\.\d+(?:\.\d+)?(?:\.zip)?$|\.zip$/;

type Overlay<T> = { [Key in keyof T]?: T[Key] | false };

/** `undefined` keeps a field as it was, and `false` takes it away. */
function overlay<T extends object>(base: T, changes: Overlay<T>): T {
  const thing = { ...base };
  for (const key of Object.keys(changes) as (keyof T)[]) {
    const value = changes[key];
    if (value === false) delete thing[key];
    else if (value !== undefined) thing[key] = value as T[keyof T];
  }
  return thing;
}

export function goodFrom(name: GoodId, spec: GoodSpec, base?: Good): Good {
  const fresh: Good = name.startsWith(FLUID_PREFIX) ? { name, fluid: true } : { name };
  return overlay(base ?? fresh, {
    ...spec,
    fuel: spec.fuel && spec.fuel.length > 0 && spec.fuel,
    burns: spec.burns && spec.burns.length > 0 && spec.burns,
    module: spec.module as Good["module"],
  });
}

/** Whether it is open is settled later, once all technologies are known. */
export function recipeFrom(name: string, spec: RecipeSpec, base?: Recipe): Recipe {
  const { category, categories, unlockedBy: _, open: __, autoRecycle: ___, results, reverses, ...rest } = spec;
  const fresh = { name, categories: [DEFAULT_CATEGORY], ingredients: [], results: oneOf(name), time: DEFAULT_TIME };
  return overlay<Recipe>(base ?? fresh, {
    ...rest,
    categories: category === undefined ? categories : [...new Set([category, ...(categories ?? [])])],
    results: results?.map(certain),
    reverses: reverses as Recipe["reverses"],
  });
}

export function machineFrom(name: string, spec: MachineSpec, base?: Machine): Machine {
  const fresh = { name, builtFrom: [{ item: name }], categories: [], fluidInputs: [], fluidOutputs: [] };
  return overlay<Machine>(base ?? fresh, {
    ...spec,
    builtFrom: spec.builtFrom as Machine["builtFrom"] | undefined,
    energy: spec.energy && energyFrom(spec.energy),
    speed: spec.speed !== 1 && spec.speed,
    productivity: spec.productivity !== 0 && spec.productivity,
    moduleSlots: spec.moduleSlots !== 0 && spec.moduleSlots,
    fluidInputs: boxesFrom(spec.fluidInputs),
    fluidOutputs: boxesFrom(spec.fluidOutputs),
  });
}

export function sourceFrom(name: string, spec: SourceSpec, base?: Source): Source {
  const fresh: Source = { name, kind: "mined", ingredients: [], results: oneOf(name), needs: [] };
  return overlay(base ?? fresh, { ...spec, results: spec.results?.map(certain), needs: needsFrom(spec.needs) });
}

export function placeFrom(name: string, spec: PlaceSpec, base?: Place): Place {
  return overlay<Place>(base ?? { name, needs: [] }, { ...spec, needs: needsFrom(spec.needs) });
}

export function technologyFrom(name: string, spec: TechnologySpec, base?: Technology): Technology {
  const fresh = { name, prerequisites: [], unlocks: [], cost: 0, packs: [], needs: [] };
  const bonuses = spec.productivity && [...spec.productivity].map(([recipe, bonus]) => ({ recipe, bonus }));
  return overlay<Technology>(base ?? fresh, {
    ...spec,
    productivity: bonuses && bonuses.length > 0 && bonuses,
    needs: needsFrom(spec.needs),
  });
}

/**
 * The names in one entry of `mods`, which modders copy from an info.json or a folder with more than the name. A mod that
 * is marked incompatible supplies nothing.
 */
export function modsIn(entry: string): string[] {
  return entry
    .split(/[,;]/)
    .map((part) => part.trim().replace(MOD_PREFIX, "").replace(MOD_VERSION, ""))
    .filter((name) => name !== "" && !name.startsWith("!"));
}

export function defaultCapOf({ factorio }: Game): number | undefined {
  return factorio && factorio.version !== "1.1" ? DEFAULT_PRODUCTIVITY_CAP : undefined;
}

function oneOf(good: GoodId): Result[] {
  return [{ good, amount: 1 }];
}

/** The model has no chance of 1. */
function certain(result: Result): Result {
  return result.chance === 1 ? overlay(result, { chance: false }) : result;
}

function energyFrom(spec: NonNullable<MachineSpec["energy"]>): Energy | false {
  if (typeof spec === "string") return spec !== "none" && { kind: spec };
  return spec.fuel ? { kind: "fuel", categories: spec.fuel } : { kind: "fluids", fluids: spec.fluids ?? [] };
}

function boxesFrom(spec: number | string[] | undefined): (GoodId | null)[] | undefined {
  if (typeof spec === "number") return new Array(spec).fill(null);
  return spec?.map((fluid) => (fluid === ANY_FLUID ? null : fluid === FLUID_PREFIX + ANY_FLUID ? ANY_FLUID : fluid));
}

function needsFrom(specs: NeedSpec[] | undefined): Need[] | undefined {
  return specs?.flatMap(({ at, ...kinds }) =>
    Object.entries(kinds).map(([kind, anyOf]) => overlay<Need>({ kind: kind as Need["kind"], anyOf }, { at })),
  );
}
