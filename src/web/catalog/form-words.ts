import type { Problem } from "../../model/errors.js";
import { SETTINGS } from "../../model/settings/settings.js";

export const SHEET_LABELS = { column: "Columns", "factorio-version": "Factorio version", mod: "Mods" };

const LABELS = new Map([...SETTINGS.map(({ name, label }) => [name, label] as const), ...Object.entries(SHEET_LABELS)]);

/** A flag anywhere, or a setting's bare name where it heads a message, as in `keep: ` and `fixed radar: `. */
const SETTING = /(?<![\w"-])--([a-z-]+)|^[a-z-]+(?=(?: \S+)?: )/g;

/** A command of ours, or a flag that is left over and is not the game's own. */
const TERMINAL = /\brandomize [a-z]|(?<![\w"-]|factorio )--[a-z]/;

/**
 * A problem that names the form's fields in place of the command line's flags. A sentence of its hint that is only for
 * the command line is left out, so hints keep such advice in sentences of its own.
 */
export function inFormWords(problem: Problem): Problem {
  const reword = (text: string): string =>
    text
      .replace(/--column "(.*?)"/g, "$1 under --column")
      .replace(SETTING, (match, flag = match) => (LABELS.has(flag) ? `“${LABELS.get(flag)}”` : match));
  const sentences = reword(problem.hint ?? "").split(/(?<=[.?] )/);
  const hint = sentences.filter((sentence) => !TERMINAL.test(sentence)).join("");
  return { ...problem, message: reword(problem.message), hint: hint.trimEnd() || undefined };
}
