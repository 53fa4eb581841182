import { type Attempt, type AttemptPlan, attempt, WORTH_PRICING } from "./attempt.js";
import { Options } from "./options.js";
import type { Trial } from "./pool.js";
import type { Priced } from "./pricer.js";
import type { Proposal, Task } from "./task.js";

/**
 * These go by the original's values, which is why one recipe's roll seldom moves another's. Less effort leaves some out,
 * from the start. They end with a match that meets every soft limit.
 */
const FIRST_ATTEMPTS: Omit<AttemptPlan, "isCurrent">[] = [
  { offered: 0.3, varies: false },
  { offered: 0.45, varies: false },
  { offered: 0.6, varies: false },
  { offered: 0.7, varies: true },
];
/** Made while nothing matches at all, as long as some answer has come within `HOPELESS` on estimates. */
const LAST_RESORT: AttemptPlan = { offered: 1, isCurrent: true, varies: true };
/** In its place, where a match is in hand and only falls short of a soft limit. */
const FOR_TASTE: AttemptPlan = { ...LAST_RESORT, offered: 0.7 };
const HOPELESS = 1.7;
const MOST_CORRECTIONS = 2;

/** The best new ingredients that a bounded series of attempts finds, whether or not they match. */
export function search(task: Task): Proposal | undefined {
  if (task.candidates.length === 0) return undefined;
  const options = new Options(task);
  const { effort, isCurrent } = task;
  let best: Proposal | undefined;
  let nearestMiss = Infinity;
  const make = (plan: AttemptPlan): Attempt | undefined => {
    const found = attempt(task, options, plan);
    nearestMiss = Math.min(nearestMiss, ...(found?.answers.map(({ miss }) => miss) ?? []));
    return found;
  };
  const consider = (found: Attempt | undefined): void => {
    const proposal = found && priced(task, found);
    if (proposal && isBetter(proposal, best)) best = proposal;
  };
  const isMatch = (): boolean => best !== undefined && best.miss <= 1 && best.isUsual;

  const made: Attempt[] = [];
  for (const plan of FIRST_ATTEMPTS.slice(-effort.attempts)) {
    const found = make({ ...plan, isCurrent });
    const [first] = found?.answers ?? [];
    if (!found || !first) continue;
    if (first.miss <= 1 && options.scoring.satisfies(first.readings)) consider(found);
    else made.push(found);
    if (isMatch()) return best;
  }
  for (const found of made.sort((a, b) => a.answers[0].score - b.answers[0].score)) if (!isMatch()) consider(found);
  for (let resort = 0; resort < effort.lastResorts; resort++) {
    if ((isMatch() && (best?.satisfies || !task.insists)) || (resort > 0 && nearestMiss > HOPELESS)) break;
    consider(make(task.insists && isMatch() ? FOR_TASTE : LAST_RESORT));
  }
  return best;
}

/** Any match beats any miss; matches go by the room that they use and then by score, and misses by how far they miss. */
function isBetter(proposal: Proposal, other: Proposal | undefined): boolean {
  if (!other) return true;
  if (proposal.miss > 1 || other.miss > 1) return proposal.miss < other.miss;
  return proposal.isUsual === other.isUsual ? proposal.score < other.score : proposal.isUsual;
}

/** The first of an attempt's answers that truly matches, or else the nearest. */
function priced({ effort, takesNearest }: Task, { pool, answers }: Attempt): Proposal | undefined {
  let best: Proposal | undefined;
  let pricings = effort.pricings;
  for (const answer of answers.filter(({ miss }, rank) => miss <= WORTH_PRICING || (takesNearest && rank === 0))) {
    let next: Trial | undefined = { pool, answer };
    for (let corrections = 0; next && pricings > 0; corrections++) {
      const tried: Priced | undefined = next.pool.pricer.price(next.answer);
      if (!tried) break;
      const { proposal } = tried;
      pricings--;
      if (isBetter(proposal, best)) best = proposal;
      if (proposal.miss <= 1 && proposal.isSnug) return proposal;
      next = corrections < MOST_CORRECTIONS ? next.pool.corrected(next.answer, tried) : undefined;
    }
    if (best && best.miss <= 1 && best.isUsual) break;
  }
  return best;
}
