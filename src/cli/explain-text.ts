import { listed } from "../engine/logic/obstacles.js";
import { labelOf } from "../query/explain/chain.js";
import type { Amounts, Appraisal, Explanation, MergedRecipe, RecipeAppraisal, Value } from "../query/explain/index.js";
import { columns } from "./terminal.js";

type Compared<T> = T & { original?: T };

export function explanationLines(explanation: Explanation): string[] {
  const { name, kind, seed, recipe } = explanation;
  const suffix = seed === undefined ? "" : `, with seed ${seed}`;
  const sections = kind === "good" ? [valueLines(`One ${name}${suffix}`, explanation), ...routes(explanation)] : [];
  if (recipe) {
    const why = recipe.why ?? [];
    sections.push([`The recipe ${name}${suffix}`, ...formulaLines(recipe), ...why.map((line) => `  ${line}`)]);
    if (kind === "recipe" || !saysNothingMore(explanation, recipe)) {
      sections.push(valueLines("What one run uses up", recipe));
    }
    if (kind === "recipe") sections.push(...routes(recipe));
  }
  return sections.flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

/** Most recipes make one of their good, and then the good's table has said what the ingredients cost. */
function saysNothingMore(good: Compared<Appraisal>, recipe: Compared<Appraisal>): boolean {
  const costs = (appraisal: Compared<Appraisal>): string =>
    JSON.stringify([appraisal, appraisal.original].flatMap((one) => [one?.unlocked?.cost, one?.final?.cost]));
  return costs(good) === costs(recipe);
}

function formulaLines({ original, ...recipe }: Compared<RecipeAppraisal>): string[] {
  const formula = (one: RecipeAppraisal): string => `${exchange(one)}, in ${figure(one.time)} s`;
  if (!original || formula(original) === formula(recipe)) return columns([[formula(recipe)]]);
  return columns([
    ["before", formula(original)],
    ["after", formula(recipe)],
  ]);
}

function valueLines(heading: string, appraisal: Compared<Appraisal>): string[] {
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
  const row = (label: string, read: (value: Value) => number): string[] => [
    label,
    ...values.map((value) => (value ? figure(read(value)) : "-")),
  ];
  const resources = new Set(values.flatMap((value) => Object.keys(value?.resources ?? {})));
  const rows = [
    ...[...resources].map((name) => row(name, (value) => new Map(Object.entries(value.resources)).get(name) ?? 0)),
    row("= cost", ({ cost }) => cost),
    row("machine seconds", ({ seconds }) => seconds),
    row("complexity", ({ complexity }) => complexity),
  ];
  const unpriced = values.includes(null) ? ["  A dash: it cannot be made without end then, so it has no cost."] : [];
  return [`${heading}: within reach ${reach}`, ...columns([...headings, ...rows], "lrrrr"), ...unpriced];
}

/** A section for each distinct route, then one for each merged recipe. */
function routes({ unlocked, final, merged }: Appraisal): string[][] {
  const [first, last] = [unlocked, final].map((value) => (value ? stepLines(value, merged) : []));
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
function stepLines({ chain }: Value, loops: MergedRecipe[]): string[] {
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
  const terms = Object.entries(stacks).map(([good, amount]) => `${figure(amount)} ${good}`);
  return terms.join(" + ") || "nothing";
}

/** Two decimals, or three digits of what is less than one. */
function figure(value: number): string {
  if (value >= 1e15 || (value > 0 && value < 1e-5)) return value.toExponential(2);
  return value.toLocaleString("en-US", value < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
}
