import { analyse, resume } from "../../engine/pipeline.js";
import { badInput, type Problem, RandomizerError, unmet } from "../../model/errors.js";
import type { Game, Recipe } from "../../model/game.js";
import { addedPrerequisites } from "../../model/prerequisites.js";
import { amountsByGood, reversedRecipe } from "../../model/queries.js";
import { type Check, type Roll, STAY_REASONS } from "../../model/roll.js";
import { resolveSettings } from "../../model/settings/resolve.js";
import { matchedBy, select } from "../../model/settings/selection.js";
import { DEFAULT_SETTINGS, type Settings, type StatedSettings } from "../../model/settings/settings.js";
import { didYouMeanThing } from "../../model/suggest.js";
import { sameRow } from "../../table/compare.js";
import { rowOf } from "../../table/table.js";
import { namesOf, optionsOf } from "../arguments.js";
import {
  asWarnings,
  faultsOf,
  newAmong,
  type OpenedSeed,
  openIn,
  refuseFaults,
  withRecycling,
} from "../open/opened.js";
import type { TableSource } from "../open/source.js";
import { verdictAt } from "../open/verify.js";
import type { Listeners } from "../result.js";
import { gameToRoll, withIdle } from "../roll/idle.js";
import { layerOf } from "../roll/request.js";
import { contentsOf, type RecipeSet } from "../sets/sets.js";
import { goodsOf } from "./renames.js";
import {
  type ChangeReason,
  type Revised,
  type ReviseOptions,
  revisionOf,
  roundAfter,
  versionBefore,
} from "./revision.js";
import { stillFixed } from "./settings.js";

export interface RerollOptions extends ReviseOptions, Pick<StatedSettings, "ban" | "fixed"> {
  /** Recipes to put back as the original game has them, by name or glob. */
  restore?: string | readonly string[];
}

export interface Rerolled extends Revised {
  /** Recipes that a ban or a glob concerned, and that found no other goods. */
  readonly unchanged: readonly string[];
  /** The failing `checks` that the earlier version failed too, as one from before a check existed may. */
  readonly failedBefore: readonly string[];
}

/** What the player asked for, as recipes. */
interface RerollRequest extends Pick<Settings, "ban" | "fixed"> {
  /** To roll anew. Those that were `named` one by one must all change. */
  visit: string[];
  named: string[];
  restore: string[];
}

/**
 * Rolls the named recipes anew, and leaves every other as it is, recycling aside. Names may be globs. With none, it
 * takes the recipes into which the seed put a good that `ban` matches.
 */
export async function reroll(
  set: RecipeSet,
  table: TableSource,
  recipes: string | readonly string[],
  options: RerollOptions = {},
  { onProgress, onWarning }: Listeners = {},
): Promise<Rerolled> {
  const loaded = contentsOf(set);
  const { after, restore = [], ...stated } = optionsOf(options, "reroll");
  const layer = layerOf(stated, loaded.game);
  // Any other setting would describe recipes that were not rolled under it.
  const other = Object.keys(layer).find((key) => key !== "ban" && key !== "fixed");
  if (other) throw badInput("usage", `reroll keeps the table's settings, so it takes ban and fixed but not ${other}`);
  const opened = await openIn(loaded, table, onProgress);
  const { original, table: earlier } = opened;
  const version = versionBefore(earlier, after);
  const names = namesOf(recipes, "the recipes to reroll");
  const request = requestIn(opened, names, namesOf(restore, "restore"), resolveSettings(layer));

  const restored = request.restore.map((name) => [name, original.recipes.get(name) as Recipe] as const);
  const start = withRecycling(original, opened.game, {
    ...opened.game,
    recipes: new Map([...opened.game.recipes, ...restored]),
  });
  const settings = settingsFor(opened, request);
  // Any changed recipe may count on an added prerequisite. Losing one takes no research from a save.
  const isAllRestored = Object.keys(request.fixed).length === 0 && movedUnasked(start, original, []).length === 0;
  const prerequisites = addedPrerequisites(original, isAllRestored && restored.length > 0 ? original : start);
  const from = { recipes: start.recipes, prerequisites, visit: request.visit, mend: false, round: roundAfter(version) };
  const rollKeeping = (keep: string[]): Roll => {
    // Only what is named moves, and a name overrules the settings that would have kept it.
    const loose: Settings = { ...settings, scope: "all", keep, keepCategories: [] };
    const analysis = analyse(gameToRoll(original, loose), loose, onProgress);
    return withIdle(resume(analysis, earlier.seed, from, onProgress), original);
  };
  const first = rollKeeping([]);
  // The engine moves a recipe's twins with it. They were not named, so they are held back.
  const twins = movedUnasked(first.game, start, [...request.visit, ...Object.keys(request.fixed)]);
  const roll = twins.length === 0 ? first : rollKeeping(twins);
  // The engine takes all that it starts from as given, and that includes edits and what was just restored.
  const faults = faultsOf(opened, roll.game, roll.checks.some(({ status }) => status === "fail") ? undefined : []);
  const hint = request.restore.length > 0 ? "An original recipe may need others restored with it." : undefined;
  refuseFaults(newAmong(faults, opened), "the new version would have", hint);

  const unchanged = unmoved(roll, start, request);
  const unsure = roll.warnings.filter(({ code }) => code === "unchecked" || code.endsWith("-assumed"));
  const warnings = [...unchanged.values(), ...asWarnings(faults), ...unsure];
  for (const warning of warnings) onWarning?.(warning);
  const changeOf = (name: string): { reason: ChangeReason } => ({ reason: reasonFor(name, original, request) });
  const result = revisionOf(earlier, { ...roll, settings, warnings }, { set: loaded, version, faults, changeOf });
  const failing = failingAmong(roll.checks);
  const before = failing.length > 0 ? failingAmong(verdictAt(opened).checks) : [];
  const failedBefore = failing.filter((name) => before.includes(name));
  return Object.assign(result, { unchanged: [...unchanged.keys()], failedBefore });
}

function failingAmong(checks: Check[]): string[] {
  return checks.filter(({ status }) => status === "fail").map(({ name }) => name);
}

function reasonFor(name: string, original: Game, { visit, restore }: RerollRequest): ChangeReason {
  if (original.recipes.get(name)?.reverses) return "recycling";
  return visit.includes(name) ? "rerolled" : restore.includes(name) ? "restored" : "fixed";
}

function requestIn(
  { original, game }: OpenedSeed,
  names: string[],
  restored: string[],
  { ban, fixed }: Settings,
): RerollRequest {
  const { banned } = select(original, { ...DEFAULT_SETTINGS, ban, fixed });
  const restore = [...new Set(restored.flatMap((name) => matching(name, original, game)))].sort();
  const asItWas = restore.find((name) => game.recipes.get(name) === original.recipes.get(name));
  if (asItWas !== undefined) throw unmet("cannot-reroll", `${asItWas} is already as the original game has it`);
  const taken = [...Object.keys(fixed), ...restore];
  const twice = names.find((name) => taken.includes(name)) ?? restore.find((name) => Object.hasOwn(fixed, name));
  if (twice !== undefined) throw badInput("usage", `${twice} can be only one of rolled anew, fixed and restored`);
  const tookBanned = ({ name, ingredients, reverses }: Recipe): boolean => {
    const before = amountsByGood(original.recipes.get(name)?.ingredients ?? []);
    return !reverses && ingredients.some(({ good }) => banned.has(good) && !before.has(good));
  };
  const wanted =
    names.length > 0
      ? names.flatMap((name) => matching(name, original, game))
      : [...game.recipes.values()].filter(tookBanned).map(({ name }) => name);
  const visit = [...new Set(wanted)].filter((name) => !taken.includes(name)).sort();
  if (visit.length + taken.length > 0) return { ban, fixed, visit, named: names, restore };
  if (ban.length > 0) throw unmet("cannot-reroll", `the seed put ${ban.join(", ")} into no recipe`);
  throw badInput("usage", "name a recipe to roll anew or to restore, a good to ban, or a fixed recipe");
}

/** A glob takes only what the seed changed, so that one barrel among its matches does not stop the rest. */
function matching(name: string, original: Game, game: Game): string[] {
  const recipe = original.recipes.get(name);
  if (recipe?.reverses) {
    const hint = `Name ${reversedRecipe(recipe)} instead, and its recycling will follow.`;
    throw badInput("fixed-recycling", `${name} is derived from another recipe`, { hint });
  }
  if (recipe) return [name];
  if (!/[*?{[!]/.test(name)) {
    const makers = [...original.recipes.values()].filter(
      ({ results, hidden, reverses }) => !hidden && !reverses && results.some(({ good }) => good === name),
    );
    const names = makers.slice(0, 6).map((maker) => maker.name);
    const hint =
      names.length > 0 ? `It is made by ${names.join(", ")}.` : didYouMeanThing(name, original.recipes.keys());
    throw badInput("unknown-recipe", `${original.name} has no recipe ${name}`, { hint });
  }
  const isRolled = (other: string): boolean =>
    game.recipes.get(other) !== original.recipes.get(other) && !original.recipes.get(other)?.reverses;
  const found = [...matchedBy([name], [...original.recipes.keys()])].filter(isRolled);
  if (found.length > 0) return found;
  throw badInput("no-match", `"${name}" matches no recipe that the seed changed`);
}

/** A recipe that is rolled anew is no longer kept or fixed, and one that is restored is kept from now on. */
function settingsFor({ settings, game }: OpenedSeed, { ban, fixed, visit, restore }: RerollRequest): Settings {
  const keep = settings.keep.filter((glob) => !visit.includes(glob) && !Object.hasOwn(fixed, glob));
  // Beside `!` alone, a name would be all that is kept.
  const isOnlyNegative = keep.length > 0 && keep.every((glob) => glob.startsWith("!"));
  const earlier = Object.entries(stillFixed(settings, game)).filter(([name]) => ![...visit, ...restore].includes(name));
  return resolveSettings(
    { ...settings, keep, fixed: Object.fromEntries(earlier) },
    { ban, fixed, keep: isOnlyNegative ? [] : restore },
  );
}

function movedUnasked(after: Game, before: Game, asked: string[]): string[] {
  const hasMoved = (recipe: Recipe): boolean =>
    !sameRow(rowOf(recipe), rowOf(before.recipes.get(recipe.name) as Recipe));
  const others = [...after.recipes.values()].filter(({ name, reverses }) => !reverses && !asked.includes(name));
  return others.filter(hasMoved).map(({ name }) => name);
}

/** Why each recipe that kept its goods did. A version that still has a recipe named to be rid of would be no answer. */
function unmoved(
  { game, decisions }: Roll,
  before: Game,
  { visit, named, restore, fixed }: RerollRequest,
): Map<string, Problem> {
  const goodsIn = ({ recipes }: Game, name: string): string => goodsOf(rowOf(recipes.get(name) as Recipe).ingredients);
  const problemOf = (name: string): Problem => {
    const decision = decisions.get(name);
    const why = decision?.kind === "stayed" && decision.reason !== "carried" ? decision.reason : "no-fit";
    const message = `${name} cannot be rolled anew: ${STAY_REASONS[why]}`;
    const hint = `Put it back with --restore ${name}, or write it yourself with --fixed '${name}: GOOD=AMOUNT + …'.`;
    return { code: "cannot-reroll", severity: "warning", message, ...(why === "no-fit" && { hint }) };
  };
  const stuck = visit.filter((name) => goodsIn(game, name) === goodsIn(before, name));
  const isIdle = stuck.length === visit.length + restore.length + Object.keys(fixed).length;
  const fatal = isIdle ? stuck : stuck.filter((name) => named.includes(name));
  if (fatal.length === 0) return new Map(stuck.map((name) => [name, problemOf(name)]));
  throw new RandomizerError(
    "unmet",
    fatal.map((name) => ({ ...problemOf(name), severity: "error" })),
  );
}
