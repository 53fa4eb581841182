import { type ComponentChildren, Fragment, type JSX, toChildArray } from "preact";
import { firstOf } from "./controls.js";
import { Icon } from "./icon.js";

interface ListProps<T> {
  items: readonly T[];
  draw(item: T): ComponentChildren;
  /** Its classes. */
  look?: string;
  label?: string;
  /** For lines with controls, which should keep the focus as other lines come and go. */
  keyOf?(item: T): string;
  /** Lines after the items. */
  children?: ComponentChildren;
}

export function List<T>({ items, draw, look = "things", label, keyOf, children }: ListProps<T>): JSX.Element | null {
  const lines = items.map((item, index) => <li key={keyOf?.(item) ?? index}>{draw(item)}</li>);
  const notes = toChildArray(children).map((note, index) => (
    <li key={index} class="note">
      {note}
    </li>
  ));
  if (lines.length + notes.length === 0) return null;
  return (
    <ul class={look} aria-label={label}>
      {lines}
      {notes}
    </ul>
  );
}

export function Checked({ fails, children }: { fails?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <p class={fails ? "check fails" : "check"}>
      <Icon name={fails ? "alert" : "check"} />
      <span>{children}</span>
    </p>
  );
}

type Described = readonly [term: string, description: ComponentChildren];

/** Terms and what is said of each. One with nothing said of it is left out. */
export function Pairs({ pairs, look = "pairs" }: { pairs: readonly Described[]; look?: string }): JSX.Element {
  const said = pairs.filter(([, description]) => description);
  return (
    <dl class={look}>
      {said.map(([term, description]) => (
        <Fragment key={term}>
          <dt>{term}</dt>
          <dd>{description}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export interface TableColumn<T> {
  title: string;
  class?: string;
  cell(row: T): ComponentChildren;
}

interface TableProps<T> {
  rows: readonly T[];
  /** The first names the row. One that does not apply is undefined. */
  columns: (TableColumn<T> | undefined)[];
  /** So many rows show at first, and `name` tells the table from the others of its view. */
  first: number;
  name: string;
  look?: string;
  keyOf?(row: T): string;
}

export function Table<T>({ rows, columns, first, name, look = "figures", keyOf }: TableProps<T>): JSX.Element {
  const [shown, more] = firstOf(rows, first, name);
  const present = columns.flatMap((column) => column ?? []);
  const [head, ...rest] = present;
  return (
    <>
      <div class={`sideways ${look}`}>
        <table>
          <thead>
            <tr>
              {present.map((column) => (
                <th key={column.title} class={column.class}>
                  {column.title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, index) => (
              <tr key={keyOf?.(row) ?? index}>
                <th scope="row">{head.cell(row)}</th>
                {rest.map((column) => (
                  <td key={column.title} class={column.class} data-label={column.title}>
                    {column.cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}
