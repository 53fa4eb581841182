import { appendTo } from "../../../model/queries.js";
import type { Limits } from "../graph.js";
import type { Logic } from "../logic.js";
import type { Flow } from "../processes.js";

/** Whether the rule is for what recycling gives back, which is never more than went in. */
export function recycles({ book, graph }: Logic, rule: number): boolean {
  const { heads, starts, needs } = graph.rules;
  return (
    !book.lasts(heads[rule]) && book.processes[book.processOf(needs[starts[rule]])]?.recipe?.reverses !== undefined
  );
}

/**
 * Plays on from `base`, with those of the `loaned` nodes that the play can pay back. Each begins with its bits in
 * `had`, and keeps those in which something other than the start yields it anew.
 */
export function keepUp(
  logic: Logic,
  base: Int32Array,
  loaned: readonly number[],
  had: Int32Array,
  limits: Limits,
): Int32Array {
  const { graph } = logic;
  const renewals = renewalsOf(logic, new Set(loaned));
  for (let kept = loaned.map((node) => had[node]); ; ) {
    const bits = base.slice();
    for (let i = 0; i < loaned.length; i++) bits[loaned[i]] |= kept[i];
    graph.spread(bits, limits);
    const renewed = (node: number): number =>
      (renewals.get(node) ?? []).reduce((found, rule) => found | graph.rules.met(rule, bits), 0);
    const still = loaned.map((node, i) => kept[i] & renewed(node));
    if (still.every((held, i) => held === kept[i])) return bits;
    kept = still;
  }
}

function renewalsOf(logic: Logic, nodes: ReadonlySet<number>): Map<number, number[]> {
  const { book, graph } = logic;
  const { count, heads, starts, needs } = graph.rules;
  const given = new Set(book.startRulesWhere(({ kind }) => kind !== "swap"));
  const gains = (rule: number): boolean => {
    const maker = book.processes[book.processOf(needs[starts[rule]])];
    const amountIn = (flows: Flow[]): number =>
      flows.find(({ commodity }) => commodity === book.commodityOf(heads[rule]))?.amount ?? 0;
    return maker !== undefined && !recycles(logic, rule) && amountIn(maker.outputs) > amountIn(maker.inputs);
  };
  const renewals = new Map<number, number[]>();
  for (let rule = 0; rule < count && nodes.size > 0; rule++) {
    if (!nodes.has(heads[rule]) || given.has(rule)) continue;
    if (book.lasts(heads[rule]) || gains(rule)) appendTo(renewals, heads[rule], rule);
  }
  return renewals;
}
