import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readTicks, ticksText } from "../../catalog/ticks.js";
import { counted } from "../../catalog/words.js";
import { isStorageRefused } from "../../state/storage.js";
import { useViewing } from "../../state/viewing.js";
import { Button, Copyable, once, submitting, TextField } from "../../ui/controls.js";

/** What the game starts with cannot be unticked. */
export function ResearchBox({ name, labelled }: { name: string; labelled?: boolean }): JSX.Element {
  const { game, titles, researched, tick, lastChange, undo } = useViewing();
  const isGiven = game.start.technologies.includes(name);
  /** A double click leaves a box ticked. Unticking took all later ticks with it, so that is taken back whole. */
  function onClick(event: MouseEvent): void {
    if (event.detail < 2) return;
    event.preventDefault();
    if (lastChange?.done === false && lastChange.names.includes(name)) undo();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: keys give no double click
    <label class={labelled ? "button tick" : "tick"} onClick={onClick}>
      <input
        type="checkbox"
        aria-label={`Researched: ${titles.technology(name)}`}
        checked={researched.has(name)}
        disabled={isGiven}
        onChange={(event) => tick([name], event.currentTarget.checked)}
      />
      {labelled && "Researched"}
    </label>
  );
}

/** It stays in place when there is nothing to undo, so that no button moves under the pointer and focus is kept. */
export function Undo(): JSX.Element {
  const { lastChange, undo } = useViewing();
  const what = lastChange && `${lastChange.names.length} ${lastChange.done ? "ticked" : "unticked"}`;
  return (
    <Button aria-disabled={!lastChange} onClick={once(undo)}>
      <span class="undo">Undo {what && <small>{what}</small>}</span>
    </Button>
  );
}

export function StorageWarning(): JSX.Element | null {
  if (!isStorageRefused()) return null;
  return (
    <p class="caution" role="alert">
      This browser refuses to store your ticks, so they end with this tab. Copy them in the playthrough to keep them.
    </p>
  );
}

export function MoveTicks(): JSX.Element {
  const viewing = useViewing();
  const { game, researched, tick } = viewing;
  const [pasted, setPasted] = useState("");
  const [outcome, setOutcome] = useState<string>();

  function add(): void {
    const names = readTicks(pasted);
    if (!names) {
      setOutcome("That is not the text that Copy ticks gives. Paste all of it.");
      return;
    }
    const known = names.filter((name) => game.technologies.has(name));
    const strange = counted(names.length - known.length, "technology", "technologies");
    tick(known, true);
    setPasted("");
    setOutcome(known.length < names.length ? `Added, except ${strange} that this game lacks.` : "Added to yours.");
  }
  return (
    <details class="moving" open={isStorageRefused()}>
      <summary>Move your ticks to another browser</summary>
      <Copyable text={ticksText(viewing, researched)}>Copy ticks</Copyable>
      <form class="row" onSubmit={submitting(add)}>
        <TextField label="Copied ticks" placeholder="Paste ticks from elsewhere" value={pasted} onChange={setPasted} />
        <Button look="large">Add ticks</Button>
      </form>
      <p class="note" role="status">
        {outcome}
      </p>
    </details>
  );
}
