import type { Good } from "../../../model/game.js";
import type { FactoryRequest } from "../../../query/factory/index.js";
import { LEAST_RATE, MOST_RATE, parseRate, splitPlace } from "../../../query/factory/request.js";
import type { Viewing } from "../../state/viewing.js";
import type { SelectOption } from "../../ui/controls.js";
import type { FactoryForm } from "./form.js";

export interface Editing {
  /** The whole of it, to which a change is made, so that nothing out of sight is lost. */
  form: FactoryForm;
  /** The part that is shown and planned. */
  seen: FactoryForm;
  onChange(changes: Partial<FactoryForm>): void;
}

export function rateOf(text: string): number | undefined {
  const rate = parseRate(text);
  return rate !== undefined && rate >= LEAST_RATE && rate <= MOST_RATE ? rate : undefined;
}

/** The ticks count once there are any. With spoilers hidden, nothing else may. */
export function researchOf(
  { game, sight, researched }: Viewing,
  { research }: FactoryForm,
): "ticked" | "earliest" | "all" {
  if (sight.limited) return "ticked";
  if (research === "ticked" || research === "earliest" || research === "all") return research;
  return researched.size > game.start.technologies.length ? "ticked" : "earliest";
}

export function choicesOf(viewing: Viewing): Record<"places" | "modules" | "belts" | "fuels", SelectOption[]> {
  const { game, titles, sight } = viewing;
  const goodsBy = (worth: (good: Good) => number | undefined): SelectOption[] =>
    [...game.goods.values()]
      .filter((good) => worth(good) && !good.hidden && sight.good(good.name))
      .sort((a, b) => (worth(a) ?? 0) - (worth(b) ?? 0))
      .map(({ name }) => [name, titles.good(name)]);
  const burnt = [...game.machines.values()].flatMap(({ energy }) => (energy?.kind === "fuel" ? energy.categories : []));
  return {
    places: [...game.places.keys()].filter(sight.place).map((name) => [name, titles.place(name)]),
    modules: goodsBy(({ module }) => module?.productivity),
    belts: goodsBy(({ belt }) => belt),
    fuels: goodsBy(({ fuel, fuelValue }) => (fuel?.some((category) => burnt.includes(category)) ? fuelValue : 0)),
  };
}

/** The form, less whatever the game lacks or the player may not see yet. */
export function seenOf(viewing: Viewing, form: FactoryForm): FactoryForm {
  const { game, sight } = viewing;
  const { places, modules, belts, fuels } = choicesOf(viewing);
  const among = (options: SelectOption[], wanted?: string): string | undefined =>
    options.find(([name]) => name === wanted)?.[0];
  const isGood = (good: string): boolean => game.goods.has(good) && sight.good(good);
  const isRecipe = (name: string): boolean => game.recipes.has(name) && sight.recipe(name);
  const isMachine = (name: string): boolean => game.machines.has(name) && sight.machine(name);
  const isJob = (name: string): boolean =>
    isRecipe(name) || (game.sources.has(name) && sight.source(name)) || name === "power" || name === "heat";
  const goals = form.goals.filter(([good]) => isGood(good));
  const isGoal = (good: string): boolean => goals.some(([name]) => name === good);
  return {
    ...form,
    goals,
    madeAt: form.madeAt.filter(([good, place]) => isGoal(good) && among(places, place)),
    place: among(places, form.place),
    bring: form.bring.filter((good) => isGood(good) && !isGoal(good)),
    fuel: among(fuels, form.fuel),
    machines: form.machines.filter(isMachine),
    machineFor: form.machineFor.filter(([key, machine]) => {
      const [job, place] = splitPlace(key, isJob);
      return isJob(job) && isMachine(machine) && (place === undefined || among(places, place));
    }),
    without: form.without.filter(isRecipe),
    module: among(modules, form.module),
    belt: among(belts, form.belt),
  };
}

/** What is seen of a form, as the planner takes it. There is none until it has goals, and each has a rate. */
export function requestOf(viewing: Viewing, seen: FactoryForm): FactoryRequest | undefined {
  const { goals, madeAt, machineFor, imports, power, ...terms } = seen;
  const rates = goals.map(([good, rate]) => [good, rateOf(rate)] as const);
  if (rates.length === 0 || rates.some(([, rate]) => rate === undefined)) return undefined;
  return {
    ...terms,
    goals: Object.fromEntries(rates) as Record<string, number>,
    madeAt: Object.fromEntries(madeAt),
    machineFor: Object.fromEntries(machineFor),
    research: { ticked: [...viewing.researched], earliest: undefined, all: "all" as const }[researchOf(viewing, seen)],
    imports: imports !== "no",
    suppliers: imports === "plan",
    grid: power === "grid",
  };
}
