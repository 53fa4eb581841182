import { inOrderOfKinship } from "./kinship.js";
import type { Conditions, PriceBook } from "./price-book.js";
import type { Value } from "./value.js";

/** The goods that are valued, which a game and its seeds share. */
export interface Scope {
  /** Commodities, in the order in which they come within reach. */
  goods: readonly number[];
  /**
   * The goods that are worth the solver's time under every condition. In a game of a few hundred goods that is all of
   * them. The others have no value with modules, and away from their unlock their recipes are priced part by part.
   */
  audited: ReadonlySet<number>;
  /** By commodity: the smallest state of research in which the original game has it. This is what "at unlock" means. */
  firstState: readonly number[];
}

/** The value of every good, as the book stood when each of its conditions was first asked for. */
export class Valuation {
  readonly book: PriceBook;
  readonly scope: Scope;
  private readonly tables = new Map<Conditions, (Value | undefined)[]>();
  private related: readonly number[] | undefined;
  private readonly progress: (done: number, total: number) => void;

  constructor(book: PriceBook, scope: Scope, progress: (done: number, total: number) => void = () => {}) {
    this.book = book;
    this.scope = scope;
    this.progress = progress;
  }

  /** By commodity. All are valued at once and in one order, since a solver's past decides its ties. */
  under(conditions: Conditions): readonly (Value | undefined)[] {
    return this.tables.get(conditions) ?? this.valueAll(conditions);
  }

  private valueAll(conditions: Conditions): readonly (Value | undefined)[] {
    const { goods, audited, firstState } = this.scope;
    const table: (Value | undefined)[] = new Array(firstState.length).fill(undefined);
    const inTurn = conditions === "unlock" ? goods : this.byKinship();
    inTurn.forEach((commodity, done) => {
      this.progress(done, goods.length);
      const list = this.book.under(conditions, firstState[commodity]);
      if (list.canMake(commodity) && (conditions !== "modules" || audited.has(commodity)))
        table[commodity] = list.ofGood(commodity);
    });
    this.tables.set(conditions, table);
    return table;
  }

  private byKinship(): readonly number[] {
    this.related ??= inOrderOfKinship(this.scope.goods, this.book.activities, this.scope.firstState.length);
    return this.related;
  }
}
