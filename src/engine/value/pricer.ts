import type { GoodId, Recipe } from "../../model/game.js";
import { type Process, recipeProcess } from "../logic/processes.js";
import type { Reach } from "../logic/reach.js";
import type { Rulebook } from "../logic/rulebook.js";
import { rocketParts } from "../logic/rules/travel.js";
import { type Activity, activityOf, listSources, type Prices } from "./activities.js";
import { Availability } from "./availability.js";
import { atPlace, byHand, byShipping, withSupplies } from "./economies.js";
import { type Economy, PriceList } from "./price-list.js";
import { type ProductivityLevel, productivityFinder } from "./productivity.js";
import type { ResourceIndex } from "./value.js";

/**
 * - `unlock`: in some state of research, with free imports. All the others have all research.
 * - `end`: with free imports. `modules`: the same with productivity.
 * - `at PLACE`: made there with no imports. `shipping PLACE`: made there, at the cost of the grams imported.
 * - `supplied PLACE`: made there from its own resources, with as few imports as will do.
 * - `hand`: the seconds that crafting it by hand takes.
 */
export type Conditions = "unlock" | "end" | "modules" | "hand" | `${"at" | "shipping" | "supplied"} ${string}`;

export interface PricerOptions {
  prices: Prices;
  /** Resources that can replace each other, and so share an entry of the resource vector. */
  substitutes?: GoodId[][];
  /** The commodities whose use each value counts. */
  tracked?: number[];
  /** Keeps resource vectors and chains under all conditions, not only at unlock and at the end. */
  detailed?: boolean;
}

/** What each good of one game takes. The search, the repair, the verifier and `explain` all read their values here. */
export class Pricer {
  readonly reach: Reach;
  readonly index: ResourceIndex;
  /** Every activity within reach, as the game now stands. */
  readonly activities: Activity[];
  readonly options: PricerOptions;
  readonly processes: Process[];
  private readonly positions = new Map<number, number>();
  private readonly plain: Economy["activityOf"];
  private readonly boosted: Economy["activityOf"];
  private readonly availability: Availability;
  private readonly lists = new Map<string, PriceList>();

  /** `recipes` take the place of the played game's own. */
  constructor(reach: Reach, options: PricerOptions, recipes?: ReadonlyMap<string, Recipe>) {
    const { logic, timeline } = reach;
    const { book } = logic;
    const sources = listSources(logic, options.prices);
    const isReached = (process: number): boolean => timeline.runs.has(process, timeline.end);
    // A part goes straight into its rocket, so no machine can be handed one to copy.
    const parts = rocketParts(book);
    const copiesRocketPart = ({ ingredients, results }: Recipe): boolean =>
      ingredients.length === 1 &&
      parts.has(ingredients[0].good) &&
      results.some(({ good }) => good === ingredients[0].good);
    this.reach = reach;
    this.plain = runnerOf(book, "none");
    this.boosted = runnerOf(book, "modules");
    this.options = options;
    this.processes = book.processes.map((process) => {
      const recipe = process.recipe && recipes?.get(process.name);
      return recipe && recipe !== process.recipe ? recipeProcess(recipe, book.commodities) : process;
    });
    this.index = indexOf(sources, options);
    this.activities = [];
    this.processes.forEach((process, index) => {
      if (!process.recipe || !isReached(index) || copiesRocketPart(process.recipe)) return;
      this.positions.set(index, this.activities.push(this.plain(process, index)) - 1);
    });
    for (const source of sources) {
      if (source.processes.length === 0 || source.processes.some(isReached)) this.activities.push(source);
    }
    // Which gathered goods only start a loop is settled by the played game, so that a seed is priced on its footing.
    const played = this.activities.map((one) =>
      one.kind === "recipe" ? this.plain(book.processes[one.processes[0]], one.processes[0]) : one,
    );
    this.availability = new Availability(timeline, played);
  }

  /**
   * `state` matters at unlock alone. A page that is opened for `only` one good has a solver of its own, which is quicker where
   * a few goods far apart are asked for again and again.
   */
  under(conditions: Conditions, state: number, only?: number): PriceList {
    const key = only === undefined ? conditions : `${conditions} for ${only}`;
    const { timeline } = this.reach;
    let list = this.lists.get(key);
    if (!list) {
      const isDetailed = this.options.detailed
        ? !conditions.startsWith("shipping ")
        : conditions === "unlock" || conditions === "end" || conditions.startsWith("supplied ");
      const economy = { ...this.economyUnder(conditions), index: isDetailed ? this.index : undefined };
      list = new PriceList(economy, this.availability, timeline.end);
      this.lists.set(key, list);
    }
    return conditions === "unlock" ? list.at(state) : list;
  }

  /** How many demands the solver gave up on. */
  unsolved(conditions: Conditions): number {
    return this.lists.get(conditions)?.unsolved ?? 0;
  }

  replace(index: number, process: Process): void {
    const position = this.positions.get(index);
    this.processes[index] = process;
    if (position !== undefined) this.activities[position] = this.plain(process, index);
    for (const list of this.lists.values()) list.replace(index, process);
  }

  private economyUnder(conditions: Conditions): Economy {
    if (conditions !== "modules") return { activities: this.activitiesUnder(conditions), activityOf: this.plain };
    // Each recipe runs in its most productive machine, full of modules.
    const { processes, boosted } = this;
    const activities = this.activities.map((one) =>
      one.kind === "recipe" ? boosted(processes[one.processes[0]], one.processes[0]) : one,
    );
    return { activities, activityOf: boosted };
  }

  private activitiesUnder(conditions: Conditions): Activity[] {
    const place = conditions.slice(conditions.indexOf(" ") + 1);
    if (conditions.startsWith("at ")) return atPlace(this, place);
    if (conditions.startsWith("shipping ")) return byShipping(this, place, this.options.detailed);
    if (conditions.startsWith("supplied ")) return withSupplies(this, place);
    return conditions === "hand" ? byHand(this) : this.activities;
  }
}

/** All lists of a pricer share one activity for each version of a recipe. */
function runnerOf(book: Rulebook, level: ProductivityLevel): Economy["activityOf"] {
  const bonusOf = productivityFinder(book.game, level);
  const known = new WeakMap<Process, Activity>();
  return (process, index) => {
    if (!known.has(process)) known.set(process, activityOf(book, process, index, bonusOf(process.recipe as Recipe)));
    return known.get(process) as Activity;
  };
}

/** From the sources alone, so that a game and its seeds have the same one. */
function indexOf(sources: readonly Activity[], { substitutes = [], tracked = [] }: PricerOptions): ResourceIndex {
  const resources = new Set(sources.flatMap(({ draws }) => draws.map(({ resource }) => resource)));
  for (const resource of substitutes.flat()) resources.delete(resource);
  const groups = [...substitutes, ...[...resources].sort().map((resource) => [resource])];
  const entryOf = new Map(groups.flatMap((group, entry) => group.map((resource) => [resource, entry])));
  return { groups, entryOf, tracked };
}
