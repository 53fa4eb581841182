import { withRoom } from "./sparse.js";

export const NONE = -1;

/** Many lists of entries that grow in any order, linked through shared arrays. */
export class Lists {
  /** By list, its newest link, and by link, the one before it. */
  firsts = new Int32Array(0);
  nexts = new Int32Array(0);
  indexes = new Int32Array(0);
  values = new Float64Array(0);
  private links = 0;

  clear(count: number): void {
    this.firsts = withRoom(this.firsts, count).fill(NONE, 0, count);
    this.links = 0;
  }

  push(list: number, index: number, value: number): void {
    const link = this.links++;
    if (link === this.nexts.length) this.grow();
    this.indexes[link] = index;
    this.values[link] = value;
    this.nexts[link] = this.firsts[list];
    this.firsts[list] = link;
  }

  private grow(): void {
    this.nexts = withRoom(this.nexts, this.links);
    this.indexes = withRoom(this.indexes, this.links);
    this.values = withRoom(this.values, this.links);
  }
}
