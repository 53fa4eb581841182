import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { problemsOf } from "../background/failure.js";
import type { SpoilerSwitch } from "../state/spoilers.js";
import { store, useStored } from "../state/storage.js";
import { Problems } from "./blocks.js";
import { IconButton, Switch } from "./controls.js";

export const PRODUCT = "Recipe Randomizer";

interface FrameProps {
  /** Of the tab. */
  title: string;
  /** Changes when the view does. */
  place: string;
  home: string;
  spoilers: SpoilerSwitch;
  navigation?: ComponentChildren;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** Outlives the frame, since the form and a seed each have their own. */
let lastPlace: string | undefined;

/** The bar, the footer and the landmarks that the report and the web page share. */
export function Frame({ title, place, home, spoilers, navigation, tools, children }: FrameProps): JSX.Element {
  const [hidden, hide] = spoilers;
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  // The link that led here is gone, so the keyboard starts again at the top of the new view.
  useLayoutEffect(() => {
    if (lastPlace !== undefined && lastPlace !== place && !main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
    lastPlace = place;
  }, [place]);
  return (
    <>
      <button type="button" class="button skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <header class="bar row">
        <a class="brand line" href={home} aria-label={PRODUCT}>
          <span class="logo" />
          <span class="wordmark">{PRODUCT}</span>
        </a>
        {navigation}
        <div class="tools row">
          <Switch on={hidden} onChange={hide}>
            Hide spoilers
          </Switch>
          {tools}
          <ThemeButton />
        </div>
      </header>
      <main class="stack" ref={main} tabIndex={-1}>
        <Guard key={place}>{children}</Guard>
      </main>
      <footer class="footer row fine">
        <p>Mods are checked against the game's data and rules. They have not been loaded in the game itself.</p>
        <p>Factorio is a game by Wube Software. This tool is not theirs, and ships none of its art.</p>
      </footer>
    </>
  );
}

/** A fault in one view leaves the others working. */
function Guard({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? <Problems problems={problemsOf(error)} /> : children;
}

function ThemeButton(): JSX.Element {
  const stored = useStored("theme");
  const chosen = stored === "light" || stored === "dark" ? stored : undefined;
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen ?? "";
  }, [chosen]);
  function flip(): void {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (chosen ?? system) === "dark" ? "light" : "dark";
    store("theme", next === system ? "system" : next);
  }
  return <IconButton icon="theme" label="Light or dark" onClick={flip} />;
}
