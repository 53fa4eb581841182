import type { GoodId, Recipe } from "../../model/game.js";
import type { Decision, StayReason } from "../../model/roll.js";
import type { Standard } from "../criteria/criterion.js";
import type { Gauge } from "../criteria/gauge.js";
import { type Random, randomStream } from "../random.js";
import type { Baseline } from "../value/baseline.js";
import type { Conditions } from "../value/price-book.js";
import type { Value } from "../value/value.js";
import type { Brief } from "./brief/brief.js";
import type { CrawlPlan } from "./crawl-plan.js";
import type { Draft } from "./draft.js";
import { twinsOf } from "./following.js";
import { missOfRecipe } from "./search/pricer.js";
import { search } from "./search/search.js";
import type { Proposal, Task } from "./search/task.js";
import { Tasks } from "./tasks.js";

/** Where staying is a loss, it is a greater one than missing a tolerance by this much. */
const NEAR_MISS = 1.2;
const SLIGHT_INFLUENCE = 2;

interface RollOptions {
  /** Goods that are not drawn. */
  barred?: ReadonlySet<GoodId>;
  /** Staying would be a loss, as for a science pack or a recipe that the player asked to change. */
  insists?: boolean;
}

/** Gives one recipe of a draft new ingredients. Its draws are keyed by seed, round, recipe, attempt and good. */
export class Roller {
  /** The recipes that found no match while even their old ingredients were out, through some change upstream. */
  private readonly adrift = new Set<Brief>();
  /** For each recipe, the lists of goods that it may not come to take again. */
  private readonly usedUp = new Map<string, string[]>();
  private readonly crawlPlan: CrawlPlan;
  private readonly draft: Draft;
  private readonly round: number;
  private readonly rolls = new Map<string, number>();
  private readonly tasks: Tasks;

  constructor(baseline: Baseline, standards: Standard[], crawlPlan: CrawlPlan, draft: Draft, round = 0) {
    this.crawlPlan = crawlPlan;
    this.draft = draft;
    this.round = round;
    this.tasks = new Tasks(baseline, standards, crawlPlan, draft);
  }

  /** False where nothing matches, which leaves the recipe as the original has it. */
  roll(brief: Brief, { barred = new Set(), insists = brief.isScience }: RollOptions = {}): boolean {
    const { name } = brief.recipe;
    const count = this.rolls.get(name) ?? 0;
    this.rolls.set(name, count + 1);
    this.restore(brief, "no-fit");
    const stream = (): Random => randomStream(this.draft.seed, "ingredients", this.round, name, count);
    const isBarred = (good: GoodId): boolean => barred.has(good) || this.crawlPlan.banned.has(good);
    const isNew = (good: GoodId): boolean => !brief.recipe.ingredients.some((old) => old.good === good);
    const isUnspent = (recipe: Recipe): boolean => !this.usedUp.get(name)?.includes(goodsOf(recipe));
    // The first search ignores bans, so that a ban moves only the recipes that would have taken the good.
    let task = this.tasks.taskOf(brief, stream(), () => false, isUnspent, insists);
    let best = search(task);
    if (best?.recipe.ingredients.some(({ good }) => isBarred(good) && isNew(good))) {
      task = this.tasks.taskOf(brief, stream(), isBarred, isUnspent, insists);
      best = search(task);
    }
    if (task.candidates.length === 0) this.restore(brief, "no-candidates");
    if (best && isAcceptable(task, best) && this.draft.attempt(() => this.place(brief, task, best))) return true;
    const values = new Map<Conditions, Value>();
    if (missOfRecipe(task, valuedGauges(task), brief.recipe, 1, 1, values) > 1) this.adrift.add(brief);
    this.tasks.drifts.note(brief, brief.recipe, values);
    return false;
  }

  /** Whether the repair may have cleared the way for a recipe that stayed, and a late change to it would move little. */
  deservesRetry(brief: Brief): boolean {
    const hasStayed = this.draft.recipes.get(brief.recipe.name) === brief.recipe;
    return hasStayed && this.adrift.has(brief) && (this.crawlPlan.influence.get(brief) ?? 0) < SLIGHT_INFLUENCE;
  }

  /** Leaves a recipe and its twins as the original has them. */
  restore({ recipe, twins }: Brief, reason: StayReason): void {
    for (const one of [recipe, ...twins.map((twin) => twin.recipe)]) this.draft.put(one, { kind: "stayed", reason });
  }

  /** Rules out the goods that the recipe now takes, as an answer for it. */
  spend(name: string): void {
    this.usedUp.set(name, [...(this.usedUp.get(name) ?? []), goodsOf(this.draft.recipes.get(name) as Recipe)]);
  }

  private place(brief: Brief, { pins, candidates }: Task, { recipe, batch, values, isSnug }: Proposal): boolean {
    const kept = pins.map(({ ingredient, reason }) => ({ good: ingredient.good, reason }));
    const decision: Decision = { kind: "rolled", batch, candidates: candidates.length, kept };
    this.draft.put(recipe, decision);
    this.tasks.drifts.note(brief, recipe, values);
    this.tasks.leeway.note(brief, isSnug);
    // The guard is asked again, since each recipe that goes in may be the one that a twin's ingredient now needs.
    return brief.twins.every((_, at) => {
      const twin = twinsOf(this.draft, this.crawlPlan.banned, [brief.twins[at]], recipe, batch)?.[0];
      if (twin) this.draft.put(twin, { ...decision, kept: [], twinOf: recipe.name });
      return twin !== undefined;
    });
  }
}

/** Staying is not free of error either: the old ingredients may have moved, or the run aims at another cost. */
function isAcceptable(task: Task, { miss, recipe, batch }: Proposal): boolean {
  if (miss <= (task.insists ? NEAR_MISS : 1)) return true;
  const own = task.terms.flatMap(({ gauges = [] }) => gauges.filter(({ conditions }) => !conditions));
  if (miss === Infinity || missOfRecipe({ ...task, terms: [] }, own, recipe, batch, 1) > 1) return false;
  return miss < missOfRecipe(task, valuedGauges(task), task.recipe, 1, miss);
}

function valuedGauges({ terms }: Task): Gauge[] {
  return terms.flatMap(({ gauges = [] }) => gauges.filter(({ conditions }) => conditions));
}

function goodsOf({ ingredients }: Recipe): string {
  return JSON.stringify(ingredients.map(({ good }) => good).sort());
}
