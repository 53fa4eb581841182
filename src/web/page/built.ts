import type { BuiltInSet } from "../../api/platform.js";
import { capitalized } from "../catalog/words.js";

/** What the build knows about the site, and writes into its scripts. */
export interface Built {
  sets: BuiltInSet[];
  /** Beside index.html: the scripts of two workers, and the whole site as one file that works from disk. */
  files?: { generator: string; questions: string; oneFile: string };
}

declare const BUILT: Required<Built>;

export const { sets: BUILT_IN_SETS, files: SITE } = BUILT;

/** For a built-in set of the base game, the set of the same version with Space Age, if there is one. */
export function spaceAgeSetFor(set: string): string | undefined {
  return BUILT_IN_SETS.find(({ name }) => name !== set && name === set.replace(/^base-/, "space-age-"))?.name;
}

/** A built-in set is named for its game, then its version. */
export function gameAndVersion(name: string): [string, string] {
  const dash = name.lastIndexOf("-");
  return [name.slice(0, dash).split("-").map(capitalized).join(" "), name.slice(dash + 1)];
}
