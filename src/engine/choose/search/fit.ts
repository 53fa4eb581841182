import { type Random, randomIndex } from "../random.js";
import { nearest } from "./amounts.js";

const SWEEPS = 3;

/** A good that may fill a slot. */
export interface Option {
  /** What one unit adds to each measure, in units of the error that the measure allows. */
  features: Float64Array;
  /** Ascending. */
  amounts: number[];
  /** For each amount, how much taking it counts against a recipe. */
  penalties: number[];
  /** The first of the amounts that would be a real change to the recipe; past the last where none would. */
  novel: number;
  fluid: boolean;
  /** The recipes on its route, as a bitset. */
  steps: Int32Array;
}

export interface Puzzle {
  /** The first `locked` of them are in every answer, and so is some other in a novel amount. */
  options: Option[];
  locked: number;
  target: Float64Array;
  /** Numbers of options to take, each with what it counts against a recipe. */
  sizes: { size: number; penalty: number }[];
  mostItems: number;
  mostFluids: number;
  /** What it counts against a recipe to take no item, no fluid, or each number of distinct steps. Never negative. */
  withoutItems: number;
  withoutFluids: number;
  stepPenalties: Float64Array;
}

export interface Answer {
  /** Indexes of options, and the amount of each. */
  picks: { option: number; amount: number }[];
  /** Squared error and all penalties. Lower is better. */
  score: number;
}

/** The best distinct answers of some tries, best first. */
export function solvePuzzle(puzzle: Puzzle, random: Random, tries: number): Answer[] {
  const fit = new Fit(puzzle);
  const found = new Map<string, Answer>();
  for (let attempt = 0; attempt < tries; attempt++) {
    const { size } = puzzle.sizes[attempt % puzzle.sizes.length];
    if (!fit.scatter(size, random)) continue;
    for (let sweep = 0; sweep < SWEEPS && fit.improve(); sweep++);
    const answer = fit.answer();
    const key = answer.picks.map(({ option }) => option).join();
    if (answer.score < (found.get(key)?.score ?? Infinity)) found.set(key, answer);
  }
  return [...found.values()].sort((a, b) => a.score - b.score);
}

/** The same options as the answer's, in the amounts that best fit this puzzle. */
export function refit(puzzle: Puzzle, { picks }: Answer): Answer {
  const fit = new Fit({ ...puzzle, options: picks.map(({ option }) => puzzle.options[option]), locked: picks.length });
  fit.start(picks.map(({ amount }) => amount));
  for (let sweep = 0; sweep < 2 * SWEEPS && fit.improve(); sweep++);
  const answer = fit.answer();
  return {
    score: answer.score,
    picks: answer.picks.map(({ option, amount }) => ({ option: picks[option].option, amount })),
  };
}

/**
 * A local search over whole amounts. Rounding a least-squares answer fails where amounts are one or two, as most
 * are, so each move lands on a round amount at once. Dot products are kept, which makes trying an option O(1).
 */
class Fit {
  private readonly puzzle: Puzzle;
  private readonly count: number;
  private readonly products: Float64Array;
  private readonly targetPulls: Float64Array;
  /** For each option, its dot product with what is still missing. */
  private readonly pulls: Float64Array;
  private readonly taken: Uint8Array;
  private readonly otherSteps: Int32Array;
  private slots: number[] = [];
  private rungs: number[] = [];
  private error = 0;
  private items = 0;
  private fluids = 0;

  constructor(puzzle: Puzzle) {
    const { options, target } = puzzle;
    const count = options.length;
    this.puzzle = puzzle;
    this.count = count;
    this.products = new Float64Array(count * count);
    this.targetPulls = new Float64Array(count);
    this.pulls = new Float64Array(count);
    this.taken = new Uint8Array(count);
    this.otherSteps = new Int32Array(options[0].steps.length);
    for (let a = 0; a < count; a++) {
      this.targetPulls[a] = dot(options[a].features, target);
      for (let b = 0; b <= a; b++) {
        this.products[a * count + b] = this.products[b * count + a] = dot(options[a].features, options[b].features);
      }
    }
  }

  /** Starts again from the first options, in the given amounts. */
  start(amounts: number[]): void {
    const { options, target } = this.puzzle;
    this.pulls.set(this.targetPulls);
    this.taken.fill(0);
    this.error = dot(target, target);
    this.slots = [];
    this.rungs = [];
    this.items = 0;
    this.fluids = 0;
    for (let slot = 0; slot < amounts.length; slot++)
      this.put(slot, slot, nearest(options[slot].amounts, amounts[slot]));
  }

  /** Starts again from random options with about equal shares. False where too few fit the slots. */
  scatter(size: number, random: Random): boolean {
    const { locked } = this.puzzle;
    this.start([]);
    for (let slot = 0; slot < size; slot++) {
      let option = slot < locked ? slot : randomIndex(random, this.count);
      for (let skipped = 0; !this.suits(slot, option); option = (option + 1) % this.count) {
        if (++skipped > this.count) return false;
      }
      this.put(slot, option, this.rungFor(slot, option, (this.ideal(option) * (0.5 + random())) / (size - slot)));
    }
    return true;
  }

  /** One pass over the slots. True if anything moved. */
  improve(): boolean {
    let moved = false;
    for (let slot = 0; slot < this.slots.length; slot++) moved = this.refill(slot) || moved;
    for (let slot = 0; slot < this.slots.length; slot++) moved = this.trade(slot) || moved;
    return moved;
  }

  answer(): Answer {
    const { options, stepPenalties, withoutItems, withoutFluids, sizes } = this.puzzle;
    this.joinSteps(-1);
    let score = this.error + (this.items === 0 ? withoutItems : 0) + (this.fluids === 0 ? withoutFluids : 0);
    score += sizes.find(({ size }) => size === this.slots.length)?.penalty ?? 0;
    score += stepPenalties[countUnion(this.otherSteps, this.otherSteps)];
    const picks = this.slots.map((option, slot) => {
      score += options[option].penalties[this.rungs[slot]];
      return { option, amount: options[option].amounts[this.rungs[slot]] };
    });
    return { picks: picks.sort((a, b) => a.option - b.option), score };
  }

  /** Gives the slot the option and amount that best make up what the others leave. */
  private refill(slot: number): boolean {
    const { options, locked, stepPenalties, withoutItems, withoutFluids } = this.puzzle;
    const { pulls, products, count } = this;
    const oldOption = this.slots[slot];
    const oldRung = this.rungs[slot];
    this.lift(slot);
    this.joinSteps(slot);
    const asItem = this.fluids === 0 ? withoutFluids : 0;
    const asFluid = this.items === 0 ? withoutItems : 0;
    let best = oldOption;
    let bestRung = oldRung;
    let bestScore =
      this.gain(oldOption, oldRung) +
      (options[oldOption].fluid ? asFluid : asItem) +
      stepPenalties[countUnion(this.otherSteps, options[oldOption].steps)] -
      1e-9;
    for (let option = Math.min(slot, locked), end = slot < locked ? slot + 1 : count; option < end; option++) {
      const pull = Math.max(0, pulls[option]);
      const ideal = pull / products[option * count + option];
      if (-pull * ideal >= bestScore || !this.suits(slot, option)) continue;
      const { fluid, steps } = options[option];
      const rung = this.rungFor(slot, option, ideal);
      let score = this.gain(option, rung) + (fluid ? asFluid : asItem);
      if (score < bestScore) score += stepPenalties[countUnion(this.otherSteps, steps)];
      if (!(score < bestScore)) continue;
      best = option;
      bestRung = rung;
      bestScore = score;
    }
    this.put(slot, best, bestRung);
    return best !== oldOption || bestRung !== oldRung;
  }

  /** Moves the slot's amount up or down, with another's making up for it. */
  private trade(slot: number): boolean {
    const { options } = this.puzzle;
    const { pulls, products, count, slots, rungs } = this;
    const a = slots[slot];
    const { amounts, penalties } = options[a];
    let best: [rung: number, other: number, otherRung: number] | undefined;
    let bestChange = -1e-9;
    for (
      let rung = Math.max(this.lowestRung(slot, a), rungs[slot] - 2);
      rung <= rungs[slot] + 2 && rung < amounts.length;
      rung++
    ) {
      const step = amounts[rung] - amounts[rungs[slot]];
      if (step === 0) continue;
      const own = step * (step * products[a * count + a] - 2 * pulls[a]) + penalties[rung] - penalties[rungs[slot]];
      for (let other = 0; other < slots.length; other++) {
        if (other === slot) continue;
        const b = slots[other];
        const partner = options[b];
        const pull = pulls[b] - step * products[a * count + b];
        const held = partner.amounts[rungs[other]];
        const otherRung = this.rungFor(other, b, held + pull / products[b * count + b]);
        const shift = partner.amounts[otherRung] - held;
        const penalty = partner.penalties[otherRung] - partner.penalties[rungs[other]];
        const change = own + shift * (shift * products[b * count + b] - 2 * pull) + penalty;
        if (!(change < bestChange)) continue;
        best = [rung, other, otherRung];
        bestChange = change;
      }
    }
    if (!best) return false;
    this.lift(slot);
    this.put(slot, a, best[0]);
    this.lift(best[1]);
    this.put(best[1], slots[best[1]], best[2]);
    return true;
  }

  private ideal(option: number): number {
    return this.pulls[option] / this.products[option * this.count + option];
  }

  /** How the score would change if an empty slot took this. */
  private gain(option: number, rung: number): number {
    const { amounts, penalties } = this.puzzle.options[option];
    const amount = amounts[rung];
    return amount * (amount * this.products[option * this.count + option] - 2 * this.pulls[option]) + penalties[rung];
  }

  private lowestRung(slot: number, option: number): number {
    return slot === this.puzzle.locked ? this.puzzle.options[option].novel : 0;
  }

  private rungFor(slot: number, option: number, amount: number): number {
    return Math.max(this.lowestRung(slot, option), nearest(this.puzzle.options[option].amounts, amount));
  }

  private suits(slot: number, option: number): boolean {
    const { options, mostItems, mostFluids } = this.puzzle;
    if (this.lowestRung(slot, option) >= options[option].amounts.length) return false;
    return this.taken[option] === 0 && (options[option].fluid ? this.fluids < mostFluids : this.items < mostItems);
  }

  private put(slot: number, option: number, rung: number): void {
    this.slots[slot] = option;
    this.rungs[slot] = rung;
    this.shift(slot, 1);
  }

  private lift(slot: number): void {
    this.shift(slot, -1);
  }

  private shift(slot: number, sign: 1 | -1): void {
    const { pulls, products, count } = this;
    const option = this.slots[slot];
    const { amounts, fluid } = this.puzzle.options[option];
    const amount = sign * amounts[this.rungs[slot]];
    const row = option * count;
    this.error += amount * (amount * products[row + option] - 2 * pulls[option]);
    for (let other = 0; other < count; other++) pulls[other] -= amount * products[row + other];
    this.taken[option] += sign;
    if (fluid) this.fluids += sign;
    else this.items += sign;
  }

  private joinSteps(except: number): void {
    const { otherSteps, slots } = this;
    for (let word = 0; word < otherSteps.length; word++) {
      let bits = 0;
      for (let slot = 0; slot < slots.length; slot++)
        if (slot !== except) bits |= this.puzzle.options[slots[slot]].steps[word];
      otherSteps[word] = bits;
    }
  }
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function countUnion(a: Int32Array, b: Int32Array): number {
  let count = 0;
  for (let word = 0; word < a.length; word++) {
    let bits = a[word] | b[word];
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
