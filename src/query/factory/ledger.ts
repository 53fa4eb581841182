import type { Flow } from "../../engine/logic/processes.js";
import type { Rulebook } from "../../engine/logic/rulebook.js";
import type { Good, SourceKind } from "../../model/game.js";
import { amountsOf, scaled, surplusOf } from "../amounts.js";
import type { Amounts } from "../explain/types.js";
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
const CANCELLED = 1e-12;

/** Numbers the accounts, which are the rows of a plan's linear program. */
export class Ledger {
  readonly book: Rulebook;
  readonly accounts: Account[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(book: Rulebook) {
    this.book = book;
  }

  goodOf(number: number): Good | undefined {
    const [account, { game, commodities }] = [this.accounts[number], this.book];
    return account.kind === "good" ? game.goods.get(commodities.goods[account.commodity]) : undefined;
  }

  /** The goods among some flows. */
  amounts(flows: readonly Flow[]): Amounts {
    const named = flows.map(({ commodity, amount }) => [this.goodOf(commodity)?.name, amount] as const);
    return amountsOf(named.filter((entry): entry is [string, number] => entry[0] !== undefined));
  }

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
  /** Of what it takes from the world, each time that it runs. */
  cost?: number;
  crew?: Crew;
  /** How long it keeps a machine busy each time. Absent where that is not known. */
  seconds?: number;
  resort?: Resort;
}

/** A job in a plan, with its runs a minute. */
export interface Shift {
  job: Job;
  runs: number;
}

/** What comes of some jobs, and as negative amounts what goes into them. */
export function flowsOf(shifts: readonly Shift[]): Flow[] {
  return shifts.flatMap(({ job: { gives, takes, upkeep = [] }, runs }) => [
    ...scaled(gives, runs),
    ...scaled([...takes, ...upkeep], -runs),
  ]);
}

/** The same, added up by account. */
export function balanceOf(shifts: readonly Shift[]): Map<number, number> {
  const balance = new Map<number, number>();
  for (const { commodity, amount } of flowsOf(shifts)) balance.set(commodity, (balance.get(commodity) ?? 0) + amount);
  return balance;
}

/** The same as flows, without what cancels. */
export function netOf(shifts: readonly Shift[]): Flow[] {
  const flows = [...balanceOf(shifts)].map(([commodity, amount]) => ({ commodity, amount }));
  return flows.filter(({ amount }) => Math.abs(amount) > CANCELLED);
}

/** What the shifts make beyond their own needs and the demand, in the order that they make it. */
export function leftOver(shifts: readonly Shift[], demand: readonly Flow[]): Flow[] {
  const made = shifts.flatMap(({ job, runs }) => scaled(job.gives, runs));
  return surplusOf([...made, ...flowsOf(shifts).filter(({ amount }) => amount < 0), ...scaled(demand, -1)]);
}

/** What is given, and all that comes of it where each job runs once it has some of all its inputs. */
export function reachedFrom(given: Iterable<number>, jobs: readonly Sides[]): Set<number> {
  const reached = new Set(given);
  for (let before = -1; reached.size > before; ) {
    before = reached.size;
    for (const { inputs, outputs } of jobs) {
      if (inputs.every((input) => reached.has(input))) for (const output of outputs) reached.add(output);
    }
  }
  return reached;
}

export type Sides = Record<"inputs" | "outputs", number[]>;

export function sidesOf(flows: readonly Flow[]): Sides {
  const side = (sign: number): number[] =>
    flows.flatMap(({ commodity, amount }) => (sign * amount > 0 ? commodity : []));
  return { inputs: side(-1), outputs: side(1) };
}
