import type { GoodId } from "../../model/game.js";
import { MINOR_SHARE } from "../../model/roll.js";
import type { Bill } from "../value/bill.js";
import type { Analysis } from "./analysis.js";
import type { Stake } from "./search/target.js";
import { runSpending, sum } from "./survey.js";

/**
 * Science packs and rocket parts are nearly the whole bill of a run, so that a small error in one of them can halve
 * a resource. This tracks how far each resource has drifted, for the search to hold them tighter.
 */
export class RunBill {
  /** What the run should spend on each resource. */
  readonly aim: Map<GoodId, number>;
  readonly drift = new Map<GoodId, number>();
  private readonly whole: number;
  /** By process. */
  private readonly crafts = new Map<number, number>();
  /** The recipes that make what the run takes; the others on its routes are corrected for by these. */
  private readonly keys = new Set<number>();
  private readonly shares = new Map<number, Map<GoodId, number>>();
  private readonly analysis: Analysis;

  constructor(analysis: Analysis) {
    const { run, listings, settings, roles, valuation } = analysis;
    const { processes, commodities } = valuation.logic.book;
    this.analysis = analysis;
    this.aim = new Map(
      [...runSpending(run, listings)].map(([resource, spent]) => [resource, spent * settings.costMultiplier]),
    );
    this.whole = sum(this.aim.values());
    for (const { commodity, amount } of run) {
      for (const { activity, runs } of listings.get(commodity)?.unlocked.route ?? []) {
        const [process] = activity.processes;
        if (activity.kind !== "recipe" || amount === 0) continue;
        if (processes[process].outputs.some((output) => roles.science.has(commodities.goods[output.commodity])))
          this.keys.add(process);
        this.crafts.set(process, (this.crafts.get(process) ?? 0) + amount * runs);
      }
    }
  }

  scaleOf(resource: GoodId): number {
    return Math.max(this.aim.get(resource) ?? 0, MINOR_SHARE * this.whole);
  }

  /** Whether the recipe makes something that the run takes. */
  isKey(process: number): boolean {
    return this.keys.has(process) && this.whole > 0;
  }

  stakeOf(process: number): Stake | undefined {
    const crafts = this.crafts.get(process);
    const scale = (resource: GoodId): number => this.scaleOf(resource);
    if (crafts === undefined || this.whole === 0) return undefined;
    if (this.isKey(process)) return { crafts, scale, drift: this.drift };
    // Among dozens of resources, a science pack's few ingredients cannot make up for all that went before.
    return this.analysis.pricing.thrifty ? { crafts, scale, drift: new Map() } : undefined;
  }

  /** Replaces the drift with the true one, given a bill for one of each thing that the run takes. */
  settle(bills: (Bill | undefined)[]): void {
    this.drift.clear();
    for (const [resource, spent] of this.aim) this.drift.set(resource, -spent);
    this.analysis.run.forEach(({ amount }, index) => {
      for (const [resource, spent] of bills[index]?.spent ?? [])
        this.drift.set(resource, (this.drift.get(resource) ?? 0) + amount * spent);
    });
  }

  /** Takes a recipe out of the drift, before it is rolled again. */
  forget(process: number): void {
    this.shift(process, -1);
    this.shares.delete(process);
  }

  /** The sum of squares of each resource's drift, as a share of its scale. */
  get error(): number {
    return sum(
      [...this.drift].map(([resource, drift]) => (drift * drift) / (this.scaleOf(resource) * this.scaleOf(resource))),
    );
  }

  /** The largest of those shares. */
  get worst(): number {
    return Math.max(0, ...[...this.drift].map(([resource, drift]) => Math.abs(drift) / this.scaleOf(resource)));
  }

  /** The processes that push a resource further out than the limit, the hardest pushers first. */
  offenders(limit: number): number[] {
    const out = [...this.drift].filter(([resource, drift]) => Math.abs(drift) > limit * this.scaleOf(resource));
    const push = (share: Map<GoodId, number>): number =>
      sum(out.map(([resource, drift]) => (Math.sign(drift) * (share.get(resource) ?? 0)) / this.scaleOf(resource)));
    const pushers = [...this.shares].map(([process, share]) => ({ process, push: push(share) }));
    return pushers
      .filter((one) => one.push > limit / 8)
      .sort((a, b) => b.push - a.push)
      .map(({ process }) => process);
  }

  /** Notes what one batch of a recipe now spends, where the original spent `aim` on one craft. */
  record(process: number, bill: Bill, batch: number, aim: Bill): void {
    const crafts = this.crafts.get(process);
    if (crafts === undefined) return;
    const share = new Map<GoodId, number>();
    for (const resource of new Set([...bill.spent.keys(), ...aim.spent.keys()])) {
      const wanted = this.analysis.settings.costMultiplier * (aim.spent.get(resource) ?? 0);
      share.set(resource, crafts * ((bill.spent.get(resource) ?? 0) / batch - wanted));
    }
    this.forget(process);
    this.shares.set(process, share);
    this.shift(process, 1);
  }

  private shift(process: number, sign: number): void {
    if (!this.keys.has(process)) return;
    for (const [resource, error] of this.shares.get(process) ?? [])
      this.drift.set(resource, (this.drift.get(resource) ?? 0) + sign * error);
  }
}
