/** What the form gives way to when a seed cannot be made as it was asked for. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem, Unblock } from "../../model/errors.js";
import { DEFINITIONS } from "../../model/settings/settings.js";
import { showValue } from "../../model/settings/values.js";
import { inert } from "../catalog/words.js";
import type { Picked } from "../generator/tasks.js";
import { Problems } from "../ui/blocks.js";
import { Button, Choice, submitting, TextField, useFocus } from "../ui/controls.js";
import { Pairs } from "../ui/lists.js";
import { SheetForm } from "./fields.js";
import { FileDrop } from "./form.js";
import { useSession } from "./session.js";

export function Failure({ problems, mayUnblock }: { problems: Problem[]; mayUnblock: boolean }): JSX.Element {
  const box = useFocus(problems);
  const unblock = mayUnblock && problems.find((problem) => problem.unblock)?.unblock;
  // The offer below says what the hint would.
  const worded = problems.map((problem) => (unblock && problem.unblock ? { ...problem, hint: undefined } : problem));
  return (
    <div ref={box} tabIndex={-1} class="failure stack">
      <Problems problems={worded} />
      {unblock && <UnblockOffer unblock={unblock} />}
    </div>
  );
}

export function UnblockOffer({ unblock }: { unblock: Unblock }): JSX.Element {
  const { generate } = useSession();
  const { settings } = unblock;
  const pairs = (Object.keys(settings) as (keyof typeof settings)[]).map(
    (key) => [DEFINITIONS[key].label, inert(showValue(DEFINITIONS[key].shape, settings[key]))] as const,
  );
  return (
    <div class="caution offer stack">
      <p>
        The pack's scripts may hand out what is missing. These get it going; they are inferred from its data, not read
        from its scripts.
      </p>
      <Pairs pairs={pairs} />
      <Button onClick={() => generate(unblock)}>Add these and try again</Button>
    </div>
  );
}

/** In place of the form, whose button would roll some other seed for someone who came for this one. */
export function StoppedLink(): JSX.Element {
  const { open, startAfresh } = useSession();
  return (
    <div class="stopped stack">
      <h2>This seed did not open</h2>
      <FileDrop />
      <SheetForm />
      <div class="row">
        <Button onClick={() => open()}>Try again</Button>
        <Button onClick={startAfresh}>Make another seed instead</Button>
      </div>
    </div>
  );
}

/** A collection holds many seeds, so the player says which. */
export function SeedPicker({ count, sets, presets }: Required<Problem>["choice"]): JSX.Element {
  const { open } = useSession();
  const [picked, setPicked] = useState<Picked>({ seed: "1", set: sets[0], preset: presets[0] });
  const seed = picked.seed.trim();
  const editing = (key: keyof Picked): { value: string; onChange(value: string): void } => ({
    value: picked[key],
    onChange: (value) => setPicked({ ...picked, [key]: value }),
  });
  return (
    <form class="stopped stack" onSubmit={submitting(() => open({ ...picked, seed }))}>
      <h2>Which seed of this collection?</h2>
      <p class="note">It has the seeds 1 to {count}.</p>
      {sets.length > 1 && <Choice label="Game" options={sets.map((set) => [set, inert(set)])} {...editing("set")} />}
      {presets.length > 1 && (
        <Choice label="Preset" options={presets.map((one) => [one, one])} {...editing("preset")} />
      )}
      <div class="row seeding">
        <TextField label="Seed number" placeholder="1" {...editing("seed")} />
        <Button look="primary" disabled={!/^\d+$/.test(seed) || +seed < 1 || +seed > count}>
          Open the seed
        </Button>
      </div>
    </form>
  );
}
