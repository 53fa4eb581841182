import { isFluid } from "../../model/queries.js";
import {
  type Chain,
  goodCount,
  goodCounter,
  goodsIn,
  holdsGood,
  holdsRecipe,
  NO_CHAIN,
  unite,
} from "../value/chain.js";
import type { RunItem, ScienceStep } from "../value/run.js";
import type { Value } from "../value/value.js";
import { runJudgement } from "./by-value.js";
import { type Constraint, downTo } from "./constraint.js";
import { type Aim, type Criterion, type DraftView, halfKept } from "./criterion.js";

/** In points: what a pack pays for adding too few goods or for leaving out a fluid. */
const SHALLOW = 300;
/** In points: what speaks for a candidate, for each of the first few goods that it would add to the lines. */
const DEEPER = 70;
/** In points: what counts against a good of the original lines, which every seed would otherwise have in common. */
const FAMILIAR = 250;
/** Of the line tolerance: how far all the lines together may fall short. */
const ROOM = 0.5;

/**
 * Science is at least as deep as it was. Each pack adds as many goods to the earlier packs' lines as it did, and the
 * lines keep their fluids, so that no seed reaches the rocket on a few simple parts.
 */
export const depth: Criterion = ({ settings, game, reach, run, runRoute, science, valuation }) => {
  const tolerance = settings.lineTolerance;
  if (tolerance === "free") return undefined;
  const { commodities, processes } = reach.logic.book;
  const isFluidGood = (commodity: number): boolean => isFluid(game, commodities.goods[commodity]);
  const linesBefore = (items: readonly RunItem[]): Chain =>
    unite(items.map(({ commodity }) => valuation.under("unlock")[commodity]?.chain ?? NO_CHAIN));
  const linesNow = (draft: DraftView, items: readonly RunItem[]): Chain =>
    unite(items.map((item) => draft.valueOfPack(item, "unlock")?.chain ?? NO_CHAIN));
  const counterBeyond = (lines: Chain): ((line: Chain) => number) => {
    const countKnown = goodCounter(goodsIn(lines));
    return (line) => goodCount(line) - countKnown(line);
  };
  const all = goodsIn(linesBefore(run));
  if (all.length === 0) return undefined;
  const fluids = all.filter(isFluidGood);
  /** The shares of the original's goods and fluids that the lines have. */
  const sharesIn = (lines: Chain): [number, number] => [
    goodsIn(lines).length / all.length,
    fluids.length === 0 ? 1 : fluids.filter((fluid) => holdsGood(lines, fluid)).length / fluids.length,
  ];
  const missOf = (shares: number[]): number => (1 / Math.min(...shares) - 1) / (ROOM * tolerance);
  const firstUsers = new Map<string, number>();
  const onRoute = runRoute.flatMap(({ activity }) => (activity.kind === "recipe" ? activity.processes : []));
  for (const process of onRoute.sort((a, b) => reach.timeline.runs.first(b) - reach.timeline.runs.first(a) || a - b))
    for (const { good } of processes[process].recipe?.ingredients ?? []) firstUsers.set(good, process);

  return {
    pins: ({ recipe, process }) =>
      recipe.ingredients
        .filter(({ good }) => isFluid(game, good) && firstUsers.get(good) === process)
        .map((ingredient) => halfKept(ingredient, "fluid")),
    terms({ process, isScience }, aims, draft) {
      const turn = isScience ? run.findIndex((item) => holdsRecipe(linesBefore([item]), process)) : -1;
      if (turn < 0) return {};
      const earlier = run.slice(0, turn);
      const [before, now] = [linesBefore(earlier), linesNow(draft, earlier)];
      const { chain } = (aims("unlock") as Aim).value;
      const [added, addedNow] = [counterBeyond(before)(chain), counterBeyond(now)];
      const due = fluids.filter((fluid) => holdsGood(chain, fluid) && !holdsGood(now, fluid));
      const countDue = goodCounter(due);
      const brought = (value: Value): number => countDue(value.chain);
      const wish = (read: Constraint["read"], aim: number, least: number): Constraint => ({
        conditions: "unlock",
        read,
        ...downTo(aim, least - 0.01),
        wish: SHALLOW,
        joint: true,
      });
      const penalty = (commodity: number, value: Value): number =>
        (all.includes(commodity) ? FAMILIAR : 0) -
        DEEPER * Math.min(3, addedNow(value.chain)) -
        ((SHALLOW / 3) * brought(value)) / Math.max(1, due.length);
      return {
        penalty,
        constraints: [
          wish((value) => addedNow(value.chain), (1 + tolerance) * added + 1, added),
          ...(due.length > 0 ? [wish(brought, due.length, due.length - 0.9)] : []),
        ],
      };
    },
    judge(outcome) {
      const values = outcome.valuation.under("unlock");
      const shares = sharesIn(unite(run.map(({ commodity }) => values[commodity]?.chain ?? NO_CHAIN)));
      const [goods, kept] = shares.map((share) => Math.floor(100 * share));
      const finding = `the science lines have ${goods}% as many goods as they had, and ${kept}% of their fluids`;
      return runJudgement("depth", missOf(shares) <= 1, finding);
    },
    ofRun: [
      {
        measure: (draft) => missOf(sharesIn(linesNow(draft, run))),
        menders(draft) {
          const now = linesNow(draft, run);
          const countLost = goodCounter(fluids.filter((fluid) => !holdsGood(now, fluid)));
          const lostBy = ({ product }: ScienceStep): number =>
            countLost(valuation.under("unlock")[product]?.chain ?? NO_CHAIN);
          return science
            .toReversed()
            .sort((a, b) => lostBy(b) - lostBy(a))
            .map(({ recipe }) => recipe.name);
        },
        route: { conditions: "unlock", items: run },
      },
    ],
  };
};
