/** A seed goes on from the latest version that is known, unless the player asks for another. */

import { join } from "node:path";
import type { StoredSeed } from "../api/open/source.js";
import { tableInFile } from "../api/open/written.js";
import { unmet } from "../model/errors.js";
import type { Game } from "../model/game.js";
import { contentsAt, namesIn } from "../node/files.js";
import { NODE } from "../node/platform.js";
import { isEdited, modNameOf } from "../table/name.js";
import type { FullTable, Table } from "../table/table.js";
import { compareVersions, isLaterRevision, isModVersion, versionOf } from "../table/version.js";
import type { Flags } from "./flags.js";
import { loadStored } from "./inputs.js";
import { warn } from "./problems.js";

interface VersionFile {
  file: string;
  version: string;
}

/** A mod's zips, the tables that are kept by version, and its last table. The latest comes first. */
export function versionsOf(name: string, folders: readonly string[]): VersionFile[] {
  const found: VersionFile[] = [];
  for (const folder of new Set(folders)) {
    for (const entry of namesIn(folder)) {
      const file = join(folder, entry);
      const [, mod, version = ""] = /^(.*)_([\d.]+)\.(?:zip|json)$/.exec(entry) ?? [];
      if (mod === name && isModVersion(version)) found.push({ file, version });
      const stated = entry === `${name}.json` && /^ {2}"version": "(.*)",$/m.exec(String(contentsAt(file)))?.[1];
      if (stated && isModVersion(stated)) found.push({ file, version: stated });
    }
  }
  return found.sort((a, b) => compareVersions(b.version, a.version));
}

/** The latest of them that came from a reroll or a port after `table`, and that `fits`. */
async function laterThan(
  table: Table,
  versions: VersionFile[],
  fits: (later: Table) => boolean = () => true,
): Promise<(VersionFile & { table: Table }) | undefined> {
  for (const { file, version } of versions.filter(({ version }) => isLaterRevision(version, versionOf(table)))) {
    const bytes = contentsAt(file);
    const later = bytes && (await tableInFile(NODE, { fileName: file, bytes }));
    if (later && !isEdited(later) && fits(later)) return { file, version, table: later };
  }
  return undefined;
}

/** For a command that was given one version, and so writes that one. */
export async function warnOfLater(table: FullTable, folders: string[]): Promise<void> {
  const later = await laterThan(table, versionsOf(table.name, folders));
  if (later) warnOfLeaving(later, table);
}

/** The version to take in place of a seed that was rolled again, if it has been rerolled since. */
export async function laterOfRolled(
  table: FullTable,
  folders: string[],
  flags: Flags,
): Promise<StoredSeed | undefined> {
  const later = flags.goBack ? undefined : await laterThan(table, versionsOf(table.name, folders));
  if (!later) return undefined;
  if (later.table.set?.fingerprint === table.set.fingerprint) return goOnFrom(later, table);
  if (!flags.install) return warnOfLeaving(later, table);
  const message = `is this seed, ported to ${later.table.set?.name}, so ${table.version} was not installed`;
  const hint = "To install that version, give this file to randomize rebuild. To go back, add --go-back.";
  throw unmet("later-version", message, { file: later.file, hint });
}

/** The `later` version that a reroll or a port for `game` starts from in place of `table`, or else leaves behind. */
export async function laterToRevise(
  { table, file }: { table: Table; file?: string },
  game: Game,
  folders: string[],
  { goBack }: Flags,
): Promise<{ later?: StoredSeed; abandoned?: Table }> {
  // A port to another version of the game is a playthrough of its own.
  const fits = ({ factorio }: Table): boolean =>
    [table.factorio?.version, game.factorio?.version].includes(factorio?.version);
  const later = await laterThan(table, versionsOf(modNameOf(table), folders), fits);
  if (later && !goBack) return { later: await goOnFrom(later, table) };
  if (later) {
    warnOfLeaving(later, table);
    return { abandoned: later.table };
  }
  // An edited table has a name of its own. Either its edits or the changes made under its old name would be lost.
  const rival = isEdited(table) && !goBack && (await laterThan(table, versionsOf(table.name ?? "", folders), fits));
  if (!rival) return {};
  const message = `holds edits to version ${versionOf(table)}, and this seed has reached ${rival.version}`;
  const hint = `Make them in the table that randomize open ${rival.file} writes. To drop that version's changes, add --go-back.`;
  throw unmet("later-version", message, { file, hint });
}

function goOnFrom({ file, version }: VersionFile, earlier: Table): Promise<StoredSeed> {
  const message = `is version ${version} of this seed, so it is taken in place of ${versionOf(earlier)}`;
  const hint = `For ${versionOf(earlier)} itself, add --go-back.`;
  warn({ code: "later-version", severity: "warning", message, file, hint });
  return loadStored(file);
}

function warnOfLeaving({ file, version }: VersionFile, earlier: Table): undefined {
  const message = `is version ${version} of this seed, and ${versionOf(earlier)} has none of its changes`;
  warn({ code: "later-version", severity: "warning", message, file });
}
