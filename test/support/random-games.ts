import fc from "fast-check";
import { world } from "./world.js";

type Amounts = Record<string, number>;
type Entries = Record<string, Record<string, unknown>>;

const DICE = 600;

/**
 * Small recipe sets with branches, early and double unlocks, alternatives, loops, by-products, catalysts, machines,
 * fluids, gathered goods, and sometimes a second place and recycling. A failure prints the set, ready to be saved.
 */
export const randomSets = fc
  .noShrink(fc.noBias(fc.array(fc.nat(9999), { minLength: DICE, maxLength: DICE })))
  .map((dice) => JSON.stringify(new SetBuilder(dice).build()));

/** Checks a property of the same sets on every run. */
export function forRandomGames(numRuns: number, check: (game: ReturnType<typeof world>, set: string) => void) {
  fc.assert(
    fc.property(randomSets, (set) => check(world(set), set)),
    { seed: 2024, numRuns },
  );
}

class SetBuilder {
  private thrown = 0;
  private readonly items = ["red-ore", "blue-ore"];
  private readonly fluids = ["brine"];
  private readonly recipes: Entries = {};
  private readonly technologies: Entries = {};
  private readonly places: string[];

  constructor(private readonly dice: number[]) {
    this.places = this.chance(50) ? ["home", "moon"] : ["home"];
  }

  build() {
    const hasMoon = this.places.length > 1;
    this.recipes.mixer = { ingredients: { "red-ore": 4 } };
    for (let i = 0; i < 4; i++) this.addRecipe([]);
    this.items.push("twig");
    const count = 3 + this.below(3);
    for (let tier = 0; tier < count; tier++) {
      if (hasMoon && tier === 2) this.items.push("moon-ore");
      this.addTechnology(`t${tier}`);
    }
    for (let i = 0; i < 3; i++) this.addAlternative(`other-${i}`);
    if (this.chance(50)) this.addRecycling();
    return {
      factorio: "2.0",
      handCategories: ["crafting"],
      resources: {
        "red-ore": 1,
        "blue-ore": { price: 1, ...(this.chance(50) && { places: ["home"] }) },
        brine: { price: 0.2, fluid: true, ...(this.chance(50) && { places: ["home"] }) },
        twig: { manual: true, places: ["home"] },
        ...(hasMoon && { "moon-ore": { price: 1, places: ["moon"] } }),
      },
      goods: {
        ...Object.fromEntries(this.fluids.slice(1).map((name) => [name, { fluid: true }])),
        [this.pick(["red-ore", "twig", "part-1"])]: { fuel: ["coal"] },
      },
      recipes: this.recipes,
      technologies: this.technologies,
      machines: {
        mixer: { categories: ["crafting", "mixing"], fluidInputs: 2, fluidOutputs: 1, energy: { fuel: ["coal"] } },
        press: { categories: ["pressing", "mixing"], slots: 3, fluidInputs: 1, fluidOutputs: 1, builtFrom: "part-4" },
        shredder: { categories: ["recycling"], furnace: true, builtFrom: "part-2" },
      },
      places: { home: {}, ...(hasMoon && { moon: { needs: { technology: "t1" } } }) },
    };
  }

  private addTechnology(name: string) {
    const earlier = Object.keys(this.technologies);
    this.technologies[name] = {
      prerequisites: earlier.filter(() => this.chance(35)),
      cost: 10,
      packs: this.chance(50) ? [this.pick(this.items.slice(2, 8))] : [],
    };
    for (let i = 2 + this.below(3); i > 0; i--) {
      this.addRecipe(earlier.length > 0 && this.chance(20) ? [name, this.pick(earlier)] : [name]);
    }
  }

  private addRecipe(unlockedBy: string[]) {
    const isStart = unlockedBy.length === 0;
    const isFluid = !isStart && this.chance(12);
    const name = `${isFluid ? "juice" : "part"}-${Object.keys(this.recipes).length}`;
    const ingredients = this.ingredients();
    const results: Amounts = { [name]: isFluid ? 20 : this.pick([1, 1, 1, 2]) };
    if (!isStart && this.chance(15)) results[this.pick(this.items)] = 1;
    const isWet = !isStart && this.chance(25);
    if (isWet) ingredients[this.pick(this.fluids)] = 10;
    const category = isWet || isFluid ? "mixing" : !isStart && this.chance(15) ? "pressing" : "crafting";
    const places = !isStart && this.chance(12) ? [this.pick(this.places)] : undefined;
    this.recipes[name] = { ingredients, results, category, places, time: this.pick([0.5, 1, 4]), unlockedBy };
    (isFluid ? this.fluids : this.items).push(name);
  }

  /** Another way to a good, from any goods at all, which often closes a loop. */
  private addAlternative(name: string) {
    const product = this.pick(this.items);
    const users = Object.entries(this.recipes).filter(
      ([user, { ingredients }]) => product in (ingredients as Amounts) && this.items.includes(user),
    );
    const bred = users.length > 0 && this.chance(70) ? { [this.pick(users)[0]]: 1 } : this.ingredients();
    const unlockedBy = this.pick(Object.keys(this.technologies));
    this.recipes[name] = {
      ingredients: { ...bred, "red-ore": 2 },
      results: { [product]: 2 + this.below(5) },
      unlockedBy,
    };
  }

  private addRecycling() {
    const unlockedBy = this.pick(Object.keys(this.technologies));
    for (const [name, recipe] of Object.entries(this.recipes)) {
      const results = (recipe.results ?? {}) as Amounts;
      if (!this.items.includes(name) || Object.keys(results).length !== 1) continue;
      const returned = Object.entries(recipe.ingredients as Amounts)
        .filter(([good]) => !this.fluids.includes(good))
        .map(([good, amount]) => [good, amount / (4 * results[name])]);
      this.recipes[`${name}-recycling`] = {
        ingredients: { [name]: 1 },
        results: Object.fromEntries(returned),
        category: "recycling",
        reverses: name,
        unlockedBy,
      };
    }
  }

  private ingredients(): Amounts {
    return Object.fromEntries(
      Array.from({ length: 1 + this.below(3) }, () => [this.pick(this.items), 1 + this.below(4)]),
    );
  }

  private below(limit: number) {
    return this.dice[this.thrown++ % this.dice.length] % limit;
  }

  private chance(percent: number) {
    return this.below(100) < percent;
  }

  private pick<T>(options: T[]): T {
    return options[this.below(options.length)];
  }
}
