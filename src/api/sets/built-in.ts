import { badInput } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { withoutIdle, withoutRates } from "../../model/idle.js";
import { fingerprint, numberText } from "../../table/fingerprint.js";
import { hexDigest } from "../../table/name.js";
import type { Origin } from "../../table/table.js";
import type { BuiltInSet } from "../platform.js";

export const DEFAULT_SET = "base-2.0";

/** Whether a game is a built-in set in all but its name, as a dump of the unmodded game is. */
export function isBuiltIn(game: Game, sets: readonly BuiltInSet[]): boolean {
  return sets.some((set) => set.fingerprint === fingerprint(game) && set.modelDigest === modelDigest(game));
}

/** The built-in set that a seed was made from, if it was made from one. */
export function builtInFor({ name, fingerprint, builtIn }: Origin, sets: readonly BuiltInSet[]): string | undefined {
  if (builtIn === false) return undefined;
  const namesake = sets.find((set) => set.name === name);
  const alike = builtIn ? [namesake, ...sets].find((set) => set?.fingerprint === fingerprint) : undefined;
  return (alike ?? namesake)?.name;
}

/** The set to load where none was named. */
export function impliedSet(origin: Origin | undefined, sets: readonly BuiltInSet[]): string {
  const name = origin ? builtInFor(origin, sets) : DEFAULT_SET;
  if (name !== undefined) return name;
  throw setNeeded(origin as Origin, "Name its file with --recipes, or use --from-game.");
}

export function setNeeded({ name }: Origin, hint: string): Error {
  return badInput("set-needed", `this was made from the set ${name}, which is not built in`, { hint });
}

const DIGEST_BYTES = 6;

/** Lists whose order has a meaning. All others may follow the order of a file's keys. */
const ORDERED = new Set(["fluidInputs", "fluidOutputs"]);

/**
 * Tells sets apart by what can decide a recipe: not by names for show, the list of mods or the order of anything. It
 * changes with the model, so it is only compared within a release and never stored.
 */
export function modelDigest(game: Game): string {
  return hexDigest(canonical(decidingPart(game)), DIGEST_BYTES);
}

/** Names what is left out, so that a new field of the model counts until it is known to decide no recipe. */
function decidingPart(game: Game): object {
  const { name: _, factorio, goods, technologies, ...rest } = withoutRates(withoutIdle(game));
  return {
    ...rest,
    version: factorio?.version,
    goods: [...goods.values()].map((good) => ({
      ...good,
      belt: undefined,
      weighedBy: undefined,
      weightCoefficient: undefined,
    })),
    technologies: [...technologies.values()].map((technology) => ({ ...technology, title: undefined })),
  };
}

function canonical(value: unknown, ordered = false): string {
  if (typeof value === "number") return numberText(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (value instanceof Map) return canonical([...value.values()]);
  if (Array.isArray(value)) {
    const items = value.map((item) => canonical(item));
    return `[${ordered ? items : items.sort()}]`;
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${key}:${canonical(field, ORDERED.has(key))}`).sort()}}`;
}
