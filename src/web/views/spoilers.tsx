import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { href } from "../state/address.js";
import { useViewing } from "../state/viewing.js";

export function TickAdvice(): JSX.Element | null {
  if (!useViewing().sight.limited) return null;
  return (
    <span class="note">
      Spoilers are hidden. <a href={href({ view: "play" })}>Tick your research</a> to see more.
    </span>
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
