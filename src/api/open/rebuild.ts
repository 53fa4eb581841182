import { badInput } from "../../model/errors.js";
import { isEdited } from "../../table/name.js";
import { refuseFaultyRows } from "../../table/row-faults.js";
import type { FullTable } from "../../table/table.js";
import { modOf } from "../../write/mod/index.js";
import { pasteTextOf } from "../../write/paste-text.js";
import type { Platform } from "../platform.js";
import { detailsOf, isResult, type Listeners, type OutputFile, type Randomized } from "../result.js";
import { builtInFor, DEFAULT_SET, setNeeded } from "../sets/built-in.js";
import { contentsOf, type LoadedSet, type RecipeSet, readSet } from "../sets/sets.js";
import { asWarnings, faultsOf, openIn, refuseBadEdits, wholeTable } from "./opened.js";
import { readSeedFrom, type TableSource } from "./source.js";

interface Rebuilt {
  table: FullTable;
  mod: OutputFile;
  /** To paste into a collection. */
  text: string;
}

/**
 * The mod of a stored seed. An unedited table needs no set. Anything else needs the one that it was made from, and is
 * played first. With `onWarning`, so is an unedited table whose set is at hand.
 */
export async function rebuild(
  platform: Platform,
  source: TableSource,
  set?: RecipeSet,
  { onProgress, onWarning }: Listeners = {},
): Promise<Rebuilt> {
  const stored = await readSeedFrom(platform, source);
  const { file, origin } = stored;
  if (stored.table?.original) requireFactorio(stored.table as FullTable, file);
  if (stored.table) refuseFaultyRows(stored.table, file);
  const asWritten = stored.table && !isEdited(stored.table) ? (stored.table as FullTable) : undefined;
  const own = async (): Promise<LoadedSet | undefined> => {
    if (set) return contentsOf(set);
    if (isResult(source)) return detailsOf(source).set;
    // A set that only has the name may be another, which must not keep an unedited table from its mod.
    if (asWritten && !origin?.builtIn) return undefined;
    const name = origin ? builtInFor(origin, platform.builtInSets()) : DEFAULT_SET;
    return name === undefined ? undefined : readSet(platform, name);
  };
  const loaded = await own();
  if (!loaded) {
    if (asWritten) return rebuiltOf(asWritten, file);
    const why = stored.table ? "An edited table is verified before its mod is written. " : "";
    throw setNeeded(origin as FullTable["set"], `${why}Name the set's file with --recipes, or use --from-game.`);
  }
  const opened = await openIn(loaded, stored, onProgress);
  refuseBadEdits(opened);
  for (const warning of onWarning ? asWarnings(faultsOf(opened, opened.game)) : []) onWarning?.(warning);
  return rebuiltOf(wholeTable(opened), file);
}

function rebuiltOf(table: FullTable, file?: string): Rebuilt {
  requireFactorio(table, file);
  return { table, mod: modOf(table, file) as OutputFile, text: pasteTextOf(table) as string };
}

function requireFactorio({ factorio, set }: FullTable, file?: string): void {
  if (factorio) return;
  throw badInput("no-mod", `there is no mod: the set ${set?.name ?? "of this table"} is not for Factorio`, { file });
}

/** The text that plays a result through a collection; undefined where it has no mod. */
export function textOf(result: Randomized): string | undefined {
  const { table, mod } = detailsOf(result);
  return mod && pasteTextOf(table);
}
