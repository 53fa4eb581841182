import { isFluid } from "../../../model/queries.js";
import { type Answer, Fit } from "./fit.js";
import type { Choice, Options } from "./options.js";
import { type Priced, Pricer } from "./pricer.js";
import type { Task } from "./task.js";
import { addTo, sumOf } from "./vectors.js";

const USUAL_SHARES = { least: 0.04, most: Infinity };

/** An answer, with the pool that it was fitted from. */
export interface Trial {
  pool: Pool;
  answer: Answer;
}

/** The goods that one attempt fits, the locked ones first, each at the best value that is known for it. */
export class Pool {
  readonly choices: Choice[];
  readonly fit: Fit;
  readonly pricer: Pricer;
  private readonly task: Task;
  private readonly options: Options;
  private readonly isCurrent: boolean;

  constructor(task: Task, options: Options, choices: readonly Choice[], isCurrent: boolean) {
    const { game, shape } = task;
    const { constants, scoring, kinds, locked = [] } = options;
    const fluids = constants.filter(({ good }) => isFluid(game, good)).length;
    const room = { mostItems: shape.mostItems - constants.length + fluids, mostFluids: shape.mostFluids - fluids };
    const shares = task.terms.find((one) => one.shares)?.shares ?? USUAL_SHARES;
    this.task = task;
    this.options = options;
    this.isCurrent = isCurrent;
    this.choices = choices.map((choice) => options.refined(choice, isCurrent));
    this.fit = new Fit({ scoring, options: this.choices, locked: locked.length, kinds, shares, ...room });
    this.pricer = new Pricer(task, options, this.choices);
  }

  /**
   * Follows an answer whose true readings were out by `errors`. Its goods are valued exactly from here on, and what
   * that does not explain, such as the by-products that they share, is taken to hold for the next answer too.
   */
  corrected(answer: Answer, { errors, misjudged }: Priced): Trial | undefined {
    const { picks, batch } = answer;
    this.options.learn(
      picks.map(({ option }) => this.choices[option]),
      misjudged,
    );
    const pool = new Pool(this.task, this.options, this.choices, this.isCurrent);
    const base = sumOf(answer.base, errors);
    for (const { option, amount } of picks) {
      addTo(base, this.choices[option].readings, amount / batch);
      addTo(base, pool.choices[option].readings, -amount / batch);
    }
    const isSame = (other: Answer): boolean =>
      other.picks.every(({ option, amount }, at) => option === picks[at].option && amount === picks[at].amount);
    for (const mayExchange of [false, true]) {
      const refitted = pool.fit.refit(base, answer, mayExchange);
      if (refitted.miss <= 1) pool.pricer.applyLimits(refitted);
      if (refitted.miss <= 1 && !isSame(refitted)) return { pool, answer: refitted };
    }
    return undefined;
  }
}
