/**
 * A set's fingerprint covers its recipes as a table lists them, and nothing else of the model. So a reader may learn
 * new things about a set, and the set's codes still open. Stored codes rely on every line here.
 */
import type { FactorioVersion, Game } from "../model/game.js";
import { flatRow, hexDigest } from "./name.js";
import { inOrder, isNamedRecycling, type Row, type Rows, rowsOf } from "./table.js";

const FINGERPRINT_BYTES = 6;
const DIGITS = 12;

const known = new WeakMap<Game, string>();

export function fingerprint(game: Game): string {
  const result = known.get(game) ?? fingerprintOfRows(rowsOf(game), game.factorio?.version);
  known.set(game, result);
  return result;
}

export function fingerprintOfRows(original: Rows, version: FactorioVersion | undefined): string {
  const rows = coveredRows(original).map(([name, row]) => [name, flatRow(row)]);
  const text = JSON.stringify([version, rows], (_, value) => (typeof value === "number" ? numberText(value) : value));
  return hexDigest(text, FINGERPRINT_BYTES);
}

/** The recipes that the fingerprint vouches for, by name. Those with no ingredients are the game's placeholders. */
export function coveredRows(original: Rows): [name: string, row: Row][] {
  return inOrder(original).filter(([name, { ingredients }]) => ingredients.size > 0 && !isNamedRecycling(name));
}

/** A number without the noise that printing and binary arithmetic leave in its last digits. */
export function numberText(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS)));
}
