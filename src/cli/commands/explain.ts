import type { Command } from "commander";
import { explain } from "../../api/ask/explain.js";
import { listed } from "../../engine/logic/obstacles.js";
import { unmet } from "../../model/errors.js";
import { changedSettings } from "../../model/settings/resolve.js";
import { DEFAULT_SETTINGS, type Settings } from "../../model/settings/settings.js";
import { labelOf } from "../../query/explain/chain.js";
import { requireNames } from "../../query/explain/explain.js";
import type {
  Amounts,
  Appraisal,
  Chain,
  Explanation,
  LocalValue,
  MergedRecipe,
  RecipeAppraisal,
  Value,
} from "../../query/explain/index.js";
import { addSeedOptions, addSetOption, type Flags } from "../flags.js";
import { namesSeed, readRequest, resultToShow, type SeedRequest, warnOfBlock } from "../inputs.js";
import { warn } from "../problems.js";
import { addSettingsOptions } from "../settings-options.js";
import { columns, print, printJson } from "../terminal.js";
import { sum } from "../text/phrases.js";

type ExplainFlags = Flags & { place?: string };

export const commands = { explain: define };

function define(command: Command): void {
  addSetOption(command)
    .argument("<name>", "a good or a recipe")
    .option("--place <name>", "show it as it is made at this planet or platform, or what must be shipped there");
  const settings = addSettingsOptions(addSeedOptions(command, "show it before and after this seed"));
  command.action(async (name: string, flags: ExplainFlags) => show(name, flags, await readRequest(flags, settings)));
}

function show(name: string, { place, ...flags }: ExplainFlags, request: SeedRequest): void {
  // A slip in a name shows before the roll.
  requireNames(request.game, name, place);
  const subject = namesSeed(flags) ? resultToShow(request) : request.set;
  const explanation = explain(subject, name, { ...request.stated, place });
  if (!namesSeed(flags)) {
    warnOfIdleSettings(request.settings);
    warnOfBlock(request.game, request.settings);
  }
  requireReach(explanation);
  if (flags.json) printJson(explanation);
  else print(explanationLines(explanation));
}

function warnOfIdleSettings(settings: Settings): void {
  const { prices, reach } = DEFAULT_SETTINGS;
  const changed = changedSettings({ ...settings, prices, reach }).map(({ name }) => name);
  const idle = changed.filter((name) => !name.includes("start"));
  if (idle.length === 0) return;
  const message = `without --seed this is the original game, which ${idle.join(", ")} cannot change`;
  warn({ code: "no-seed", severity: "warning", message });
}

/** What is out of reach has no value to show, though a seed still has its reason for leaving a recipe alone. */
function requireReach({ name, obstacles, recipe }: Explanation): void {
  if (obstacles.length === 0 || recipe?.decision || recipe?.obstacles.length === 0) return;
  throw unmet("out-of-reach", `${name} is out of reach, so it has no value`, { hint: obstacles.join(" ") });
}

type WithOriginal<T> = T & { original?: T };

function explanationLines(explanation: Explanation): string[] {
  const { name, kind, seed, recipe } = explanation;
  const suffix = seed === undefined ? "" : `, with seed ${seed}`;
  const sections =
    kind === "good" ? [...valueSections(`One ${name}${suffix}`, explanation), ...routes(explanation)] : [];
  if (recipe) {
    const why = recipe.why ?? [];
    sections.push([`The recipe ${name}${suffix}`, ...formulaLines(recipe), ...why.map((line) => `  ${line}`)]);
    if (kind === "recipe" || !saysNothingMore(explanation, recipe)) {
      sections.push(...valueSections("What one craft uses up", recipe));
    }
    if (kind === "recipe") sections.push(...routes(recipe));
  }
  return sections.flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

/** Most recipes make one of their good, and then the good's table has said what the ingredients cost. */
function saysNothingMore(good: WithOriginal<Appraisal>, recipe: WithOriginal<Appraisal>): boolean {
  const costs = (appraisal: WithOriginal<Appraisal>): string =>
    JSON.stringify([appraisal, appraisal.original].flatMap((one) => [one?.unlocked?.cost, one?.final?.cost]));
  return costs(good) === costs(recipe);
}

function formulaLines({ original, ...recipe }: WithOriginal<RecipeAppraisal>): string[] {
  const formula = (one: RecipeAppraisal): string => `${exchange(one)}, in ${figure(one.time)} s`;
  if (!original || formula(original) === formula(recipe)) return columns([[formula(recipe)]]);
  return columns([
    ["before", formula(original)],
    ["after", formula(recipe)],
  ]);
}

/** The figures with free imports, and then those at the place that was asked for. */
function valueSections(heading: string, appraisal: WithOriginal<Appraisal>): string[][] {
  const { local, original } = appraisal;
  return [valueLines(heading, appraisal), ...(local ? [localLines(local, original?.local)] : [])];
}

function valueLines(heading: string, appraisal: WithOriginal<Appraisal>): string[] {
  const { original, obstacles, technologies } = appraisal;
  if (obstacles.length > 0) return [heading, ...obstacles.map((line) => `  ${line}`)];
  const reach = technologies.length > 0 ? `with ${listed(technologies, "and")}` : "from the start";
  const values = (["unlocked", "final"] as const).flatMap((when) =>
    (original ? [original, appraisal] : [appraisal]).map((one) => one[when]),
  );
  const headings = original
    ? [
        ["", "at unlock", "", "at the end"],
        ["", "before", "after", "before", "after"],
      ]
    : [["", "at unlock", "at the end"]];
  const unpriced = values.includes(null) ? ["  A dash: it cannot be made without end then, so it has no cost."] : [];
  return [`${heading}: within reach ${reach}`, ...columns([...headings, ...valueRows(values)], "lrrrr"), ...unpriced];
}

/** A seed may make a place need imports, or free it of them, so both tables can show. */
function localLines(now: LocalValue, before?: LocalValue): string[] {
  const all = before ? [before, now] : [now];
  const table = (rows: string[][]): string[] => columns(before ? [["", "before", "after"], ...rows] : rows, "lrr");
  const lines: string[] = [];
  if (all.some(({ value }) => value)) {
    lines.push(`Made at ${now.place} with no imports, with all research`);
    lines.push(...table(valueRows(all.map(({ value }) => value))));
  }
  if (all.some(({ value, imports }) => !value && imports)) {
    const loads = all.map(({ imports, rocketLoads }) => (imports ? figure(rocketLoads) : "-"));
    const served = all.map(({ rocketLoads }) => (rocketLoads > 0 ? figure(1 / rocketLoads) : "-"));
    const weighed = all.some(({ rocketLoads }) => rocketLoads > 0)
      ? [
          ["= rocket loads", ...loads],
          ["one load is enough for", ...served],
        ]
      : [];
    lines.push(`Shipped to ${now.place}, which cannot make it alone: the lightest imports, with all research`);
    lines.push(...table([...amountRows(all.map(({ imports }) => imports)), ...weighed]));
  }
  return lines.length > 0
    ? lines
    : [`No factory at ${now.place} can have it with nothing ever gathered by hand, even with imports.`];
}

/** For recipes that no machine makes without fuel. */
function fuelRows(values: (Value | null)[]): string[][] {
  if (!values.some((value) => value?.fuel)) return [];
  const burnt = amountRows(values.map((value) => value && (value.fuel?.goods ?? {})));
  return [
    ...burnt.map(([good, ...amounts]) => [`burns ${good}`, ...amounts]),
    ["= fuel's cost, on top", ...values.map((value) => (value ? figure(value.fuel?.cost ?? 0) : "-"))],
  ];
}

function valueRows(values: (Value | null)[]): string[][] {
  const row = (label: string, key: "cost" | "seconds" | "complexity"): string[] => [
    label,
    ...values.map((value) => (value ? figure(value[key]) : "-")),
  ];
  return [
    ...amountRows(values.map((value) => value?.resources ?? null)),
    row("= cost", "cost"),
    ...fuelRows(values),
    row("machine seconds", "seconds"),
    row("complexity", "complexity"),
  ];
}

/** A row for each good, and a column for each of `all`. */
function amountRows(all: (Amounts | null)[]): string[][] {
  const maps = all.map((one) => one && new Map(Object.entries(one)));
  const names = new Set(maps.flatMap((one) => [...(one?.keys() ?? [])]));
  return [...names].map((name) => [name, ...maps.map((one) => (one ? figure(one.get(name) ?? 0) : "-"))]);
}

/** A section for each distinct route, then one for each merged recipe. With a place, the route there is the one shown. */
function routes({ unlocked, final, merged, local }: Appraisal): string[][] {
  const chain = local?.value?.chain ?? local?.route;
  if (local && chain) {
    const loops = chain.nodes.toReversed().flatMap((node) => node.merged ?? []);
    return [[`Route at ${local.place}`, ...stepLines(chain, loops)], ...loops.map(loopLines)];
  }
  const [first, last] = [unlocked, final].map((value) => (value ? stepLines(value.chain, merged) : []));
  const sections =
    first.join() === last.join()
      ? [["Route, at unlock and at the end", ...first]]
      : [
          ["Route at unlock", ...first],
          ["Route at the end", ...last],
        ];
  return [...sections.filter((lines) => lines.length > 1), ...merged.map(loopLines)];
}

/** In the order of making, with the runs of each step and what those take and give. */
function stepLines(chain: Chain, loops: MergedRecipe[]): string[] {
  const keys = loops.map((loop) => JSON.stringify(loop));
  const steps = chain.nodes.slice(1).reverse();
  const isRaw = ({ ingredients }: { ingredients: Amounts }): boolean => Object.keys(ingredients).length === 0;
  const rows = [...steps.filter(isRaw), ...steps.filter((node) => !isRaw(node))].map((node) => [
    `${figure(node.runs)} x`,
    node.merged ? `loop ${keys.indexOf(JSON.stringify(node.merged)) + 1}` : labelOf(node),
    isRaw(node) ? `-> ${amounts(node.results)}` : exchange(node),
  ]);
  const surplus = Object.keys(chain.surplus).length > 0 ? [`  Left over: ${amounts(chain.surplus)}`] : [];
  return [...columns(rows, "rll"), ...surplus];
}

function loopLines(loop: MergedRecipe, index: number): string[] {
  const runs = Object.entries(loop.runs).map(([name, count]) => [`${figure(count)} x`, name]);
  const drawn = Object.keys(loop.resources).length > 0 ? [`  Taken from the world: ${amounts(loop.resources)}`] : [];
  return [
    `Loop ${index + 1}, merged into one recipe${loop.exact ? "" : " (it has no small whole form)"}`,
    ...columns(runs, "rl"),
    `  Together: ${exchange(loop)}`,
    ...drawn,
    `  Going round: ${listed(loop.circulating, "and", 12)}`,
  ];
}

function exchange({ ingredients, results }: { ingredients: Amounts; results: Amounts }): string {
  return `${amounts(ingredients)} -> ${amounts(results)}`;
}

function amounts(stacks: Amounts): string {
  return sum(Object.entries(stacks), figure);
}

/** Two decimals, or three digits of what is less than one. */
function figure(value: number): string {
  if (value >= 1e15 || (value > 0 && value < 1e-5)) return value.toExponential(2);
  return value.toLocaleString("en-US", value < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
}
