import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../model/errors.js";
import { hashOf } from "../state/address.js";
import { useSpoilerDefault } from "../state/spoilers.js";
import { Problems } from "../ui/blocks.js";
import { Switch, TextField } from "../ui/controls.js";
import { Frame, PRODUCT } from "../ui/frame.js";
import { Glyph } from "../ui/glyph.js";
import { Icon } from "../ui/icon.js";
import type { Stage } from "./order.js";

const PROMISES = [
  ["No dead ends.", "A verifier plays each seed through on the game's data."],
  ["Balanced.", "New recipes aim at the old cost, resource by resource."],
  ["Nothing to install.", "It all runs in this tab, and nothing is uploaded."],
];

/** Only for show: the words pick a drawing and a colour. */
const ON_THE_BELT = [
  "copper cable",
  "iron gear",
  "green circuit",
  "red science",
  "stone",
  "blue barrel",
  "yellow inserter",
  "purple crystal",
  "steel plate",
  "red rocket",
];

export function Home({ children }: { children: ComponentChildren }): JSX.Element {
  const [hidden, setHidden] = useSpoilerDefault();
  const tools = (
    <Switch on={hidden} onChange={setHidden}>
      Hide spoilers
    </Switch>
  );
  return (
    <Frame title={`${PRODUCT} for Factorio`} place="home" home="#" tools={tools}>
      <div class="home">
        <div class="pitch">
          <p class="eyebrow">For Factorio, Space Age and modpacks</p>
          <h1>
            Forget every recipe <span>you know.</span>
          </h1>
          <p class="lead">Pick a seed, and get a mod that shuffles what everything is made of.</p>
          <div class="conveyor" aria-hidden="true">
            {ON_THE_BELT.map((name) => (
              <Glyph key={name} name={name} />
            ))}
          </div>
          <ul class="checks">
            {PROMISES.map(([claim, reason]) => (
              <li key={claim}>
                <Icon name="check" />
                <span>
                  <strong>{claim}</strong> {reason}
                </span>
              </li>
            ))}
          </ul>
        </div>
        <div class="card maker">{children}</div>
      </div>
    </Frame>
  );
}

export function Failure({ problems }: { problems: Problem[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
  }, [problems]);
  return (
    <div ref={box} tabIndex={-1} class="failure">
      <Problems problems={problems} />
    </div>
  );
}

export function Rolling({ progress, onCancel }: { progress: Stage; onCancel(): void }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
  }, []);
  return (
    <div ref={box} tabIndex={-1} class="rolling">
      <span class="logo" />
      <h2 aria-live="polite">{progress.stage}</h2>
      {progress.share === undefined ? <span class="belt" /> : <progress aria-label="Progress" value={progress.share} />}
      <p class="note">The base game takes a moment; a large modpack can take minutes.</p>
      <button type="button" class="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

export function CodeField({ onSame }: { onSame(): void }): JSX.Element {
  const [text, setText] = useState("");
  function open(event: Event): void {
    event.preventDefault();
    // A whole link does as well as the code in it.
    const hash = hashOf({ code: /[#&]code=([^&]*)/.exec(text)?.[1] ?? text.trim() });
    if (hash === location.hash) onSame();
    else location.hash = hash;
  }
  return (
    <form class="row shared" onSubmit={open}>
      <TextField label="Share code" placeholder="Or paste a share code" value={text} onChange={setText} />
      <button type="submit" class="button" disabled={text.trim() === ""}>
        Open
      </button>
    </form>
  );
}
