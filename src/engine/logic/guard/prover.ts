import { type RuleList, resized } from "../rule-list.js";
import { ALWAYS } from "../rulebook.js";

/** Rules in order of their nodes, and each node's likeliest rule first. */
export interface Derivations {
  rules: RuleList;
  /** By node, or -1 for one with no rule. */
  firstRules: Int32Array;
}

const UNSEEN = 0;
/** Does not follow so far: each of its rules waits for a need that is open too. */
const OPEN = 1;
const DERIVED = 2;
const GRANTED = 3;

/** Links that outlive their use are harmless. All is forgotten once there are this many for each node seen. */
const MOST_LINKS = 16;

/**
 * Says whether a node follows from some assumptions, by searching back from it, and so sees only the part of the graph
 * that bears on the question. It keeps what it has found, and takes back only what a change undermines. Answers are
 * exact, so that no earlier question has a say in them.
 */
export class Prover {
  private readonly rules: RuleList;
  private readonly firstRules: Int32Array;
  private readonly extraNeeds: (node: number) => readonly number[];
  private readonly states: Uint8Array;
  private readonly assumed: Uint8Array;
  /** Each node has a list of rules: those that wait for it while it is open, and those that rest on it once it holds. */
  private readonly firstLinks: Int32Array;
  /** Pairs of a rule and the next link. Link 0 ends a list. */
  private links: Int32Array = new Int32Array(1024);
  private linksEnd = 2;
  private spareLink = 0;
  private seen = 0;
  /** Twice a rule to try, plus one to go on to its node's next rule; or the complement of a node to grant. */
  private readonly tasks: number[] = [];
  private barredFrom = 0;
  private barredTo = 0;

  /** Whenever a node's extra needs change, `reconsider` must be told. */
  constructor({ rules, firstRules }: Derivations, extraNeeds: (node: number) => readonly number[]) {
    this.rules = rules;
    this.firstRules = firstRules;
    this.extraNeeds = extraNeeds;
    this.states = new Uint8Array(firstRules.length);
    this.assumed = new Uint8Array(firstRules.length);
    this.firstLinks = new Int32Array(firstRules.length);
    this.states[ALWAYS] = DERIVED;
  }

  holds(node: number): boolean {
    if (this.states[node] >= DERIVED) return true;
    if (this.states[node] === UNSEEN) this.open(node);
    if (this.tasks.length > 0) this.search();
    return this.states[node] >= DERIVED;
  }

  assume(node: number): void {
    this.assumed[node] = 1;
    if (this.states[node] === OPEN) this.tasks.push(~node);
  }

  retract(node: number): void {
    this.assumed[node] = 0;
    if (this.states[node] === GRANTED) this.forget(node);
  }

  /** Switches off the rules of a range of nodes, in place of the last range. */
  bar(from: number, to: number): void {
    if (from === this.barredFrom && to === this.barredTo) return;
    if (this.linksEnd > 2 * MOST_LINKS * this.seen + this.states.length / 8) this.forgetAll();
    this.reconsider(this.barredFrom, this.barredTo);
    this.reconsider(from, to);
    this.barredFrom = from;
    this.barredTo = to;
  }

  /** For nodes whose rules have changed. */
  reconsider(from: number, to: number): void {
    for (let node = from; node < to; node++) {
      if (this.states[node] === DERIVED) this.forget(node);
      else if (this.states[node] === OPEN) this.tryRules(node);
    }
  }

  /** An assumption is the last resort, since what rests on rules outlasts the next change of assumptions. */
  private open(node: number): void {
    this.states[node] = OPEN;
    this.seen++;
    if (this.assumed[node]) this.tasks.push(~node);
    this.tryRules(node);
  }

  private tryRules(node: number): void {
    if (this.firstRules[node] >= 0) this.tasks.push(2 * this.firstRules[node] + 1);
  }

  private search(): void {
    const { tasks, states, assumed } = this;
    const { heads, count } = this.rules;
    while (tasks.length > 0) {
      const task = tasks.pop() as number;
      const rule = task >> 1;
      const node = task < 0 ? ~task : heads[rule];
      if (states[node] !== OPEN) continue;
      if (task < 0) {
        if (assumed[node]) this.settle(node, GRANTED);
      } else if (node < this.barredFrom || node >= this.barredTo) {
        if (task & 1 && rule + 1 < count && heads[rule + 1] === node) tasks.push(task + 2);
        this.tryRule(rule, node);
      }
    }
  }

  private tryRule(rule: number, node: number): void {
    const { starts, needs } = this.rules;
    const end = starts[rule + 1];
    for (let at = starts[rule]; at < end; at++) if (this.waitsFor(needs[at], rule)) return;
    const extra = this.extraNeeds(node);
    for (let i = 0; i < extra.length; i++) if (this.waitsFor(extra[i], rule)) return;
    for (let at = starts[rule]; at < end; at++) if (needs[at] !== ALWAYS) this.link(needs[at], rule);
    for (let i = 0; i < extra.length; i++) this.link(extra[i], rule);
    this.settle(node, DERIVED);
  }

  private waitsFor(need: number, rule: number): boolean {
    if (this.states[need] >= DERIVED) return false;
    this.link(need, rule);
    if (this.states[need] === UNSEEN) this.open(need);
    return true;
  }

  private settle(node: number, state: number): void {
    this.states[node] = state;
    while (this.firstLinks[node] !== 0) this.tasks.push(2 * this.unlink(node));
  }

  private forget(first: number): void {
    const { states, firstLinks } = this;
    const { heads } = this.rules;
    const lost = [first];
    states[first] = UNSEEN;
    while (lost.length > 0) {
      const node = lost.pop() as number;
      this.seen--;
      while (firstLinks[node] !== 0) {
        const resting = heads[this.unlink(node)];
        if (states[resting] !== DERIVED) continue;
        states[resting] = UNSEEN;
        lost.push(resting);
      }
    }
  }

  private forgetAll(): void {
    this.states.fill(UNSEEN);
    this.states[ALWAYS] = DERIVED;
    this.firstLinks.fill(0);
    this.linksEnd = 2;
    this.spareLink = 0;
    this.seen = 0;
  }

  private link(node: number, rule: number): void {
    let link = this.spareLink;
    if (link !== 0) this.spareLink = this.links[link + 1];
    else {
      link = this.linksEnd;
      this.linksEnd += 2;
      if (link === this.links.length) this.links = resized(this.links, 2 * link);
    }
    this.links[link] = rule;
    this.links[link + 1] = this.firstLinks[node];
    this.firstLinks[node] = link;
  }

  /** Takes the first rule off the node's list. */
  private unlink(node: number): number {
    const link = this.firstLinks[node];
    this.firstLinks[node] = this.links[link + 1];
    this.links[link + 1] = this.spareLink;
    this.spareLink = link;
    return this.links[link];
  }
}

/** Sorts some rules of a list by node, and keeps their order otherwise. */
export function derivationsOf(all: RuleList, chosen: Int32Array, size: number): Derivations {
  const firstRules = new Int32Array(size);
  for (const rule of chosen) firstRules[all.heads[rule]]++;
  for (let node = 0, end = 0; node < size; node++) {
    end += firstRules[node];
    firstRules[node] = firstRules[node] === 0 ? -1 : end;
  }
  const sorted = new Int32Array(chosen.length);
  for (let i = chosen.length - 1; i >= 0; i--) sorted[--firstRules[all.heads[chosen[i]]]] = chosen[i];
  return { rules: all.picked(sorted), firstRules };
}
