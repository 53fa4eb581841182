import { type Command, Option } from "commander";
import { factoryIn } from "../../api/ask/factory.js";
import { detailsOf } from "../../api/result.js";
import { badInput, type Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { numberHint } from "../../model/scalars.js";
import type { Amounts } from "../../query/explain/index.js";
import {
  beltsFor,
  type Comparison,
  checkRequest,
  type Factory,
  type FactoryRequest,
  type FactorySite,
  parseRate,
  splitPlace,
} from "../../query/factory/index.js";
import {
  busyText,
  type FactoryRow,
  jobOf,
  loadOf,
  machinesLike,
  partsOf,
  powerText,
  rowsOf,
  unshipped,
} from "../../query/factory/table.js";
import { addSeedOptions, addSetOption, type Flags, repeated, splitNames } from "../flags.js";
import { namesSeed, readRequest, resultToShow, type SeedRequest, warnOfBlock } from "../inputs.js";
import { warn } from "../problems.js";
import { addSettingsOptions } from "../settings-options.js";
import { columns, print, printJson } from "../terminal.js";
import { change, count } from "../text/phrases.js";

type PassedOn = Pick<FactoryRequest, "place" | "suppliers" | "grid" | "fuel" | "module" | "belt">;
type Lists = Partial<Record<"known" | "bring" | "machine" | "without", string[]>>;
type FactoryFlags = Flags & PassedOn & Lists & { allResearch?: true; local?: true };

type TypedGoal = [good: string, rate: number];

export const commands = { factory: define };

function define(command: Command): void {
  const goalsHelp = "each as GOOD=PER_MINUTE, such as automation-science-pack=60; GOOD@PLACE=PER_MINUTE makes it there";
  const machineHelp = "use these where they can, or STEP=MACHINE for one step (default: the best researched)";
  addSeedOptions(addSetOption(command), "plan it in that seed, beside the original")
    .argument("<goals...>", goalsHelp)
    .option("--known <a,b>", "researched, with their prerequisites (default: the earliest that will do)", repeated)
    .addOption(new Option("--all-research", "everything is researched").conflicts("known"))
    .option("--place <name>", "the planet to make the goods on, or ship them to (default: the first that can, or home)")
    .option("--local", "bring nothing from other planets")
    .addOption(new Option("--suppliers", "plan the imports too, on the planets that they come from").conflicts("local"))
    .option("--bring <a,b>", "goods that you have from elsewhere, so that nothing is built for them", repeated)
    .option("--grid", "take power from the plants that you have")
    .option("--machine <a,b>", machineHelp, repeated)
    .option("--fuel <item>", "burn this in every machine that takes it (default: the cheapest)")
    .option("--without <a,b>", "recipes to do without", repeated)
    .option("--module <item>", "a productivity module, for every crafting machine that takes it")
    .option("--belt <item>", "the belt to count in (default: the fastest researched)");
  const settings = addSettingsOptions(command);
  command.action(async (goals: string[], flags: FactoryFlags) =>
    show(readGoals(goals), flags, await readRequest(flags, settings)),
  );
}

function show(goals: TypedGoal[], flags: FactoryFlags, source: SeedRequest): void {
  const { game, settings, stored } = source;
  const request = requestOf(game, goals, flags);
  // A slip in a name shows before the roll.
  checkRequest(game, request);
  const seed = namesSeed(flags) ? source.seed : undefined;
  if (seed === undefined) warnOfBlock(game, settings);
  const played = seed === undefined ? { game, settings } : (stored ?? detailsOf(resultToShow(source)).roll);
  const factory = factoryIn(played, request);
  warn(...idleMachines(request, factory));
  if (flags.json) printJson({ seed, ...factory });
  else print(factoryLines(game, factory, { seed, isEarliest: request.research === undefined }));
}

function readGoals(goals: string[]): TypedGoal[] {
  return goals.map((goal) => {
    const [, good, text] = /^(.+)=(.*)$/s.exec(goal) ?? [];
    if (good === undefined)
      throw badInput("usage", `${goal} has no rate`, { hint: `For 60 a minute, write ${goal}=60` });
    const rate = parseRate(text);
    if (rate === undefined) throw badInput("usage", `the rate in ${goal} is not a number`, { hint: numberHint(text) });
    return [good, rate];
  });
}

function placedGoals(game: Game, goals: TypedGoal[]): Pick<FactoryRequest, "goals" | "madeAt"> {
  const [rates, madeAt] = [new Map<string, number>(), new Map<string, string>()];
  for (const [text, rate] of goals) {
    const [good, place] = splitPlace(text, (name) => game.goods.has(name));
    if (rates.has(good)) throw badInput("usage", `${good} is named twice`);
    rates.set(good, rate);
    if (place !== undefined) madeAt.set(good, place);
  }
  return { goals: Object.fromEntries(rates), madeAt: Object.fromEntries(madeAt) };
}

function requestOf(game: Game, goals: TypedGoal[], flags: FactoryFlags): FactoryRequest {
  const { place, suppliers, grid, fuel, module, belt } = flags;
  const { known, allResearch, local, bring = [], machine = [], without = [] } = flags;
  const chosen = splitNames(machine, game.machines);
  const forOne = (text: string): boolean => text.includes("=") && !game.machines.has(text);
  const research = allResearch ? "all" : known && splitNames(known, game.technologies);
  return {
    ...placedGoals(game, goals),
    ...{ research, place, imports: !local, suppliers, grid, fuel, module, belt },
    bring: splitNames(bring, game.goods),
    machines: chosen.filter((text) => !forOne(text)),
    machineFor: Object.fromEntries(chosen.filter(forOne).map((text) => text.split(/=(?=[^=]*$)/))),
    without: splitNames(without, game.recipes),
  };
}

/** A flag that does nothing is more likely a slip than a wish. */
function idleMachines({ machines = [], machineFor = {} }: FactoryRequest, factory: Comparison): Problem[] {
  return [...new Set([...machines, ...Object.values(machineFor)])]
    .filter((name) => !rowsOf(factory).some(({ machine }) => machine === name))
    .map((name) => ({
      code: "machine-unused",
      severity: "warning",
      message: `${name} runs no step: it is not researched, does not work there, or fits none of the steps`,
    }));
}

interface About {
  seed?: string;
  isEarliest: boolean;
}

const figure = (value: number): string => String(Number(value >= 1000 ? value.toFixed(0) : value.toPrecision(3)));

function listed(amounts: Amounts): string {
  return Object.entries(amounts)
    .map(([name, amount]) => `${figure(amount)} ${name}`)
    .join(", ");
}

function factoryLines(game: Game, factory: Comparison, about: About): string[] {
  const { original, gathered, sites } = factory;
  const sections = [
    headingLines(game, factory, about),
    ...sites.map((site) => [
      ...(sites.length > 1 ? [`On ${site.place}:`] : []),
      ...rowLines(factory, site),
      ...utilityLines(factory, site),
    ]),
    rateLines("Raw resources", "resources", game, factory),
    gathered.length === 0 ? [] : [`Gathered by hand: ${gathered.join(", ")}`],
    rateLines("Brought in", "brought", game, factory),
    rateLines("Imports", "imports", game, factory),
    shipmentLines(factory),
    rateLines("Left over", "surplus", game, factory),
    starterLines(factory),
    comparedLines("To build:", partsOf(factory), original && partsOf(original), () => ""),
    about.seed !== undefined && !original ? ["The original game cannot make this there with this research."] : [],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

function headingLines(game: Game, factory: Factory, { seed, isEarliest }: About): string[] {
  const { goals, place, technologies, belt, module } = factory;
  const where = game.places.size > 1 ? ` on ${place}` : "";
  const earlier = new Set(technologies.flatMap((name) => game.technologies.get(name)?.prerequisites ?? []));
  const last = technologies.filter((name) => !earlier.has(name));
  const research = count(technologies.length, "technology", "technologies");
  const earliest = `${research}${last.length > 0 ? `, up to ${last.join(", ")}` : ""}`;
  return [
    `${listed(goals)} a minute${where}, in ${seed === undefined ? "" : `seed ${seed} of `}${game.name}`,
    ...unshipped(factory).map(([good, from]) => `Not shipped: ${good} stays on ${from}`),
    ...(game.technologies.size > 0 ? [`Research: ${isEarliest ? earliest : research}`] : []),
    ...(belt ? [`Belts: ${belt.name}, ${figure(belt.perMinute)} a minute`] : []),
    ...(module === undefined ? [] : [`Modules: ${module}, in every crafting machine that takes it`]),
  ];
}

function rowLines(factory: Comparison, { place }: FactorySite): string[] {
  const { original, belt } = factory;
  const rows = rowsOf(factory).filter((row) => row.place === place);
  if (rows.length === 0) return [];
  const busy = (machines: number | null | undefined): string => (machines ? busyText(machines) : "-");
  const machineOf = (row: FactoryRow): string => {
    const bonus = "productivity" in row && row.productivity > 0 ? ` +${figure(100 * row.productivity)}%` : "";
    return (row.machine ?? ("recipe" in row ? "by hand" : "-")) + bonus;
  };
  const table: [title: string, align: "l" | "r", cell: (row: FactoryRow) => string, isShown?: boolean][] = [
    ["Step", "l", jobOf],
    ["Build", "r", ({ built }) => String(built || "-")],
    ["Busy", "r", ({ machines }) => busy(machines)],
    ["Before", "r", (row) => busy(original && machinesLike(row, original)), original !== undefined],
    ["Machine", "l", machineOf],
    ["Belts", "r", ({ belts }) => (belts ? (belts < 0.01 ? "<0.01" : belts.toFixed(2)) : ""), belt !== undefined],
    ["A minute", "l", flowsOf],
  ];
  const shown = table.filter(([, , , isShown = true]) => isShown);
  const cells = [shown.map(([title]) => title), ...rows.map((row) => shown.map(([, , cell]) => cell(row)))];
  return columns(cells, shown.map(([, align]) => align).join(""));
}

function flowsOf(row: FactoryRow): string {
  const made = ["output" in row ? powerText(row.output) : "", listed(row.results), listed(row.burnt)];
  const [ingredients, fuel] = [listed(row.ingredients), listed(row.fuel)];
  return `${made.filter(Boolean).join(", ")}${ingredients && ` <- ${ingredients}`}${fuel && `; runs on ${fuel}`}`;
}

function utilityLines(factory: Comparison, site: FactorySite): string[] {
  const { original } = factory;
  const before = original?.sites.find(({ place }) => place === site.place);
  const line = (utility: "power" | "heat", title: string): string[] => {
    const source = site.fromOutside.includes(utility) ? ", from outside this plan" : "";
    const was = original && before ? ` (before ${powerText(loadOf(original, before, utility))})` : "";
    const load = loadOf(factory, site, utility);
    return load > 0 ? [`  ${title}: ${powerText(load)}${was}${source}`] : [];
  };
  const rockets = `  Rockets: ${figure(site.rockets)} a minute, of ${listed(site.rocketParts)}`;
  return [...line("power", "Power"), ...line("heat", "Heat"), ...(site.rockets > 0 ? [rockets] : [])];
}

function shipmentLines({ shipments }: Factory): string[] {
  const rows = shipments.map(({ good, from, to, amount, rockets }) => [
    good,
    figure(amount),
    `${from} -> ${to}`,
    rockets > 0 ? `${figure(rockets)} rockets` : "",
  ]);
  return rows.length === 0 ? [] : ["Shipped a minute:", ...columns(rows, "lrll")];
}

function starterLines({ starters, sites }: Factory): string[] {
  const where = (place: string): string => (sites.length > 1 ? `on ${place}` : "");
  const rows = starters.map(({ good, amount, place }) => [good, String(amount), where(place)]);
  for (const site of sites) if (site.needsPowerToStart) rows.push(["power", "some", where(site.place)]);
  return rows.length === 0 ? [] : ["To start its loops, put in at least:", ...columns(rows, "lrl")];
}

function rateLines(
  title: string,
  part: "resources" | "brought" | "imports" | "surplus",
  game: Game,
  factory: Comparison,
): string[] {
  const { belt, original } = factory;
  const beltsOf = (good: string, rate: number): string => {
    const belts = belt && beltsFor(game, { [good]: rate }, belt);
    return belts ? `${figure(belts)} ${belts === 1 ? "belt" : "belts"}` : "";
  };
  return comparedLines(`${title} a minute:`, factory[part], original?.[part], beltsOf);
}

function comparedLines(
  title: string,
  now: Amounts,
  was: Amounts | undefined,
  remark: (name: string, amount: number) => string,
): string[] {
  const [after, before] = [now, was ?? {}].map((amounts) => new Map(Object.entries(amounts)));
  const rows = [...new Set([...after.keys(), ...before.keys()])].map((name) => {
    const [amount, old] = [after.get(name) ?? 0, before.get(name) ?? 0];
    return [name, figure(amount), remark(name, amount), ...(was ? [`before ${figure(old)}`, change(old, amount)] : [])];
  });
  return rows.length === 0 ? [] : [title, ...columns(rows, "lrrlr")];
}
