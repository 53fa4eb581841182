/** The common shape of the criteria that hold a sum over the whole run. */
import type { Baseline } from "../value/baseline.js";
import type { Conditions } from "../value/pricer.js";
import type { RunItem, ScienceStep } from "../value/run.js";
import type { Valuation } from "../value/valuation.js";
import type { Value } from "../value/value.js";
import { type Constraint, missOf, type Range } from "./constraint.js";
import type { DraftView, Standard } from "./criterion.js";

/** A science recipe may leave to those that are still to be rolled this share of their own part in an account. */
const PASSED_ON = 0.15;
/** What a recipe could bring to an account that it has no part in, against one that has a full part. */
const FOOTHOLD = 0.1;
/** In points, for each tolerance by which a science recipe misses its part. */
const OFF_COURSE = 250;
/** Under a floor, even nothing at all is hardly more than one tolerance out, so there a miss counts this much more. */
const FLOOR = 3;

/** Something that adds up over a run, such as its stone, with the range that the sum should fall in. */
export interface Account extends Range {
  conditions: Conditions;
  /** `commodity` is given for an ingredient. */
  read(value: Value, commodity?: number): number;
  /** What this seed steers for, where that is narrower. */
  courseOf?(draft: DraftView): Range;
}

export function sumOver(
  { run }: Baseline,
  read: Account["read"],
  unitOf: (item: RunItem) => Value | undefined,
): number {
  return run.reduce((sum, item) => {
    const value = unitOf(item);
    return sum + (value ? item.amount * read(value) : 0);
  }, 0);
}

export function sumIn(
  baseline: Baseline,
  valuation: Valuation,
  { conditions, read }: Pick<Account, "conditions" | "read">,
): number {
  return sumOver(baseline, read, ({ commodity }) => valuation.under(conditions)[commodity]);
}

/**
 * Science packs and rocket parts are nearly all of a run, so they are rolled last, and each makes up for its share of
 * the drift so far. No recipe upstream of them may move an account out by itself.
 */
export function ledger(baseline: Baseline, accounts: readonly Account[]): Pick<Standard, "terms" | "ofRun"> {
  const { science, valuation, settings } = baseline;
  const crafts = new Map<number, number>();
  for (const { activity, runs } of baseline.runRoute) {
    if (activity.kind === "recipe") crafts.set(activity.processes[0], runs + (crafts.get(activity.processes[0]) ?? 0));
  }
  const sumNow = (draft: DraftView, { conditions, read }: Account): number =>
    sumOver(baseline, read, (item) => draft.valueOfPack(item, conditions));
  const partOf = ({ product, units }: ScienceStep, conditions: Conditions, read: Account["read"]): number => {
    const value = valuation.under(conditions)[product];
    return value ? settings.costMultiplier * units * read(value) : 0;
  };
  const whole = sumIn(baseline, valuation, { conditions: "unlock", read: ({ total }) => total });
  const holdOf = (step: ScienceStep, { conditions, read, aim }: Account): number =>
    partOf(step, conditions, read) + (FOOTHOLD * aim * partOf(step, "unlock", ({ total }) => total)) / whole;

  /** How far one craft may move the account, after what the others have done to it. */
  function courseFor(step: ScienceStep, wanted: number, account: Account, draft: DraftView): Range {
    const { conditions, read } = account;
    const { aim, low, high } = account.courseOf?.(draft) ?? account;
    const open = science.filter((other) => other === step || (other.item && !draft.isDecided(other.recipe.name)));
    // Those that are still to be rolled are taken to come out as the original has them.
    const drift = open.reduce((sum, other) => {
      const now = draft.valueOfPack({ commodity: other.product, amount: 1, state: other.state }, conditions);
      return sum + partOf(other, conditions, read) - (now ? other.units * read(now) : 0);
    }, sumNow(draft, account) - aim);
    const all = open.reduce((sum, other) => sum + holdOf(other, account), Number.EPSILON);
    const own = holdOf(step, account);
    const target = Math.max(0, wanted - (drift * own) / all / step.crafts);
    const slack = PASSED_ON * Math.max(0, all - own);
    return {
      aim: target,
      low: target - (aim - low + slack) / step.crafts,
      high: target + (high - aim + slack) / step.crafts,
    };
  }

  /** What the account has left, and always a little either way. */
  function roomFor(count: number, wanted: number, account: Account, draft: DraftView): Range {
    const { aim, low, high } = account;
    const drift = settings.costMultiplier === 1 ? sumNow(draft, account) - aim : 0;
    const [below, above] = [
      Math.max(aim - low + drift, (aim - low) / 4),
      Math.max(high - aim - drift, (high - aim) / 4),
    ];
    return { aim: wanted, low: wanted - below / count, high: wanted + above / count };
  }

  return {
    terms({ process }, aims, draft) {
      const step = science.find((one) => one.process === process);
      const count = crafts.get(process);
      const constraints = accounts.flatMap((account): Constraint[] => {
        const { conditions, read } = account;
        const value = count && aims(conditions)?.value;
        if (!value) return [];
        const wanted = read(value);
        const range = step ? courseFor(step, wanted, account, draft) : roomFor(count, wanted, account, draft);
        // With a small part in the run, it could hardly move the account out.
        if (range.low <= 0 && range.high - range.aim > value.total / 2) return [];
        return [
          {
            conditions,
            read,
            ...range,
            ...(step && { wish: OFF_COURSE * (Number.isFinite(account.high) ? 1 : FLOOR) }),
          },
        ];
      });
      return { constraints };
    },
    ofRun: accounts.map((account) => ({
      measure: (draft) => missOf(account, sumNow(draft, account)),
      menders: () =>
        science.toSorted((a, b) => holdOf(b, account) - holdOf(a, account)).map(({ recipe }) => recipe.name),
      route: { conditions: account.conditions, items: baseline.run },
      push(draft) {
        const way = Math.sign(sumNow(draft, account) - account.aim);
        return (value) => way * account.read(value);
      },
    })),
  };
}
