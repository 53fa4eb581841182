import type { ComponentChildren, JSX } from "preact";
import { formatProblem, type Problem } from "../../model/errors.js";
import type { BeforeAndAfter } from "../../model/roll.js";
import type { Reply } from "../background/client.js";
import { inFormWords } from "../catalog/form-words.js";
import { change, figure, inert } from "../catalog/words.js";
import { firstOf } from "./controls.js";
import { Icon, type IconName } from "./icon.js";

interface HeadingProps {
  title: string;
  level: "h1" | "h2" | "h3";
  glyph?: ComponentChildren;
  note?: ComponentChildren;
  /** Controls, beside the title. */
  children?: ComponentChildren;
}

export function Heading({ title, level: Level, glyph, note, children }: HeadingProps): JSX.Element {
  return (
    <header class={`heading row ${Level}`}>
      {glyph}
      <div class="grow">
        <Level>{title}</Level>
        {note && <p class="note">{note}</p>}
      </div>
      {children}
    </header>
  );
}

interface SectionProps {
  title: string;
  note?: ComponentChildren;
  tools?: ComponentChildren;
  /** Draws it on a card. */
  boxed?: boolean;
  children: ComponentChildren;
}

export function Section({ title, note, tools, boxed, children }: SectionProps): JSX.Element {
  return (
    <section class={boxed ? "stack card padded" : "stack section"} aria-label={title}>
      <Heading level="h2" title={title} note={note}>
        {tools}
      </Heading>
      {children}
    </section>
  );
}

export function Onward({ href, children }: { href: string; children: string }): JSX.Element {
  return (
    <a class="onward line" href={href}>
      {children} <Icon name="arrow" />
    </a>
  );
}

export function Empty(props: { icon: IconName; title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty centred">
      <Icon name={props.icon} />
      <strong>{props.title}</strong>
      {props.children && <p>{props.children}</p>}
    </div>
  );
}

export function Working({ children }: { children: string }): JSX.Element {
  return (
    <div class="working centred" role="status">
      <span class="belt" />
      {children}
    </div>
  );
}

/** What shows for a question that has no answer: that it is being worked on, or why it failed. */
export function Pending({ reply, children }: { reply?: Reply; children: string }): JSX.Element | undefined {
  return reply ? reply.problems && <Problems problems={reply.problems} /> : <Working>{children}</Working>;
}

/** Every message on the page comes through here. */
export function Problems({ problems }: { problems: readonly Problem[] }): JSX.Element {
  const [shown, more] = firstOf(problems, 12, "problems");
  return (
    <div class="problems stack" role={problems.some(({ severity }) => severity === "error") ? "alert" : undefined}>
      {shown.map((problem, index) => (
        <pre key={index} class={`caution ${problem.severity}`}>
          {formatProblem(inFormWords(problem)).split("\n").map(inert).join("\n")}
        </pre>
      ))}
      {more}
    </div>
  );
}

export function Stat(props: { label: string; value: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="stat">
      <dt class="fine">{props.label}</dt>
      <dd class="fine">
        <strong>{props.value}</strong>
        {props.children}
      </dd>
    </div>
  );
}

interface MovedStatProps extends Partial<BeforeAndAfter> {
  label: string;
  unit?: string;
  children?: string;
}

/** A figure beside the original's. */
export function MovedStat({ label, before, after, unit = "", children }: MovedStatProps): JSX.Element | null {
  if (after === undefined) return null;
  return (
    <Stat label={label} value={figure(after) + unit}>
      {before !== undefined && (
        <p>
          was {figure(before) + unit} <Delta before={before} after={after} />
        </p>
      )}
      {children}
    </Stat>
  );
}

export function Delta({ before, after, mark = "" }: BeforeAndAfter & { mark?: string }): JSX.Element {
  return <span class="delta">{change(before, after) + mark}</span>;
}
