import { type Context, supplies } from "../contexts.js";
import { Graph } from "../graph.js";
import type { Input } from "../processes.js";
import type { Reach } from "../reach.js";
import type { Rulebook } from "../rulebook.js";
import { inputNode } from "../rules/production.js";
import { inWords } from "../states.js";
import type { Premises } from "./premises.js";

/** One context in which a recipe runs in the original game. */
interface Probe {
  context: Context;
  node: number;
  rule: number;
}

/**
 * Keeps the guarantee while recipes change.
 *
 * A changed recipe is taken to need its old ingredients as well as its new ones, and a new one is allowed only if it
 * follows, without that recipe, from what holds wherever the recipe can be made. Such a need changes no reach in
 * any state of research; and the real recipe, which drops the old needs, can only reach more.
 */
export class Guard {
  private readonly book: Rulebook;
  private readonly premises: Premises;
  private readonly graph: Graph;
  private readonly ruleOfNode: Int32Array;
  /** For each rule, the context of its node, or -1. */
  private readonly contextOfRule: Int32Array;
  private readonly bits: Int32Array;

  constructor({ logic, playthrough }: Reach, premises: Premises) {
    this.book = logic.book;
    this.premises = premises;
    this.graph = new Graph(logic.graph.size, premises.rules, playthrough.order);
    this.ruleOfNode = new Int32Array(logic.graph.size).fill(-1);
    this.bits = new Int32Array(logic.graph.size);
    this.contextOfRule = new Int32Array(premises.rules.length);
    premises.rules.forEach(({ node }, rule) => {
      this.ruleOfNode[node] = rule;
      this.contextOfRule[rule] = this.book.contextOf(node);
    });
  }

  /** Those of the commodities that can be had before the process, wherever and whenever it can run. */
  before(process: number, commodities: readonly number[]): readonly number[] {
    const probes = this.probesOf(process);
    return inWords(probes).reduce((found, word) => {
      this.follow(word, probes);
      return this.holding(found, word);
    }, commodities);
  }

  /** Takes on a process's new inputs, in place of any that it was given before. Its original inputs undo it. */
  require(process: number, inputs: Input[]): void {
    for (const { context, rule } of this.probesOf(process)) {
      this.graph.setExtraNeeds(
        rule,
        inputs.map((input) => inputNode(this.book, input, context)),
      );
    }
  }

  private probesOf(process: number): Probe[] {
    return this.premises.contexts
      .map((context) => {
        const node = this.book.process(process, context.index);
        return { context, node, rule: this.ruleOfNode[node] };
      })
      .filter(({ rule }) => rule >= 0);
  }

  private holding(commodities: readonly number[], probes: Probe[]): number[] {
    const { book, bits } = this;
    const offsets = probes.map(({ context }) => context.index);
    return commodities.filter((commodity) => {
      const node = book.good(commodity, 0);
      for (let i = 0; i < offsets.length; i++) if (((bits[node + offsets[i]] >>> i) & 1) === 0) return false;
      return true;
    });
  }

  /** Lets each probe's bit into only the contexts that can supply its own, which saves most of the work. */
  private narrowTo(probes: Probe[]): void {
    const {
      contextOfRule,
      graph: { gates },
    } = this;
    const masks = this.book.contexts.map((other) =>
      probes.reduce((mask, { context }, bit) => (supplies(other, context) ? mask | (1 << bit) : mask), 0),
    );
    for (let rule = 0; rule < gates.length; rule++)
      gates[rule] = contextOfRule[rule] < 0 ? -1 : masks[contextOfRule[rule]];
  }

  /** Works out, in one bit for each probe, all that follows from its premises. */
  private follow(probes: Probe[], switchedOff: Probe[]): void {
    const { bits } = this;
    const { landmarks, implied } = this.premises;
    this.narrowTo(probes);
    for (const { rule } of switchedOff) this.graph.gates[rule] = 0;
    bits.fill(0);
    probes.forEach(({ node }, index) => {
      const bit = 1 << index;
      const known = [...(implied[node] ?? [])];
      for (let fact = known.pop(); fact !== undefined; fact = known.pop()) {
        if (bits[fact] & bit) continue;
        bits[fact] |= bit;
        for (const need of implied[fact] ?? []) known.push(need);
      }
      for (const landmark of landmarks(node)) bits[landmark] |= bit;
    });
    this.graph.spread(bits);
  }
}
