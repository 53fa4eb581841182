import type { JSX } from "preact";
import type { Comparison, Factory } from "../../../query/factory/index.js";
import { beltsFor, partsOf, unshipped } from "../../../query/factory/table.js";
import { figure } from "../../catalog/words.js";
import { useViewing } from "../../state/viewing.js";
import { Section } from "../../ui/blocks.js";
import { MachineGlyph } from "../../ui/glyph.js";
import { GoodLink, Thing } from "../../ui/links.js";
import { List, Table, type TableColumn } from "../../ui/lists.js";
import { type BarLine, BEFORE_AND_NOW, linesOf, NOW } from "../bars.js";

const FIRST_LINES = 8;

export function beltFigure(belts?: number | null): string {
  if (!belts) return "–";
  return belts < 0.01 ? "<0.01" : figure(Math.round(100 * belts) / 100);
}

/** What goes in, what is built and what is left, each beside the original's. */
export function Totals({ factory }: { factory: Comparison }): JSX.Element {
  const { game, titles, sight } = useViewing();
  const { belt, gathered, original, sites } = factory;
  const where = (place: string): string => (sight.place(place) ? titles.place(place) : "another planet");
  const figures = original ? BEFORE_AND_NOW : [NOW];
  const belts: TableColumn<BarLine> | undefined = belt && {
    title: "Belts",
    class: "note",
    cell: ({ resource, after }) => beltFigure(beltsFor(game, { [resource]: after }, belt)),
  };

  function rates(title: string, note: string, part: "resources" | "brought" | "imports" | "surplus"): JSX.Element {
    const cell = ({ resource }: BarLine): JSX.Element => (
      <GoodLink good={resource} note={part === "resources" && gathered.includes(resource) ? "by hand" : undefined} />
    );
    const rows = linesOf({ now: factory[part], was: original?.[part] });
    return <Total title={title} note={note} rows={rows} columns={[{ title: "Good", cell }, ...figures, belts]} />;
  }
  function machine({ resource: name }: BarLine): JSX.Element {
    if (name === factory.module) return <GoodLink good={name} />;
    return <Thing glyph={<MachineGlyph name={name} />}>{titles.machine(name)}</Thing>;
  }
  const starter = ({ good, amount, place }: Factory["starters"][number]): JSX.Element => (
    <GoodLink good={good} amount={figure(amount)} note={sites.length > 1 ? `on ${where(place)}` : undefined} />
  );
  const carried = belt && sight.good(belt.name) ? ` ${titles.good(belt.name)} carries ${figure(belt.perMinute)}.` : "";
  return (
    <div class="columns">
      {rates("Raw resources", `A minute.${carried}`, "resources")}
      <Total
        title="To build"
        note="The sum of the steps. Belts, inserters and pipes come on top."
        rows={linesOf({ now: partsOf(factory), was: original && partsOf(original) })}
        columns={[{ title: "Machine", cell: machine }, ...figures]}
      />
      {rates("Brought in", "A minute, from your other factories.", "brought")}
      {rates("Imports", "A minute, from planets that this plan does not build on.", "imports")}
      <Shipments factory={factory} where={where} />
      {rates("Left over", "A minute. Use it or void it, or the line backs up.", "surplus")}
      {factory.starters.length > 0 && (
        <Section title="To start its loops" note="Put in at least this, once. After that they feed themselves." boxed>
          <List items={factory.starters} draw={starter} />
        </Section>
      )}
    </div>
  );
}

function Shipments({ factory, where }: { factory: Factory; where(place: string): string }): JSX.Element {
  const shipped = factory.shipments.map(({ good, from, to, amount, rockets }) => ({
    link: <GoodLink good={good} amount={figure(amount)} />,
    way: `${where(from)} → ${where(to)}`,
    rockets,
  }));
  const staying = unshipped(factory).map(([good, from]) => ({
    link: <GoodLink good={good} />,
    way: `Stays on ${where(from)}`,
    rockets: 0,
  }));
  return (
    <Total
      title="Shipped"
      note="A minute. The rockets are among the steps."
      rows={[...shipped, ...staying]}
      columns={[
        { title: "Good", cell: ({ link }) => link },
        { title: "Way", cell: ({ way }) => way },
        { title: "Rockets", class: "note", cell: ({ rockets }) => (rockets > 0 ? figure(rockets) : "–") },
      ]}
    />
  );
}

interface TotalProps<T> {
  title: string;
  note: string;
  rows: T[];
  columns: (TableColumn<T> | undefined)[];
}

function Total<T>({ title, note, rows, columns }: TotalProps<T>): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <Section title={title} note={note} boxed>
      <Table look="figures totals" name={title} first={FIRST_LINES} rows={rows} columns={columns} />
    </Section>
  );
}
