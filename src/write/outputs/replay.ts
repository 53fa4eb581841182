import { verify } from "../../engine/verify/verify.js";
import type { Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import type { Coverage } from "../../model/roll.js";
import { DEFAULT_SETTINGS } from "../../model/settings/settings.js";
import { applyTable, type Table } from "../index.js";
import { fingerprint } from "../share/index.js";

export interface Replay {
  faults: Problem[];
  warnings: Problem[];
  coverage: Coverage;
}

/** Verifies a table against its set, under the table's own settings. `file` names the table in messages. */
export function replay(original: Game, table: Table, file?: string): Replay {
  const game = applyTable(original, table, file);
  const { faults, coverage } = verify(original, game, table.settings ?? DEFAULT_SETTINGS);
  const isOther = table.set !== undefined && table.set.fingerprint !== fingerprint(original);
  const message = `the table was made from ${table.set?.name}, which differs from this ${original.name} in more than its name`;
  const warnings: Problem[] = isOther ? [{ code: "other-set", severity: "warning", message, file }] : [];
  return { faults: faults.map((fault) => (file === undefined ? fault : { file, ...fault })), warnings, coverage };
}
