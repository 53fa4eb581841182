/** Reads the `data.raw` that `factorio --dump-data` writes, of 1.1, 2.0 or 2.1. */

import { findCycle } from "../../engine/logic/order.js";
import { badInput, type Problem, RandomizerError } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { byName } from "../../model/queries.js";
import { LIMITS } from "../limits.js";
import type { LoadedGame } from "../loaded.js";
import { Dump } from "./dump.js";
import { readGoods } from "./goods.js";
import { parseLargeJson } from "./large-json.js";
import { readMachines, startingMachines } from "./machines.js";
import { gameName, refuseSeeded, targetOf } from "./mods.js";
import { qualityBoostOf } from "./productivity.js";
import { linkRecycling, readRecipes } from "./recipes.js";
import { characterOf, readSources } from "./sources.js";
import { readPlaces, Surfaces } from "./surfaces.js";
import { enabledTechnologies, readTechnologies } from "./technologies.js";
import { fields, isFields, names } from "./values.js";
import { readWeights, rocketLiftOf } from "./weights.js";

/** Undefined where the file turns out to be no dump. */
export function readDumpFile(bytes: Uint8Array, file: string): LoadedGame | undefined {
  let json: unknown;
  try {
    json = parseLargeJson(bytes, file);
  } catch (error) {
    // A small file may be a set after all, and that parser is the more exact about where a fault is.
    if (error instanceof RandomizerError && bytes.length <= LIMITS.textBytes) return undefined;
    throw error;
  }
  return isDump(json) ? readDump(json, file) : undefined;
}

/** Tells a dump from a recipe set, whose keys are plural and whose entries state no type. */
export function isDump(json: unknown): boolean {
  const raw = fields(json);
  const holdsOwnType = (type: string): boolean =>
    Object.values(fields(raw[type])).some((entry) => fields(entry).type === type);
  return raw.recipes === undefined && ["recipe", "item", "technology"].some(holdsOwnType);
}

/** A dump that was made with a seed enabled is refused, unless it is `seeded` on purpose. */
export function readDump(raw: unknown, file: string, { seeded = false } = {}): LoadedGame {
  const dump = new Dump(fields(raw), file);
  refuseUnusable(dump, raw);
  if (!seeded) refuseSeeded(dump);
  const enabled = enabledTechnologies(dump);
  const surfaces = new Surfaces(dump, enabled);
  const handCategories = names(characterOf(dump)?.data.crafting_categories);
  const recipes = readRecipes(dump, surfaces, handCategories);
  linkRecycling(dump, recipes);
  const machines = readMachines(dump, surfaces);
  const sources = readSources(dump, surfaces, enabled, machines, recipes);
  const factorio = targetOf(dump, raw);
  const travels = surfaces.all.length > 1;
  const qualityBoost = qualityBoostOf(dump);
  const game: Game = {
    name: gameName(file, factorio),
    factorio,
    goods: new Map(),
    recipes: byName(recipes),
    machines: byName(machines),
    sources,
    places: byName(readPlaces(dump, surfaces, enabled)),
    technologies: byName(readTechnologies(dump, enabled, surfaces, sources)),
    handCategories,
    start: { items: [], machines: startingMachines(machines), technologies: [] },
    ...(travels && { rocketLift: rocketLiftOf(dump) }),
    ...(qualityBoost && { qualityBoost }),
  };
  game.goods = byName(readGoods(dump, game, travels ? readWeights(dump, recipes) : new Map()));
  const cycle = findCycle(game.technologies.values());
  if (cycle) throw badInput("technology-cycle", `technologies need each other: ${cycle.join(" -> ")}`, { file });
  return { game, warnings: warningsOf(game, file) };
}

function refuseUnusable(dump: Dump, raw: unknown): void {
  const { file } = dump;
  if (!dump.has("recipe")) {
    throw badInput("bad-dump", "the dump holds no recipes", { file, hint: "Make one with factorio --dump-data." });
  }
  for (const type of ["recipe", "technology"]) {
    const broken = Object.entries(fields(fields(raw)[type])).find(([, data]) => !isFields(data));
    if (broken) throw dump.malformed({ type, name: broken[0], data: {} }, "is not a prototype");
  }
}

function warningsOf(game: Game, file: string): Problem[] {
  if ([...game.sources.values()].some(({ kind }) => kind !== "converted")) return [];
  const message = "the map generator places nothing to mine, pump or gather";
  const hint = "A pack that starts by script needs its starting items named in the settings or in a set.";
  return [{ code: "no-resources", severity: "warning", message, hint, file }];
}
