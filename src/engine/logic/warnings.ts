import type { Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { isBarred } from "../../model/queries.js";
import { type Logic, runsSomewhere } from "./logic.js";
import { listed } from "./obstacles.js";
import type { Rulebook } from "./rulebook.js";

/** With this share of research out of reach, only the first triggers ever fire. */
const BLOCKED_START = 0.95;
const START_HINT = "If a script hands out what is missing, name it with the start settings, or under start in a set.";
const ASSUMED_HINT =
  "That is a guess from the data, and the seed holds for other kits too. If you know the real one, name it with the start settings: more recipes can then change.";

export function reachWarnings(logic: Logic): Problem[] {
  const block = blockOf(logic);
  return [...assumptionsOf(logic.book.game), ...(block ? [block] : [])];
}

/** What the game's scripts are taken to do. */
export function assumptionsOf(game: Game): Problem[] {
  const { assumed } = game.start;
  const research = assumedOfResearch(game);
  const found: Problem[] = research ? [{ code: "research-assumed", severity: "warning", message: research }] : [];
  if (!assumed) return found;
  const deeds = Object.entries({
    "hand out": assumed.items,
    "set up": assumed.machines,
    research: assumed.technologies,
  })
    .filter(([, names]) => names.length > 0)
    .map(([verb, names]) => `to ${verb} ${listed(names, "and", 8)}`);
  const message = `the data alone shows a game that cannot be finished, so a script is assumed ${deeds.join("; ")}`;
  return [...found, { code: "start-assumed", severity: "warning", message, hint: ASSUMED_HINT }];
}

function assumedOfResearch({ technologies, recipes }: Game): string | undefined {
  const all = [...technologies.values()];
  const enabled = all.filter(({ scripted }) => scripted).length;
  if (enabled > 0) {
    return `${enabled} of ${all.length} technologies are disabled in the data, so a script is assumed to enable them`;
  }
  const unlocked = new Set(all.flatMap((technology) => (isBarred(technology) ? [] : technology.unlocks)));
  const shown = [...recipes.values()].filter(({ hidden, reverses }) => !hidden && !reverses);
  const locked = shown.filter(({ name, open }) => !open && !unlocked.has(name)).length;
  if (locked <= shown.length / 2) return undefined;
  return `no enabled research unlocks ${locked} of ${shown.length} recipes, so they are assumed to be switched off, and stay as they are`;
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
  // Research that no player is meant to start is missed only for what waits behind it.
  const offered = book.technologies.filter((technology) => !isBarred(technology));
  const lacking = offered.filter(({ name }) => !played[book.technology(name)]).length;
  if (lacking > 0) {
    const what = "technologies are out of reach in the original game, so their recipes stay as they are";
    return warning(lacking, offered.length, what);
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
  const unlocked = new Set(technologies.flatMap((technology) => (isBarred(technology) ? [] : technology.unlocks)));
  return processes.flatMap(({ recipe }, index) =>
    recipe && !recipe.hidden && !recipe.reverses && (recipe.open || unlocked.has(recipe.name)) ? [index] : [],
  );
}
