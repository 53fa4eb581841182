import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { store, useStored } from "../state/storage.js";
import { problemsOf } from "../study/failure.js";
import { Problems } from "./blocks.js";
import { Icon } from "./icon.js";

export const PRODUCT = "Recipe Randomizer";

interface FrameProps {
  /** Of the tab. */
  title: string;
  /** Changes when the view does. */
  place: string;
  home: string;
  navigation?: ComponentChildren;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** Outlives the frame, since the form and a seed each have their own. */
let lastPlace: string | undefined;

/** The bar, the footer and the landmarks that the report and the web page share. */
export function Frame({ title, place, home, navigation, tools, children }: FrameProps): JSX.Element {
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
      <header class="bar">
        <a class="brand" href={home} aria-label={PRODUCT}>
          <span class="logo" />
          <span class="wordmark">{PRODUCT}</span>
        </a>
        {navigation}
        <div class="tools">
          {tools}
          <ThemeButton />
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        <Guard key={place}>{children}</Guard>
      </main>
      <footer class="footer">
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
  return (
    <button type="button" class="button square" onClick={flip} aria-label="Light or dark" title="Light or dark">
      <Icon name="theme" />
    </button>
  );
}
