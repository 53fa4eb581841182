import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readTicks, ticksText } from "../../atlas/ticks.js";
import { counted } from "../../atlas/words.js";
import { isStorageRefused } from "../../state/storage.js";
import { useViewing } from "../../state/viewing.js";
import { CopyButton, once, TextField } from "../../ui/controls.js";

/** It stays in place when there is nothing to undo, so that no button moves under the pointer and focus is kept. */
export function Undo(): JSX.Element {
  const { lastChange, undo } = useViewing();
  const what = lastChange && `${lastChange.names.length} ${lastChange.done ? "ticked" : "unticked"}`;
  return (
    <button type="button" class="button small undo" aria-disabled={!lastChange} onClick={once(undo)}>
      Undo {what && <small>{what}</small>}
    </button>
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
  const { atlas, researched, mark } = useViewing();
  const [pasted, setPasted] = useState("");
  const [outcome, setOutcome] = useState<string>();
  const text = ticksText(atlas, researched);

  function add(event: Event): void {
    event.preventDefault();
    const names = readTicks(pasted);
    if (!names) {
      setOutcome("That is not the text that Copy ticks gives. Paste all of it.");
      return;
    }
    const known = names.filter((name) => atlas.game.technologies.has(name));
    const strange = counted(names.length - known.length, "technology", "technologies");
    mark(known, true);
    setPasted("");
    setOutcome(known.length < names.length ? `Added, except ${strange} that this game lacks.` : "Added to yours.");
  }
  return (
    <details class="moving" open={isStorageRefused()}>
      <summary>Move your ticks to another browser</summary>
      <div class="code">
        <code>{text}</code>
        <CopyButton text={text}>Copy ticks</CopyButton>
      </div>
      <form class="row" onSubmit={add}>
        <TextField label="Copied ticks" placeholder="Paste ticks from elsewhere" value={pasted} onChange={setPasted} />
        <button type="submit" class="button">
          Add ticks
        </button>
      </form>
      <p class="note" role="status">
        {outcome}
      </p>
    </details>
  );
}
