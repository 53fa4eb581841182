import type { JSX } from "preact";
import type { Factory } from "../../../query/factory/index.js";
import { busyText, type FactoryRow, jobOf, machinesLike, powerText, rowsOf } from "../../../query/factory/table.js";
import { productOf } from "../../catalog/catalog.js";
import { counted, exact, figure, joined } from "../../catalog/words.js";
import { useViewing } from "../../state/viewing.js";
import { IconButton, Select } from "../../ui/controls.js";
import { GoodGlyph, MachineGlyph, RecipeGlyph } from "../../ui/glyph.js";
import { Amounts, goodHref, NOT_RESEARCHED, Thing } from "../../ui/links.js";
import { Table, type TableColumn } from "../../ui/lists.js";
import { withPair } from "./form.js";
import type { Editing } from "./request.js";
import { beltFigure } from "./totals.js";

const FIRST_STEPS = 60;

interface StepsProps extends Editing {
  factory: Factory;
  place: string;
  /** The same goals in the other game, and what to call it. */
  other?: { title: string; factory: Factory };
}

/** The rows of one place. */
export function Steps({ factory, place, other, ...editing }: StepsProps): JSX.Element {
  const { sight } = useViewing();
  const rows = rowsOf(factory).filter((row) => row.place === place);
  const seen = rows.filter((row) =>
    "recipe" in row ? sight.recipe(row.recipe) : "output" in row || sight.source(row.name),
  );
  // A row keeps its key when its machine changes, and so the choice keeps the focus.
  const keyOf = (row: FactoryRow): string =>
    `${jobOf(row)} ${rows.filter((one) => jobOf(one) === jobOf(row)).indexOf(row)}`;
  const busy = (machines?: number | null): string => (machines ? busyText(machines) : "–");
  const columns: (TableColumn<FactoryRow> | undefined)[] = [
    { title: "Step", cell: (row) => <StepName row={row} goals={factory.goals} {...editing} /> },
    { title: "Machine", class: "machine", cell: (row) => <MachineChoice row={row} {...editing} /> },
    { title: "Build", class: "count now", cell: ({ built }) => (built > 0 ? exact(built) : "–") },
    { title: "Busy", class: "count", cell: ({ machines }) => busy(machines) },
    other && { title: other.title, class: "count note", cell: (row) => busy(machinesLike(row, other.factory)) },
    { title: "Takes a minute", class: "flows", cell: takenBy },
    { title: "Makes a minute", class: "flows", cell: madeBy },
    factory.belt && { title: "Belts", class: "count", cell: ({ belts }) => beltFigure(belts) },
  ];
  const unseen = rows.length - seen.length;
  return (
    <>
      <Table
        look="card steps"
        name={`steps on ${place}`}
        first={FIRST_STEPS}
        rows={seen}
        columns={columns}
        keyOf={keyOf}
      />
      {unseen > 0 && <p class="note">{`${NOT_RESEARCHED}: ${counted(unseen, "step")}.`}</p>}
    </>
  );
}

function takenBy({ ingredients, fuel }: FactoryRow): JSX.Element {
  return (
    <div class="things">
      <Amounts amounts={ingredients} />
      <Amounts amounts={fuel} note="as fuel" />
    </div>
  );
}

function madeBy(row: FactoryRow): JSX.Element {
  return (
    <div class="things">
      {"output" in row && <b>{powerText(row.output)}</b>}
      <Amounts amounts={row.results} />
      <Amounts amounts={row.burnt} />
    </div>
  );
}

function useTitle(row: FactoryRow): string {
  const { titles } = useViewing();
  return "recipe" in row ? titles.recipe(row.recipe) : titles.source(jobOf(row));
}

function StepName({ row, goals, form, onChange }: Editing & { row: FactoryRow; goals: Factory["goals"] }): JSX.Element {
  const { byName, makers, sources, titles, sight } = useViewing();
  const [job, title, results] = [jobOf(row), useTitle(row), Object.keys(row.results)];
  const recipe = "recipe" in row ? byName.get(job)?.now : undefined;
  const product = recipe ? productOf(recipe) : "output" in row ? undefined : results.at(0);
  const hasRival = (good: string): boolean =>
    sources.has(good) ||
    (makers.get(good) ?? []).some(({ name, routine }) => name !== job && !routine && sight.recipe(name));
  const isBringable = product !== undefined && !Object.hasOwn(goals, product) && !form.bring.includes(product);
  const glyph = recipe ? <RecipeGlyph recipe={recipe} /> : product !== undefined && <GoodGlyph good={product} />;
  const bring = (): void => onChange({ bring: [...form.bring, product as string] });
  const leaveOut = (): void => onChange({ without: [...form.without, job] });
  return (
    <div class="line">
      <Thing glyph={glyph} href={product && goodHref(product)}>
        <b>{title}</b>
      </Thing>
      {isBringable && <IconButton icon="download" label={`Bring in ${titles.good(product)}`} onClick={bring} />}
      {recipe && results.some(hasRival) && <IconButton icon="minus" label={`Do without ${title}`} onClick={leaveOut} />}
    </div>
  );
}

function MachineChoice({ row, form, onChange }: Editing & { row: FactoryRow }): JSX.Element {
  const { game, titles } = useViewing();
  const { machine, alternatives } = row;
  const label = `Machine for ${useTitle(row)}`;
  const key = game.places.size > 1 ? `${jobOf(row)}@${row.place}` : jobOf(row);
  const isWeatherBound = "output" in row && (row.machines === null || game.machines.get(machine ?? "")?.solar);
  const remarks = [
    "modules" in row && row.modules > 0 && counted(row.modules, "module"),
    "productivity" in row && row.productivity > 0 && `+${figure(100 * row.productivity)}% productivity`,
    row.power > 0 && powerText(row.power),
    machine !== null && row.machines === null && "no fixed rate",
    isWeatherBound && !game.places.get(row.place)?.orbit && "add accumulators",
  ];
  const isByHand = "recipe" in row || ("name" in row && game.sources.get(row.name)?.automatedBy);
  return (
    <div class="line">
      {machine !== null && <MachineGlyph name={machine} />}
      <div>
        {alternatives.length > 1 ? (
          <Select
            label={label}
            options={alternatives.map((name) => [name, titles.machine(name)])}
            value={machine ?? ""}
            onChange={(chosen) => onChange({ machineFor: withPair(form.machineFor, key, chosen) })}
          />
        ) : (
          <span>{machine === null ? (isByHand ? "By hand" : "None") : titles.machine(machine)}</span>
        )}
        <p class="fine">{joined(remarks, " · ")}</p>
      </div>
    </div>
  );
}
