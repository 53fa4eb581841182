import type { Flow } from "../logic/processes.js";
import type { Timeline } from "../logic/timeline.js";
import { type Activity, makersOf } from "./activities.js";
import { roughCost, roughWorths } from "./worths.js";

/** Below this many activities a program is quick anyway, and nothing is left out on a rough judgement. */
const LARGE = 1000;
/** How many times dearer than another way, roughly, a way must be to count as no way at all. */
const HOPELESS = 20;

/** The activities that a cheapest route might use, with a rough worth for each commodity. */
export interface Menu {
  activities: Activity[];
  worths: number[];
}

export function prune(commodityCount: number, all: readonly Activity[], { runs, end }: Timeline): Menu {
  const reachable = all.filter(
    ({ processes }) => processes.length === 0 || processes.some((process) => runs.has(process, end)),
  );
  const worths = roughWorths(commodityCount, reachable);
  const makers = makersOf(commodityCount, reachable);
  const costs = reachable.map((activity) => roughCost(activity, worths));
  const firsts = reachable.map(({ kind, processes }) =>
    kind === "gathered" ? end + 1 : processes.length === 0 ? 0 : runs.first(processes[0]),
  );
  const yieldOf = (id: number, commodity: number): number =>
    reachable[id].flows.find((flow) => flow.commodity === commodity)?.amount ?? 0;

  // Such as burning a machine for its ash: the machine is never a by-product, and the ash has long come cheaper.
  const isHopeless = (id: number, { commodity, amount }: Flow): boolean =>
    makers[commodity].some(
      (other) =>
        firsts[other] <= firsts[id] && (HOPELESS * costs[other]) / yieldOf(other, commodity) < costs[id] / amount,
    );

  const activities = reachable.filter(({ flows, kind }, id) => {
    const taken = flows.filter(({ amount }) => amount < 0);
    if (kind !== "recipe" || taken.length !== 1) return true;
    const suppliers = makers[taken[0].commodity].map((maker) => reachable[maker].flows);
    if (suppliers.length === 1 && undoes(flows, suppliers[0])) return false;
    if (
      reachable.length < LARGE ||
      suppliers.some((supplier) => supplier.filter(({ amount }) => amount > 0).length > 1)
    )
      return true;
    return !flows.every((flow) => flow.amount < 0 || isHopeless(id, flow));
  });
  return { activities, worths };
}

/** Emptying a barrel that can only have been filled for the purpose gains nothing, and large packs have hundreds. */
function undoes(emptying: Flow[], filling: Flow[]): boolean {
  return (
    emptying.length === filling.length &&
    emptying.every((flow) =>
      filling.some(({ commodity, amount }) => commodity === flow.commodity && amount === -flow.amount),
    )
  );
}
