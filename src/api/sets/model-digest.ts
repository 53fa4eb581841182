import type { Game } from "../../model/game.js";
import { withoutIdle, withoutRates } from "../../model/idle.js";
import { numberText } from "../../table/fingerprint.js";
import { hexDigest } from "../../table/name.js";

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
