import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { AppearanceChoice } from "../appearance/choice.js";
import type { TaskProgress } from "../generator/tasks.js";
import { hashOf } from "../state/address.js";
import { spoilersIn } from "../state/spoilers.js";
import { Button, submitting, TextField, useFocus } from "../ui/controls.js";
import { Frame, PRODUCT } from "../ui/frame.js";
import { Glyph } from "../ui/glyph.js";
import { Checked } from "../ui/lists.js";
import { SITE } from "./built.js";
import { Form } from "./form.js";
import { useSession } from "./session.js";
import { Failure, SeedPicker, StoppedLink } from "./stopped.js";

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

/** The page while no seed is open. */
export function Home(): JSX.Element {
  const { address, spoilers, own, id, made, progress, problems } = useSession();
  const isStopped = id !== undefined && !made;
  const choice = problems?.[0]?.choice;
  return (
    <Frame
      title={`${PRODUCT} for Factorio`}
      place="home"
      home={hashOf({ spoilers: address.spoilers })}
      spoilers={spoilers}
    >
      <div class="home">
        <Pitch />
        <div class="card padded maker stack">
          {progress && <Rolling progress={progress} />}
          {problems && !choice && <Failure problems={problems} mayUnblock={!isStopped} />}
          <div class="stack" hidden={progress !== undefined}>
            {choice ? <SeedPicker {...choice} /> : isStopped ? <StoppedLink /> : <Form />}
            <CodeField />
            <AppearanceChoice state={own} />
          </div>
        </div>
      </div>
    </Frame>
  );
}

function Pitch(): JSX.Element {
  return (
    <div class="pitch stack">
      <p class="label accent">For Factorio, Space Age and modpacks</p>
      <h1 class="display">
        Forget every recipe <span>you know.</span>
      </h1>
      <p class="lead note">Pick a seed, and get a mod that shuffles what everything is made of.</p>
      <div class="conveyor line" aria-hidden="true">
        {ON_THE_BELT.map((name) => (
          <Glyph key={name} name={name} />
        ))}
      </div>
      {PROMISES.map(([claim, reason]) => (
        <Checked key={claim}>
          <strong>{claim}</strong> <span class="note">{reason}</span>
        </Checked>
      ))}
      {location.protocol !== "file:" && !location.pathname.endsWith(SITE.oneFile) && (
        <a class="note" href={SITE.oneFile} download={SITE.oneFile}>
          Save this page as one file, which works offline
        </a>
      )}
    </div>
  );
}

/** Cancel appears about where Generate was, so it waits until a double tap is over. */
const DOUBLE_TAP_MS = 700;

function Rolling({ progress }: { progress: TaskProgress }): JSX.Element {
  const { cancel } = useSession();
  const box = useFocus();
  const [isArmed, setArmed] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setArmed(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div ref={box} tabIndex={-1} class="rolling centred">
      <span class="logo" />
      <h2 aria-live="polite">{progress.stage}</h2>
      {progress.share === undefined ? <span class="belt" /> : <progress aria-label="Progress" value={progress.share} />}
      <p class="note">The base game takes a moment; a large modpack can take minutes.</p>
      <Button look="large" disabled={!isArmed} onClick={cancel}>
        Cancel
      </Button>
    </div>
  );
}

function CodeField(): JSX.Element {
  const { spoilers, open } = useSession();
  const [isHiding] = spoilers;
  const [text, setText] = useState("");
  function follow(): void {
    // A whole link does as well as the code in it.
    const hash = hashOf({
      code: /[#&;]code=([^&]*)/.exec(text)?.[1] ?? text.trim(),
      ...spoilersIn(isHiding || /[#&;]spoilers=/.test(text)),
    });
    if (hash === location.hash) open();
    else location.hash = hash;
  }
  return (
    <form class="row shared" onSubmit={submitting(follow)}>
      <TextField
        label="Share code"
        placeholder="Or paste a share code, a link or a seed's text"
        value={text}
        onChange={setText}
      />
      <Button look="large" disabled={text.trim() === ""}>
        Open
      </Button>
    </form>
  );
}
