import type { JSX } from "preact";
import { freshSeed } from "../../model/seed.js";
import { PRESET_NAMES, PRESETS } from "../../model/settings/presets.js";
import { capitalized, figure, inert } from "../catalog/words.js";
import { Button, Choice, IconButton, submitting, TextField } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { GivenUp } from "../views/overview/facts.js";
import { BUILT_IN_SETS, gameAndVersion, spaceAgeSetFor } from "./built.js";
import { SettingsForm, SheetForm } from "./fields.js";
import { settingsOf, withPreset } from "./form-state.js";
import { useSession } from "./session.js";

export function Form(): JSX.Element {
  const { form, setForm, generate } = useSession();
  const setSeed = (seed: string): void => setForm({ ...form, seed });
  return (
    <form class="stack" onSubmit={submitting(generate)} aria-label="Make a mod">
      <h2 class="label">Game</h2>
      <GameChoice />
      <SpaceAgeNote />
      <FileDrop />
      <SheetForm />

      <h2 class="label section">Preset</h2>
      <Choice
        label="Preset"
        options={PRESET_NAMES.map((name) => [name, capitalized(name)] as const)}
        value={form.preset}
        onChange={(name) => setForm(withPreset(form, name))}
      />
      <p class="note">{capitalized(PRESETS[form.preset].help)}.</p>
      <SettingsForm />
      <Caution />

      <h2 class="label section">Seed</h2>
      <div class="row seeding">
        <TextField class="seed-field" label="Seed" placeholder="Any text" value={form.seed} onChange={setSeed} />
        <IconButton icon="dice" label="Pick a seed" onClick={() => setSeed(freshSeed())} />
        <Button look="primary">
          Generate <Icon name="arrow" />
        </Button>
      </div>
    </form>
  );
}

/** While a field is wrong, it says so itself. */
function Caution(): JSX.Element | null {
  const { form } = useSession();
  try {
    return <GivenUp settings={settingsOf(form)} />;
  } catch {
    return null;
  }
}

function GameChoice(): JSX.Element {
  const { form, setForm } = useSession();
  const sets = [...BUILT_IN_SETS.map(({ name }) => name), ...form.files];
  const options = sets.map((set, index) => {
    const [title, detail] =
      typeof set === "string" ? gameAndVersion(set) : [inert(set.name), `${figure(set.size / 1000)} kB`];
    return [String(index), title, <small key="detail">{detail}</small>] as const;
  });
  const choose = (index: string): void => setForm({ ...form, set: sets[Number(index)] });
  return (
    <Choice label="Game" look="tiles" options={options} value={String(sets.indexOf(form.set))} onChange={choose} />
  );
}

/** The expansion is on by default for those who own it, and a mod for the base game refuses to load beside it. */
function SpaceAgeNote(): JSX.Element | null {
  const { form, setForm } = useSession();
  const fitting = typeof form.set === "string" ? spaceAgeSetFor(form.set) : undefined;
  if (!fitting) return null;
  return (
    <p class="note">
      Own Space Age? A mod for Base conflicts with it.{" "}
      <Button look="plain" onClick={() => setForm({ ...form, set: fitting })}>
        Choose {gameAndVersion(fitting).join(" ")}
      </Button>
      , or turn it off in the game.
    </p>
  );
}

/** The box that invites a file. One may be dropped anywhere, which the session sees to. */
export function FileDrop(): JSX.Element {
  const { addFiles, isDraggedOver } = useSession();
  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    addFiles([...(currentTarget.files ?? [])]);
    // So that the same file, once edited, can be chosen again.
    currentTarget.value = "";
  }
  return (
    <label class={isDraggedOver ? "drop line over" : "drop line"}>
      <input type="file" multiple onChange={choose} />
      <Icon name="file" />
      <div>
        <strong>Drop or choose a modpack's dump, a recipe set or a sheet</strong>
        <p class="fine">
          <code>factorio --dump-data</code> writes a dump into script-output. A seed's zip, table or text opens that
          seed, and so does a collection.
        </p>
      </div>
    </label>
  );
}
