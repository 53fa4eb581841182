import type { ComponentChildren, JSX } from "preact";
import type { Amounts } from "../../../query/explain/index.js";
import { beltsFor } from "../../../query/factory/belts.js";
import type { Comparison } from "../../../query/factory/index.js";
import { change, figure, goodTitle, machineTitle } from "../../atlas/words.js";
import { useViewing } from "../../state/viewing.js";
import { Section } from "../../ui/blocks.js";
import { useFirst } from "../../ui/controls.js";
import { MachineGlyph } from "../../ui/glyph.js";
import { GoodLink } from "../../ui/links.js";
import { linesOf } from "../bars.js";
import { beltFigure } from "./steps.js";

const FIRST_LINES = 8;

/** What goes in, what is built and what is left, each beside the original's. */
export function Totals({ factory }: { factory: Comparison }): JSX.Element {
  const { atlas, sight } = useViewing();
  const { belt, gathered, original } = factory;
  const beltsOf = belt && ((good: string, rate: number): number => beltsFor(atlas.game, { [good]: rate }, belt));
  const rates = (part: "resources" | "imports" | "surplus"): Omit<TotalProps, "title" | "note"> => ({
    now: factory[part],
    was: original?.[part],
    heading: "Good",
    beltsOf,
    draw: (good) => (
      <GoodLink good={good} note={part === "resources" && gathered.includes(good) ? "by hand" : undefined} />
    ),
  });
  const perMinute =
    belt && sight.good(belt.name)
      ? `A minute. ${goodTitle(atlas.game, belt.name)} carries ${figure(belt.perMinute)}.`
      : "A minute.";
  const machine = (name: string): JSX.Element => (
    <span class="thing">
      <MachineGlyph name={name} />
      {machineTitle(atlas.game, name)}
    </span>
  );
  return (
    <div class="columns">
      <Total title="Raw resources" note={perMinute} {...rates("resources")} />
      <Total
        title="To build"
        note="Each step rounded up. Mining, fuel and power come on top."
        heading="Machine"
        now={factory.buildings}
        was={original?.buildings}
        draw={machine}
      />
      <Total title="Imports" note="A minute, by as few rockets as will do." {...rates("imports")} />
      <Total title="Left over" note="A minute. Use it or void it, or the line backs up." {...rates("surplus")} />
    </div>
  );
}

interface TotalProps {
  title: string;
  note: string;
  heading: string;
  now: Amounts;
  was?: Amounts;
  draw(name: string): ComponentChildren;
  beltsOf?(name: string, amount: number): number;
}

function Total({ title, note, heading, now, was, draw, beltsOf }: TotalProps): JSX.Element | null {
  const [lines, more] = useFirst(linesOf({ now, was: was ?? {} }), FIRST_LINES, title);
  if (lines.length === 0) return null;
  return (
    <Section title={title} note={note} boxed>
      <div class="sideways">
        <table class="bars totals">
          <thead>
            <tr>
              <th>{heading}</th>
              {was && <th>Before</th>}
              <th>Now</th>
              {was && <th>Change</th>}
              {beltsOf && <th>Belts</th>}
            </tr>
          </thead>
          <tbody>
            {lines.map(({ resource: name, before, after }) => (
              <tr key={name}>
                <th scope="row">{draw(name)}</th>
                {was && <td class="note">{figure(before)}</td>}
                <td>
                  <strong>{figure(after)}</strong>
                </td>
                {was && (
                  <td>
                    <span class="delta">{change(before, after)}</span>
                  </td>
                )}
                {beltsOf && <td class="note">{beltsOf(name, after) ? beltFigure(beltsOf(name, after)) : "–"}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </Section>
  );
}
