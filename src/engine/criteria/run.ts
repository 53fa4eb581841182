import { MINOR_SHARE } from "../../model/roll.js";
import type { Baseline } from "../value/baseline.js";
import type { PriceBook } from "../value/price-book.js";
import type { Value } from "../value/value.js";
import type { Criterion, DraftView, Flaw, Subject } from "./criterion.js";
import type { Gauge } from "./gauge.js";

/** The share of the tolerance that the repair brings a run back to. */
const MARGIN = 0.8;
/** How far a minor resource may move, as a share of the whole run. */
const MINOR_ROOM = 0.015;
/** In tolerances: how far a recipe upstream of science may move the run by itself, for science to make up for. */
const UPSTREAM_ROOM = 0.9;
/** No recipe makes up for others by more than this share of its own cost, in any one resource. */
const MOST_STEERING = 0.15;
/** A science recipe may leave to those that are still to be rolled this share of their own use of a resource. */
const PASSED_ON = 0.12;
/** In widths of a gauge's range: how near the old recipe's reading counts as no worse. */
const AS_IF_STAYING = 0.4;
/** Past this miss, which is still within the tolerance, the run is worth giving up a recipe for. */
const BEARABLE = 1.15;

/**
 * A whole run takes about as much of each raw resource as it did. Science packs and rocket parts are nearly all of its
 * bill, so they are rolled last, and each makes up for its share of the drift so far.
 */
export const run: Criterion = (baseline) => {
  const { settings, valuation } = baseline;
  const tolerance = settings.runTolerance;
  if (tolerance === "free" || settings.mixTolerance === "free") return undefined;
  const aim = spendingOf(baseline, valuation.under("unlock")).map((spent) => settings.costMultiplier * spent);
  const whole = aim.reduce((sum, spent) => sum + spent, 0);
  if (!(whole > 0)) return undefined;
  const room = aim.map((spent) => (spent < MINOR_SHARE * MARGIN * whole ? MINOR_ROOM * whole : tolerance * spent));
  const shares = sharesOf(baseline);
  const crafts = new Map<number, number>();
  for (const { activity, runs } of baseline.runRoute) {
    if (activity.kind === "recipe") crafts.set(activity.processes[0], runs + (crafts.get(activity.processes[0]) ?? 0));
  }
  const driftOf = (book: PriceBook): number[] => {
    const values: (Value | undefined)[] = [];
    for (const { commodity, state } of baseline.run) values[commodity] = book.under("unlock", state).ofGood(commodity);
    return spendingOf(baseline, values).map((spent, entry) => spent - aim[entry]);
  };
  const missOf = (drift: number[]): number => {
    const total = drift.reduce((sum, moved) => sum + moved, 0);
    return Math.max(
      Math.abs(total) / (tolerance * whole),
      ...drift.map((moved, entry) => Math.abs(moved) / room[entry]),
    );
  };

  function steer({ recipe, process, product, state }: Subject, wanted: Value, draft: DraftView): Gauge[] {
    const share = shares.get(recipe.name);
    const now = draft.book.under("unlock", state).ofRecipe(draft.book.processes[process], process, product);
    if (!share || !now) return [];
    const later = [...shares].flatMap(([name, one]) => (name === recipe.name || draft.isDecided(name) ? [] : [one]));
    const drift = driftOf(draft.book);
    const most = MOST_STEERING * wanted.total;
    const targets = wanted.spent.map((spent, entry) => {
      const own = share.crafts * (now.spent[entry] - spent);
      const open = later.reduce((sum, one) => sum + holdOn(one, entry), holdOn(share, entry));
      const correction = ((own - drift[entry]) * holdOn(share, entry)) / open / share.crafts;
      return Math.max(0, spent + Math.max(-most, Math.min(most, correction)));
    });
    const passedOn = (entry: number): number => later.reduce((sum, { spent }) => sum + PASSED_ON * spent[entry], 0);
    const widthOf = (entry: number): number => (MARGIN * room[entry] + passedOn(entry)) / share.crafts;
    return gaugesFor(targets, widthOf, wanted, 6).map((gauge) => stretchedTo(gauge, gauge.read(now, -1)));
  }

  /** `widthOf` gives how far one craft may move each resource. */
  function gaugesFor(targets: number[], widthOf: (entry: number) => number, wanted: Value, weight: number): Gauge[] {
    return targets.flatMap((target, entry): Gauge[] => {
      const width = widthOf(entry);
      // With so small a part in the run, the recipe could hardly move this resource out.
      if (width > wanted.total / 2) return [];
      return [
        {
          conditions: "unlock",
          read: ({ spent }) => spent[entry],
          aim: target,
          low: target - width,
          high: target + width,
          weight,
        },
      ];
    });
  }

  return {
    terms(subject, aims, draft) {
      const wanted = aims("unlock")?.value as Value;
      if (subject.isScience) return { gauges: steer(subject, wanted, draft) };
      const part = UPSTREAM_ROOM / (crafts.get(subject.process) ?? 0);
      return { gauges: gaugesFor(wanted.spent, (entry) => part * room[entry], wanted, 2) };
    },
    judge(outcome) {
      const miss = missOf(
        spendingOf(baseline, outcome.valuation.under("unlock")).map((spent, entry) => spent - aim[entry]),
      );
      const moved = `${Math.ceil(100 * miss * tolerance)}%${settings.costMultiplier === 1 ? "" : " from its aim"}`;
      const finding =
        miss <= 1
          ? `no main resource of a whole run moves by more than ${moved}`
          : `a resource of a whole run moves by up to ${moved}, against a tolerance of ${Math.round(100 * tolerance)}%`;
      const flaw: Flaw = {
        miss: miss / MARGIN,
        bearable: BEARABLE,
        measure: ({ book }) => missOf(driftOf(book)) / MARGIN,
        menders: ({ book }) => {
          const drift = driftOf(book).map((moved, entry) => Math.abs(moved) / room[entry]);
          const worst = drift.indexOf(Math.max(...drift));
          return [...shares].sort(([, a], [, b]) => holdOn(b, worst) - holdOn(a, worst)).map(([recipe]) => recipe);
        },
        // With a multiplier the original is no nearer the aim, so undoing a recipe cannot help.
        route: settings.costMultiplier === 1 ? { conditions: "unlock", items: baseline.run } : undefined,
      };
      return { check: { name: "run", status: miss <= 1 ? "pass" : "fail", finding }, flaws: [flaw] };
    },
  };
};

/** A science recipe's part in the original run. */
interface Share {
  crafts: number;
  cost: number;
  spent: number[];
}

/** How much of a resource it could move: what it takes, and a little of one that it does not. */
function holdOn({ spent, cost }: Share, entry: number): number {
  return spent[entry] + MINOR_SHARE * cost;
}

/** A recipe that stays makes up for nothing, so a new one may read as the old does. It is drawn to the aim as hard. */
function stretchedTo(gauge: Gauge, reading: number): Gauge {
  const width = gauge.high - gauge.aim;
  const low = Math.min(gauge.low, reading - AS_IF_STAYING * width);
  const high = Math.max(gauge.high, reading + AS_IF_STAYING * width);
  const stretch = Math.max(high - gauge.aim, gauge.aim - low) / width;
  return { ...gauge, low, high, weight: gauge.weight * stretch * stretch };
}

function sharesOf({ valuation, runRoute, roles, reach }: Baseline): Map<string, Share> {
  const { goods } = reach.logic.book.commodities;
  const values = valuation.under("unlock");
  const shares = new Map<string, Share>();
  for (const { activity, runs } of runRoute) {
    const made = activity.flows.find(({ commodity, amount }) => amount > 0 && roles.science.has(goods[commodity]));
    const value = made && values[made.commodity];
    if (activity.kind !== "recipe" || !value) continue;
    const crafts = runs + (shares.get(activity.name)?.crafts ?? 0);
    const units = crafts * made.amount;
    shares.set(activity.name, { crafts, cost: units * value.total, spent: value.spent.map((part) => units * part) });
  }
  return shares;
}

function spendingOf({ run, valuation }: Baseline, values: readonly (Value | undefined)[]): number[] {
  return valuation.book.index.groups.map((_, entry) =>
    run.reduce((sum, { commodity, amount }) => sum + amount * (values[commodity]?.spent[entry] ?? 0), 0),
  );
}
