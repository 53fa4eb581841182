import { select } from "../../model/settings/selection.js";
import { Appraiser, type Explanation, explain as explainName, requireNames } from "../../query/explain/index.js";
import { detailsOf, isResult } from "../result.js";
import { requestOf, type SeedOptions } from "../roll/request.js";
import { playedOf, type Subject } from "./subject.js";

export type { Explanation };

/**
 * All that `randomize explain --json` tells of a good or a recipe; of a result, beside the original. A set is valued
 * under `settings`, and a result under its own. With a `place`, it is also valued as it is made there.
 */
export function explain(
  subject: Subject,
  name: string,
  { place, ...settings }: Omit<SeedOptions, "seed" | "code"> & { place?: string } = {},
): Explanation {
  const played = playedOf(subject);
  requireNames(played.game, String(name), place);
  if (!isResult(subject)) {
    const stated = requestOf(settings, played.game).settings;
    select(played.game, stated);
    return explainName(name, new Appraiser(played.game, stated), undefined, place);
  }
  const { seed, original, decisions } = detailsOf(subject).roll;
  const before = new Appraiser(original, played.settings);
  const appraiser = new Appraiser(played.game, played.settings, before);
  return explainName(name, before, { seed, decisions, appraiser }, place);
}
