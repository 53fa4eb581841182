import { reversedRecipe } from "../../../model/queries.js";
import type { Flaw } from "../../criteria/criterion.js";
import type { PriceBook } from "../../value/price-book.js";
import { type Brief, costAtUnlock } from "../brief/brief.js";
import type { Draft } from "../draft.js";

/** Finds the rolled recipes that may be to blame for a flaw, among those that the repair may touch. */
export class Suspects {
  private readonly draft: Draft;
  private readonly original: PriceBook;
  private readonly briefs = new Map<string, Brief>();

  /** `original` must be a book of this seed's own, since asking it moves its solver. */
  constructor(draft: Draft, original: PriceBook, briefs: readonly Brief[]) {
    this.draft = draft;
    this.original = original;
    for (const brief of briefs) for (const { recipe } of [brief, ...brief.twins]) this.briefs.set(recipe.name, brief);
  }

  briefOf(name: string): Brief | undefined {
    return this.briefs.get(name);
  }

  /** The rolled recipe that makes a recipe differ from the original: itself, or the one that it recycles. */
  behind(name: string): Brief | undefined {
    const recipe = this.draft.recipes.get(name);
    const causes = recipe?.reverses ? [reversedRecipe(recipe) ?? "", recipe.reverses.recipe] : [name];
    return this.briefs.get(causes.find((cause) => this.draft.decisions.get(cause)?.kind === "rolled") ?? "");
  }

  /** Those on the flaw's route, now or in the original game. The ones through which most cost flows come first. */
  onRouteOf({ route }: Flaw): Brief[] {
    const weights = new Map<Brief, number>();
    for (const book of route ? [this.draft.book, this.original] : []) {
      for (const item of route?.items ?? []) {
        for (const { activity, runs } of book.under(route?.conditions ?? "unlock", item.state).routeOf([item]) ?? []) {
          const brief = activity.kind === "recipe" ? this.behind(activity.name) : undefined;
          if (brief) weights.set(brief, (weights.get(brief) ?? 0) + runs * costAtUnlock(brief));
        }
      }
    }
    return [...weights].sort(([, a], [, b]) => b - a).map(([brief]) => brief);
  }
}
