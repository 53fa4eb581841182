/** A sheet lists no resources, so they are told from its recipes. */
import type { Problem } from "../../../model/errors.js";
import type { Game } from "../../../model/game.js";
import { appendTo, goodsOf } from "../../../model/queries.js";
import { nearMissesAmong } from "../../../model/suggest.js";
import type { Document } from "../../document/tree.js";
import { LIMITS } from "../../limits.js";
import { quote } from "../../text.js";
import { type Cell, warn } from "../cells.js";
import type { SheetColumns } from "./columns.js";
import { madeBy, type SheetRecipe } from "./recipes.js";

interface RecipeGoods {
  name: string;
  takes: string[];
  makes: string[];
}

/** Beyond this many, no time is spent on finding the fewest. */
const MOST_THINNED = 300;
const MOST_LISTED = 60;

/** Each resource with the cell that first takes it. `bare` are the rows with no ingredients. */
export function settleResources(
  recipes: SheetRecipe[],
  bare: SheetRecipe[],
  { exact }: SheetColumns,
  document: Document,
  base?: Game,
): { resources: Map<string, Cell>; note: Problem[] } {
  const taken = recipes.flatMap(({ ingredients }) => ingredients);
  const firstUse = new Map(taken.toReversed().map(({ good, cell }) => [good, cell]));
  const declared = new Set<string>();
  for (const entry of bare) {
    const used = madeBy(entry).filter(({ good }) => firstUse.has(good));
    for (const { good } of used) declared.add(good);
    if (used.length > 0) continue;
    const fault = `has ${quote(entry.name)}, which has no ingredients and which nothing takes, so it is left out`;
    warn("unread-row", document, entry.cell, fault, "Start a title with # to have it passed over in silence.");
  }
  const flows = recipes.map((recipe) => ({
    name: recipe.name,
    takes: goodsOf(recipe.ingredients),
    makes: goodsOf(madeBy(recipe)),
  }));
  const { unmade, circular } = resourcesOf(flows, base ? new Set(base.goods.keys()) : declared);
  const made = new Set([...flows.flatMap(({ makes }) => makes), ...declared]);
  const nearMiss = nearMissesAmong(() => made);
  for (const good of unmade.slice(0, exact ? 0 : LIMITS.comparedNames).filter((good) => !made.has(good))) {
    const meant = nearMiss(good);
    if (meant === undefined) continue;
    const fault = `has ${quote(good)}, which is taken for a resource, as nothing makes it`;
    const hint = `${good}: did you mean ${meant}? If not, give it a row with no ingredients.`;
    warn("near-miss", document, firstUse.get(good) as Cell, fault, hint);
  }
  const names = [...declared, ...unmade, ...circular];
  const parts = [
    declared.size + unmade.length > 0 && `${listOf([...declared, ...unmade])}, which nothing makes`,
    circular.length > 0 && `${listOf(circular)}, which only loops make`,
  ].filter(Boolean);
  const message = `taken for resources: ${parts.join("; and ")}`;
  const forMod = base ? "" : " If these are Factorio's recipes, give --factorio-version to get a mod.";
  const hint = `Each has the same price. To change that, extend the sheet in a set, or import it.${forMod}`;
  return {
    resources: new Map(names.map((name) => [name, firstUse.get(name) as Cell])),
    note:
      names.length > 0 ? [{ code: "sheet-resources", severity: "warning", message, hint, file: document.file }] : [],
  };
}

function listOf(names: string[]): string {
  const more = names.length - MOST_LISTED;
  return names.slice(0, MOST_LISTED).map(quote).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/**
 * `unmade` is what nothing makes. `circular` is what must be added for every recipe to run, as with water that only
 * comes out of the barrels that it was put in.
 */
function resourcesOf(flows: RecipeGoods[], declared: Set<string>): { unmade: string[]; circular: string[] } {
  const takers = new Map<string, RecipeGoods[]>();
  for (const flow of flows) for (const good of new Set(flow.takes)) appendTo(takers, good, flow);
  const made = new Set(flows.flatMap(({ takes, makes }) => makes.filter((good) => !takes.includes(good))));
  const unmade = [...takers.keys()].filter((good) => !made.has(good) && !declared.has(good));
  const given = [...declared, ...unmade, ...flows.flatMap(({ takes, makes }) => (takes.length === 0 ? makes : []))];
  // A good with a recipe of its name is surely crafted, and a resource is taken by many.
  const named = new Set(flows.map(({ name }) => name));
  const uses = (good: string): number => takers.get(good)?.length ?? 0;
  const likeliest = [...takers.keys()].sort((a, b) => Number(named.has(a)) - Number(named.has(b)) || uses(b) - uses(a));
  const reach = reacher(takers);
  const reached = reach(given);
  let circular = likeliest.filter((good) => !reached.has(good) && reach([good]));
  if (circular.length > MOST_THINNED) return { unmade, circular };
  for (const good of circular.toReversed()) {
    const others = circular.filter((other) => other !== good);
    if (reacher(takers)([...given, ...others]).has(good)) circular = others;
  }
  return { unmade, circular };
}

/** Gives a function that adds goods, and all that follows from them, to one growing set. */
function reacher(takers: Map<string, RecipeGoods[]>): (goods: string[]) => Set<string> {
  const reached = new Set<string>();
  const lacking = new Map<RecipeGoods, number>();
  return (goods) => {
    const pending = [...goods];
    for (const good of pending) {
      if (reached.has(good)) continue;
      reached.add(good);
      for (const flow of takers.get(good) ?? []) {
        lacking.set(flow, (lacking.get(flow) ?? new Set(flow.takes).size) - 1);
        if (lacking.get(flow) === 0) pending.push(...flow.makes);
      }
    }
    return reached;
  };
}
