import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { freshSeed } from "../write/share/seed.js";
import { AppearanceChoice } from "./appearance/choice.js";
import { useAppearance } from "./appearance/use-appearance.js";
import { WORKERS } from "./page/built.js";
import { Downloads } from "./page/downloads.js";
import { draftOfCode, firstDraft, orderOf, orderOfCode } from "./page/draft.js";
import { Form } from "./page/form.js";
import { useGeneration } from "./page/generation.js";
import { CodeField, Failure, Home, Rolling } from "./page/home.js";
import type { Made } from "./page/order.js";
import { amend, useAddress, visit } from "./state/address.js";
import { spoilersIn, useSpoilerDefault } from "./state/spoilers.js";
import { Viewer } from "./viewer.js";

function spawn(): Worker {
  return new Worker(WORKERS.study);
}

/** The address decides: with no code it is the form, and with one it is that seed, rolled first if need be. */
function Site(): JSX.Element {
  const address = useAddress();
  const { code } = address;
  const [draft, setDraft] = useState(firstDraft);
  const [made, setMade] = useState<Made>();
  const generation = useGeneration();
  const own = useAppearance(made?.code === code ? made?.packed : undefined);
  const [isHiding] = useSpoilerDefault();

  function openCode(): void {
    if (!code || code === made?.code) {
      generation.cancel();
      return;
    }
    const show = (opened: Made): void => {
      setMade(opened);
      setDraft(draftOfCode(code, draft));
      // They differ where the code was typed with spaces, or is from another generator.
      amend({ code: opened.code });
    };
    generation.start(() => orderOfCode(code, draft), show);
  }
  // A code may be waiting for its set, so a new file is a reason to try again.
  useLayoutEffect(openCode, [code, draft.files]);

  function generate(): void {
    const show = (rolled: Made): void => {
      setMade(rolled);
      visit({ code: rolled.code, ...spoilersIn(isHiding) });
    };
    generation.start(() => orderOf(draft), show);
  }

  function startAfresh(): void {
    setDraft({ ...draft, seed: freshSeed() });
    visit({});
  }

  function cancel(): void {
    generation.cancel();
    if (code) visit({});
  }

  if (made && made.code === code) {
    const again = (
      <button type="button" class="button small" onClick={startAfresh}>
        New seed
      </button>
    );
    const downloads = (
      <>
        <Downloads made={made} appearance={own.appearance} />
        <AppearanceChoice state={own} isOpen />
      </>
    );
    return (
      <Viewer
        key={code}
        packed={made.packed}
        appearance={own.appearance}
        address={address}
        spawn={spawn}
        tools={again}
        downloads={downloads}
        warnings={made.warnings}
      />
    );
  }
  const { progress, problems } = generation;
  return (
    <Home>
      {progress && <Rolling progress={progress} onCancel={cancel} />}
      {problems && <Failure problems={problems} />}
      <div hidden={progress !== undefined}>
        <Form draft={draft} onChange={setDraft} onSubmit={generate} />
        <CodeField onSame={openCode} />
        <AppearanceChoice state={own} />
      </div>
    </Home>
  );
}

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<Site />, root);
