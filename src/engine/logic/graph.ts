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
  /** Nodes by turn, each node's turn, and a bitset of the turns whose nodes have gained bits. */
  readonly turns: Int32Array;
  private readonly turnOf: Int32Array;
  private readonly pending: Int32Array;
  /** For each rule, the bits in which it applies. */
  readonly gates: Int32Array;

  constructor(size: number, rules: readonly Rule[], order: Iterable<number> = []) {
    this.size = size;
    this.rules = rules;
    this.heads = new Int32Array(rules.length);
    this.needStarts = new Int32Array(rules.length);
    this.needEnds = new Int32Array(rules.length);
    this.gates = new Int32Array(rules.length).fill(-1);
    this.userStarts = new Int32Array(size + 1);
    this.lateUsers = new Array(size).fill(undefined);
    this.turns = new Int32Array(size);
    this.turnOf = new Int32Array(size);
    this.pending = new Int32Array((size >> 5) + 1);
    this.visitIn(order);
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

  /** Visiting needs before what needs them lets a node pass on all its bits at once. It changes no answer. */
  visitIn(order: Iterable<number>): void {
    let turn = 0;
    this.turnOf.fill(-1);
    for (const node of order) if (node < this.size) this.turnOf[node] = turn++;
    for (let node = 0; node < this.size; node++) {
      if (this.turnOf[node] < 0) this.turnOf[node] = turn++;
      this.turns[this.turnOf[node]] = node;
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
    const { pending, turns, turnOf } = this;
    for (const node of this.facts) bits[node] = -1;
    for (let node = 0; node < this.size; node++)
      if (bits[node] !== 0) pending[turnOf[node] >> 5] |= 1 << (turnOf[node] & 31);
    for (let busy = true; busy; ) {
      busy = false;
      for (let word = 0; word < pending.length; word++) {
        while (pending[word] !== 0) {
          const lowest = pending[word] & -pending[word];
          pending[word] ^= lowest;
          this.passOn(turns[(word << 5) + 31 - Math.clz32(lowest)], bits);
          busy = true;
        }
      }
    }
    return bits;
  }

  private passOn(node: number, bits: Int32Array): void {
    const { heads, needs, needStarts, needEnds, gates, users, pending, turnOf } = this;
    const end = this.userStarts[node + 1];
    const late = this.lateUsers[node];
    const lateEnd = late === undefined ? end : end + late.length;
    for (let at = this.userStarts[node]; at < lateEnd; at++) {
      const rule = at < end ? users[at] : (late as number[])[at - end];
      const head = heads[rule];
      let gained = bits[node] & ~bits[head] & gates[rule];
      for (let i = needStarts[rule], stop = needEnds[rule]; gained !== 0 && i < stop; i++) gained &= bits[needs[i]];
      if (gained === 0) continue;
      bits[head] |= gained;
      pending[turnOf[head] >> 5] |= 1 << (turnOf[head] & 31);
    }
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
