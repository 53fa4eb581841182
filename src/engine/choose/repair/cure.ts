import type { Recipe } from "../../../model/game.js";
import type { Violation } from "../../criteria/criterion.js";
import type { Draft } from "../draft.js";
import type { Spec } from "../spec/spec.js";
import type { Suspects } from "./suspects.js";

/** How often a recipe is rolled again for one violation. */
export const TRIES = 2;
const MENDER_TRIES = 3;
/** For a violation that fails no check: how many recipes are suspected for each tolerance that it uses. One may be given up. */
const SUSPECTS = 4;
/** How many recipes are tried one by one, and the most of a miss that one may leave if it is to be given up. */
const MOST_SINGLES = 60;
const WORTH_A_RECIPE = 0.9;

/** What the repair may do to a recipe. */
export interface Treatment {
  roll(spec: Spec): boolean;
  putBack(spec: Spec): void;
}

interface Case {
  draft: Draft;
  treatment: Treatment;
  suspects: Suspects;
  violation: Violation;
}

/** Brings one violation back within its standard. Each remedy gives up more recipes than the one before it. */
export function cure(draft: Draft, treatment: Treatment, suspects: Suspects, violation: Violation): void {
  for (const remedy of [rollMenders, putBackSingly, putBackMany]) {
    const miss = violation.measure(draft);
    if (miss <= 1) return;
    remedy({ draft, treatment, suspects, violation }, miss);
  }
}

function rollMenders({ draft, treatment, suspects, violation }: Case, miss: number): void {
  const tries = new Map<Spec, number>();
  for (let left = miss; left > 1; left = violation.measure(draft)) {
    // Each mender gets a turn before any gets its next.
    const menders = suspects.mendersOf(violation).slice(0, SUSPECTS);
    const [mender] = menders.sort((a, b) => (tries.get(a) ?? 0) - (tries.get(b) ?? 0));
    if (!mender || (tries.get(mender) ?? 0) >= MENDER_TRIES) return;
    tries.set(mender, (tries.get(mender) ?? 0) + 1);
    draft.attempt(() => treatment.roll(mender) && violation.measure(draft) < left);
  }
}

/** A run has many sums, and putting back a batch of recipes would throw out one for each that it mends. */
function putBackSingly({ draft, treatment, suspects, violation }: Case, miss: number): void {
  const tried = new Set<Spec>();
  for (let left = miss; left > 1 && violation.push; left = violation.measure(draft)) {
    const helps = (spec: Spec): boolean => {
      tried.add(spec);
      treatment.putBack(spec);
      return violation.measure(draft) - 1 < WORTH_A_RECIPE * (left - 1);
    };
    const parts = suspects.of(violation).filter((spec) => !spec.isScience && !tried.has(spec));
    if (!parts.slice(0, MOST_SINGLES - tried.size).some((spec) => draft.attempt(() => helps(spec)))) return;
  }
}

/** Puts back ever more suspects until the violation is gone, redoes the innocent, and rolls the rest again. */
function putBackMany({ draft, treatment, suspects, violation }: Case, miss: number): void {
  const isGone = (): boolean => violation.measure(draft) <= 1;
  const isCured = draft.attempt(() => {
    const undone = new Map<Spec, () => void>();
    const most = violation.isVital ? Infinity : SUSPECTS * Math.min(SUSPECTS, Math.floor(miss));
    do {
      // Each undoing may send the route through other rolled recipes.
      const next = suspects.of(violation).slice(0, Math.min(Math.max(1, undone.size), most - undone.size));
      if (next.length === 0) return false;
      for (const spec of next) {
        undone.set(spec, redoing(draft, spec));
        treatment.putBack(spec);
      }
    } while (!isGone());

    // Science has the first claim on what room there is, and then the recipes that need least of it.
    const inTurn = [...undone.keys()].reverse().sort((a, b) => Number(b.isScience) - Number(a.isScience));
    const guilty = (group: Spec[], isDoubted: boolean): Spec[] => {
      const redo = (): boolean => {
        for (const spec of group) undone.get(spec)?.();
        return isGone();
      };
      if (!isDoubted && draft.attempt(redo)) return [];
      if (group.length === 1) return group;
      const half = group.length >> 1;
      return [...guilty(group.slice(0, half), false), ...guilty(group.slice(half), false)];
    };
    const lost = guilty(inTurn, true).filter(
      (spec) => !Array.from({ length: TRIES }).some(() => draft.attempt(() => treatment.roll(spec) && isGone())),
    );
    return violation.isVital || lost.length <= miss;
  });
  if (!isCured && violation.isVital) for (const spec of suspects.hastening(violation)) treatment.putBack(spec);
}

/** Gives a way to bring back what a recipe and its twins are now. */
function redoing(draft: Draft, spec: Spec): () => void {
  const rolled = [spec, ...spec.twins].map(
    ({ recipe: { name } }) => [draft.recipes.get(name) as Recipe, draft.decisions.get(name)] as const,
  );
  return () => {
    for (const [recipe, decision] of rolled) draft.put(recipe, decision);
  };
}
