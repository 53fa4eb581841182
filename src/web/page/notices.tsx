import type { JSX } from "preact";
import { inert } from "../catalog/words.js";
import { visitVersion } from "../state/address.js";
import { useViewing } from "../state/viewing.js";
import { Problems } from "../ui/blocks.js";
import { Button, Switch, useFocus } from "../ui/controls.js";
import { List } from "../ui/lists.js";
import { Machines } from "../views/machines.js";
import { Findings } from "../views/overview/verified.js";
import { ModButton } from "./downloads.js";
import { useSession } from "./session.js";

/** Floats over the seed, so that the card stays in view. */
export function RerollNotice(): JSX.Element | null {
  const { made, progress, problems, rerolled, cancel } = useSession();
  const { titles } = useViewing();
  const box = useFocus(rerolled, problems);
  if (!made || !rerolled) return null;
  const { recipe, restores, from } = rerolled;
  const isDone = !progress && !problems;
  return (
    <aside ref={box} tabIndex={-1} class="card notice stack" aria-label="Reroll">
      <div class="things" role="status">
        {progress && <strong>{`${restores ? "Restoring" : "Rerolling"} ${titles.recipe(recipe)}…`}</strong>}
        {problems && <Problems problems={problems} />}
        {isDone && (
          <>
            <strong>{`${titles.recipe(recipe)} has ${restores ? "its original" : "a new"} recipe.`}</strong>
            <p class="note">Put version {made.version} of the mod in place of the old zip. Your ticks carry on.</p>
            {from && <p class="note">It goes on from {from}, your latest version.</p>}
            <MachinesToEmpty />
            <Findings checks={made.shortfalls} />
          </>
        )}
      </div>
      <div class="row">
        {progress && <span class="belt" />}
        {isDone && <ModButton look="small">Download {made.version}</ModButton>}
        <Button onClick={cancel}>{progress ? "Cancel" : "Close"}</Button>
      </div>
    </aside>
  );
}

/** A recipe that is not researched runs in no machine yet, so it is not named. */
export function MachinesToEmpty(): JSX.Element | null {
  const { seed, game, titles, sight } = useViewing();
  const lines = useSession().made?.toEmpty?.filter(({ recipe }) => sight.recipe(recipe)) ?? [];
  if (lines.length === 0) return null;
  const draw = ({ recipe, machines, goods, version }: (typeof lines)[number]): JSX.Element => (
    <>
      <Machines machines={machines.flatMap((name) => game.machines.get(name) ?? [])} /> making{" "}
      <strong>{titles.recipe(recipe)}</strong>
      {goods.some(sight.good) && `: ${goods.filter(sight.good).map(titles.good).join(", ")}`}
      {version !== seed.version && <small> (if your save is from before {version})</small>}
    </>
  );
  return (
    <div class="caution">
      Empty these machines in your save first, or the game deletes what they no longer take:
      <List items={lines} look="bullets" label="Machines to empty" draw={draw} />
    </div>
  );
}

/** A bookmark or Back leads to a version that the player's game may have left behind. */
export function LaterVersion(): JSX.Element | null {
  const { made, later, goesBack, setGoesBack } = useSession();
  if (!made || !later) return null;
  return (
    <div class="caution row" role="status">
      <p>
        This is version {made.version}, and you have {later.version} of this seed. A reroll goes on from{" "}
        {goesBack ? "this one, without the later changes" : "that one"}.
      </p>
      <Button onClick={() => visitVersion(later.address)}>Open {later.version}</Button>
      <Switch on={goesBack} onChange={setGoesBack}>
        Go on from {made.version}
      </Switch>
    </div>
  );
}

/** Files that came during a roll, which taking them would have ended. */
export function HeldFiles(): JSX.Element | null {
  const { held, setHeld, addFiles, progress } = useSession();
  if (held.length === 0) return null;
  function take(): void {
    setHeld([]);
    addFiles(held);
  }
  return (
    <aside class="card notice held stack" aria-label="Dropped files">
      <p role="status">
        You dropped <strong>{held.map(({ name }) => inert(name)).join(", ")}</strong> during a roll
        {progress ? ", which goes on." : "."}
      </p>
      <div class="row">
        <Button onClick={take}>{progress ? "Stop and open" : "Open now"}</Button>
        <Button onClick={() => setHeld([])}>Dismiss</Button>
      </div>
    </aside>
  );
}
