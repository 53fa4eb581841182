/** A set adds a thing by naming it, so a mistyped name adds one too. */
import type { Game, GoodId } from "../../model/game.js";
import { unlockedRecipes } from "../../model/queries.js";
import { referencesOf, type Section, SINGULAR } from "../../model/references.js";
import { didYouMean, type NearMissFinder, nearMissesAmong } from "../../model/suggest.js";
import { LIMITS } from "../limits.js";
import { type Position, quote } from "../text.js";
import type { BuiltSet } from "./build.js";

/** A new name that the set does too little with to show that it is meant. */
interface Suspect {
  section: Section;
  name: string;
  /** What it may be a slip for. */
  nearMiss: NearMissFinder;
  position: () => Position | undefined;
  /** What shows that it is meant. */
  proof: string;
}

/** Warns of near misses, and returns the goods that may not exist. */
export function checkSlips(set: BuiltSet): GoodId[] {
  const { document, game, base, spec, isSheet } = set;
  const slips = new Set<string>();
  for (const { section, name, nearMiss, position, proof } of suspectsIn(set).slice(0, LIMITS.comparedNames)) {
    const meant = slips.has(name) ? undefined : nearMiss(name);
    if (meant === undefined) continue;
    slips.add(name);
    document.problems.warn("near-miss", () => ({
      message: `${SINGULAR[section]} ${quote(name)} is new, and very like ${quote(meant)}`,
      hint: `${name}: did you mean ${meant}?${isSheet ? "" : ` If it is new, ${proof}.`}`,
      ...position(),
    }));
  }
  for (const [name, { ingredients }] of base.recipes.size > 0 ? (spec.recipes ?? []) : []) {
    if (ingredients || base.recipes.has(name) || slips.has(name)) continue;
    slips.add(name);
    document.problems.warn("no-ingredients", () => ({
      message: `recipe ${quote(name)} is new and has no ingredients, so what it makes is free`,
      hint: didYouMean(name, base.recipes.keys()) ?? "Check its name. If it is free, give it ingredients: {}.",
      ...document.keyPosition(["recipes", name]),
    }));
  }
  return [...slips].filter((name) => game.goods.has(name) && !base.goods.has(name));
}

function suspectsIn(set: BuiltSet): Suspect[] {
  const { document, spec, base, game } = set;
  const unlocked = unlockedRecipes(game);
  const added = <Spec>(
    section: Section,
    specs: Map<string, Spec> | undefined,
    proof: string,
    isMeant: (spec: Spec, name: string) => unknown,
  ): Suspect[] => {
    const nearMiss = nearMissesAmong(() => base[section].keys());
    return [...(base[section].size > 0 ? (specs ?? []) : [])]
      .filter(([name, stated]) => !base[section].has(name) && !isMeant(stated, name))
      .map(([name]) => ({ section, name, proof, nearMiss, position: () => document.keyPosition([section, name]) }));
  };
  const mentions = referencesOf(game).filter(({ to }) => to === "goods");
  const mentioned = new Set(mentions.map(({ name }) => name));
  const used = new Set(mentions.filter(({ path }) => path[2] !== "results").map(({ name }) => name));
  return [
    ...added(
      "recipes",
      spec.recipes,
      "give it ingredients, and unlockedBy or open: true",
      ({ ingredients, open }, name) => ingredients && (open !== undefined || unlocked.has(name)),
    ),
    ...added(
      "technologies",
      spec.technologies,
      "give it prerequisites, and a cost or needs",
      ({ prerequisites, cost, formula, needs }) => prerequisites && (cost ?? formula ?? needs) !== undefined,
    ),
    ...added("machines", spec.machines, "give it builtFrom", ({ builtFrom }) => builtFrom),
    ...added("sources", spec.sources, "give it a kind and results", ({ kind, results }) => kind && results),
    ...added("places", spec.places, "give it needs", ({ needs }) => needs),
    ...added("goods", spec.goods, "have a recipe make or take it", (_, name) => mentioned.has(name)),
    ...impliedGoods(set, used),
  ];
}

/** Resources and results that are not listed under goods. */
function impliedGoods({ document, spec, base, game }: BuiltSet, used: Set<GoodId>): Suspect[] {
  const suspects: Suspect[] = [];
  const inBase = nearMissesAmong(() => base.goods.keys());
  const inGame = nearMissesAmong(() => game.goods.keys());
  const inResources = wordsOfResources(base);
  const suspect = (name: GoodId, path: string[], namesake?: string): void => {
    if (base.goods.has(name) || spec.goods?.has(name)) return;
    // A name that a recipe takes is spelt alike twice, so only the extended set can cast doubt on it.
    const isLone = !used.has(name) && namesake !== undefined;
    const nearMiss: NearMissFinder = (good) => {
      if (isLone) return inGame(good) ?? nearMissesAmong(() => [namesake])(good);
      return inBase(good) ?? (used.has(good) ? undefined : inResources.get(good));
    };
    const position = (): Position | undefined => document.namePosition(path, name);
    if (isLone || base.goods.size > 0)
      suspects.push({ section: "goods", name, nearMiss, position, proof: "list it under goods too" });
  };
  for (const name of spec.resources?.keys() ?? []) suspect(name, ["resources"]);
  for (const section of ["recipes", "sources"] as const) {
    for (const [owner, { results = [] }] of spec[section] ?? []) {
      for (const { good } of results) {
        // A recipe for several is often named in the plural.
        if (good !== owner) suspect(good, [section, owner, "results"], owner === `${good}s` ? good : owner);
      }
    }
  }
  return suspects;
}

/** Each resource by the words of its name, since players say iron for iron-ore and oil for crude-oil. */
function wordsOfResources({ sources }: Game): Map<string, GoodId> {
  const extracted = [...sources.values()].filter(({ kind }) => kind === "mined" || kind === "pumped");
  const goods = extracted.flatMap(({ results }) => results.map(({ good }) => good));
  return new Map(goods.toReversed().flatMap((good) => good.split(/[\s_-]/).map((word) => [word, good])));
}
