import { homeOf } from "../../model/queries.js";
import type { Baseline } from "../value/baseline.js";
import { closureOf } from "../value/closure.js";
import { byValue } from "./by-value.js";
import type { Criterion } from "./criterion.js";
import { downTo } from "./gauge.js";

/** The least share of its old amount that a good still takes. */
const LEAST_SHARE = 0.5;

/** A good that could not be made without another planet's resource still needs it, and a fair amount. */
export const ties: Criterion = (baseline) => {
  const needing = baseline.settings.ties ? findTies(baseline) : new Map<number, Set<number>>();
  if (needing.size === 0) return undefined;
  const atEnd = baseline.valuation.under("end");
  const entriesOf = (commodity: number): number[] =>
    [...needing]
      .filter(([entry, goods]) => goods.has(commodity) && (atEnd[commodity]?.spent[entry] ?? 0) > 0)
      .map(([entry]) => entry);
  const standard = byValue(baseline, {
    name: "ties",
    holding: "that needed another planet's resource still take it",
    conditions: ["end"],
    binds: (commodity) => entriesOf(commodity).length > 0,
    gauges: ({ value: { spent } }, conditions, commodity) =>
      entriesOf(commodity)
        .filter((entry) => spent[entry] > 0)
        .map((entry) => ({
          conditions,
          read: (one) => one.spent[entry],
          ...downTo(spent[entry], LEAST_SHARE * spent[entry]),
          weight: 1,
        })),
  });
  return {
    ...standard,
    terms: (subject, aims, draft) => {
      const { inputs } = baseline.reach.logic.book.processes[subject.process];
      const kinds = entriesOf(subject.product).map(
        (entry) => (commodity: number) => needing.get(entry)?.has(commodity) === true,
      );
      return {
        ...standard.terms?.(subject, aims, draft),
        kinds: kinds.filter((test) => inputs.some(({ commodity }) => test(commodity))),
      };
    },
  };
};

/** For each resource that home lacks, by its entry in the vector, the commodities that cannot be made without it. */
function findTies({ game, reach, valuation }: Baseline): Map<number, Set<number>> {
  const found = new Map<number, Set<number>>();
  if (game.places.size < 2) return found;
  const { timeline } = reach;
  const { activities, index } = valuation.book;
  // A factory is what counts, so hands supply only what nothing else does; and a crop is taken to have its seeds.
  const usable = activities
    .filter(({ kind, flows }) => kind !== "gathered" || !timeline.automated.has(flows[0].commodity, timeline.end))
    .map((one) => (one.kind === "grown" ? { ...one, flows: one.flows.filter(({ amount }) => amount > 0) } : one));
  const home = timeline.local(homeOf(game).name);
  const all = closureOf(usable);
  index.groups.forEach((group, entry) => {
    const draws = (activity: (typeof usable)[number]): boolean =>
      activity.draws.some(({ resource }) => group.includes(resource));
    const sources = usable.filter((one) => draws(one) && one.kind !== "gathered");
    if (sources.length === 0 || sources.some(({ processes }) => home.automated(processes[0]))) return;
    const without = closureOf(usable.filter((one) => !draws(one)));
    found.set(entry, new Set([...all].filter((commodity) => !without.has(commodity))));
  });
  return found;
}
