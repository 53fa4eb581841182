import { sortTechnologies } from "../../engine/logic/order.js";
import { badInput } from "../../model/errors.js";
import type { Game, GoodId, Need, Technology } from "../../model/game.js";
import { withAncestors } from "../../model/prerequisites.js";
import { didYouMeanThing } from "../../model/suggest.js";
import { firstLevel, isLevelled, LevelPricer, lastLevel, type Reached } from "./levels.js";

export interface PlanRequest {
  /** Researched already, and so are their prerequisites. */
  known?: readonly string[];
  /** The goal's level; its first by default. */
  level?: number;
  /** Units to invest in the goal itself, or with no goal in each levelled technology. */
  budget?: number;
}

export interface Step {
  technology: string;
  title?: string;
  /** Units of research. */
  cost: number;
  /** Of a levelled technology: the level that the step ends at. */
  level?: number;
  /** What must be done to trigger it. */
  needs?: Need[];
}

/** The research that remains. */
interface Remaining {
  steps: Step[];
  cost: number;
  packs: Record<GoodId, number>;
}

export interface Overview extends Remaining {
  /** What can be researched now, in the order of the file. */
  available: string[];
  cheapest?: string;
  /** All that is not known, each after its prerequisites. */
  order: string[];
  reached?: Reached[];
}

export interface Route extends Remaining {
  goal: string;
  /** In an order that can be researched, the goal last. */
  technologies: string[];
  /** The goal's recipes, and the technologies that have it as a prerequisite. */
  unlocks: { recipes: string[]; technologies: string[] };
  reached?: Reached;
}

/** What can be researched now, and the order of all the rest. */
export function planOverview(game: Game, options: PlanRequest = {}): Overview {
  const { level, budget } = checked(options);
  if (level !== undefined) throw badInput("usage", "a level needs a technology to go with it");
  const known = knownIn(game, options.known);
  const pricer = new LevelPricer();
  const remaining = orderOf(game, new Set([...game.technologies.keys()].filter((name) => !known.has(name))));
  const steps = remaining.map((technology) => wholeStep(technology, pricer));
  const all = [...game.technologies.values()];
  const available = all.filter(
    ({ name, prerequisites }) => !known.has(name) && prerequisites.every((p) => known.has(p)),
  );
  const costs = available.map((technology) => pricer.cost(technology, firstLevel(technology), firstLevel(technology)));
  const cheapest = costs.indexOf(costs.reduce((least, cost) => Math.min(least, cost), Infinity));
  const reach = (technology: Technology): Reached =>
    pricer.reach(technology, nextLevel(technology, known), budget ?? 0);
  return {
    available: available.map(({ name }) => name),
    ...(cheapest >= 0 && { cheapest: available[cheapest].name }),
    order: remaining.map(({ name }) => name),
    ...totalOf(game, steps),
    ...(budget !== undefined && { reached: all.filter(isLevelled).map(reach) }),
  };
}

/** The way to a goal from what is known. */
export function planRoute(game: Game, name: string, options: PlanRequest = {}): Route {
  const { level, budget } = checked(options);
  const goal = technologyNamed(game, name);
  const known = knownIn(game, options.known);
  const pricer = new LevelPricer();
  const needed = withAncestors(game, known.has(name) ? [] : goal.prerequisites, known);
  const steps = orderOf(game, needed).map((technology) => wholeStep(technology, pricer));

  const from = nextLevel(goal, known);
  if ((level ?? budget) !== undefined) checkLevel(goal, level);
  const reached = budget === undefined ? undefined : pricer.reach(goal, from, budget);
  const to = reached?.level ?? level ?? firstLevel(goal);
  if (to > from - 1) steps.push(stepOf(goal, to, reached?.spent ?? pricer.cost(goal, from, to)));

  const dependents = [...game.technologies.values()].filter(({ prerequisites }) => prerequisites.includes(name));
  return {
    goal: name,
    technologies: steps.map(({ technology }) => technology),
    ...totalOf(game, steps),
    unlocks: { recipes: [...goal.unlocks], technologies: dependents.map((dependent) => dependent.name) },
    ...(reached && { reached }),
  };
}

function checked(options: PlanRequest): PlanRequest {
  for (const key of ["level", "budget"] as const) {
    const value = options[key];
    if (value === undefined || (Number.isFinite(value) && value >= 0)) continue;
    throw badInput("usage", `a ${key} must be a number, 0 or more, not ${value}`);
  }
  if (options.level === undefined || options.budget === undefined) return options;
  throw badInput("usage", "give a level or a budget, not both: each is the answer to the other");
}

function checkLevel(goal: Technology, level: number | undefined): void {
  const [name, first, last] = [JSON.stringify(goal.name), firstLevel(goal), lastLevel(goal)];
  if (!isLevelled(goal)) {
    throw badInput("bad-level", `${name} has no levels`, { hint: "Levels come from a formula, maxLevel or constant." });
  }
  if (level === undefined) return;
  if (level <= last && (goal.constant !== undefined || (Number.isInteger(level) && level >= first))) return;
  const range = last === Infinity ? `from ${first} up` : `${first} to ${last}`;
  throw badInput("bad-level", `${name} has the levels ${range}, and no level ${level}`);
}

function technologyNamed(game: Game, name: string): Technology {
  const technology = game.technologies.get(name);
  if (technology) return technology;
  const all = [...game.technologies.values()];
  const meant = all.find(({ title }) => title === name) ?? all.find(({ unlocks }) => unlocks.includes(name));
  const hint = meant ? `${name}: did you mean ${meant.name}?` : didYouMeanThing(name, game.technologies.keys());
  throw badInput("unknown-technology", `${game.name} has no technology ${JSON.stringify(name)}`, { hint });
}

function knownIn(game: Game, names: readonly string[] = []): Set<string> {
  const given = game.start.technologies;
  for (const name of names) technologyNamed(game, name);
  return new Set([...given, ...withAncestors(game, names, given)]);
}

/** Sorts these alone, so that what is known or beside the way does not hold any of them back. */
function orderOf(game: Game, names: Set<string>): Technology[] {
  return sortTechnologies({
    ...game,
    technologies: new Map([...game.technologies].filter(([name]) => names.has(name))),
  });
}

/** The last level that counts as having researched it: all that it has, or the first where they never end. */
function completeLevel(technology: Technology): number {
  return lastLevel(technology) === Infinity ? firstLevel(technology) : lastLevel(technology);
}

function nextLevel(technology: Technology, known: Set<string>): number {
  return known.has(technology.name) ? completeLevel(technology) + 1 : firstLevel(technology);
}

function wholeStep(technology: Technology, pricer: LevelPricer): Step {
  const level = completeLevel(technology);
  return stepOf(technology, level, pricer.cost(technology, firstLevel(technology), level));
}

function stepOf(technology: Technology, level: number, cost: number): Step {
  const { name, title, needs } = technology;
  return {
    technology: name,
    ...(title !== undefined && { title }),
    cost,
    ...(isLevelled(technology) && { level }),
    ...(needs.length > 0 && { needs }),
  };
}

function totalOf(game: Game, steps: Step[]): Remaining {
  const packs = new Map<GoodId, number>();
  for (const { technology, cost } of steps) {
    for (const { good, amount } of technologyNamed(game, technology).packs) {
      packs.set(good, (packs.get(good) ?? 0) + amount * cost);
    }
  }
  return { cost: steps.reduce((sum, { cost }) => sum + cost, 0), steps, packs: Object.fromEntries(packs) };
}
