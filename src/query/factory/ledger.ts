import type { Flow } from "../../engine/logic/processes.js";
import type { SourceKind } from "../../model/game.js";
import type { Crew } from "./crew.js";
import type { Utility } from "./types.js";

/** Something that a plan has to make as much of as it takes, at one place. Energy is in megajoules. */
export type Account = { place: string } & (
  | { kind: "good"; commodity: number }
  | { kind: Utility | "rocket" }
  /** What machines of one kind have burnt, whichever fuel it was. */
  | { kind: "fuel"; machine: string }
);

export const KILO_PER_MEGA = 1000;

/** Numbers the accounts, which are the rows of a plan's linear program. */
export class Ledger {
  readonly accounts: Account[] = [];
  private readonly numbers = new Map<string, number>();

  good(place: string, commodity: number): number {
    return this.numberOf({ kind: "good", place, commodity }, commodity);
  }

  utility(place: string, kind: Utility | "rocket"): number {
    return this.numberOf({ kind, place }, "");
  }

  fuel(place: string, machine: string): number {
    return this.numberOf({ kind: "fuel", place, machine }, machine);
  }

  /** Flows of commodities, as flows of their accounts at a place. */
  at(place: string, flows: readonly Flow[], times = 1): Flow[] {
    return flows.map(({ commodity, amount }) => ({ commodity: this.good(place, commodity), amount: times * amount }));
  }

  private numberOf(account: Account, name: string | number): number {
    const key = `${account.kind}\n${account.place}\n${name}`;
    if (!this.numbers.has(key)) this.numbers.set(key, this.accounts.push(account) - 1);
    return this.numbers.get(key) as number;
  }
}

/**
 * What a plan leans on only where nothing else will do, the worst first.
 *
 * - `foraging`: gathering what machines ought to make there. `gathering`: the same for anything else.
 * - `hands`: crafting or mining by hand. `outside`: power or heat that no plant in the plan gives.
 * - `second-hand`: an import that is made from this plan's own goods. `imports`: any other, place by place.
 * - `detours`: making from imports what the place can make by itself.
 * - `solar`: panels where there is a night, since no accumulators are counted.
 */
export const RESORTS = [
  "foraging",
  "gathering",
  "hands",
  "outside",
  "second-hand",
  "imports",
  "detours",
  "solar",
] as const;
type Resort = (typeof RESORTS)[number];

/** Something that a plan can run any number of times: a column of its program. Its flows are of accounts. */
export interface Job {
  kind: "recipe" | SourceKind | "plant" | "burning" | "launch" | "substitution" | "shipped" | "imported" | "supplied";
  name: string;
  /** Where its results turn up. */
  place: string;
  /** With nothing cancelled: a catalyst is in both. */
  takes: Flow[];
  gives: Flow[];
  /** The fuel, power, heat or rockets that it takes beside. */
  upkeep?: Flow[];
  /** Of what one run takes from the world. */
  cost?: number;
  crew?: Crew;
  /** How long one run keeps a machine busy. Absent where that is not known. */
  seconds?: number;
  resort?: Resort;
}

/** A job in a plan, with its runs a minute. */
export interface Shift {
  job: Job;
  runs: number;
}

export function scaled(flows: readonly Flow[], times: number): Flow[] {
  return times === 0 ? [] : flows.map(({ commodity, amount }) => ({ commodity, amount: times * amount }));
}

/** By account, what comes of some jobs less what goes into them. */
export function balanceOf(shifts: readonly Shift[]): Map<number, number> {
  const balance = new Map<number, number>();
  const add = (flows: readonly Flow[], times: number): void => {
    for (const { commodity, amount } of flows) balance.set(commodity, (balance.get(commodity) ?? 0) + times * amount);
  };
  for (const { job, runs } of shifts) {
    add(job.gives, runs);
    add(job.takes, -runs);
    add(job.upkeep ?? [], -runs);
  }
  return balance;
}

/** A smaller share of what is made is the solver's rounding, not a surplus. */
const NO_SURPLUS = 1e-6;

/** What the shifts make beyond their own needs and the demand. */
export function surplusOf(shifts: readonly Shift[], demand: readonly Flow[]): Flow[] {
  const left = balanceOf(shifts);
  for (const { commodity, amount } of demand) left.set(commodity, (left.get(commodity) ?? 0) - amount);
  const made = balanceOf(shifts.map(({ job, runs }) => ({ job: { ...job, takes: [], upkeep: [] }, runs })));
  return [...made].flatMap(([commodity, whole]) => {
    const amount = left.get(commodity) as number;
    return amount > NO_SURPLUS * whole ? [{ commodity, amount }] : [];
  });
}
