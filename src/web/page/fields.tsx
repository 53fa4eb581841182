import type { ComponentChildren, JSX } from "preact";
import { readLayer, resolveSettings } from "../../model/settings/resolve.js";
import { GROUPS, SETTINGS } from "../../model/settings/settings.js";
import { describeShape, type SettingShape, showValue } from "../../model/settings/values.js";
import { problemsOf } from "../background/failure.js";
import { SHEET_LABELS } from "../catalog/form-words.js";
import { capitalized, counted } from "../catalog/words.js";
import type { SheetFields } from "../generator/tasks.js";
import { Problems } from "../ui/blocks.js";
import { Button, Choice, Switch, TextField } from "../ui/controls.js";
import { BUILT_IN_SETS, gameAndVersion } from "./built.js";
import { flagOf, takesFigures, trueEdits, withEdit } from "./form-state.js";
import { useSession } from "./session.js";

type Defined = (typeof SETTINGS)[number];

function Field(props: { label: string; help: string; helpId?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="field row wide">
      <div class="grow">
        <strong>{props.label}</strong>
        <p class="fine" id={props.helpId}>
          {props.help}
        </p>
      </div>
      {props.children}
    </div>
  );
}

/** A field for every setting, drawn from its definition. */
export function SettingsForm(): JSX.Element {
  const { form, setForm } = useSession();
  const base = resolveSettings({ preset: form.preset });
  const edited = trueEdits(form).length;
  return (
    <details class="settings">
      <summary>Every setting {edited > 0 && <span class="delta">{counted(edited, "change")}</span>}</summary>
      {GROUPS.map((group) => (
        <fieldset key={group}>
          <legend class="label accent">{group}</legend>
          {SETTINGS.filter((setting) => setting.group === group).map((setting) => (
            <SettingField key={setting.key} setting={setting} preset={showValue(setting.shape, base[setting.key])} />
          ))}
        </fieldset>
      ))}
      <Button disabled={edited === 0} onClick={() => setForm({ ...form, edits: {} })}>
        Back to the preset
      </Button>
    </details>
  );
}

/** `preset` is the value that the preset gives it. */
function SettingField({ setting, preset }: { setting: Defined; preset: string }): JSX.Element {
  const { form, setForm } = useSession();
  const { name, label, help, shape } = setting;
  const value = form.edits[name] ?? preset;
  const onChange = (text: string): void => setForm(withEdit(form, name, text));
  const fault = faultOf(setting, value);
  const bounds = takesFigures(shape) ? ` (${describeShape(shape)})` : "";

  function control(): JSX.Element {
    if (shape.kind === "choice") {
      const options = shape.choices.map((choice) => [choice, capitalized(choice)] as const);
      return <Choice label={label} options={options} value={value} onChange={onChange} />;
    }
    if (shape.kind === "switch") {
      return (
        <Switch on={value === "true"} onChange={(on) => onChange(String(on))}>
          <span class="unseen">{label}</span>
        </Switch>
      );
    }
    return (
      <TextField
        class={takesFigures(shape) ? "short" : undefined}
        label={label}
        aria-describedby={`${name}-help`}
        aria-invalid={fault !== null}
        placeholder={takesFigures(shape) ? preset : exampleOf(shape)}
        value={value}
        onChange={onChange}
      />
    );
  }
  return (
    <Field label={label} help={`${capitalized(help)}${bounds}.`} helpId={`${name}-help`}>
      {control()}
      {fault}
    </Field>
  );
}

function faultOf(setting: Defined, value: string): JSX.Element | null {
  try {
    readLayer([flagOf(setting, value)]);
    return null;
  } catch (error) {
    return <Problems problems={problemsOf(error)} />;
  }
}

function exampleOf(shape: SettingShape): string {
  if (shape.kind === "list") return shape.of === "glob" ? "name, another-*" : "name, another";
  if (shape.kind === "prices") return shape.whole ? "item=2, another=10" : "resource=2, another=0.5";
  return shape.kind === "recipes" ? "recipe: good=4 + another=2" : "";
}

/** Only the reader knows a sheet for sure, so the form asks of any file that may be one. */
const NO_SHEET = /\.(ya?ml|json)(\.gz)?$/i;

/** What the chosen sheet, or the one that the chosen set extends, does not say itself. */
export function SheetForm(): JSX.Element | null {
  const { form, setForm } = useSession();
  const { set, files, sheets } = form;
  if (typeof set === "string" || files.every(({ name }) => NO_SHEET.test(name))) return null;
  const fields = sheets?.get(set.name) ?? { version: "", mods: "", columns: "" };
  const editing = (key: keyof SheetFields): { value: string; onChange(value: string): void } => ({
    value: fields[key],
    onChange: (value) => setForm({ ...form, sheets: new Map(sheets).set(set.name, { ...fields, [key]: value }) }),
  });
  const versions = BUILT_IN_SETS.map(({ name }) => [name, gameAndVersion(name).join(" ")] as const);
  const { "factorio-version": version, mod, column } = SHEET_LABELS;
  return (
    <div>
      <Field label={version} help="If the sheet holds Factorio's recipes, choose the game to get a mod for it.">
        <Choice label={version} options={[["", "Another game"], ...versions]} {...editing("version")} />
      </Field>
      {fields.version && (
        <Field label={mod} help="Those that add or change the sheet's recipes.">
          <TextField label={mod} placeholder="my-mod, another" {...editing("mods")} />
        </Field>
      )}
      <Field label={column} help="Where a heading is not understood, give it or its letter, and what the column holds.">
        <TextField label={column} placeholder="Per craft=amount, D=time, Price=ignore" {...editing("columns")} />
      </Field>
    </div>
  );
}
