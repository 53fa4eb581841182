import { badInput, unmet } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { select } from "../../model/settings/selection.js";
import { didYouMeanThing } from "../../model/suggest.js";
import {
  Appraiser,
  type Explanation,
  explain as explainName,
  type Value as FullValue,
  requireNames,
} from "../../query/explain/index.js";
import type { SettingOptions } from "../roll/request.js";
import { playedOf, type Subject } from "./subject.js";

/**
 * All that `randomize explain --json` tells of a good or a recipe; of a result, beside the original. A set is valued
 * under `settings`, and a result under its own. With a `place`, it is also valued as it is made there.
 */
export function explain(
  subject: Subject,
  name: string,
  options: SettingOptions & { place?: string } = {},
): Explanation {
  const { place, ...stated } = options;
  const { game, settings, roll } = playedOf(subject, stated);
  requireNames(game, String(name), place);
  if (!roll) select(game, settings);
  const before = new Appraiser(roll?.original ?? game, settings);
  return explainName(name, before, roll && { ...roll, appraiser: new Appraiser(game, settings, before) }, place);
}

/** What one unit of a good takes, by its cheapest route. */
export type Value = Pick<FullValue, "resources" | "cost" | "complexity">;

/** The first question about a game pays for playing it through. */
const appraisers = new WeakMap<Game, Appraiser>();

/** A good's value when it can first be made, and with all research. Throws for one that is out of reach. */
export function value(subject: Subject, good: string): { unlocked: Value; final: Value } {
  const { game, settings } = playedOf(subject);
  if (!game.goods.has(good)) {
    const hint = didYouMeanThing(String(good), game.goods.keys());
    throw badInput("unknown-good", `${game.name} has no good named '${String(good)}'`, { hint });
  }
  const appraiser = appraisers.get(game) ?? new Appraiser(game, settings);
  appraisers.set(game, appraiser);
  const { unlocked, final, obstacles } = appraiser.good(good);
  if (!unlocked || !final) throw unmet("no-value", `${good} has no value in ${game.name}`, { hint: obstacles[0] });
  return { unlocked: figures(unlocked), final: figures(final) };
}

function figures({ resources, cost, complexity }: FullValue): Value {
  return { resources, cost, complexity };
}
