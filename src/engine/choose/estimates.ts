import type { Effort } from "../effort.js";
import type { Baseline } from "../value/baseline.js";
import { everyRecipe } from "../value/footprint.js";
import type { Conditions } from "../value/price-book.js";
import { scaled, type Value } from "../value/value.js";
import { type Brief, costAtUnlock } from "./brief/brief.js";

/** Values within this factor of each other are the same to the search. */
const ALIKE = 1.04;
const MOST_ROUTES = 8;

/** What one unit of a good takes in the original game, with no question to the solver. */
export type Estimate = (commodity: number, conditions: Conditions, state: number) => Value | undefined;

/**
 * Goods get cheaper with research, and there are too many states to value each in all. So each is valued again as later
 * science packs unlock, and where a recipe that takes it costs less than its estimates add up to. Its estimate in a
 * state is the cheapest of those routes that can be run there.
 */
export function estimator({ reach, valuation, run }: Baseline, briefs: readonly Brief[], effort: Effort): Estimate {
  const { timeline, logic } = reach;
  const [unlocked, final] = [valuation.under("unlock"), valuation.under("end")];
  /** By commodity, the cheapest first. */
  const later = new Map<number, Value[]>();
  /** For a route, the recipe that last held it back, which most likely does so in the next state too. */
  const blockers = new Map<Value, number>();
  const canRun = (value: Value, state: number): boolean => {
    const blocker = blockers.get(value);
    if (blocker !== undefined && !timeline.runs.has(blocker, state)) return false;
    return everyRecipe(value.footprint, (process) => {
      const runs = timeline.runs.has(process, state);
      if (!runs) blockers.set(value, process);
      return runs;
    });
  };
  const inState = (commodity: number, state: number): Value | undefined =>
    later.get(commodity)?.find((value) => canRun(value, state)) ?? unlocked[commodity];
  const note = (commodity: number, value: Value | undefined, rival: Value | undefined): void => {
    if (!value || !rival || ALIKE * value.total >= rival.total) return;
    later.set(
      commodity,
      [value, ...(later.get(commodity) ?? [])].sort((a, b) => a.total - b.total),
    );
  };
  const revalue = (commodity: number, state: number): void => {
    const known = inState(commodity, state);
    if (
      !known ||
      known.total <= ALIKE * (final[commodity]?.total ?? 0) ||
      (later.get(commodity)?.length ?? 0) >= MOST_ROUTES
    )
      return;
    note(commodity, valuation.book.under("unlock", state).ofGood(commodity), known);
  };

  for (const commodity of valuation.scope.goods) note(commodity, final[commodity], unlocked[commodity]);
  const states = [...new Set(run.map(({ state }) => state))];
  const count = Math.min(effort.checkpoints, states.length);
  for (let checkpoint = 0; checkpoint < count; checkpoint++) {
    const state = states[Math.floor(((checkpoint + 0.5) * states.length) / count)];
    for (const commodity of valuation.scope.goods) if (timeline.had.has(commodity, state)) revalue(commodity, state);
  }
  for (const brief of briefs.toSorted((a, b) => a.state - b.state)) {
    const { inputs } = logic.book.processes[brief.process];
    const apart = inputs.reduce(
      (sum, { commodity, amount }) => sum + amount * (inState(commodity, brief.state)?.total ?? 0),
      0,
    );
    if (apart > effort.doubted * costAtUnlock(brief))
      for (const { commodity } of inputs) revalue(commodity, brief.state);
  }

  let saving: number | undefined;
  const withModules = (commodity: number): Value | undefined => {
    const known = valuation.under("modules");
    const [value, plain] = [known[commodity], final[commodity]];
    if (value || !plain) return value;
    // A good that is not audited is taken to save what the typical one does.
    saving ??= median(
      [...valuation.scope.audited].map((one) => (known[one]?.total ?? 0) / (final[one]?.total ?? 0) || 1),
    );
    return scaled(plain, saving);
  };

  return (commodity, conditions, state) => {
    if (conditions === "unlock") return inState(commodity, state);
    return conditions === "modules" ? withModules(commodity) : valuation.under(conditions)[commodity];
  };
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? 1;
}
