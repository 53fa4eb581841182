import type { Game, Good, GoodId, Ingredient, Machine, Place, Recipe, Result, Technology } from "./game.js";

/** Code-unit order, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function sortedByName<T extends { name: string }>(things: Iterable<T>): T[] {
  return [...things].sort((a, b) => compareText(a.name, b.name));
}

export function byName<T extends { name: string }>(things: Iterable<T>): Map<string, T> {
  return new Map([...things].map((thing) => [thing.name, thing]));
}

export function goodsOf(stacks: readonly { good: GoodId }[]): GoodId[] {
  return stacks.map(({ good }) => good);
}

export function expectedAmount(stack: Result | Ingredient): number {
  return stack.amount * ("chance" in stack ? (stack.chance ?? 1) : 1);
}

/** Expected amounts, with a good that is listed twice added up. */
export function amountsByGood(stacks: readonly (Result | Ingredient)[]): Map<GoodId, number> {
  const amounts = new Map<GoodId, number>();
  for (const stack of stacks) amounts.set(stack.good, (amounts.get(stack.good) ?? 0) + expectedAmount(stack));
  return amounts;
}

/** The recipe whose ingredients a recycling recipe gives back. */
export function reversedRecipe({ reverses }: Recipe): string | undefined {
  return reverses?.ingredientsOf ?? reverses?.recipe;
}

export function isFluid(game: Game, good: GoodId): boolean {
  return game.goods.get(good)?.fluid === true;
}

/** What sources yield as raw resources. */
export function resourcesIn(game: Game): Set<GoodId> {
  const raw = [...game.sources.values()].filter(({ kind }) => kind !== "converted");
  return new Set(raw.flatMap(({ results }) => results.map(({ good }) => good)));
}

export function unlockedRecipes(game: Game): Set<string> {
  return new Set([...game.technologies.values()].flatMap(({ unlocks }) => unlocks));
}

/** Whether only a script can finish it: it is disabled or hidden, or its trigger names nothing that the game has. */
export function isBarred({ needs }: Technology): boolean {
  return needs.some(({ anyOf }) => anyOf.length === 0);
}

export function homeOf(game: Game): Place {
  const places = [...game.places.values()];
  return places.find((place) => place.home) ?? places[0];
}

/** Whether the machine has the category, the slots and the fluid boxes for the recipe. */
export function canCraft(game: Game, machine: Machine, recipe: Recipe): boolean {
  const hasCategory = recipe.categories.some((category) => machine.categories.includes(category));
  return hasCategory && takes(machine, recipe, loadOf(game, recipe));
}

/** What a recipe puts into a machine's slots and fluid boxes. */
interface MachineLoad {
  items: number;
  fluids: GoodId[];
  itemsMade: number;
  fluidsMade: GoodId[];
}

function loadOf(game: Game, { ingredients, results }: Recipe): MachineLoad {
  const load: MachineLoad = { items: 0, fluids: [], itemsMade: 0, fluidsMade: [] };
  for (const { good } of ingredients) {
    if (isFluid(game, good)) load.fluids.push(good);
    else load.items++;
  }
  for (const good of new Set(results.map((result) => result.good))) {
    if (isFluid(game, good)) load.fluidsMade.push(good);
    else load.itemsMade++;
  }
  return load;
}

function takes(machine: Machine, { name }: Recipe, { items, fluids, itemsMade, fluidsMade }: MachineLoad): boolean {
  return (
    (machine.fixedRecipe ?? name) === name &&
    !(machine.furnace && (items > 1 || fluids.length > 1)) &&
    items <= (machine.slots ?? Infinity) &&
    itemsMade <= (machine.resultSlots ?? Infinity) &&
    fitBoxes(fluids, machine.fluidInputs) &&
    fitBoxes(fluidsMade, machine.fluidOutputs)
  );
}

function fitBoxes(fluids: GoodId[], boxes: (GoodId | null)[]): boolean {
  if (fluids.length === 0) return true;
  let spare = 0;
  for (const box of boxes) if (box === null) spare++;
  for (const fluid of fluids) if (!boxes.includes(fluid)) spare--;
  return spare >= 0;
}

/** Hands hold no fluid, except in a game that has no machines to hold it instead. */
export function canCraftByHand(game: Game, recipe: Recipe): boolean {
  if (recipe.machineOnly || !recipe.categories.some((category) => game.handCategories.includes(category))) return false;
  if (game.machines.size === 0) return true;
  return ![...recipe.ingredients, ...recipe.results].some(({ good }) => isFluid(game, good));
}

/** Factorio refuses a fluid in its default category, whatever the machines. */
export function isDryCategory(game: Game, { categories }: Recipe): boolean {
  return game.factorio !== undefined && categories.includes("crafting");
}

/** Gives a look-up of the machines that can craft a recipe, in name order. */
export function machineFinder(game: Game): (recipe: Recipe) => Machine[] {
  const byCategory = new Map<string, Machine[]>();
  for (const machine of sortedByName(game.machines.values())) {
    for (const category of new Set(machine.categories)) appendTo(byCategory, category, machine);
  }
  const ofCategory = (category: string): Machine[] => byCategory.get(category) ?? [];
  return (recipe) => {
    const { categories } = recipe;
    const machines =
      categories.length === 1 ? ofCategory(categories[0]) : sortedByName(new Set(categories.flatMap(ofCategory)));
    const load = loadOf(game, recipe);
    const fitting = machines.filter((machine) => takes(machine, recipe, load));
    if (fitting.length > 0 || !game.factorio) return fitting;
    // Packs in play ship recipes that go against their only machine's filters, so there the filters cannot bind.
    return machines.filter((machine) => takes(unfiltered(machine), recipe, load));
  };
}

function unfiltered(machine: Machine): Machine {
  return {
    ...machine,
    fluidInputs: machine.fluidInputs.map(() => null),
    fluidOutputs: machine.fluidOutputs.map(() => null),
  };
}

/** The goods whose energy is known, of those that the machine burns. */
export function fuelsOf(game: Game, machine: Machine): Good[] {
  return [...game.goods.values()].filter((good) => isFuelOf(machine, good));
}

export function isFuelOf({ energy }: Machine, { fuel = [], fuelValue }: Good): boolean {
  return energy?.kind === "fuel" && fuelValue !== undefined && fuel.some((one) => energy.categories.includes(one));
}

/** Each name once, in the order of the lists. */
export function union(...lists: (Iterable<string> | undefined)[]): string[] {
  return [...new Set(lists.flatMap((list = []) => [...list]))];
}

export function appendTo<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Whether two versions of a recipe take and make the same amounts, in the same time. */
export function isSameRecipe(a: Recipe, b: Recipe): boolean {
  const side = (stacks: readonly (Ingredient | Result)[]): string[] =>
    stacks.map((stack) => JSON.stringify(Object.entries(stack).sort(([x], [y]) => compareText(x, y)))).sort();
  const content = ({ ingredients, results, time }: Recipe): string =>
    JSON.stringify([side(ingredients), side(results), time]);
  return a === b || content(a) === content(b);
}
