import type { JSX } from "preact";
import { counted } from "../catalog/words.js";
import { Problems, Working } from "../ui/blocks.js";
import { Button } from "../ui/controls.js";
import { filesChosen } from "./chosen-files.js";
import type { AppearanceState } from "./use-appearance.js";

/** The field for the game's own names and icons, with what has come of them. */
export function AppearanceChoice({ state, isOpen }: { state: AppearanceState; isOpen?: boolean }): JSX.Element {
  const { appearance, waiting, problems, add, forget } = state;
  function choose(): void {
    const field = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
    field.onchange = (): void => add(() => filesChosen(field.files ?? []));
    field.click();
  }
  const [names, icons] = [appearance?.names, appearance?.icons].map((found = {}) => Object.keys(found).length);
  const summary = appearance
    ? `Showing your game's ${counted(names, "name")} and ${counted(icons, "icon")}`
    : waiting
      ? `${counted(waiting.length, "file")} of your game's names and icons chosen`
      : "Show your game's own names and icons";
  return (
    <div class="stack">
      <details>
        <summary>{summary}</summary>
        <p class="note">
          Run <code>factorio --dump-prototype-locale</code> for names and <code>factorio --dump-icon-sprites</code> for
          icons, then drop the script-output folder on this page. They stay in this browser and in the report that you
          download.
        </p>
        <div class="row">
          <Button onClick={choose}>Choose script-output</Button>
          {(appearance || waiting) && <Button onClick={forget}>Forget them</Button>}
        </div>
      </details>
      {waiting && isOpen && <Working>Reading names and icons…</Working>}
      {problems.length > 0 && <Problems problems={problems} />}
    </div>
  );
}
