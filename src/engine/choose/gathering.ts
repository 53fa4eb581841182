import type { Machine } from "../../model/game.js";
import { canCraftByHand, machineFinder } from "../../model/queries.js";
import type { Baseline } from "../value/baseline.js";
import { type Chain, holdsGood, holdsRecipe } from "../value/chain.js";
import type { Value } from "../value/value.js";
import type { RecipeAim } from "./spec/aims.js";
import type { Spec } from "./spec/spec.js";

/** For a recipe, tells the commodities that it may take for all the work by hand that they need. */
export function gatheringRule(baseline: Baseline): (spec: Spec) => (commodity: number) => boolean {
  const { settings, reach, valuation } = baseline;
  const { automated, end } = reach.timeline;
  const { commodities, processes, handOnly } = reach.logic.book;
  const unlocked = valuation.under("unlock");
  const byHand = valuation.pricer.activities
    .flatMap(({ kind, flows }) => (kind === "gathered" ? [flows[0].commodity] : []))
    .filter((commodity) => !automated.has(commodity, end));
  const handWork = processes.flatMap(({ recipe }, index) => (recipe && handOnly.has(recipe.name) ? [index] : []));

  const waitingIn = waitingWorkFinder(baseline);

  const rule = ({ recipe, state }: Spec, own: Chain): ((commodity: number) => boolean) => {
    if (settings.gathered === "never") return (commodity) => automated.has(commodity, state);
    // A pack's scripts may automate what its data cannot, so what always needs hands spreads only where the data says so.
    if (recipe.ingredients.every((one) => automated.has(commodities.wanted(one), end)))
      return (commodity) => automated.has(commodity, end);
    // Having to chop wood for a pole is no reason to go fishing for one.
    const strange = byHand.filter((good) => !holdsGood(own, good));
    const strangeWork = handWork.filter((work) => !holdsRecipe(own, work));
    return (commodity) => {
      const { chain } = unlocked[commodity] as Value;
      if (strangeWork.some((work) => holdsRecipe(chain, work))) return false;
      return automated.has(commodity, end) || !strange.some((good) => good === commodity || holdsGood(chain, good));
    };
  };

  return (spec) => {
    if (settings.gathered === "anywhere") return () => true;
    const own = (spec.aims.get("unlock") as RecipeAim).value.chain;
    const [allows, waiting] = [rule(spec, own), waitingIn(spec.state).filter((work) => !holdsRecipe(own, work))];
    return (commodity) =>
      allows(commodity) && !waiting.some((work) => holdsRecipe((unlocked[commodity] as Value).chain, work));
  };
}

/**
 * For a state, the processes that hands still do for want of a machine. Those of the first assembler do not count,
 * since every game starts with them.
 */
function waitingWorkFinder({ game, reach }: Baseline): (state: number) => number[] {
  const { commodities, processes, handOnly } = reach.logic.book;
  const { had, end } = reach.timeline;
  const machinesFor = machineFinder(game);
  const work = processes.flatMap(({ recipe }, process) =>
    recipe && !handOnly.has(recipe.name) && canCraftByHand(game, recipe)
      ? [{ process, machines: machinesFor(recipe) }]
      : [],
  );
  const isBuilt = ({ builtFrom }: Machine, state: number): boolean =>
    builtFrom.length === 0 || builtFrom.some(({ item }) => had.has(commodities.of(item), state));
  const isAssembler = (machine: Machine): boolean =>
    work.filter(({ machines }) => machines.includes(machine)).length > work.length / 2;
  const firstState = ({ builtFrom }: Machine): number =>
    Math.min(end, ...builtFrom.map(({ item }) => had.first(commodities.of(item))).filter((state) => state >= 0));
  const [first] = [...game.machines.values()].filter(isAssembler).sort((a, b) => firstState(a) - firstState(b));
  const rest = first ? work.filter(({ machines }) => !machines.includes(first)) : [];
  return (state) =>
    rest.filter(({ machines }) => !machines.some((one) => isBuilt(one, state))).map(({ process }) => process);
}
