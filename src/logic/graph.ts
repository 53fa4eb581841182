/** A node holds once all of the needs of any one of its rules do. */
export interface Rule {
  node: number;
  needs: number[];
}

/**
 * An AND/OR graph, solved for 32 questions at once: each node carries one bit for each.
 * Flat typed arrays, because the crawl solves it once or twice for every recipe.
 */
export class Graph {
  readonly size: number;
  readonly rules: readonly Rule[];
  private readonly heads: Int32Array;
  private readonly needStarts: Int32Array;
  private readonly needEnds: Int32Array;
  private needs: Int32Array;
  private needCount = 0;
  private readonly userStarts: Int32Array;
  private readonly users: Int32Array;
  private readonly lateUsers: (number[] | undefined)[];
  private readonly facts: number[] = [];
  private readonly queue: Int32Array;
  private readonly queued: Uint8Array;
  /** For each rule, the bits in which it applies. */
  readonly gates: Int32Array;

  constructor(size: number, rules: readonly Rule[]) {
    this.size = size;
    this.rules = rules;
    this.heads = new Int32Array(rules.length);
    this.needStarts = new Int32Array(rules.length);
    this.needEnds = new Int32Array(rules.length);
    this.gates = new Int32Array(rules.length).fill(-1);
    this.userStarts = new Int32Array(size + 1);
    this.lateUsers = new Array(size).fill(undefined);
    this.queue = new Int32Array(size + 1);
    this.queued = new Uint8Array(size);
    for (const { needs } of rules) for (const need of needs) this.userStarts[need + 1]++;
    for (let node = 0; node < size; node++) this.userStarts[node + 1] += this.userStarts[node];
    this.users = new Int32Array(this.userStarts[size]);
    this.needs = new Int32Array(this.users.length);
    const filled = this.userStarts.slice();
    for (let rule = 0; rule < rules.length; rule++) {
      const { node, needs } = rules[rule];
      this.heads[rule] = node;
      this.storeNeeds(rule, needs);
      if (needs.length === 0) this.facts.push(node);
      for (const need of needs) this.users[filled[need]++] = rule;
    }
  }

  /** The rules that need the node, once for each time that they list it. */
  usersOf(node: number): Int32Array {
    return this.users.subarray(this.userStarts[node], this.userStarts[node + 1]);
  }

  /** Makes a rule need more than it was built with, in place of any earlier additions. */
  setExtraNeeds(rule: number, extra: number[]): void {
    this.storeNeeds(rule, [...this.rules[rule].needs, ...extra]);
    for (const need of extra) {
      this.lateUsers[need] ??= [];
      this.lateUsers[need].push(rule);
    }
  }

  /** Given the bits in which some nodes are taken to hold, adds in place all that follows. */
  spread(bits: Int32Array): Int32Array {
    const { heads, needs, needStarts, needEnds, gates, users, userStarts, lateUsers, queue, queued } = this;
    for (const node of this.facts) bits[node] = -1;
    let first = 0;
    let last = 0;
    for (let node = 0; node < this.size; node++) {
      if (bits[node] === 0) continue;
      queue[last++] = node;
      queued[node] = 1;
    }
    while (first !== last) {
      const node = queue[first];
      first = first === this.size ? 0 : first + 1;
      queued[node] = 0;
      const end = userStarts[node + 1];
      const late = lateUsers[node];
      const lateEnd = late === undefined ? end : end + late.length;
      for (let at = userStarts[node]; at < lateEnd; at++) {
        const rule = at < end ? users[at] : (late as number[])[at - end];
        const head = heads[rule];
        let gained = gates[rule] & ~bits[head];
        for (let i = needStarts[rule], stop = needEnds[rule]; gained !== 0 && i < stop; i++) gained &= bits[needs[i]];
        if (gained === 0) continue;
        bits[head] |= gained;
        if (queued[head] === 1) continue;
        queued[head] = 1;
        queue[last] = head;
        last = last === this.size ? 0 : last + 1;
      }
    }
    return bits;
  }

  private storeNeeds(rule: number, needs: number[]): void {
    if (this.needCount + needs.length > this.needs.length) {
      const larger = new Int32Array(2 * (this.needCount + needs.length));
      larger.set(this.needs);
      this.needs = larger;
    }
    this.needStarts[rule] = this.needCount;
    for (const need of needs) this.needs[this.needCount++] = need;
    this.needEnds[rule] = this.needCount;
  }
}
