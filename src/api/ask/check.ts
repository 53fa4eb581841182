import type { Problem } from "../../model/errors.js";
import { readLayer, resolveSettings } from "../../model/settings/resolve.js";
import { checkWithCure } from "../../query/check/check.js";
import { optionsOf } from "../arguments.js";
import type { SeedOptions } from "../roll/request.js";
import { contentsOf, type RecipeSet } from "../sets/sets.js";

export interface CheckOptions
  extends Pick<SeedOptions, "startItems" | "startCounts" | "startMachines" | "startTechnologies"> {
  /** Also lists what is usual in games, and what the set only inherits. */
  all?: boolean;
}

/** The warnings of `randomize check`. A set with errors does not load. */
export async function check(set: RecipeSet, options: CheckOptions = {}): Promise<Problem[]> {
  const { all, ...start } = optionsOf(options, "check");
  return checkWithCure(contentsOf(set), resolveSettings(readLayer(Object.entries(start))), all);
}
