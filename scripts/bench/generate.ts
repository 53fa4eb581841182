import seedrandom from "seedrandom";

const TIERS = 7;
const RECIPES_PER_TECHNOLOGY = 8;
/** Of the recipes of an ordinary technology. The rest make one new item. */
const SHARES = { alternative: 0.1, byProduct: 0.05, fluid: 0.04, catalyst: 0.01, loop: 0.01 };
/** Of ingredients. The rest are the recipe's own branch's specialities. */
const COMMON_SHARE = 0.55;
const AMOUNTS = [1, 1, 1, 2, 2, 2, 3, 4, 5, 5, 10, 20];
const FLUID_AMOUNTS = [10, 20, 50, 100];

type Amounts = Record<string, number>;
type Section = Record<string, object>;

/** A recipe set, ready for `JSON.stringify`. */
export type GeneratedSet = Record<"resources" | "goods" | "machines" | "recipes" | "technologies", Section> & {
  name: string;
  factorio: string;
  handCategories: string[];
};

interface Good {
  name: string;
  /** Of a unit, by its first recipe. */
  cost: number;
  /** Rises in the order of invention. */
  age: number;
  fluid: boolean;
}

interface Technology {
  name: string;
  tier: number;
  parents: Technology[];
  goods: Good[];
  unlocks: string[];
}

interface Inputs {
  ingredients: Amounts;
  cost: number;
  wet: boolean;
}

/**
 * An overhaul-like game of about `recipes` recipes, the same for the same seed. Each of seven tiers opens with a
 * technology that brings two ores, a pumped fluid, common intermediates, machines and a science pack; the tier's
 * other technologies branch out from it.
 */
export function generateSet(recipes: number, seed = "bench"): GeneratedSet {
  return new Designer(recipes, seed).design();
}

class Designer {
  private readonly random: () => number;
  private readonly set: GeneratedSet;
  private readonly technologies: Technology[] = [];
  private readonly common: Good[] = [];
  private readonly packs: string[] = [];
  private recipeCount = 0;
  private goodCount = 0;

  constructor(
    private readonly size: number,
    seed: string,
  ) {
    this.random = seedrandom(seed);
    const sections = { resources: {}, goods: {}, machines: {}, recipes: {}, technologies: {} };
    this.set = { name: `generated-${size}`, factorio: "2.0", handCategories: ["crafting"], ...sections };
  }

  design(): GeneratedSet {
    for (let tier = 0; tier < TIERS; tier++) {
      const first = this.technologies.length;
      this.openTier(this.addTechnology(tier, this.technologies.slice(-2)));
      while (this.recipeCount < (this.size * (tier + 1)) / TIERS) {
        const parents = [this.pick(this.technologies.slice(first))];
        while (parents.length < 4 && this.random() < 0.45) parents.push(this.pick(this.technologies));
        const technology = this.addTechnology(tier, [...new Set(parents)]);
        const end = this.recipeCount + 1 + this.below(2 * RECIPES_PER_TECHNOLOGY - 1);
        while (this.recipeCount < Math.min(end, this.size)) this.addAnyRecipe(technology);
      }
    }
    return this.set;
  }

  private addTechnology(tier: number, parents: Technology[]): Technology {
    const name = `technology-${this.technologies.length}`;
    const technology: Technology = { name, tier, parents, goods: [], unlocks: [] };
    this.technologies.push(technology);
    this.set.technologies[name] = {
      prerequisites: parents.map((parent) => parent.name),
      cost: this.packs.length === 0 ? 0 : 25 * (tier + 1) * (1 + this.below(4)),
      packs: [...this.packs],
      unlocks: technology.unlocks,
    };
    return technology;
  }

  private openTier(gate: Technology): void {
    const { tier } = gate;
    const needs = { technology: gate.name };
    for (const name of [`ore-${2 * tier}`, `ore-${2 * tier + 1}`]) {
      const price = 1 + this.below(tier + 1);
      this.set.resources[name] = { price, needs };
      const plate = this.invent(gate, "plate", price);
      this.addRecipe(gate, { ingredients: { [name]: 1 }, cost: price, wet: false }, { [plate.name]: 1 });
      this.common.push(plate);
    }
    for (let count = 0; count < 4; count++) this.common.push(this.addProduct(gate, "part", this.draw(gate, false)));
    const build = (kind: string): string => this.addProduct(gate, kind, this.draw(gate, false)).name;
    this.set.machines[build("generator")] = { provides: "power" };
    const boxes = { fluidInputs: 2, fluidOutputs: 2 };
    this.set.machines[build("plant")] = { categories: [`process-${tier}`], energy: "power", ...boxes };
    const well = { name: `well-${tier}`, cost: 0.2, age: this.goodCount++, fluid: true };
    this.set.resources[well.name] = { price: well.cost, fluid: true, needs };
    this.common.push(well);
    this.packs.push(this.addProduct(gate, "science-pack", this.draw(gate, tier > 1)).name);
    this.set.machines[build("lab")] = { science: [...this.packs], energy: "power" };
  }

  private addAnyRecipe(technology: Technology): void {
    let roll = this.random();
    const falls = (share: number): boolean => {
      roll -= share;
      return roll < 0;
    };
    if (falls(SHARES.alternative)) this.addAlternative(technology);
    else if (falls(SHARES.byProduct)) this.addWithByProduct(technology);
    else if (falls(SHARES.fluid)) this.addFluid(technology);
    else if (falls(SHARES.catalyst)) this.addCatalysed(technology);
    else if (falls(SHARES.loop)) this.addLoop(technology);
    else this.addProduct(technology, "item", this.draw(technology, true));
  }

  /** Sometimes cheaper than the first recipe. It takes only older goods, so that it cannot feed on its own product. */
  private addAlternative(technology: Technology): void {
    const good = this.fromBranch(technology);
    const inputs = this.draw(technology, true, good.age);
    if (inputs.cost === 0) return;
    const wanted = good.cost * (0.7 + 0.8 * this.random());
    const batch = Math.ceil(wanted / inputs.cost - 0.3) || 1;
    for (const name of Object.keys(inputs.ingredients)) inputs.ingredients[name] *= batch;
    const amount = Math.max(1, Math.round((batch * inputs.cost) / wanted));
    this.addRecipe(technology, { ...inputs, wet: inputs.wet || good.fluid }, { [good.name]: amount });
  }

  private addWithByProduct(technology: Technology): void {
    const inputs = this.draw(technology, true);
    const extra = this.fromBranch(technology);
    const chance = Math.min(1, Math.floor((20 * inputs.cost) / extra.cost) / 100) || 0.01;
    const wet = inputs.wet || extra.fluid;
    this.addProduct(technology, "item", { ...inputs, wet }, { [extra.name]: { amount: 1, chance } });
  }

  private addFluid(technology: Technology): void {
    const inputs = this.draw(technology, true);
    const amount = 5 * this.pick(FLUID_AMOUNTS);
    const fluid = this.invent(technology, "fluid", inputs.cost / amount, true);
    this.addRecipe(technology, { ...inputs, wet: true }, { [fluid.name]: amount });
  }

  private addCatalysed(technology: Technology): void {
    const inputs = this.draw(technology, true);
    const catalyst = this.addProduct(technology, "catalyst", this.draw(technology, true));
    inputs.ingredients[catalyst.name] = 1;
    this.addProduct(technology, "item", inputs, { [catalyst.name]: { amount: 1, chance: 0.9 } });
  }

  /** A filter comes out spent, and most spent filters can be washed and used again. */
  private addLoop(technology: Technology): void {
    const [inputs, washing] = [this.draw(technology, true), this.draw(technology, true)];
    const filter = this.addProduct(technology, "filter", this.draw(technology, true));
    const spent = `spent-${filter.name}`;
    inputs.ingredients[filter.name] = 1;
    this.addProduct(technology, "item", { ...inputs, cost: inputs.cost + filter.cost / 2 }, { [spent]: 1 });
    washing.ingredients[spent] = 10;
    this.addRecipe(technology, washing, { [filter.name]: 8 });
  }

  private addProduct(technology: Technology, kind: string, inputs: Inputs, extras: object = {}): Good {
    const amount = this.pick([1, 1, 1, 1, 2, 2, 4]);
    const good = this.invent(technology, kind, inputs.cost / amount);
    this.addRecipe(technology, inputs, { [good.name]: amount, ...extras });
    return good;
  }

  private addRecipe(technology: Technology, { ingredients, wet }: Inputs, results: object): void {
    const name = `recipe-${this.recipeCount++}`;
    const category = wet ? `process-${this.below(technology.tier + 1)}` : "crafting";
    this.set.recipes[name] = { category, ingredients, results, time: this.pick([0.5, 1, 2, 5, 10]) };
    technology.unlocks.push(name);
  }

  private invent(technology: Technology, kind: string, cost: number, fluid = false): Good {
    const good = { name: `${kind}-${this.goodCount}`, cost, age: this.goodCount++, fluid };
    if (fluid) this.set.goods[good.name] = { fluid };
    if (kind !== "science-pack") technology.goods.push(good);
    return good;
  }

  /** Dear goods come in small amounts, and the dearest not at all, so that costs do not explode with depth. */
  private draw(technology: Technology, withFluids: boolean, olderThan = Number.POSITIVE_INFINITY): Inputs {
    const inputs: Inputs = { ingredients: {}, cost: 0, wet: false };
    const budget = 30 * (technology.tier + 1) * (technology.tier + 1);
    let [wanted, boxes] = [this.pick([1, 2, 2, 3, 3, 3, 4, 4, 5]), withFluids ? 2 : 0];
    for (let tries = 0; wanted > 0 && tries < 100; tries++) {
      const good = this.random() < COMMON_SHARE ? this.fromCommon() : this.fromBranch(technology);
      const amounts = (good.fluid ? FLUID_AMOUNTS : AMOUNTS).filter((amount) => amount * good.cost <= budget);
      if (amounts.length === 0 || good.age >= olderThan || good.name in inputs.ingredients) continue;
      if (good.fluid && boxes-- <= 0) continue;
      inputs.ingredients[good.name] = this.pick(amounts);
      inputs.cost += inputs.ingredients[good.name] * good.cost;
      inputs.wet ||= good.fluid;
      wanted--;
    }
    return inputs;
  }

  /** The oldest are the most used, as iron plates are. */
  private fromCommon(): Good {
    return this.common[Math.min(this.below(this.common.length), this.below(this.common.length))];
  }

  /** Walks up the prerequisites, so near ancestors are likelier than far ones. */
  private fromBranch(technology: Technology): Good {
    let at = technology;
    while (at.parents.length > 0 && (at.goods.length === 0 || this.random() < 0.7)) at = this.pick(at.parents);
    return this.pick(at.goods);
  }

  private pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  private below(limit: number): number {
    return Math.floor(this.random() * limit);
  }
}
