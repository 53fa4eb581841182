import type { GoodId, Recipe } from "../../model/game.js";
import { spareToleranceOf } from "../criteria/by-value.js";
import type { Standard } from "../criteria/criterion.js";
import { isWithheld } from "../criteria/taste.js";
import { insisting } from "../effort.js";
import { keyFrom, type Random } from "../random.js";
import type { Baseline } from "../value/baseline.js";
import { everyRecipe } from "../value/chain.js";
import type { Value } from "../value/value.js";
import type { CrawlPlan } from "./crawl-plan.js";
import type { Draft } from "./draft.js";
import { twinsOf } from "./following.js";
import type { Task } from "./search/task.js";
import { craftValuer, multiplied } from "./spec/aims.js";
import { strictest } from "./spec/pins.js";
import { fits } from "./spec/shape.js";
import type { Spec } from "./spec/spec.js";

export interface Wishes {
  /** Goods that are not drawn. */
  barred?: ReadonlySet<GoodId>;
  /** Staying would be a loss, as for a recipe that the player asked to change. */
  insists?: boolean;
  random: Random;
  isSpent(recipe: Recipe): boolean;
}

/** Puts a spec, the criteria's terms and the draft as it stands into the one form that the search reads. */
export function taskOf(
  { baseline, standards, crawlPlan }: { baseline: Baseline; standards: Standard[]; crawlPlan: CrawlPlan },
  draft: Draft,
  spec: Spec,
  { barred, insists, random, isSpent }: Wishes,
): Task & { sawAll: boolean } {
  const { game, settings, valuation } = baseline;
  const { effort, banned } = crawlPlan;
  const { recipe, shape, state } = spec;
  const { commodities } = baseline.reach.logic.book;
  const unitOf: Task["unitOf"] = (commodity, conditions) => draft.prices.of(commodity, conditions, state);
  const price = craftValuer(draft.pricer, valuation.scope, spec, unitOf);
  const factor = settings.costMultiplier * randomShift(random, spec.isScience ? 0 : spareToleranceOf(settings));
  const aims = new Map(
    [...spec.aims].map(([conditions, aim]) => [conditions, multiplied(aim, factor, draft.pricer.index)]),
  );

  const { suiting, sawAll } = crawlPlan.candidatesFor(
    spec,
    draft.pricer.reach.timeline,
    keyFrom(random),
    effort.considered,
  );
  const drawn = suiting.filter(
    ({ good, commodity }) => !banned.has(good.name) && !barred?.has(good.name) && isSettled(baseline, draft, commodity),
  );
  const safe = draft.before(
    spec.process,
    drawn.map(({ commodity }) => commodity),
  );
  const original = { ...spec, candidates: safe };
  const terms = standards.flatMap((one) => one.terms?.(original, (conditions) => aims.get(conditions), draft) ?? []);
  const isSafe = new Set(safe);
  const candidates = drawn.flatMap((candidate) => {
    const { commodity } = candidate;
    const value = isSafe.has(commodity) && draft.prices.glance(commodity, state);
    return value && terms.every(({ admits }) => admits?.(commodity, value) ?? true) ? [{ candidate, value }] : [];
  });
  const pins = strictest([...spec.pins, ...terms.flatMap((one) => one.pins ?? [])]).map((pin) =>
    pin.least === undefined || pin.reason === "upgrade" || pin.reason === "use"
      ? pin
      : { ...pin, least: Math.min(1, factor) * pin.least },
  );
  return {
    game,
    recipe,
    shape,
    pins,
    terms,
    aims,
    random,
    length: settings.ingredients,
    candidates,
    isWithheld: ({ good }) => isWithheld(draft, recipe.name, good.name),
    sawAll,
    effort: insists || terms.some((one) => one.insists) ? insisting(effort) : effort,
    commodityOf: (ingredient) => commodities.wanted(ingredient),
    unitOf,
    doubt: (commodity, conditions) => draft.prices.doubt(commodity, conditions),
    price,
    allows: (proposed, batch) =>
      fits(game, shape, proposed) &&
      draft.furnaces.rivals(proposed).length === 0 &&
      draft.affords(proposed) &&
      !isSpent(proposed) &&
      twinsOf(draft, banned, spec.twins, proposed, batch) !== undefined,
  };
}

/** A good that is still to be rolled keeps its cost, unless the run aims at another. */
function isSettled({ settings, valuation, reach }: Baseline, draft: Draft, commodity: number): boolean {
  if (settings.costMultiplier === 1) return true;
  const { chain } = valuation.under("unlock")[commodity] as Value;
  return everyRecipe(chain, (process) => draft.isDecided(reach.logic.book.processes[process].name));
}

function randomShift(random: Random, most: number): number {
  if (most === 0) return 1;
  const shift = 1 + most * random();
  return random() < 0.5 ? shift : 1 / shift;
}
