import { writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { builtInNames } from "../../src/cli/flags.js";
import { growthLines, type Point } from "./growth.js";
import { bundleProbes, measureCommand, measureStages, WORK } from "./measure.js";
import { SERIES, type SeriesName } from "./shapes.js";
import type { Usage } from "./usage.js";

const SERIES_NAMES = Object.keys(SERIES) as SeriesName[];
const FEWEST_RECIPES = 100;

interface Options {
  builtIn?: true;
  series?: SeriesName[];
  sizes?: number[];
  seed: string;
  runs: number;
  stages: boolean;
  profile?: true;
}

const command = new Command("npm run bench --")
  .description("Measures time and memory. With no set, series or size: all built-in sets and all series.")
  .argument("[sets...]", "built-in names, dumps or recipe sets")
  .option("--built-in", "all the built-in sets")
  .option("--series <list>", `generated games of these shapes: ${SERIES_NAMES} or all`, seriesNamed)
  .option("--sizes <list>", "their sizes in recipes, as in 100,1000; with no --series, of overhauls", (list) =>
    [...new Set(list.split(",").map((size) => wholeNumber(size, FEWEST_RECIPES)))].sort((a, b) => a - b),
  )
  .option("--seed <text>", "the seed that is rolled", "42")
  .option("--runs <n>", "run the command this often, and give the medians", (text) => wholeNumber(text, 1), 1)
  .option("--no-stages", "leave out the second run, which times each stage")
  .option("--profile", `write a CPU profile of that run into ${relative(".", WORK)}`)
  .parse();
const options = command.opts<Options>();
const everything = command.args.length === 0 && !options.builtIn && !options.series && !options.sizes;

await bundleProbes();
// npm runs scripts in the package's root, and tells where it was called from.
const named = command.args.map((set) =>
  builtInNames().includes(set) ? set : resolve(process.env.INIT_CWD ?? "", set),
);
for (const set of [...(everything || options.builtIn ? builtInNames() : []), ...named]) bench(set);
const series: SeriesName[] = everything ? SERIES_NAMES : (options.series ?? (options.sizes ? ["overhaul"] : []));
for (const line of series.flatMap((name) => growthLines(name, benchSeries(name)))) console.log(line);

function benchSeries(name: SeriesName): Point[] {
  return (options.sizes ?? SERIES[name].sizes).flatMap((size) => {
    const file = join(WORK, `${name}-${size}.json`);
    writeFileSync(file, JSON.stringify(SERIES[name].generate(size)));
    const usage = bench(file);
    return usage ? [{ size, ...usage }] : [];
  });
}

function seriesNamed(list: string): SeriesName[] {
  if (list === "all") return SERIES_NAMES;
  return list.split(",").map((name) => {
    if (Object.hasOwn(SERIES, name)) return name as SeriesName;
    throw new InvalidArgumentError(`${name} is not one of ${SERIES_NAMES.join(", ")}.`);
  });
}

function wholeNumber(text: string, least: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`${text} is not a whole number of at least ${least}.`);
}

/** A set that fails does not stop the others. */
function bench(set: string): Usage | undefined {
  printRow(relative(".", set), ["CPU s", "wall s", "peak MB"]);
  try {
    const whole = medianOf(Array.from({ length: options.runs }, () => measureCommand(set, options.seed)));
    printUsage("  whole command", whole);
    if (options.stages) {
      const { recipes, stages } = measureStages(set, options.seed, options.profile ?? false);
      console.log(`  by stage, for ${recipes} recipes`);
      for (const [name, usage] of stages) printUsage(`    ${name}`, usage);
    }
    console.log();
    return whole;
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
    return undefined;
  }
}

function medianOf(runs: Usage[]): Usage {
  const median = (key: keyof Usage): number => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1];
  return { cpu: median("cpu"), wall: median("wall"), peak: median("peak") };
}

function printUsage(label: string, { cpu, wall, peak }: Usage): void {
  printRow(label, [cpu.toFixed(2), wall.toFixed(2), peak.toFixed(0)]);
}

function printRow(label: string, cells: string[]): void {
  console.log(label.padEnd(44) + cells.map((cell) => cell.padStart(9)).join(""));
}
