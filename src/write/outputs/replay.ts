import { verify } from "../../engine/verify/verify.js";
import type { Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Coverage } from "../../model/roll.js";
import { DEFAULT_SETTINGS } from "../../model/settings/settings.js";
import { applyTable, type Table } from "../index.js";
import { rowFaults } from "../row-faults.js";
import { fingerprint } from "../share/index.js";
import { factsOf, rowsOf } from "../table.js";

export interface Replay {
  faults: Problem[];
  warnings: Problem[];
  coverage: Coverage;
}

/** Verifies a table against its set, under the table's own settings. `file` names the table in messages. */
export function replay(original: Game, table: Table, file?: string): Replay {
  const game = applyTable(original, table, file);
  const { faults: played, coverage } = verify(original, game, table.settings ?? DEFAULT_SETTINGS);
  const written = rowFaults(table.recipes, rowsOf(original), factsOf(original));
  // What cannot load is told once, in the words that `rebuild` uses too.
  const faults = [...written, ...played.filter(({ code }) => written.length === 0 || code !== "unloadable")];
  const isOther = Boolean(table.set?.fingerprint) && table.set?.fingerprint !== fingerprint(original);
  const [made, given] = [
    titled(table.set?.name, table.factorio?.patch),
    titled(original.name, original.factorio?.patch),
  ];
  const message = `the table was made from ${made}, which differs from this ${given} in more than its name`;
  const warnings: Problem[] = isOther ? [{ code: "other-set", severity: "warning", message, file }] : [];
  return { faults: faults.map((fault) => (file === undefined ? fault : { file, ...fault })), warnings, coverage };
}

function titled(set: string | undefined, patch: string | undefined): string {
  return patch === undefined ? `${set}` : `${set} (Factorio ${patch})`;
}
