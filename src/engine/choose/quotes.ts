import type { Bill } from "../value/bill.js";
import type { Economy } from "../value/economy.js";
import type { Analysis } from "./analysis.js";
import type { Listing } from "./survey.js";

/** A known route this close to a lower bound is as good as the cheapest. */
const CLOSE_ENOUGH = 1.03;
const ROUTES_KEPT = 3;
const LOOSE = { closeEnough: 1.25, slack: 0.1, shelfLife: 0.08 };

interface Known {
  bill: Bill;
  state: number;
  loose: boolean;
}

/** What one unit of a good costs in the game as it now stands, with as few solves as will do. */
export class Quotes {
  private readonly economy: Economy;
  private readonly analysis: Analysis;
  /** By commodity, newest first. */
  private readonly known: (Known[] | undefined)[];
  private readonly finals: (Bill | undefined)[];

  constructor(economy: Economy, analysis: Analysis) {
    const { length } = analysis.valuation.logic.book.commodities.goods;
    this.economy = economy;
    this.analysis = analysis;
    this.known = new Array(length).fill(undefined);
    this.finals = new Array(length).fill(undefined);
  }

  /** Solves nothing: the latest bill known from about this stage of the game. */
  guess(commodity: number): Bill {
    return this.known[commodity]?.[0].bill ?? (this.analysis.listings.get(commodity) as Listing).unlocked;
  }

  quote(commodity: number, state: number, loose = false): Bill | undefined {
    const { economy } = this;
    const { listings, valuation } = this.analysis;
    if (state === valuation.timeline.end) return this.final(commodity, state);
    const known = this.known[commodity] ?? [];
    const shelfLife = loose ? LOOSE.shelfLife * valuation.timeline.end : -1;
    if (known.length > 0 && Math.abs(state - known[0].state) <= shelfLife) return known[0].bill;
    let cheapest: Known | undefined;
    for (const entry of known) {
      if ((!cheapest || entry.bill.total < cheapest.bill.total) && economy.holds(entry.bill, state)) cheapest = entry;
    }
    const atEnd = (this.finals[commodity] ?? listings.get(commodity)?.final)?.total ?? 0;
    const enough = (loose ? LOOSE.closeEnough : CLOSE_ENOUGH) * Math.max(atEnd, economy.floorOf(commodity, state));
    if (cheapest && ((cheapest.state === state && !cheapest.loose) || cheapest.bill.total <= enough))
      return cheapest.bill;
    let bill = economy.billOf(commodity, state, loose ? LOOSE.slack : 0);
    // A loose solve may have taken the good for a by-product that is going spare.
    if (loose && bill && bill.total < atEnd / LOOSE.closeEnough) bill = this.guess(commodity);
    if (bill) this.known[commodity] = [{ bill, state, loose }, ...known.slice(0, ROUTES_KEPT - 1)];
    return bill;
  }

  private final(commodity: number, end: number): Bill | undefined {
    const { pricing, listings } = this.analysis;
    if (pricing.thrifty) return listings.get(commodity)?.final;
    const known = this.finals[commodity];
    if (!known || !this.economy.holds(known, end))
      this.finals[commodity] = this.economy.billOf(commodity, end, pricing.slack);
    return this.finals[commodity];
  }
}
