import type { StateTable } from "../logic/timeline.js";
import { draw, type Key } from "../random.js";
import type { Value } from "../value/value.js";

/** Goods to draw from. Every recipe passes over them all, so they lie in flat arrays, the cheapest first. */
export class Shelf<T extends { commodity: number; key: Key }> {
  private readonly goods: readonly T[];
  private readonly had: Pick<StateTable, "wordOf">;
  /** By rank: the index among the goods, the commodity, the key and the cost. */
  private readonly indexes: Int32Array;
  private readonly commodities: Int32Array;
  private readonly keys: Int32Array;
  private readonly costs: Float64Array;
  /** The ranks of the goods that are had in the state last asked about, among the first `scanned`. */
  private readonly stock: Int32Array;
  private stocked = 0;
  private scanned = 0;
  private state = -1;

  /** `values` is by commodity, and has one for each of the goods. */
  constructor(
    goods: readonly T[],
    values: readonly (Pick<Value, "total"> | undefined)[],
    had: Pick<StateTable, "wordOf">,
  ) {
    const costOf = (index: number): number => values[goods[index].commodity]?.total as number;
    this.goods = goods;
    this.had = had;
    this.indexes = Int32Array.from([...goods.keys()].sort((a, b) => costOf(a) - costOf(b)));
    this.commodities = this.indexes.map((index) => goods[index].commodity);
    this.keys = this.indexes.map((index) => goods[index].key);
    this.costs = Float64Array.from(this.indexes, costOf);
    this.stock = new Int32Array(goods.length);
  }

  /** About `most` of the goods that are had in the state and cost no more than the budget, in their given order. */
  draw(state: number, budget: number, key: Key, most: number): T[] {
    const { stock, keys, indexes } = this;
    const count = this.countWithin(state, budget);
    const drawn: number[] = [];
    for (let at = 0; at < count; at++) if (draw(key, keys[stock[at]]) * count < most) drawn.push(indexes[stock[at]]);
    return Array.from(Int32Array.from(drawn).sort(), (index) => this.goods[index]);
  }

  private countWithin(state: number, budget: number): number {
    const { stock, commodities, costs } = this;
    const word = this.had.wordOf(state);
    let [count, rank] = state === this.state ? [this.stocked, this.scanned] : [0, 0];
    for (; rank < costs.length && costs[rank] <= budget; rank++) {
      stock[count] = rank;
      count += (word[commodities[rank]] >>> (state & 31)) & 1;
    }
    [this.state, this.stocked, this.scanned] = [state, count, rank];
    while (count > 0 && !(costs[stock[count - 1]] <= budget)) count--;
    return count;
  }
}
