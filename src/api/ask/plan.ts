import { badInput } from "../../model/errors.js";
import { withStart } from "../../model/start.js";
import { type Overview, planOverview, planRoute, type Route } from "../../query/plan/plan.js";
import { type PlanResources, resourcesFor } from "../../query/plan/resources.js";
import { kindOf, namesOf, optionsOf } from "../arguments.js";
import type { SettingOptions } from "../roll/request.js";
import { playedOf, type Subject } from "./subject.js";

export interface PlanOptions {
  /** The technology to reach; without one, the plan is all research. */
  goal?: string;
  /** Researched already, and so are their prerequisites. */
  known?: string | readonly string[];
  /** The level of a levelled goal; its first by default. */
  level?: number;
}

export interface Plan {
  /** What can be researched now. */
  available: string[];
  /** What is left to research, each after its prerequisites. */
  technologies: string[];
  /** Of those, in units of research. */
  cost: number;
}

/** Orders research, in a result with the prerequisites that it adds. Equals keep the order of the set's file. */
export function plan(subject: Subject, options: PlanOptions = {}): Plan {
  const played = playedOf(subject);
  const game = withStart(played.game, played.settings);
  const { goal, level, known } = checkedPlan(options);
  const overview = planOverview(game, goal === undefined ? { known, level } : { known });
  const route = goal === undefined ? undefined : planRoute(game, goal, { known, level });
  const { cost } = route ?? overview;
  return { available: overview.available, technologies: route?.technologies ?? overview.order, cost };
}

function checkedPlan<T extends PlanOptions>(options: T): Omit<T, "known"> & { known: string[] } {
  const { goal, known } = optionsOf(options, "plan");
  if (goal !== undefined && typeof goal !== "string")
    throw badInput("usage", `goal must be a name, not ${kindOf(goal)}`);
  return { ...options, known: namesOf(known ?? [], "known") };
}

export interface ResearchOptions extends PlanOptions {
  /** Units to invest in the goal, or with no goal in each levelled technology. */
  budget?: number;
}

export type Research = (Overview | Route) & PlanResources & { randomized?: PlanResources & { seed: string } };

/**
 * All that `randomize plan --json` tells: the plan, step by step, with its raw resources in the original game and in a
 * result's seed. A set is priced under `settings`, and a result under its own.
 */
export function research(subject: Subject, options: ResearchOptions = {}, stated: SettingOptions = {}): Research {
  const { game, settings, roll } = playedOf(subject, stated);
  const { goal, ...request } = checkedPlan(options);
  const started = withStart(game, settings);
  const answer = goal === undefined ? planOverview(started, request) : planRoute(started, goal, request);
  const randomized = roll && { seed: roll.seed, ...resourcesFor(game, answer.steps, settings) };
  return {
    ...answer,
    ...resourcesFor(roll?.original ?? game, answer.steps, settings),
    ...(randomized && { randomized }),
  };
}
