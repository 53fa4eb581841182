import type { Bill } from "../value/bill.js";
import type { Economy } from "../value/economy.js";
import type { Survey } from "./survey.js";

/** A known route this close to a lower bound is as good as the cheapest. */
const CLOSE_ENOUGH = 1.03;
const ROUTES_KEPT = 4;

/** What one unit of a good costs in the game as it now stands, with as few solves as will do. */
export class Quotes {
  private readonly economy: Economy;
  private readonly original: Survey;
  private readonly end: number;
  /** By commodity, newest first. */
  private readonly known = new Map<number, { bill: Bill; state: number }[]>();

  constructor(economy: Economy, original: Survey, end: number) {
    this.economy = economy;
    this.original = original;
    this.end = end;
  }

  /** Solves nothing: the cheapest known route that can be run in the state, or else the last one known. */
  guess(commodity: number, state: number): Bill {
    const listing = this.original.get(commodity);
    const known = this.known.get(commodity);
    const fallback =
      state === this.end
        ? listing?.final
        : (known?.find((entry) => entry.state !== this.end)?.bill ?? listing?.unlocked);
    return this.cheapestKnown(commodity, state)?.bill ?? (fallback as Bill);
  }

  quote(commodity: number, state: number): Bill | undefined {
    const cheapest = this.cheapestKnown(commodity, state);
    if (cheapest?.state === state) return cheapest.bill;
    const known = this.known.get(commodity) ?? [];
    const atEnd = known.find((entry) => entry.state === this.end)?.bill.total ?? 0;
    const floor = Math.max(atEnd, this.economy.floorOf(commodity, state));
    if (cheapest && cheapest.bill.total <= CLOSE_ENOUGH * floor) return cheapest.bill;
    const bill = this.economy.billOf(commodity, state);
    if (!bill) return undefined;
    const others = known.filter((entry) => entry.state !== state);
    const kept = others.filter((entry, index) => entry.state === this.end || index < ROUTES_KEPT - 1);
    this.known.set(commodity, [{ bill, state }, ...kept]);
    return bill;
  }

  private cheapestKnown(commodity: number, state: number): { bill: Bill; state: number } | undefined {
    let best: { bill: Bill; state: number } | undefined;
    for (const entry of this.known.get(commodity) ?? []) {
      if (state === this.end && entry.state !== state) continue;
      if ((!best || entry.bill.total < best.bill.total) && this.economy.holds(entry.bill, state)) best = entry;
    }
    return best;
  }
}
