import type { Flow } from "../logic/processes.js";
import { Closure } from "./closure.js";

const NONE = -1;

/**
 * The goods in an order in which each closely follows the ingredient that has the most behind it. Neighbours then share
 * most of their routes, and the solver, which starts from its last answer, has little to change.
 */
export function inOrderOfKinship(
  goods: readonly number[],
  activities: readonly { flows: Flow[] }[],
  commodityCount: number,
): number[] {
  /** By commodity, the steps of the first way that was found to it, with repeats. */
  const steps = new Float64Array(commodityCount);
  const children: number[][] = Array.from({ length: commodityCount }, () => []);
  const due: number[] = [];
  new Closure(commodityCount, activities).of((id) => {
    const { flows } = activities[id];
    let [parent, sum] = [NONE, 1];
    for (const { commodity, amount } of flows) {
      if (amount >= 0) continue;
      sum += steps[commodity];
      if (parent === NONE || steps[commodity] > steps[parent]) parent = commodity;
    }
    for (const { commodity, amount } of flows) {
      if (amount <= 0 || steps[commodity] > 0) continue;
      steps[commodity] = sum;
      (parent === NONE ? due : children[parent]).push(commodity);
    }
    return true;
  });
  const turns = new Int32Array(commodityCount).fill(commodityCount);
  for (let turn = 0; due.length > 0; turn++) {
    const commodity = due.pop() as number;
    turns[commodity] = turn;
    for (const child of children[commodity]) due.push(child);
  }
  return goods.toSorted((a, b) => turns[a] - turns[b]);
}
