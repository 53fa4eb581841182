import { findCycle } from "../../engine/logic/order.js";
import type { Problem } from "../../model/errors.js";
import { MOST_ITEMS, OFFICIAL_MODS } from "../../model/factorio.js";
import { isFluid, resourcesIn, unlockedRecipes } from "../../model/queries.js";
import { type NameReference, referencesOf, type Section, SINGULAR } from "../../model/references.js";
import { didYouMean, nearMissesAmong } from "../../model/suggest.js";
import { type Position, quote } from "../text.js";
import type { BuiltSet } from "./build.js";
import { modsIn } from "./things.js";

/** Adds to the document's problems whatever is well formed but does not fit together. */
export function checkConsistency(set: BuiltSet): void {
  checkNames(set);
  checkRemovals(set);
  checkCycle(set);
  checkHomes(set);
  checkIngredients(set);
  checkMods(set);
  checkModNames(set);
  checkPatch(set);
  checkDroppedUnlocks(set);
}

function checkNames(set: BuiltSet): void {
  const { game, spec } = set;
  for (const reference of referencesOf(game)) {
    if (!game[reference.to].has(reference.name)) reportUnknown(set, reference);
  }
  for (const [recipe, { unlockedBy = [] }] of spec.recipes ?? []) {
    for (const name of unlockedBy.filter((technology) => !game.technologies.has(technology))) {
      reportUnknown(set, { to: "technologies", name, path: ["recipes", recipe, "unlockedBy"] });
    }
  }
}

function reportUnknown({ document, game, base }: BuiltSet, { to, name, path }: NameReference): void {
  const [section, ...rest] = path;
  const owner = section === "start" ? "the start" : `${SINGULAR[section as Section]} ${quote(rest[0])}`;
  const position = (): Position =>
    document.namePosition(path, name) ??
    (section === "sources" ? document.namePosition(["resources", ...rest], name) : undefined) ??
    document.namePosition(["remove"], name) ??
    document.keyPosition(path);
  if (base[to].has(name)) {
    document.problems.error("removed-in-use", () => ({
      message: `${SINGULAR[to]} ${quote(name)} is removed, but ${owner} still has it in ${path.at(-1)}`,
      hint: `Remove or change ${owner} too.`,
      ...position(),
    }));
    return;
  }
  document.problems.error(`unknown-${SINGULAR[to]}`, () => ({
    message: `${owner} has ${quote(name)} in ${path.at(-1)}, but there is no such ${SINGULAR[to]}`,
    hint: didYouMean(name, game[to].keys()) ?? howToAdd(to, path),
    ...position(),
  }));
}

function howToAdd(to: Section, path: string[]): string {
  if (to !== "goods") return `Add it under ${to}.`;
  const standing = path.at(-1) === "builtFrom" ? " A machine that stands ready from the first goes under start." : "";
  return `Add a recipe that makes it, or list it under resources or goods.${standing}`;
}

function checkRemovals({ document, spec, base }: BuiltSet): void {
  const resources = resourcesIn(base);
  for (const [key, names] of Object.entries(spec.remove ?? {})) {
    const known = key === "resources" ? resources : base[key as Section];
    const kind = key === "resources" ? "good" : SINGULAR[key as Section];
    for (const name of names.filter((listed) => !known.has(listed))) {
      document.problems.error(`unknown-${kind}`, () => ({
        message: `${quote(name)} is not among the ${key} of an extended set, so it cannot be removed`,
        hint: didYouMean(name, known.keys()),
        ...document.namePosition(["remove", key], name),
      }));
    }
  }
}

function checkCycle({ document, game }: BuiltSet): void {
  const cycle = findCycle(game.technologies.values());
  if (!cycle) return;
  const written = cycle.find((name) => document.nodeAt(["technologies", name, "prerequisites"])) ?? cycle[0];
  document.problems.error("technology-cycle", () => ({
    ...describeCycle(cycle),
    ...document.keyPosition(["technologies", written, "prerequisites"]),
  }));
}

export function describeCycle(cycle: string[]): { message: string; hint: string } {
  const shown = cycle.length > 60 ? [...cycle.slice(0, 30), "...", ...cycle.slice(-30)] : cycle;
  return { message: `technologies need each other: ${shown.join(" -> ")}`, hint: "Remove one of these prerequisites." };
}

function checkHomes({ document, spec }: BuiltSet): void {
  const homes = [...(spec.places ?? [])].filter(([, { home }]) => home).map(([name]) => name);
  for (const name of homes.slice(1)) {
    document.problems.error("two-homes", () => ({
      message: `${quote(name)} and ${quote(homes[0])} are both home`,
      hint: "The player starts in one place.",
      ...document.keyPosition(["places", name, "home"]),
    }));
  }
}

function checkIngredients({ document, spec, game }: BuiltSet): void {
  for (const [recipe, { ingredients = [] }] of spec.recipes ?? []) {
    const seen = new Set<string>();
    const path = ["recipes", recipe, "ingredients"];
    for (const { good, amount } of ingredients) {
      if (seen.has(good)) {
        document.problems.error("duplicate-ingredient", () => ({
          message: `recipe ${quote(recipe)} takes ${quote(good)} twice`,
          hint: "List it once, with the amounts added up.",
          ...document.namePosition(path, good),
        }));
      }
      seen.add(good);
      if (!game.factorio || !game.goods.has(good) || isFluid(game, good)) continue;
      const describe = (rule: string) => (): Omit<Problem, "code" | "severity"> => ({
        message: `recipe ${quote(recipe)} takes ${amount} of the item ${quote(good)}, and Factorio ${rule}`,
        hint: "If it is a fluid, give it fluid: true under goods.",
        ...document.namePosition(path, good),
      });
      if (amount > MOST_ITEMS) document.problems.error("bad-number", describe(`allows at most ${MOST_ITEMS}`));
      // Only a warning, because mods in use do it.
      else if (!Number.isInteger(amount)) document.problems.warn("fractional-item", describe("counts items whole"));
    }
  }
}

function checkMods({ document, spec, base, game }: BuiltSet): void {
  if (spec.mods?.length && !game.factorio) {
    document.problems.error("mods-without-factorio", () => ({
      message: "mods are named, but the set is not for Factorio",
      hint: 'Add factorio: "2.0", or extend a Factorio set.',
      ...document.keyPosition(["mods"]),
    }));
  }
  if (!base.factorio || spec.mods) return;
  const recipe = [...(spec.recipes?.keys() ?? [])].find((name) => !base.recipes.has(name));
  const added = recipe ?? [...game.goods.keys()].find((name) => !base.goods.has(name));
  if (added === undefined) return;
  const section = recipe === undefined ? "goods" : "recipes";
  document.problems.warn("no-mods", () => ({
    message: `${SINGULAR[section]} ${quote(added)} is new, but no mod is named that adds it to the game`,
    hint:
      didYouMean(added, base[section].keys()) ?? "Add mods: [your-mod], so that the randomizer's mod loads after it.",
    ...(recipe === undefined ? document.namePosition([], added) : document.keyPosition(["recipes", added])),
  }));
}

function checkPatch({ document, spec: { patch }, game: { factorio } }: BuiltSet): void {
  if (patch === undefined || (factorio && patch.startsWith(`${factorio.version}.`))) return;
  document.problems.error("bad-value", () => ({
    message: `patch ${patch} is no release of ${factorio ? `Factorio ${factorio.version}` : "this game, which is not Factorio"}`,
    hint: "Make factorio and patch agree, or leave patch out.",
    ...document.valuePosition(["patch"]),
  }));
}

/** Writing `unlocks` replaces the list, which someone who meant to add one recipe would not expect. */
function checkDroppedUnlocks({ document, spec, base, game }: BuiltSet): void {
  const unlocked = unlockedRecipes(game);
  for (const { name, unlocks } of base.technologies.values()) {
    const freed = unlocks.filter(
      (recipe) => game.recipes.has(recipe) && !unlocked.has(recipe) && spec.recipes?.get(recipe)?.open === undefined,
    );
    if (freed.length === 0) continue;
    document.problems.warn("unlock-dropped", () => ({
      message: `technology ${quote(name)} no longer unlocks ${freed.join(", ")}: open from the start instead`,
      hint: "To add to what it unlocks, give your recipe unlockedBy. If this is meant, give these open: true.",
      ...(document.namePosition(["remove", "technologies"], name) ??
        document.keyPosition(["technologies", name, "unlocks"])),
    }));
  }
}

function checkModNames({ document, spec, base, game }: BuiltSet): void {
  for (const entry of game.factorio ? (spec.mods ?? []) : []) {
    const warn = (message: string, hint: string): void =>
      document.problems.warn("mod-name", () => ({ message, hint, ...document.namePosition(["mods"], entry) }));
    const names = modsIn(entry);
    if (names[0] !== entry) {
      const meaning = names.length === 0 ? "is left out" : `is read as ${names.map(quote).join(" and ")}`;
      const hint = `Write mods: [${names.join(", ")}]. Names stand alone, with no version or prefix.`;
      warn(`${quote(entry)} is not the name of a mod, and ${meaning}`, hint);
    }
    for (const name of names) {
      const official = OFFICIAL_MODS.find((known) => nearMissesAmong(() => [known])(name));
      if (official) warn(`${quote(name)} is not an official mod`, `${name}: did you mean ${official}?`);
      if (name === "space-age" && base.factorio && !base.factorio.mods.includes(name)) {
        warn(
          "space-age changes recipes that the extended set has as they are without it",
          `Extend space-age-${base.factorio.version}.`,
        );
      }
    }
  }
}
