import { Agenda } from "./agenda.js";
import type { RuleList } from "./rule-list.js";
import { PLAYED } from "./rulebook.js";

const NO_ORDER: Int32Array = new Int32Array(0);

/** Rules that apply only in some bits. */
export type Limits = readonly { rule: number; bits: number }[];

export function switchedOff(rules: Iterable<number>): Limits {
  return Array.from(rules, (rule) => ({ rule, bits: 0 }));
}

/** An AND/OR graph, solved for 32 questions at once: each node carries one bit for each. */
export class Graph {
  readonly size: number;
  readonly rules: RuleList;
  /** The rules that need a node run from its start to the next node's, once for each time that they list it. */
  readonly userStarts: Int32Array;
  readonly users: Int32Array;
  /** The nodes of rules that need nothing. */
  readonly facts: number[] = [];
  /** The order of nodes that `visitIn` was last given. */
  order: Int32Array = NO_ORDER;
  /** The rules again, by turn, so that a sweep reads memory in order. And each rule's turn. */
  private turns: RuleList;
  private readonly turnOf: Int32Array;
  /** By turn: whether the rule comes before all that need its node. */
  private readonly leads: Uint8Array;
  private readonly agenda: Agenda;
  /** By turn, the bits in which the rule is switched off. */
  private readonly off: Int32Array;

  constructor(size: number, rules: RuleList, order = NO_ORDER) {
    const { count, heads, starts, needs } = rules;
    this.size = size;
    this.rules = rules;
    this.off = new Int32Array(count);
    this.turns = rules;
    this.turnOf = new Int32Array(count);
    this.leads = new Uint8Array(count);
    this.agenda = new Agenda(count);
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
    this.visitIn(order);
  }

  /**
   * Puts the rules in the order of a play that takes the nodes as nearly in this order as it can. With needs ahead of
   * what needs them, one sweep does nearly all the work of a solve. It changes no answer.
   */
  visitIn(order: Int32Array): void {
    const { size, turnOf, leads, users, userStarts } = this;
    const { count, heads } = this.rules;
    const turns = new Int32Array(count);
    const unmet = this.rules.needCounts();
    const reached = new Uint8Array(size);
    const early = new Uint8Array(size);
    const due = [PLAYED, ...this.facts];
    let turn = 0;

    function takeDue(): void {
      while (due.length > 0) {
        const node = due.pop() as number;
        for (let at = userStarts[node]; at < userStarts[node + 1]; at++) {
          const rule = users[at];
          if (--unmet[rule] > 0) continue;
          const head = heads[rule];
          leads[turn] = 1 - reached[head];
          turnOf[rule] = turn;
          turns[turn++] = rule;
          if (!reached[head] && !early[head]) due.push(head);
          reached[head] = 1;
        }
      }
    }

    turnOf.fill(-1);
    leads.fill(0);
    for (let i = 0; i < order.length; i++) early[order[i]] = 1;
    for (const node of due) [early[node], reached[node]] = [0, 1];
    takeDue();
    for (let i = 0; i < order.length; i++) {
      if (early[order[i]] && reached[order[i]]) due.push(order[i]);
      early[order[i]] = 0;
      takeDue();
    }
    for (let rule = 0; rule < count; rule++) {
      if (turnOf[rule] >= 0) continue;
      turnOf[rule] = turn;
      turns[turn++] = rule;
    }
    this.turns = this.rules.picked(turns);
    this.order = order;
  }

  /** Limits each rule that earns a technology to the bits given for its node. No other rule needs `PLAYED`. */
  limitResearch(bitsOf: (node: number) => number): Limits {
    const earning = this.users.subarray(this.userStarts[PLAYED], this.userStarts[PLAYED + 1]);
    return Array.from(earning, (rule) => ({ rule, bits: bitsOf(this.rules.heads[rule]) }));
  }

  /** Plays the game from the start, in every bit, with the `held` nodes as given. */
  play(limits: Limits = [], held: Iterable<number> = []): Int32Array {
    const bits = new Int32Array(this.size);
    for (const node of [PLAYED, ...held]) bits[node] = -1;
    return this.spread(bits, limits);
  }

  /** Given the bits in which some nodes are taken to hold, adds in place all that follows. */
  spread(bits: Int32Array, limits: Limits = []): Int32Array {
    const { leads, off, turnOf } = this;
    const { count, heads, starts, needs } = this.turns;
    for (const limit of limits) off[turnOf[limit.rule]] |= ~limit.bits;
    for (const node of this.facts) bits[node] = -1;
    for (let turn = 0, at = 0; turn < count; turn++) {
      const had = bits[heads[turn]];
      let met = ~off[turn];
      for (const end = starts[turn + 1]; at < end; at++) met &= bits[needs[at]];
      bits[heads[turn]] = had | met;
      if ((met & ~had & (leads[turn] - 1)) !== 0) this.recall(heads[turn], turn);
    }
    this.settle(bits);
    for (const { rule } of limits) off[turnOf[rule]] = 0;
    return bits;
  }

  private settle(bits: Int32Array): void {
    const { agenda, turns, off } = this;
    for (let turn = agenda.next(); turn >= 0; turn = agenda.next()) {
      const node = turns.heads[turn];
      const gained = turns.met(turn, bits) & ~(bits[node] | off[turn]);
      if (gained === 0) continue;
      bits[node] |= gained;
      this.recall(node, turns.count);
    }
  }

  /** Puts back on the agenda the rules that need the node, up to a turn. */
  private recall(node: number, before: number): void {
    const { users, userStarts, turnOf } = this;
    for (let at = userStarts[node]; at < userStarts[node + 1]; at++) {
      if (turnOf[users[at]] < before) this.agenda.add(turnOf[users[at]]);
    }
  }
}
