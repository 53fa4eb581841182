import { assumptionsOf } from "../../engine/logic/warnings.js";
import { type Problem, RandomizerError } from "../../model/errors.js";
import { type StartSettings, withStart } from "../../model/start.js";
import type { LoadedGame } from "../../read/loaded.js";
import { ProblemList } from "../../read/problems.js";
import { diagnose } from "../unblock/index.js";
import { type Finding, findingsOf } from "./findings.js";

/**
 * The warnings about how a game plays, each at the line that it is about, beside those that reading it gave.
 * Unless `all` are asked for, it leaves out what the author of the file cannot or need not act on.
 */
export async function checkGame(loaded: LoadedGame, { all = false } = {}): Promise<Problem[]> {
  const { game, foundation, locate, file } = loaded;
  const problems = new ProblemList(file ?? game.name, all ? Infinity : undefined);
  const inherited = new Set(foundation && !all ? findingsOf(foundation).map(keyOf) : []);
  let following = 0;
  for (const finding of findingsOf(game)) {
    const { code, section, names, message, hint, secondary, usual } = finding;
    const position = names.map((name) => locate?.(section, name)).find(Boolean);
    if (!all && (usual || inherited.has(keyOf(finding)) || (code === "early-unlock" && (!locate || loaded.treeless))))
      continue;
    if (!all && secondary && !position) following++;
    else problems.warn(code, () => ({ message, hint: hint(), file, ...position }));
  }
  if (locate) await checkFormulas(loaded, problems);
  const warnings = [...loaded.warnings, ...problems.all()];
  if (following === 0) return warnings;
  const message = `${following} more recipes and technologies wait behind the technologies that are out of reach`;
  return [...warnings, { code: "more-problems", severity: "warning", message, hint: "check --all lists them.", file }];
}

/** As `checkGame` under what a script hands out, and last what would get a blocked game going. */
export async function checkWithCure(loaded: LoadedGame, start: StartSettings, all?: boolean): Promise<Problem[]> {
  const problems = await checkGame({ ...loaded, game: withStart(loaded.game, start) }, { all });
  // What a set inherits is not among its problems, and blocks it all the same.
  const mayBeBlocked = loaded.foundation || problems.some(({ code }) => code.startsWith("unreachable-"));
  const block = mayBeBlocked ? diagnose(loaded.game, start) : undefined;
  const found = [...assumptionsOf(loaded.game), ...(block ? [block] : [])];
  return [...problems, ...found.map((problem) => ({ ...problem, file: loaded.file }))];
}

function keyOf({ code, names }: Finding): string {
  return JSON.stringify([code, ...names.toSorted()]);
}

async function checkFormulas({ game, locate }: LoadedGame, problems: ProblemList): Promise<void> {
  for (const technology of game.technologies.values()) {
    const position = technology.formula === undefined ? undefined : locate?.("technologies", technology.name);
    if (!position) continue;
    // Only a set that writes a formula pays for loading mathjs.
    const { firstLevel, LevelPricer } = await import("../plan/levels.js");
    try {
      new LevelPricer().cost(technology, firstLevel(technology), firstLevel(technology));
    } catch (error) {
      if (!(error instanceof RandomizerError)) throw error;
      const [{ message, hint }] = error.problems;
      problems.warn("bad-formula", () => ({ message, hint, ...position }));
    }
  }
}
