/**
 * Generator 1, as released. The frozen file reads the set, chooses the recipes and writes the code, the table and the
 * zip. Today's engine only judges the result and supplies its figures.
 */
import { assess, type Yardstick, yardstickOf } from "../engine/verify/assess.js";
import { badInput, type Problem, RandomizerError } from "../model/errors.js";
import type { Game, Recipe } from "../model/game.js";
import { type Decision, KEEP_REASONS, type Progress, type Roll, STAY_REASONS } from "../model/roll.js";
import { SETTINGS } from "../model/settings/definitions.js";
import type { Layer } from "../model/settings/resolve.js";
import type { Settings } from "../model/settings/settings.js";
import type { NamedBytes } from "../read/loaded.js";
import type { Outputs } from "../write/outputs/index.js";
import { decodeCode } from "../write/share/code.js";
import { BASELINE } from "../write/share/format.js";
import * as frozen from "./frozen.js";

const SHOWN_FAULTS = 5;
const NEWER = "Leave out --generator 1 to roll with the newest generator.";

/** What is needed of a loaded set. */
export interface Original {
  game: Game;
  /** The set, then what it extends, and so on: files, and perhaps a built-in name at the end. */
  source: readonly (string | NamedBytes)[];
  /** The built-in set with the same contents, if there is one. */
  alike?: string;
  /** The name and the mods, where they come from the player's game and not from the set. */
  declared?: { name: string; mods: string[] };
}

/** Stated settings over the release's defaults and presets, in today's terms. */
export function settingsOf(layers: readonly Layer[]): Settings {
  const shared = { seed: "1", set: "", fingerprint: "0".repeat(12), mods: [], generator: 1 };
  // A code is the one form of released settings that today's program must always read.
  return decodeCode(translated(() => frozen.encodeCode({ ...shared, settings: releasedSettings(layers) }))).settings;
}

function releasedSettings(layers: readonly Layer[]): frozen.Settings {
  const known = { preset: true, ...frozen.resolveSettings() };
  const read = (layer: Layer): frozen.Settings => {
    const entries = Object.entries(layer).filter(([key, value]) => {
      if (key in known) return true;
      if (JSON.stringify(value) === JSON.stringify(BASELINE[key as keyof Settings])) return false;
      const name = SETTINGS.find((setting) => setting.key === key)?.name ?? key;
      throw badInput("not-in-generator", `generator 1 has no setting ${name}`, { hint: NEWER });
    });
    return translated(() => frozen.readLayer(entries), "generator 1 does not take this");
  };
  return frozen.resolveSettings(...layers.map(read));
}

/** The fingerprint that the release gave the set; undefined where it could not read it. */
export function fingerprintOf(original: Original): string | undefined {
  try {
    return frozen.fingerprint(releasedGame(original));
  } catch (error) {
    if (error instanceof RandomizerError) return undefined;
    throw error;
  }
}

function releasedGame({ game, source, alike }: Original): frozen.Game {
  try {
    return translated(() => frozen.readGame(source), "generator 1 cannot read this");
  } catch (error) {
    if (alike === undefined) throw error;
    // A copy of a built-in set's file has keys that came later, and is still the same game.
    return relabelled(frozen.readGame([alike]), game.name, game.factorio?.mods);
  }
}

function relabelled<G extends frozen.Game>(game: G, name: string, mods: string[] = []): G {
  return { ...game, name, ...(game.factorio && { factorio: { ...game.factorio, mods } }) };
}

/** Analyses the game once, for any number of seeds. `settings` are those of the code or the layers, in today's terms. */
export function prepare(
  original: Original,
  { code, layers, settings }: { code?: string; layers: readonly Layer[]; settings: Settings },
  progress?: Progress,
): (seed: string, progress?: Progress) => Outputs {
  const { declared } = original;
  const read = releasedGame(original);
  const shared = code === undefined ? undefined : translated(() => frozen.decodeCode(code));
  const own = declared ? relabelled(read, declared.name, declared.mods) : read;
  const released = shared ? translated(() => frozen.gameForCode(shared, read)).game : own;
  const analysis = translated(() => frozen.analyse(released, shared?.settings ?? releasedSettings(layers), progress));
  const today = relabelled(original.game, released.name, released.factorio?.mods);
  const yardstick = yardstickOf(today, settings, progress);
  return (seed, progress) => {
    const rolled = translated(() => frozen.roll(analysis, seed, progress));
    const { code, hash, table, mod } = translated(() => frozen.outputsOf(rolled));
    return { code, hash, table: table as Outputs["table"], mod, roll: judged(rolled, yardstick, seed, progress) };
  };
}

/** The released recipes in today's game, with what today's verifier makes of them. */
function judged(rolled: frozen.Roll, yardstick: Yardstick, seed: string, progress?: Progress): Roll {
  const { game: original, settings } = yardstick.baseline;
  const recipes = new Map<string, Recipe>();
  const decisions = new Map<string, Decision>();
  for (const [name, recipe] of original.recipes) {
    const [before, after] = [rolled.original.recipes.get(name), rolled.game.recipes.get(name)];
    recipes.set(name, after && after !== before ? rewritten(recipe, after) : recipe);
    decisions.set(name, decisionOf(rolled.decisions.get(name)));
  }
  const game = { ...original, recipes };
  const { faults, warnings, ...figures } = assess(yardstick, game, progress);
  // It never aimed at today's criteria, so a shortfall in one is no news.
  const unchecked = warnings.filter(({ code }) => code === "unchecked");
  const all = [...(rolled as unknown as Roll).warnings, ...warningsOf(faults), ...unchecked];
  return { seed, settings, original, game, decisions, ...figures, warnings: all };
}

function rewritten(recipe: Recipe, { ingredients, results, time }: frozen.Recipe): Recipe {
  const withUnboosted = results.map((result, position) => {
    const old = recipe.results[position];
    if (old?.good !== result.good || !old.unboosted) return result;
    return { ...result, unboosted: (old.unboosted * result.amount) / old.amount };
  });
  return { ...recipe, ingredients, results: withUnboosted, time };
}

/** A reason that today's engine no longer has reads as the nearest that it does. */
function decisionOf(decision: frozen.Decision = { kind: "stayed", reason: "recycling" }): Decision {
  if (decision.kind === "stayed" && !(decision.reason in STAY_REASONS)) return { kind: "stayed", reason: "no-fit" };
  if (decision.kind !== "rolled") return decision as Decision;
  return { ...decision, kept: decision.kept.filter(({ reason }) => reason in KEEP_REASONS) } as Decision;
}

function warningsOf(faults: Problem[]): Problem[] {
  const shown = faults.slice(0, SHOWN_FAULTS);
  const more = faults.length > shown.length ? `randomize verify lists all ${faults.length} faults. ` : "";
  return shown.map((fault, position) => ({
    code: "released-fault",
    severity: "warning",
    message: `generator 1 missed a fault in this seed (${fault.code}): ${fault.message}`,
    ...(position === shown.length - 1 && { hint: `${more}It is written as it was released; randomize port mends it.` }),
  }));
}

/** The frozen file has an error class of its own. With `lacking`, its refusal means that the input is too new for it. */
function translated<T>(work: () => T, lacking?: string): T {
  try {
    return work();
  } catch (error) {
    const { name, kind, problems } = error as RandomizerError;
    if (name !== "RandomizerError") throw error;
    if (lacking === undefined) throw new RandomizerError(kind, problems);
    const { message, file, line, column } = problems.find(({ severity }) => severity === "error") ?? problems[0];
    throw badInput("not-in-generator", `${lacking}: ${message}`, { file, line, column, hint: NEWER });
  }
}
