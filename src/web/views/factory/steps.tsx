import type { JSX } from "preact";
import type { Conversion, Factory, FactoryStep } from "../../../query/factory/index.js";
import { productOf } from "../../atlas/atlas.js";
import { counted, figure, machineTitle, recipeTitle, sourceTitle } from "../../atlas/words.js";
import { useViewing } from "../../state/viewing.js";
import { useFirst } from "../../ui/controls.js";
import { MachineGlyph, RecipeGlyph } from "../../ui/glyph.js";
import { Icon } from "../../ui/icon.js";
import { Amounts, goodHref, NOT_RESEARCHED } from "../../ui/links.js";

const FIRST_STEPS = 40;

interface StepsProps {
  factory: Factory;
  /** The same goals in the other game, and what to call it. */
  other?: { title: string; factory: Factory };
  onMachine(machine: string): void;
  onWithout(recipe: string): void;
}

export function Steps(props: StepsProps): JSX.Element {
  const { factory, other } = props;
  const { sight } = useViewing();
  const seen = factory.steps.filter(({ recipe }) => sight.recipe(recipe));
  const conversions = factory.conversions.filter(({ name }) => sight.source(name));
  const unseen = factory.steps.length + factory.conversions.length - seen.length - conversions.length;
  const [shown, more] = useFirst(seen, FIRST_STEPS, "steps");
  return (
    <>
      <div class="card sideways">
        <table class="steps">
          <thead>
            <tr>
              <th>Recipe</th>
              <th>Machine</th>
              <th class="count">Count</th>
              {other && <th class="count">{other.title}</th>}
              <th>Takes a minute</th>
              <th>Makes a minute</th>
              {factory.belt && <th class="count">Belts</th>}
            </tr>
          </thead>
          <tbody>
            {shown.map((step) => (
              <StepRow key={step.recipe} step={step} {...props} />
            ))}
            {conversions.map((conversion) => (
              <ConversionRow key={conversion.name} conversion={conversion} {...props} />
            ))}
          </tbody>
        </table>
      </div>
      {more}
      {unseen > 0 && (
        <p class="note">
          {NOT_RESEARCHED}: {counted(unseen, "step")}.
        </p>
      )}
    </>
  );
}

function StepRow({ step, factory, other, onMachine, onWithout }: StepsProps & { step: FactoryStep }): JSX.Element {
  const { atlas, sight } = useViewing();
  const { game } = atlas;
  const { recipe, machines, belts } = step;
  const { now } = atlas.byName.get(recipe) ?? {};
  const product = now && productOf(now);
  const title = recipeTitle(game, recipe);
  const theirs = other?.factory.steps.find((one) => one.recipe === recipe);
  const hasRival = (good: string): boolean =>
    atlas.sources.has(good) ||
    (atlas.makers.get(good) ?? []).some(({ name, routine }) => name !== recipe && !routine && sight.recipe(name));
  return (
    <tr>
      <th scope="row">
        <div>
          <a class="thing" href={product === undefined ? undefined : goodHref(product)}>
            {now && <RecipeGlyph recipe={now} />}
            <span>{title}</span>
          </a>
          {Object.keys(step.results).some(hasRival) && (
            <button
              type="button"
              class="button square"
              aria-label={`Do without ${title}`}
              title="Do without this recipe"
              onClick={() => onWithout(recipe)}
            >
              <Icon name="minus" />
            </button>
          )}
        </div>
      </th>
      <td class="machine">
        <MachineChoice step={step} label={`Machine for ${title}`} onChange={onMachine} />
      </td>
      <td class="count" data-label="Count">
        <strong>{figure(machines)}</strong>
      </td>
      {other && (
        <td class="count note" data-label={other.title}>
          {theirs ? figure(theirs.machines) : "–"}
        </td>
      )}
      <Flows {...step} />
      {factory.belt && (
        <td class="count" data-label="Belts">
          {belts ? beltFigure(belts) : "–"}
        </td>
      )}
    </tr>
  );
}

export function beltFigure(belts: number): string {
  return belts < 0.01 ? "<0.01" : figure(Math.round(100 * belts) / 100);
}

function MachineChoice(props: { step: FactoryStep; label: string; onChange(machine: string): void }): JSX.Element {
  const { game } = useViewing().atlas;
  const { machine, alternatives, modules, productivity } = props.step;
  const boosts = [
    modules > 0 && counted(modules, "module"),
    productivity > 0 && `+${figure(100 * productivity)}% productivity`,
  ];
  return (
    <>
      <div class="thing">
        {machine !== null && <MachineGlyph name={machine} />}
        {alternatives.length > 1 ? (
          <select
            aria-label={props.label}
            value={machine ?? ""}
            onChange={({ currentTarget }) => props.onChange(currentTarget.value)}
          >
            {alternatives.map((name) => (
              <option key={name} value={name}>
                {machineTitle(game, name)}
              </option>
            ))}
          </select>
        ) : (
          <span>{machine === null ? "By hand" : machineTitle(game, machine)}</span>
        )}
      </div>
      {boosts.some(Boolean) && <small>{boosts.filter(Boolean).join(" · ")}</small>}
    </>
  );
}

function ConversionRow({ conversion, factory, other }: StepsProps & { conversion: Conversion }): JSX.Element {
  return (
    <tr>
      <th scope="row">{sourceTitle(useViewing().atlas.game, conversion.name)}</th>
      <td class="machine note" colSpan={other ? 3 : 2}>
        Not a recipe, so not counted
      </td>
      <Flows {...conversion} />
      {factory.belt && <td />}
    </tr>
  );
}

function Flows({ ingredients, results }: Pick<Conversion, "ingredients" | "results">): JSX.Element {
  return (
    <>
      <td class="flows" data-label="Takes">
        <Amounts amounts={Object.entries(ingredients)} />
      </td>
      <td class="flows" data-label="Makes">
        <Amounts amounts={Object.entries(results)} />
      </td>
    </>
  );
}
