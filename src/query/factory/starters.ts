import type { Flow } from "../../engine/logic/processes.js";
import { balanceOf, flowsOf, type Ledger, reachedFrom, type Shift, sidesOf } from "./ledger.js";

/** Minutes that a player would wait for the rest of the plan to fill a machine with its catalyst. */
const PATIENCE = 30;

/** Goods or power to put in once, so that every job of a plan comes to run. None of them can be spared. */
export function startersOf(ledger: Ledger, shifts: readonly Shift[]): Flow[] {
  const jobs = shifts.map((shift) => sidesOf(flowsOf([shift])));
  const needs = shifts.flatMap(({ job: { takes, upkeep = [] } }) => [...takes, ...upkeep]);
  const driving = new Set(shifts.flatMap(({ job: { upkeep = [] } }) => upkeep.map(({ commodity }) => commodity)));
  const fuels = new Set(shifts.flatMap(({ job }) => (job.kind === "burning" ? job.takes[0].commodity : [])));

  /**
   * How readily a player puts it in: fuel, then items that keep, then those that spoil, then fluids, then power.
   * Steam and the like go in no barrel, so they come last.
   */
  function ease(account: number): number | undefined {
    const good = ledger.goodOf(account);
    if (!good) return ledger.accounts[account].kind === "power" ? -1 : undefined;
    const { fluid, unpiped, spoils = Number.MAX_VALUE } = good;
    if (fluid) return unpiped ? undefined : driving.has(account) ? -2 : 0;
    return fuels.has(account) ? Infinity : spoils;
  }

  const unaided = reachedFrom([], jobs);
  const taken = new Set(needs.map(({ commodity }) => commodity));
  const waitedFor = [...taken].filter((account) => !unaided.has(account) && ease(account) !== undefined);
  const starters = new Set(waitedFor.sort((a, b) => (ease(a) ?? 0) - (ease(b) ?? 0) || 0));
  for (const account of waitedFor) {
    starters.delete(account);
    if (!reachedFrom(starters, jobs).has(account)) starters.add(account);
  }
  for (const account of trickling(shifts)) starters.add(account);
  return [...starters].map((account) => {
    const amounts = needs.filter(({ commodity }) => commodity === account);
    return { commodity: account, amount: Math.ceil(Math.max(...amounts.map(({ amount }) => amount))) };
  });
}

/** Catalysts that other jobs do yield, but too slowly to start with, as ore does the uranium for its enrichment. */
function trickling(shifts: readonly Shift[]): number[] {
  return shifts.flatMap((shift) => {
    const { takes, gives } = shift.job;
    const catalysts = takes.filter(({ commodity, amount }) =>
      gives.some((given) => given.commodity === commodity && given.amount >= amount),
    );
    return catalysts.flatMap(({ commodity, amount }) => {
      const rates = shifts.filter((other) => other !== shift).map((other) => balanceOf([other]).get(commodity) ?? 0);
      const supply = rates.reduce((sum, rate) => sum + Math.max(0, rate), 0);
      return supply > 0 && supply * PATIENCE < amount ? commodity : [];
    });
  });
}
