import { badInput, unmet } from "../../model/errors.js";
import type { Technology } from "../../model/game.js";
import { compileFormula, type Formula } from "./formula.js";

/** Levels that one question may add up, over all its technologies. */
const MOST_LEVELS = 1_000_000;

/** What an investment in one technology reaches. */
export interface Reached {
  technology: string;
  /** One below the first level where it buys none. Fractional for continuous research. */
  level: number;
  spent: number;
  /** What one more level costs; absent at the last level and for continuous research. */
  next?: number;
}

export function isLevelled({ formula, maxLevel, constant }: Technology): boolean {
  return formula !== undefined || maxLevel !== undefined || constant !== undefined;
}

/** As in Factorio, a name such as `armour-3` starts at level 3. */
export function firstLevel({ level, name, constant }: Technology): number {
  return constant === undefined ? (level ?? Number(/-(\d{1,9})$/.exec(name)?.[1] ?? 1)) : 1;
}

export function lastLevel(technology: Technology): number {
  const { maxLevel } = technology;
  if (typeof maxLevel === "number") return Math.max(maxLevel, firstLevel(technology));
  return isLevelled(technology) ? Infinity : firstLevel(technology);
}

/** Prices levels for one question, and bounds the work that it may take. */
export class LevelPricer {
  private readonly formulas = new Map<string, Formula>();
  private priced = 0;

  /** Units of research for the levels `from` to `to`, both included. */
  cost(technology: Technology, from: number, to: number): number {
    const { constant, formula, cost, name } = technology;
    let total = 0;
    if (constant !== undefined) total = constant * Math.max(0, to * to - (from - 1) * (from - 1));
    else if (formula === undefined) total = cost * Math.max(0, to - from + 1);
    else for (let level = from; level <= to && total < Infinity; level++) total += this.costAt(technology, level);
    if (total < Infinity) return total;
    throw unmet("level-too-high", `level ${to} of ${JSON.stringify(name)} costs more than a number can hold`);
  }

  /** How far a budget goes, with the levels before `from` in hand. */
  reach(technology: Technology, from: number, budget: number): Reached {
    const { constant, name } = technology;
    const last = lastLevel(technology);
    if (constant !== undefined) {
      const level = Math.sqrt(budget / constant + (from - 1) * (from - 1));
      const spent = level > last ? this.cost(technology, from, last) : budget;
      return { technology: name, level: Math.min(level, last), spent };
    }
    let spent = 0;
    for (let level = from; level <= last; level++) {
      const next = this.costAt(technology, level);
      if (spent + next > budget) return { technology: name, level: level - 1, spent, ...(next < Infinity && { next }) };
      spent += next;
    }
    return { technology: name, level: last, spent };
  }

  private costAt({ formula, cost, name }: Technology, level: number): number {
    if (++this.priced > MOST_LEVELS) {
      const message = `the answer for ${JSON.stringify(name)} takes more than ${MOST_LEVELS} levels to add up`;
      throw unmet("level-too-high", message, { hint: "Ask for a lower level or a smaller budget." });
    }
    if (formula === undefined) return cost;
    const compiled = this.formulas.get(formula) ?? compileFormula(formula, name);
    this.formulas.set(formula, compiled);
    const units = compiled(level);
    if (units >= 0) return units;
    throw badInput("bad-formula", `the formula of ${JSON.stringify(name)} gives ${units} at level ${level}`);
  }
}
