import { type Command, Option } from "commander";
import { refuseBadEdits } from "../../api/open/opened.js";
import { reopen } from "../../api/open/reopen.js";
import { detailsOf, type Listeners, type Randomized } from "../../api/result.js";
import { type FailedSeed, type Outcome, outcomeOf } from "../../api/roll/series.js";
import { errorOf, type Problem, RandomizerError } from "../../model/errors.js";
import { type Roll, STAY_REASONS, type StayReason } from "../../model/roll.js";
import { seedSeries } from "../../model/seed.js";
import { guaranteesGivenUp, type Settings } from "../../model/settings/settings.js";
import { outcomesOf } from "../../node/series/index.js";
import { prepareDelivery, type WrittenSeed } from "../delivery.js";
import {
  addGameOptions,
  addOutputOptions,
  addSetOption,
  addTableArgument,
  type OutputFlags,
  OWN_GAME_HELP,
  OWN_SET_HELP,
  wholeNumber,
} from "../flags.js";
import { readRequest, type SeedRequest } from "../inputs.js";
import { asFailure, printProblems, unblockField, warn, warningsSoFar } from "../problems.js";
import { seriesProgress } from "../progress.js";
import { addSettingsOptions } from "../settings-options.js";
import { print, printJson } from "../terminal.js";
import { count, describeSettings } from "../text/phrases.js";
import { printCard, printComparison } from "../text/seed-table.js";
import { printSummary } from "../text/summary.js";
import { laterOfRolled, warnOfLater } from "../versions.js";

const MOST_SEEDS = 1000;
const SHOWN_FAULTS = 8;

export const commands = { generate: defineGenerate, open: defineOpen };

function defineGenerate(command: Command): void {
  const code = new Option("--code <code>", "open the seed that a share code or a link holds");
  const countHelp = "roll this many seeds, counting on from --seed, with a line of figures for each";
  addSetOption(command.option("--seed <text>", "any text (default: a fresh number)"));
  addOutputOptions(command)
    .addOption(code.conflicts(["seed", "count"]))
    .option("--count <n>", countHelp, wholeNumber(1, MOST_SEEDS))
    .option("--go-back", "write the seed as it first was, although a rerolled or ported version lies there");
  addGameOptions(command, "randomize whatever is enabled in your Factorio", "install", "mod-list", "names");
  const settings = addSettingsOptions(command);
  command.action(async (flags: OutputFlags) => writeSeeds(await readRequest(flags, settings), flags));
}

function defineOpen(command: Command): void {
  addOutputOptions(addTableArgument(command).option("--recipes <set>", OWN_SET_HELP));
  addGameOptions(command, OWN_GAME_HELP, "install", "names");
  command.action(async (table: string, flags: OutputFlags) =>
    writeSeeds(await readRequest({ ...flags, table }), flags),
  );
}

/** Rolls or opens each seed of a request, writes its files and tells of it. One seed's failure does not end a series. */
async function writeSeeds(request: SeedRequest, flags: OutputFlags): Promise<void> {
  const { set, game, stored } = request;
  if (stored) refuseBadEdits(stored);
  const { folders, deliver } = await prepareDelivery(game, flags, stored);
  const [seeds, isSeries] = [seedSeries(request.seed, flags.count ?? 1), flags.count !== undefined];
  const written: WrittenSeed[] = [];
  const failures = new Map<string, RandomizerError>();
  // In a series these name their seed, and wait until the table is whole.
  const shortfalls: Problem[] = [];
  const waits = ({ code }: Problem): boolean => isSeries && (code === "off-balance" || code === "unchecked");
  let last: Roll | undefined;

  async function write(first: Randomized): Promise<void> {
    const { table } = detailsOf(first);
    const later = await (stored ? warnOfLater(table, folders) : laterOfRolled(table, folders, flags));
    const result = later ? await reopen(set, later) : first;
    last = detailsOf(result).roll;
    warn(...idleWarning(last));
    const one = await deliver(result);
    written.push(one);
    shortfalls.push(...result.warnings.filter(waits).map((warning) => ofSeed(warning, one.seed)));
    if (flags.json) return;
    if (isSeries) printCard(one, seeds);
    else printSummary(detailsOf(result), one, flags.spoiler);
  }

  if (isSeries && !flags.json) {
    print(`${count(seeds.length, "seed")} of ${game.name}`, "bold");
    print([...describeSettings(request.settings), ""]);
  }
  for await (const outcome of outcomesFor(request, seeds, (warning) => waits(warning) || warn(warning))) {
    if ("error" in outcome) failures.set(outcome.seed, rejectionOf(outcome, request.settings));
    else {
      await write(outcome).catch((error) => {
        if (error?.code !== "zip-exists") throw error;
        failures.set(outcome.seed, error);
      });
    }
  }
  const [failure] = failures.values();
  if (!last || written.length === 0) throw failure;
  if (isSeries && !flags.json) printComparison(seeds, written, failures, last);
  warn(...shortfalls);
  printProblems([...failures].map(([seed, { problems }]) => ofSeed(problems[0], seed)));
  if (failure) process.exitCode = 1;
  if (!flags.json) return;
  // A roll adds what it assumed to the settings.
  const [{ original, settings }, warnings] = [last, warningsSoFar()];
  printJson({
    ...written[0],
    files: written.flatMap(({ files }) => files),
    ...{ set: original.name, settings, assumed: settings.assumed, givesUp: guaranteesGivenUp(settings), warnings },
    ...unblockField(warnings),
    ...(isSeries && { runs: written, failed: [...failures].map(([seed, { problems }]) => ({ seed, problems })) }),
    ...(failure && { error: { code: failure.code, message: failure.message }, problems: failure.problems }),
  });
}

function outcomesFor(
  { set, seed, stated, result }: SeedRequest,
  seeds: string[],
  onWarning: Listeners["onWarning"],
): AsyncIterable<Outcome> | Outcome[] {
  if (seeds.length > 1) return outcomesOf(set, seeds, stated, { onProgress: seriesProgress(), onWarning });
  return [outcomeOf(seed, () => result(onWarning))];
}

/** A mod that changes nothing is sound, but hardly what was wanted. */
function idleWarning({ seed, original, game, decisions }: Roll): Problem[] {
  if ([...game.recipes].some(([name, recipe]) => recipe !== original.recipes.get(name))) return [];
  const counts = new Map<StayReason, number>();
  for (const decision of decisions.values()) {
    if (decision.kind === "stayed") counts.set(decision.reason, (counts.get(decision.reason) ?? 0) + 1);
  }
  const [commonest] = [...counts].sort(([, a], [, b]) => b - a);
  const hint = commonest
    ? `Most often a recipe stays because ${STAY_REASONS[commonest[0]]}.`
    : "The set has no recipes.";
  return [{ code: "nothing-changed", severity: "warning", message: `seed ${seed} changes no recipe`, hint }];
}

/** A problem among those of many seeds. A warning drops its hint to try another. */
function ofSeed({ hint, ...problem }: Problem, seed: string): Problem {
  return { ...problem, message: `seed ${seed}: ${problem.message}`, ...(problem.severity === "error" && { hint }) };
}

/**
 * Why one seed gave no result. Throws what would stop every other seed too, as bad input and a blocked game do. One
 * recipe that locks the game takes hundreds with it, so a few of those and where to look serve better than all.
 */
function rejectionOf({ seed, error }: FailedSeed, { fixed }: Settings): RandomizerError {
  if (!(error instanceof RandomizerError)) return asFailure(error);
  if (error.kind !== "unmet" || error.code === "start-blocked") throw error;
  const { problems } = error;
  const [names, more] = [Object.keys(fixed), problems.length - SHOWN_FAULTS];
  const message = `seed ${seed} was not written, for the reasons above${more > 0 ? ` and ${more} more` : ""}`;
  const hint =
    names.length > 0 ? `Look at the fixed recipes first: ${names.join(", ")}.` : "Try another seed, or other settings.";
  return new RandomizerError("unmet", [...problems.slice(0, SHOWN_FAULTS), errorOf("rejected", message, hint)]);
}
