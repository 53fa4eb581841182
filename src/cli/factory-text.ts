import type { Game } from "../model/game.js";
import type { Amounts } from "../query/explain/index.js";
import { beltsFor, type Comparison, type Factory, type FactoryStep } from "../query/factory/index.js";
import { change, count } from "./phrases.js";
import { columns } from "./terminal.js";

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

export function factoryLines(game: Game, factory: Comparison, about: About): string[] {
  const { original, conversions, gathered } = factory;
  const sections = [
    headingLines(game, factory, about),
    stepLines(factory),
    conversions.length === 0
      ? []
      : [
          "Also, with no count of machines:",
          ...columns(
            conversions.map(({ name, ingredients, results }) => [name, `${listed(ingredients)} -> ${listed(results)}`]),
          ),
        ],
    rateLines("Raw resources", "resources", game, factory),
    gathered.length === 0 ? [] : [`Gathered by hand: ${gathered.join(", ")}`],
    rateLines("Imports", "imports", game, factory),
    rateLines("Left over", "surplus", game, factory),
    buildingLines(factory),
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
    ...(game.technologies.size > 0 ? [`Research: ${isEarliest ? earliest : research}`] : []),
    ...(belt ? [`Belts: ${belt.name}, ${figure(belt.perMinute)} a minute`] : []),
    ...(module === undefined ? [] : [`Modules: ${module}, in every slot that takes it`]),
  ];
}

function stepLines({ steps, original, belt }: Comparison): string[] {
  if (steps.length === 0) return [];
  const before = new Map(original?.steps.map(({ recipe, machines }) => [recipe, figure(machines)]));
  const machineOf = ({ machine, productivity }: FactoryStep): string =>
    `${machine ?? "by hand"}${productivity > 0 ? ` +${figure(100 * productivity)}%` : ""}`;
  const table: [title: string, align: "l" | "r", cell: (step: FactoryStep) => string, isShown?: boolean][] = [
    ["Recipe", "l", ({ recipe }) => recipe],
    ["Machines", "r", ({ machines }) => figure(machines)],
    ["Before", "r", ({ recipe }) => before.get(recipe) ?? "-", original !== undefined],
    ["Machine", "l", machineOf],
    ["Belts", "r", ({ belts }) => (belts ? figure(belts) : ""), belt !== undefined],
    ["A minute", "l", ({ ingredients, results }) => `${listed(results)} <- ${listed(ingredients) || "nothing"}`],
  ];
  const shown = table.filter(([, , , isShown = true]) => isShown);
  const rows = [shown.map(([title]) => title), ...steps.map((step) => shown.map(([, , cell]) => cell(step)))];
  return columns(rows, shown.map(([, align]) => align).join(""));
}

function rateLines(
  title: string,
  part: "resources" | "imports" | "surplus",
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

function buildingLines({ buildings, original }: Comparison): string[] {
  return comparedLines("To build, with each step rounded up:", buildings, original?.buildings, () => "");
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
