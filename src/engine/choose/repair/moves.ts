import type { Process } from "../../logic/processes.js";
import { everyRecipe, type Footprint, NO_FOOTPRINT, unite } from "../../value/footprint.js";
import type { PriceBook } from "../../value/price-book.js";
import type { Scope, Valuation } from "../../value/valuation.js";

/** Tells which goods may have moved since they were last valued, by the recipes that were on their routes then. */
export class Moves {
  private readonly book: PriceBook;
  private readonly scope: Scope;
  private readonly footprints = new Map<number, Footprint>();
  private processes: readonly Process[] = [];

  constructor(book: PriceBook, scope: Scope) {
    this.book = book;
    this.scope = scope;
  }

  note(valuation: Valuation): void {
    const tables = [valuation.under("unlock"), valuation.under("end")];
    for (const good of valuation.scope.goods)
      this.footprints.set(good, unite(tables.map((table) => table[good]?.footprint ?? NO_FOOTPRINT)));
    this.processes = [...this.book.processes];
  }

  /** The audited ones among them, with the `watched` goods, in the order of the scope. */
  since(watched: readonly number[]): number[] {
    const { processes } = this.book;
    const isSame = (process: number): boolean => processes[process].recipe === this.processes[process].recipe;
    return this.scope.goods.filter((good) => {
      const footprint = this.scope.audited.has(good) && this.footprints.get(good);
      return watched.includes(good) || (footprint && !everyRecipe(footprint, isSame));
    });
  }
}
