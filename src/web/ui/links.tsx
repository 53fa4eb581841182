import type { ComponentChildren, JSX } from "preact";
import type { GoodId, Ingredient, Result } from "../../model/game.js";
import { exact, figure, joined } from "../catalog/words.js";
import { href, outlook } from "../state/address.js";
import { useViewing } from "../state/viewing.js";
import { GoodGlyph, TechnologyGlyph, UnknownGlyph } from "./glyph.js";
import { List } from "./lists.js";

export const NOT_RESEARCHED = "Not researched yet";

export function goodHref(name: GoodId): string {
  return href({ view: "good", name, ...outlook() });
}

export function technologyHref(name: string): string {
  return href({ view: "tree", name });
}

/** A name after its picture. */
export function Thing(props: { glyph: ComponentChildren; href?: string; children: ComponentChildren }): JSX.Element {
  return (
    <a class="thing line" href={props.href}>
      {props.glyph}
      <span>{props.children}</span>
    </a>
  );
}

function Unknown(): JSX.Element {
  return (
    <Thing glyph={<UnknownGlyph />}>
      <span class="note">{NOT_RESEARCHED}</span>
    </Thing>
  );
}

/** Goods are named through this, so none that is out of sight can slip into a view. */
export function GoodLink({ good, amount, note }: { good: GoodId; amount?: string; note?: string }): JSX.Element {
  const { titles, sight } = useViewing();
  if (!sight.good(good)) return <Unknown />;
  return (
    <Thing glyph={<GoodGlyph good={good} />} href={goodHref(good)}>
      {amount && <b>{amount} </b>}
      {titles.good(good)}
      {note && <small> {note}</small>}
    </Thing>
  );
}

export function TechnologyLink({ name, href = technologyHref(name) }: { name: string; href?: string }): JSX.Element {
  const { titles, sight } = useViewing();
  if (!sight.technology(name)) return <Unknown />;
  return (
    <Thing glyph={<TechnologyGlyph name={name} />} href={href}>
      {titles.technology(name)}
    </Thing>
  );
}

export function Goods({ goods, look, label }: { goods: GoodId[]; look?: string; label?: string }): JSX.Element {
  return <List items={goods} look={look} label={label} draw={(good) => <GoodLink good={good} />} />;
}

export function Stacks({ stacks, inline }: { stacks: (Ingredient & Result)[]; inline?: boolean }): JSX.Element {
  const draw = (stack: Ingredient & Result): JSX.Element => (
    <GoodLink good={stack.good} amount={exact(stack.amount)} note={conditionsOf(stack)} />
  );
  return (
    <List items={stacks} look={inline ? "row wide" : "things"} draw={draw}>
      {stacks.length === 0 && "Nothing"}
    </List>
  );
}

/** Goods with worked-out amounts. */
export function Amounts({ amounts, note }: { amounts: Record<GoodId, number>; note?: string }): JSX.Element {
  const draw = (good: GoodId): JSX.Element => <GoodLink good={good} amount={figure(amounts[good])} note={note} />;
  return <List items={Object.keys(amounts)} look="row wide" draw={draw} />;
}

function conditionsOf({ chance, temperature, minTemperature, maxTemperature }: Ingredient & Result): string {
  const degrees = (sign: string, value?: number): string | false => value !== undefined && `${sign}${figure(value)}°`;
  const heat = [degrees("", temperature), degrees("≥", minTemperature), degrees("≤", maxTemperature)];
  return joined([chance !== undefined && `${figure(100 * chance)}%`, ...heat]);
}
