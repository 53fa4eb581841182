import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Unblock } from "../model/errors.js";
import { freshSeed } from "../write/share/seed.js";
import { AppearanceChoice } from "./appearance/choice.js";
import { useAppearance } from "./appearance/use-appearance.js";
import { WORKERS } from "./page/built.js";
import { Downloads } from "./page/downloads.js";
import { type Draft, draftOfCode, firstDraft, orderOf, orderOfCode, withUnblock } from "./page/draft.js";
import { withFiles } from "./page/files.js";
import { Form } from "./page/form.js";
import { useGeneration } from "./page/generation.js";
import { CodeField, Home, Rolling } from "./page/home.js";
import type { Made } from "./page/order.js";
import { Failure, StoppedLink, UnblockOffer } from "./page/stopped.js";
import { amend, useAddress, visit } from "./state/address.js";
import { spoilersIn, useSpoilerDefault } from "./state/spoilers.js";
import { workerInPage } from "./study/spawn.js";
import { Viewer } from "./viewer.js";
import { OnRequest } from "./views/spoilers.js";

function spawn(): Worker {
  return workerInPage("study") ?? new Worker(WORKERS.study);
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

  function generate(wanted: Draft): void {
    const show = (rolled: Made): void => {
      setMade(rolled);
      visit({ code: rolled.code, ...spoilersIn(isHiding) });
    };
    generation.start(() => orderOf(wanted), show);
  }

  function unblock(cure: Unblock): void {
    const cured = withUnblock(draft, cure);
    setDraft(cured);
    generate(cured);
  }

  async function addFiles(added: File[]): Promise<void> {
    const chosen = await withFiles(draft, added);
    setDraft((latest) => ({ ...latest, ...chosen }));
  }

  function startAfresh(): void {
    generation.cancel();
    setDraft({ ...draft, seed: freshSeed() });
    visit({});
  }

  function cancel(): void {
    generation.cancel();
    // The button that had focus is going.
    document.querySelector("main")?.focus();
    if (code && code !== made?.code) visit({});
  }

  const { progress, problems } = generation;
  if (made && made.code === code && !progress && !problems) {
    const again = (
      <button type="button" class="button small" onClick={startAfresh}>
        New seed
      </button>
    );
    const downloads = (
      <>
        <Downloads made={made} appearance={own.appearance} />
        <AppearanceChoice state={own} isOpen />
        {made.unblock && (
          <div class="downloads">
            <OnRequest summary="Part of this game is out of reach. See what would open it">
              <UnblockOffer unblock={made.unblock} onAccept={unblock} />
            </OnRequest>
          </div>
        )}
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
  const isLinkStopped = Boolean(code) && code !== made?.code;
  return (
    <Home>
      {progress && <Rolling progress={progress} onCancel={cancel} />}
      {problems && <Failure problems={problems} onUnblock={isLinkStopped ? undefined : unblock} />}
      <div hidden={progress !== undefined}>
        {isLinkStopped ? (
          <StoppedLink onFiles={addFiles} onRetry={openCode} onLeave={startAfresh} />
        ) : (
          <Form draft={draft} onChange={setDraft} onFiles={addFiles} onSubmit={() => generate(draft)} />
        )}
        <CodeField onSame={openCode} />
        <AppearanceChoice state={own} />
      </div>
    </Home>
  );
}

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<Site />, root);
