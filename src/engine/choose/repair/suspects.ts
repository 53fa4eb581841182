import { machineFinder, reversedRecipe } from "../../../model/queries.js";
import type { Violation } from "../../criteria/criterion.js";
import type { Pricer } from "../../value/pricer.js";
import type { Value } from "../../value/value.js";
import type { Draft } from "../draft.js";
import { costAtUnlock, type Spec } from "../spec/spec.js";

/** Finds the rolled recipes that may be to blame for a violation, among those that the repair may touch. */
export class Suspects {
  private readonly draft: Draft;
  private readonly original: Pricer;
  private readonly mayUndoCarried: boolean;
  private readonly specs = new Map<string, Spec>();

  /** `original` must be a pricer of this seed's own, since asking it moves its solver. */
  constructor(draft: Draft, original: Pricer, specs: readonly Spec[], mayUndoCarried: boolean) {
    this.mayUndoCarried = mayUndoCarried;
    this.draft = draft;
    this.original = original;
    for (const spec of specs) for (const { recipe } of [spec, ...spec.twins]) this.specs.set(recipe.name, spec);
  }

  /** In the order of the crawl. */
  all(): Spec[] {
    return [...new Set([...this.specs.keys()].flatMap((name) => this.behind(name) ?? []))];
  }

  mendersOf({ menders }: Violation): Spec[] {
    return menders?.(this.draft).flatMap((name) => this.specs.get(name) ?? []) ?? [];
  }

  /** The newly rolled recipe that makes a recipe differ: itself, or the one that it recycles. */
  behind(name: string): Spec | undefined {
    const recipe = this.draft.recipes.get(name);
    const causes = recipe?.reverses ? [reversedRecipe(recipe) ?? "", recipe.reverses.recipe] : [name];
    const isRolled = (cause: string): boolean => {
      const decision = this.draft.decisions.get(cause);
      return decision?.kind === "rolled" && (this.mayUndoCarried || !decision.carried);
    };
    return this.specs.get(causes.find(isRolled) ?? "");
  }

  /**
   * Those that have brought a step of the violation's route into a state that the original did not have it in, by dropping
   * what it or its machine waited for. No price in this pricer shows whether putting them back has helped.
   */
  hastening({ route }: Violation): Spec[] {
    const { pricer } = this.draft;
    const { logic, timeline: before } = this.original.reach;
    const { game, commodities } = logic.book;
    const machinesFor = machineFinder(game);
    const found = new Set<Spec>();
    for (const item of route?.conditions === "unlock" ? route.items : []) {
      const isEarly = (process: number): boolean =>
        pricer.reach.timeline.runs.has(process, item.state) && !before.runs.has(process, item.state);
      const steps = pricer.under("unlock", item.state).routeOf([item]) ?? [];
      const early = [...pricer.processes.keys()].filter(isEarly);
      const causes = new Set(steps.flatMap(({ activity }) => activity.processes.filter(isEarly)));
      for (const process of causes) {
        const { name, recipe, source, inputs } = pricer.processes[process];
        const machines = recipe
          ? machinesFor(recipe)
          : (source?.machines ?? []).flatMap((one) => game.machines.get(one) ?? []);
        const needs = [
          ...inputs.map(({ commodity }) => commodity),
          ...machines.flatMap(({ builtFrom }) => builtFrom.map(({ item }) => commodities.of(item))),
        ].filter((commodity) => !before.had.has(commodity, item.state));
        for (const maker of early)
          if (pricer.processes[maker].outputs.some(({ commodity }) => needs.includes(commodity))) causes.add(maker);
        const spec = this.behind(name);
        const waited = logic.book.processes[process].inputs.some(
          ({ commodity }) => !pricer.reach.timeline.had.has(commodity, item.state),
        );
        if (spec && waited) found.add(spec);
      }
    }
    return [...found];
  }

  /**
   * Those on the violation's route, now or in the original game. First come those whose new ingredients push it furthest
   * out, or where that cannot be told, those through which most cost flows.
   */
  of(violation: Violation): Spec[] {
    const { draft, original } = this;
    const { conditions = "unlock", items = [] } = violation.route ?? {};
    const push = violation.push?.(draft);
    const weights = new Map<Spec, number>();
    for (const pricer of [draft.pricer, original]) {
      for (const item of items) {
        for (const { activity, runs } of pricer.under(conditions, item.state).routeOf([item]) ?? []) {
          const spec = activity.kind === "recipe" ? this.behind(activity.name) : undefined;
          if (!spec) continue;
          const made = runs * pricer.processes[spec.process].outputs[0].amount;
          const blame = push
            ? made * (this.pushOf(spec, draft.pricer, push) - this.pushOf(spec, original, push))
            : runs * costAtUnlock(spec);
          weights.set(spec, (weights.get(spec) ?? 0) + blame);
        }
      }
    }
    const onRoute = [...weights].sort(([, a], [, b]) => b - a).map(([spec]) => spec);
    return [...new Set([...onRoute, ...this.mendersOf(violation).filter(({ recipe }) => this.behind(recipe.name))])];
  }

  /** Of the ingredients that the pricer has for the recipe, for one unit of its first result. */
  private pushOf({ process, state }: Spec, pricer: Pricer, push: (value: Value) => number): number {
    const { inputs, outputs } = pricer.processes[process];
    return inputs.reduce((sum, { commodity, amount }) => {
      const value = this.draft.prices.glance(commodity, state);
      return sum + (value ? (amount * push(value)) / outputs[0].amount : 0);
    }, 0);
  }
}
