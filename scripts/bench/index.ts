import { writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { builtInNames } from "../../src/cli/sets.js";
import { generateSet } from "./generate.js";
import { bundleProbes, measureCommand, measureStages, WORK } from "./measure.js";
import type { Usage } from "./usage.js";

const SIZES = [1000, 10_000, 30_000];
const FEWEST_RECIPES = 100;

interface Options {
  builtIn?: true;
  sizes?: number[];
  seed: string;
  runs: number;
  stages: boolean;
  profile?: true;
}

const command = new Command("npm run bench --")
  .description("Measures time and memory. With no set and no size: all built-in sets and all generated games.")
  .argument("[sets...]", "built-in names, dumps or recipe sets")
  .option("--built-in", "all the built-in sets")
  .option("--sizes <list>", `generated games, by their recipes, as in ${SIZES}`, (list) =>
    list.split(",").map((size) => wholeNumber(size, FEWEST_RECIPES)),
  )
  .option("--seed <text>", "the seed that is rolled", "42")
  .option("--runs <n>", "run the command this often, and give the medians", (text) => wholeNumber(text, 1), 1)
  .option("--no-stages", "leave out the second run, which times each stage")
  .option("--profile", `write a CPU profile of that run into ${relative(".", WORK)}`)
  .parse();
const options = command.opts<Options>();
const everything = command.args.length === 0 && !options.builtIn && !options.sizes;

bundleProbes();
// npm runs scripts in the package's root, and tells where it was called from.
const named = command.args.map((set) =>
  builtInNames().includes(set) ? set : resolve(process.env.INIT_CWD ?? "", set),
);
for (const set of [...(everything || options.builtIn ? builtInNames() : []), ...named]) bench(set);
const generated = (everything ? SIZES : (options.sizes ?? [])).flatMap((size) => {
  const file = join(WORK, `generated-${size}.json`);
  writeFileSync(file, JSON.stringify(generateSet(size)));
  const usage = bench(file);
  return usage ? [{ size, ...usage }] : [];
});
for (let next = 1; next < generated.length; next++) {
  const [small, large] = [generated[next - 1], generated[next]];
  const times = (key: keyof typeof small): string => `${(large[key] / small[key]).toFixed(1)} times`;
  const growth = `${times("cpu")} the CPU time and ${times("peak")} the memory`;
  console.log(`${small.size} to ${large.size}: ${times("size")} the recipes take ${growth}`);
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
