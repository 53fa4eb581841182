import { dirname } from "node:path";
import type { Command } from "commander";
import type { StoredSeed } from "../../api/open/source.js";
import { detailsOf, type Listeners } from "../../api/result.js";
import { port, tableToPort } from "../../api/revise/port.js";
import { type Rerolled, reroll } from "../../api/revise/reroll.js";
import { type Change, type ChangeReason, type Revised, type ToEmpty, toEmptyFor } from "../../api/revise/revision.js";
import { type RecipeSet, setOf } from "../../api/sets/sets.js";
import { readLayer } from "../../model/settings/resolve.js";
import { changedSince } from "../../table/compare.js";
import { modNameOf } from "../../table/name.js";
import type { Row, Table } from "../../table/table.js";
import { versionOf } from "../../table/version.js";
import { prepareDelivery } from "../delivery.js";
import {
  addGameOptions,
  addOutputOptions,
  addTableArgument,
  type OutputFlags,
  OWN_GAME_HELP,
  OWN_SET_HELP,
  repeated,
  setHelp,
} from "../flags.js";
import { loadSetOf, loadStored, namesSet } from "../inputs.js";
import { unblockField, warn, warningsSoFar } from "../problems.js";
import { rollProgress } from "../progress.js";
import { addSettingsOptions, merged } from "../settings-options.js";
import { print, printJson } from "../terminal.js";
import { count, describeCoverage, describeFiles, describeIdentity, shortfallLines, sum } from "../text/phrases.js";
import { laterToRevise, versionsOf } from "../versions.js";

const SHOWN = 12;

type RerollFlags = OutputFlags & Partial<Record<"ban" | "fixed" | "restore", string[]>>;
type Revision = Revised & Partial<Rerolled>;
type Revise = (set: RecipeSet, table: StoredSeed, after: string | undefined, listeners: Listeners) => Promise<Revision>;

const MANY = "(may be repeated)";
const GO_BACK_HELP = "start from this very version, although a later one is known";
const HEADINGS: Record<ChangeReason, string> = {
  rerolled: "Rolled anew",
  fixed: "Fixed",
  restored: "Put back as the original game has them",
  broken: "Rolled anew, as they no longer held",
  patched: "Changed with the game's own recipe",
  renamed: "With new names from the game",
  new: "New to this seed",
  recycling: "Recycling that follows",
};

export const commands = { reroll: defineReroll, port: definePort };

function defineReroll(command: Command): void {
  addTableArgument(command)
    .argument("[recipe...]", "the recipes to roll anew, by name or glob; with none, those that --ban concerns")
    .option("--recipes <set>", OWN_SET_HELP)
    .option("--restore <recipe>", `put a recipe back as the original game has it, by name or glob ${MANY}`, repeated)
    .option("--ban <glob>", `goods that they must not take ${MANY}`, repeated)
    .option("--fixed <recipe>", `a recipe written by hand, such as 'radar: pipe=4 + stone=2' ${MANY}`, repeated)
    .option("--go-back", GO_BACK_HELP);
  addGameOptions(addOutputOptions(command), OWN_GAME_HELP, "install", "names");
  command.action((given: string, names: string[], flags: RerollFlags) => {
    const layers = (["ban", "fixed"] as const).flatMap((key) =>
      (flags[key] ?? []).map((value) => readLayer([[`--${key}`, value]])),
    );
    const options = { ...merged(layers), restore: flags.restore };
    return revise(given, flags, (set, table, after, listeners) =>
      reroll(set, table, names, { ...options, after }, listeners),
    );
  });
}

function definePort(command: Command): void {
  addTableArgument(command)
    .option("--recipes <set>", `the game to carry it to: ${setHelp()} (default: its own, which mends any faults)`)
    .option("--go-back", GO_BACK_HELP);
  addOutputOptions(command);
  addGameOptions(command, "carry it to whatever is enabled in your Factorio", "install", "mod-list", "names");
  const settings = addSettingsOptions(command, "Start");
  command.action(async (given: string, flags: OutputFlags) => {
    const stated = await settings.stated();
    await revise(given, flags, (set, table, after, listeners) => port(set, table, { ...stated, after }, listeners));
  });
}

async function revise(given: string, flags: OutputFlags, job: Revise): Promise<void> {
  const stored = await loadStored(given, flags);
  const named = await loadSetOf(flags, stored);
  warn(...named.warnings);
  const delivery = await prepareDelivery(named.game, flags, stored);
  const table = await tableToPort(stored, named);
  const folders = [...delivery.folders, ...(stored.file === undefined ? [] : [dirname(stored.file)])];
  const { later, abandoned } = await laterToRevise({ ...stored, table }, named.game, folders, flags);
  const loaded = later && !namesSet(flags) ? await loadSetOf(flags, later) : named;
  // A code is opened only once, since one of an earlier release takes seconds.
  const start = later ?? (stored.table ? stored : { ...stored, table, tableIn: () => table });
  const after = versionsOf(modNameOf(table), folders)[0]?.version;
  const result = await job(setOf(loaded), start, after, { onProgress: rollProgress(), onWarning: warn });

  const written = await delivery.deliver(result);
  const { version, changes, removed, unchanged, failedBefore } = result;
  const toEmpty = toEmptyFor(result, abandoned);
  const { roll, faults, table: revised } = detailsOf(result);
  const [set, earlier, warnings] = [roll.original.name, start.table ?? table, warningsSoFar()];
  if (flags.json) {
    const [from, changed] = [versionOf(earlier), changedSince(table, revised)];
    const revision = { version, from, changed, changes, removed, unchanged, failedBefore, toEmpty };
    return printJson({ ...written, set, ...revision, warnings, ...unblockField(warnings) });
  }
  const total = `${changes.length} of ${count(roll.game.recipes.size, "recipe")} changed`;
  print(`Seed ${result.seed} of ${set}, version ${version}: ${total}`, "bold");
  print([describeCoverage(roll.verified, faults), ...shortfallLines(roll.checks, failedBefore)]);
  print(describeChanges(result, earlier, toEmpty, written.spoilers));
  print(["", ...describeIdentity(written, !flags.spoiler), "", ...describeFiles(written)]);
}

function describeChanges(result: Revision, earlier: Table, toEmpty: readonly ToEmpty[], spoiler: boolean): string[] {
  const { recipes } = detailsOf(result).table;
  const lines = ({ recipe, reason, was }: Change): string[] => {
    const title = `  ${recipe}${was === undefined ? "" : `, which was ${was}`}`;
    const [old, row] = [earlier.recipes.get(was ?? recipe), recipes.get(recipe) as Row];
    if (!spoiler || reason === "recycling" || reason === "renamed") return [title];
    return [title, ...(old ? [`    was  ${recipeLine(old)}`] : []), `    now  ${recipeLine(row)}`];
  };
  const named = (name: string): string[] => [`  ${name}`];
  const emptied = toEmpty.map(({ recipe, machines, goods }) =>
    named(`${machines.join(" or ")} making ${recipe}${spoiler ? `: ${goods.join(", ")}` : ""}`),
  );
  return [
    ...Object.entries(HEADINGS).flatMap(([reason, heading]) =>
      section(heading, result.changes.filter((change) => change.reason === reason).map(lines)),
    ),
    ...section("Left as they were, with no other answer", result.unchanged?.map(named)),
    ...section("Gone from the game", result.removed.map(named)),
    // No file lists these, and the command would make yet another version if it were run again.
    ...section(
      "Empty these machines in your save first, or the game deletes what they no longer take",
      emptied,
      Infinity,
    ),
  ];
}

function section(heading: string, entries: string[][] = [], most = SHOWN): string[] {
  const more = entries.length > most ? [`  and ${entries.length - most} more`] : [];
  return entries.length === 0 ? [] : ["", `${heading} (${entries.length})`, ...entries.slice(0, most).flat(), ...more];
}

function recipeLine({ ingredients, results, time }: Row): string {
  const figure = (value: number): string => String(Number(value.toPrecision(6)));
  return `${sum(results, figure)} <- ${sum(ingredients, figure)}, in ${figure(time)} s`;
}
