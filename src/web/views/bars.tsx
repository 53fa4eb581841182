import type { JSX } from "preact";
import { MINOR_NOTE } from "../../model/figures.js";
import type { GoodId } from "../../model/game.js";
import type { BeforeAndAfter } from "../../model/roll.js";
import type { Compared } from "../background/questions.js";
import { figure } from "../catalog/words.js";
import { useViewing } from "../state/viewing.js";
import { Delta } from "../ui/blocks.js";
import { Track } from "../ui/glyph.js";
import { GoodLink } from "../ui/links.js";
import { Table, type TableColumn } from "../ui/lists.js";
import { tintOf } from "../ui/tints.js";

export interface BarLine extends BeforeAndAfter {
  resource: GoodId;
  /** Too small a part of a run to be held level. */
  minor?: boolean;
  tiedWith?: GoodId[];
}

const FIRST_LINES = 7;

export const NOW: TableColumn<BarLine> = { title: "Now", class: "now", cell: ({ after }) => figure(after) };

export const BEFORE_AND_NOW: TableColumn<BarLine>[] = [
  { title: "Before", class: "note", cell: ({ before }) => figure(before) },
  NOW,
  { title: "Change", cell: (line) => <Delta {...line} mark={line.minor ? "*" : ""} /> },
];

/** Ore and water differ a thousandfold, so each bar is drawn against its own original, which lies at the middle. */
const BAR: TableColumn<BarLine> = {
  title: "",
  class: "gauge",
  cell: ({ resource, before, after }) => <Track tint={tintOf(resource)} share={before > 0 ? after / before / 2 : 1} />,
};

export function linesOf({ now, was = {} }: Partial<Compared<Record<GoodId, number>>>): BarLine[] {
  const [after, before] = [new Map(Object.entries(now ?? {})), new Map(Object.entries(was))];
  return [...new Set([...after.keys(), ...before.keys()])].map((resource) => ({
    resource,
    before: before.get(resource) ?? 0,
    after: after.get(resource) ?? 0,
  }));
}

/** Resources before and after. */
export function ResourceBars({ lines }: { lines: BarLine[] }): JSX.Element {
  const { titles, sight } = useViewing();
  const seen = lines.filter(({ resource }) => sight.good(resource));
  function cell({ resource, tiedWith = [] }: BarLine): JSX.Element {
    const others = tiedWith.filter(sight.good).map(titles.good).join(", ") || "others";
    return <GoodLink good={resource} note={tiedWith.length > 0 ? `with ${others}` : undefined} />;
  }
  if (lines.length === 0) return <p class="note">It takes no raw resource.</p>;
  return (
    <>
      <Table
        name="resources"
        first={FIRST_LINES}
        rows={seen}
        columns={[{ title: "Resource", cell }, BAR, ...BEFORE_AND_NOW]}
      />
      {seen.some(({ minor }) => minor) && <p class="note">* {MINOR_NOTE}.</p>}
      {seen.length < lines.length && <p class="note">Resources that are not researched yet are left out.</p>}
    </>
  );
}
