import type { Mode } from "../../engine/logic/contexts.js";
import { buildLogic } from "../../engine/logic/logic.js";
import { withStart } from "../../engine/logic/reach.js";
import type { GoodId, Technology } from "../../model/game.js";
import { type Appraisal, Appraiser } from "../../query/explain/index.js";
import { type Comparison, compareFactories, type FactoryRequest, Planner } from "../../query/factory/index.js";
import type { Reason } from "../../query/factory/reasons.js";
import { Refused } from "../../query/factory/refusal.js";
import { firstLevel, LevelPricer, lastLevel } from "../../query/plan/levels.js";
import { planOverview, planRoute, type Route, type Step } from "../../query/plan/plan.js";
import { resourcesFor } from "../../query/plan/resources.js";
import type { Seed } from "../../read/report-data.js";
import { type Layout, layOut, type Sketch } from "../graph/layout.js";

export interface Compared<T> {
  now: T;
  was: T;
}

/** Recipes that a place can run. */
export interface PlaceRecipes {
  any: Set<string>;
  /** With no steady imports. */
  local: Set<string>;
  /** With nothing brought at all, not even a machine or a loop's first batch. */
  unaided: Set<string>;
}

/** All that needs the engine. It runs in a worker, and each method takes and gives plain data. */
export class Questions {
  private readonly seed: Seed;
  private appraisers?: Compared<Appraiser>;
  private planners?: Compared<Planner>;

  constructor(seed: Seed) {
    this.seed = seed;
  }

  good({ name, place }: { name: GoodId; place?: string }): Compared<Appraisal> {
    const { game, original, settings } = this.seed;
    const was = this.appraisers?.was ?? new Appraiser(original, settings);
    this.appraisers ??= { now: new Appraiser(game, settings, was), was };
    return { now: this.appraisers.now.good(name, place), was: this.appraisers.was.good(name, place) };
  }

  factory(request: FactoryRequest): { factory?: Comparison; reason?: Reason } {
    const { game, original, settings } = this.seed;
    this.planners ??= { now: new Planner(game, settings), was: new Planner(original, settings) };
    try {
      return { factory: compareFactories(this.planners.now, this.planners.was, request) };
    } catch (error) {
      if (error instanceof Refused) return { reason: error.reason };
      throw error;
    }
  }

  layout(sketch: Sketch): Layout {
    return layOut(sketch);
  }

  /** The first few levels of a technology that has a formula, each with its units. */
  levels(name: string): [level: number, units: number][] {
    const technology = this.seed.game.technologies.get(name) as Technology;
    const first = firstLevel(technology);
    const levels = [first, first + 1, first + 2].filter((level) => level <= lastLevel(technology));
    const pricer = new LevelPricer();
    return levels.map((level) => [level, pricer.cost(technology, level, level)]);
  }

  way({ goal, known }: { goal: string; known: string[] }): Route {
    return planRoute(withStart(this.seed.game, this.seed.settings), goal, { known });
  }

  /** The science packs that some technologies take, and the raw resources in those. */
  resources(technologies: string[]): { packs: Record<GoodId, number> } & Compared<Record<GoodId, number>> {
    const { game, original, settings } = this.seed;
    const wanted = technologies.flatMap((name) => game.technologies.get(name) ?? []);
    const alone = new Map(wanted.map((technology) => [technology.name, { ...technology, prerequisites: [] }]));
    const { steps, packs } = planOverview({ ...game, technologies: alone });
    const billIn = (priced: typeof game, plan: Step[]): Record<GoodId, number> =>
      resourcesFor(priced, plan, settings).resources;
    return { packs, now: billIn(game, steps), was: billIn(original, steps) };
  }

  place(name: string): PlaceRecipes {
    const { book, played } = buildLogic(withStart(this.seed.game, this.seed.settings));
    const runIn = (allows: (mode: Mode) => boolean): Set<string> => {
      const contexts = book.contexts.filter(({ place, mode }) => place.name === name && allows(mode));
      const runs = (process: number): boolean => contexts.some(({ index }) => played[book.process(process, index)]);
      return new Set(book.processes.flatMap(({ recipe }, process) => (recipe && runs(process) ? [recipe.name] : [])));
    };
    return {
      any: runIn(() => true),
      local: runIn(({ imports }) => !imports),
      unaided: runIn(({ imports, buildsItself }) => !imports && buildsItself),
    };
  }
}
