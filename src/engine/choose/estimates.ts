import type { Baseline } from "../value/baseline.js";
import { everyRecipe } from "../value/footprint.js";
import type { Conditions } from "../value/price-book.js";
import type { Value } from "../value/value.js";

/** A good within this factor of its cost at the end has nothing more to gain from research. */
const SETTLED = 1.03;

/** What one unit of a good takes in the original game, with no question to the solver. */
export type Estimate = (commodity: number, conditions: Conditions, state: number) => Value | undefined;

/**
 * Goods get cheaper with research, and there are too many states to value each in all. So each is valued as later
 * science packs unlock, and its estimate in a state is the cheapest of those routes that can be run there.
 */
export function estimator({ reach: { timeline }, valuation, run }: Baseline, checkpoints: number): Estimate {
  const [unlocked, final] = [valuation.under("unlock"), valuation.under("end")];
  const later = new Map<number, Value[]>();
  const cheapest = (commodity: number): number => later.get(commodity)?.[0].total ?? unlocked[commodity]?.total ?? 0;
  const note = (commodity: number, value: Value | undefined): void => {
    if (value && SETTLED * value.total < cheapest(commodity))
      later.set(commodity, [value, ...(later.get(commodity) ?? [])]);
  };
  const states = [...new Set(run.map(({ state }) => state))];
  const count = Math.min(checkpoints, states.length);
  for (let checkpoint = 0; checkpoint < count; checkpoint++) {
    const state = states[Math.floor(((checkpoint + 0.5) * states.length) / count)];
    for (const commodity of valuation.scope.goods) {
      if (!timeline.had.has(commodity, state) || cheapest(commodity) <= SETTLED * (final[commodity]?.total ?? 0))
        continue;
      note(commodity, valuation.book.under("unlock", state).ofGood(commodity));
    }
  }
  for (const commodity of valuation.scope.goods) note(commodity, final[commodity]);

  return (commodity, conditions, state) => {
    if (conditions !== "unlock") return valuation.under(conditions)[commodity];
    const canRun = ({ footprint }: Value): boolean =>
      everyRecipe(footprint, (process) => timeline.runs.has(process, state));
    return later.get(commodity)?.find(canRun) ?? unlocked[commodity];
  };
}
