import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Entry } from "../atlas/atlas.js";
import { recipeTitle } from "../atlas/words.js";
import { useViewing } from "../state/viewing.js";
import { once } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";

/** Only the web page has a generator, so a report has none of this. */
export const RerollContext = createContext<((recipe: string) => void) | undefined>(undefined);

export function RerollButton({ entry: { name, decision } }: { entry: Entry }): JSX.Element | null {
  const reroll = useContext(RerollContext);
  const { game } = useViewing().atlas;
  if (!reroll || (decision.kind !== "rolled" && decision.kind !== "fixed")) return null;
  const label = `Reroll ${recipeTitle(game, name)}`;
  return (
    <button
      type="button"
      class="button square reroll"
      aria-label={label}
      title={label}
      onClick={once(() => reroll(name))}
    >
      <Icon name="dice" />
    </button>
  );
}
