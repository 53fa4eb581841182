import type { Brief } from "../brief/brief.js";
import type { Draft } from "../draft.js";
import { reversedRecipe } from "../rewrite.js";

/** Gives the rolled recipe that makes a recipe differ from the original: itself, or the one that it recycles. */
export function culpritFinder(draft: Draft): (name: string) => Brief | undefined {
  const briefs = new Map(draft.analysis.briefs.map((brief) => [brief.recipe.name, brief]));
  return (name) => {
    const recipe = draft.recipes.get(name);
    const causes = recipe?.reverses ? [reversedRecipe(recipe) ?? "", recipe.reverses.recipe] : [name];
    return briefs.get(causes.find((cause) => draft.decisions.get(cause)?.kind === "rolled") ?? "");
  };
}
