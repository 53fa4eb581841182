import { Agenda } from "./agenda.js";
import type { RuleList } from "./rule-list.js";

/** An AND/OR graph, solved for 32 questions at once: each node carries one bit for each. */
export class Graph {
  readonly size: number;
  readonly rules: RuleList;
  /** The rules that need a node run from its start to the next node's, once for each time that they list it. */
  readonly userStarts: Int32Array;
  readonly users: Int32Array;
  /** Nodes by turn, each node's turn, and the turns whose nodes have gained bits. */
  readonly turns: Int32Array;
  private readonly turnOf: Int32Array;
  private readonly agenda: Agenda;
  /** For each rule, the bits in which it applies. */
  private readonly gates: Int32Array;
  /** The nodes of rules that need nothing. */
  readonly facts: number[] = [];

  constructor(size: number, rules: RuleList, order: ArrayLike<number> = []) {
    const { count, heads, starts, needs } = rules;
    this.size = size;
    this.rules = rules;
    this.gates = new Int32Array(count).fill(-1);
    this.turns = new Int32Array(size);
    this.turnOf = new Int32Array(size);
    this.agenda = new Agenda(size);
    this.visitIn(order);
    const userStarts = new Int32Array(size + 1);
    const users = new Int32Array(starts[count]);
    for (let at = 0; at < users.length; at++) userStarts[needs[at]]++;
    for (let node = 0; node < size; node++) userStarts[node + 1] += userStarts[node];
    for (let rule = count - 1; rule >= 0; rule--) {
      if (starts[rule] === starts[rule + 1]) this.facts.push(heads[rule]);
      for (let at = starts[rule]; at < starts[rule + 1]; at++) users[--userStarts[needs[at]]] = rule;
    }
    this.userStarts = userStarts;
    this.users = users;
  }

  /** Visiting needs before what needs them lets a node pass on all its bits at once. It changes no answer. */
  visitIn(order: ArrayLike<number>): void {
    const { size, turns, turnOf } = this;
    let turn = 0;
    turnOf.fill(-1);
    for (let i = 0; i < order.length; i++) if (order[i] < size) turnOf[order[i]] = turn++;
    for (let node = 0; node < size; node++) {
      if (turnOf[node] < 0) turnOf[node] = turn++;
      turns[turnOf[node]] = node;
    }
  }

  usersOf(node: number): Int32Array {
    return this.users.subarray(this.userStarts[node], this.userStarts[node + 1]);
  }

  /** Does some work while each of the rules applies only in the bits that `bitsOf` gives it. */
  limiting<T>(rules: ArrayLike<number>, bitsOf: (rule: number) => number, work: () => T): T {
    const { gates } = this;
    const before = new Int32Array(rules.length);
    for (let i = 0; i < rules.length; i++) {
      before[i] = gates[rules[i]];
      gates[rules[i]] &= bitsOf(rules[i]);
    }
    try {
      return work();
    } finally {
      for (let i = rules.length - 1; i >= 0; i--) gates[rules[i]] = before[i];
    }
  }

  /** Given the bits in which some nodes are taken to hold, adds in place all that follows. */
  spread(bits: Int32Array): Int32Array {
    const { agenda, turns, turnOf } = this;
    for (const node of this.facts) bits[node] = -1;
    for (let node = 0; node < this.size; node++) if (bits[node] !== 0) agenda.add(turnOf[node]);
    for (let turn = agenda.next(); turn >= 0; turn = agenda.next()) this.passOn(turns[turn], bits);
    return bits;
  }

  private passOn(node: number, bits: Int32Array): void {
    const { gates, users, agenda, turnOf } = this;
    const { heads, starts, needs } = this.rules;
    for (let at = this.userStarts[node], end = this.userStarts[node + 1]; at < end; at++) {
      const rule = users[at];
      const head = heads[rule];
      let gained = bits[node] & ~bits[head] & gates[rule];
      for (let i = starts[rule], stop = starts[rule + 1]; gained !== 0 && i < stop; i++) gained &= bits[needs[i]];
      if (gained === 0) continue;
      bits[head] |= gained;
      agenda.add(turnOf[head]);
    }
  }
}
