import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { href } from "../state/address.js";
import { Empty } from "../ui/blocks.js";
import { NOT_RESEARCHED } from "../ui/links.js";

export function MarkAdvice(): JSX.Element {
  return (
    <>
      Spoilers are hidden. <a href={href({ view: "play" })}>Mark your research</a> to see more.
    </>
  );
}

export function NotResearched(): JSX.Element {
  return (
    <Empty icon="hidden" title={NOT_RESEARCHED}>
      <MarkAdvice />
    </Empty>
  );
}

/** Not in the page until it is opened, since a browser's own search looks inside what is merely folded. */
export function OnRequest({ summary, children }: { summary: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
