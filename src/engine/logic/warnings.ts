import type { Problem } from "../../model/errors.js";
import { type Logic, runsSomewhere } from "./logic.js";
import type { Rulebook } from "./rulebook.js";

/** With this share of research out of reach, only the first triggers ever fire. */
const BLOCKED_START = 0.95;
const START_HINT = "If a script hands out what is missing, name it with the start settings, or under start in a set.";

export function reachWarnings(logic: Logic): Problem[] {
  const block = blockOf(logic);
  return block ? [block] : [];
}

export function isBlock({ code }: Problem): boolean {
  return code === "start-blocked" || code === "partly-out-of-reach";
}

/** Says how much of the original game is out of reach, if any research is, or most recipes are. */
export function blockOf({ book, played }: Logic): Problem | undefined {
  const warning = (lacking: number, total: number, what: string): Problem => ({
    code: lacking >= BLOCKED_START * total ? "start-blocked" : "partly-out-of-reach",
    severity: "warning",
    message: `${lacking} of ${total} ${what}`,
    hint: START_HINT,
  });
  const lacking = book.technologies.filter(({ name }) => !played[book.technology(name)]).length;
  if (lacking > 0) {
    const what = "technologies are out of reach in the original game, so their recipes stay as they are";
    return warning(lacking, book.technologies.length, what);
  }
  if (!lacksMostRecipes(book, played)) return undefined;
  const recipes = shownRecipes(book);
  const idle = recipes.filter((index) => !runsSomewhere(book, played, index));
  return warning(
    idle.length,
    recipes.length,
    "recipes are out of reach in the original game, so they stay as they are",
  );
}

export function lacksMostRecipes(book: Rulebook, bits: Int32Array): boolean {
  const recipes = shownRecipes(book);
  return recipes.filter((index) => !runsSomewhere(book, bits, index)).length > recipes.length / 2;
}

/** The recipes that players are meant to make, as indexes of processes. */
export function shownRecipes({ processes, technologies }: Rulebook): number[] {
  const unlocked = new Set(technologies.flatMap(({ unlocks }) => unlocks));
  return processes.flatMap(({ recipe }, index) =>
    recipe && !recipe.hidden && !recipe.reverses && (recipe.open || unlocked.has(recipe.name)) ? [index] : [],
  );
}
