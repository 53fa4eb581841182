import type { JSX } from "preact";
import { splitPlace } from "../../../query/factory/request.js";
import { useViewing } from "../../state/viewing.js";
import { Button, Select, type SelectOption } from "../../ui/controls.js";
import { type FactoryForm, withPair } from "./form.js";
import { GoodFinder } from "./goals.js";
import { choicesOf, type Editing, researchOf } from "./request.js";

const IMPORTS: SelectOption[] = [
  ["", "If needed"],
  ["plan", "Plan them too"],
  ["no", "None"],
];
const POWER: SelectOption[] = [
  ["", "Own plants"],
  ["grid", "From my grid"],
];

export function Terms({ seen, onChange }: Editing): JSX.Element {
  const viewing = useViewing();
  const { game, sight, researched } = viewing;
  const { places, modules, belts, fuels } = choicesOf(viewing);
  const values = { ...seen, research: researchOf(viewing, seen) };
  const research: SelectOption[] = [
    ["ticked", `As ticked (${researched.size})`],
    ["earliest", "The earliest"],
    ["all", "Everything"],
  ];
  const takesPower = [...game.machines.values()].some(({ energy, usage }) => usage && energy?.kind === "power");
  const terms = [
    ["research", "Research", sight.limited ? research.slice(0, 1) : research, game.technologies.size > 0],
    ["place", "Planet", [["", "First that can"], ...places], places.length > 1],
    ["imports", "Imports", IMPORTS, places.length > 1],
    ["power", "Power", POWER, takesPower],
    ["fuel", "Fuel", [["", "Cheapest"], ...fuels], fuels.length > 1],
    ["module", "Modules", [["", "None"], ...modules], modules.length > 0],
    ["belt", "Belts", [["", "The fastest"], ...belts], belts.length > 1],
  ] satisfies [keyof FactoryForm, string, SelectOption[], boolean][];
  const offered = terms.filter(([, , , isOffered]) => isOffered);
  return (
    <div class="terms row wide">
      {offered.map(([term, label, options]) => (
        <div key={term} class="things">
          <span class="label">{label}</span>
          <Select
            label={label}
            options={options}
            value={values[term]}
            onChange={(value) => onChange({ [term]: value })}
          />
        </div>
      ))}
    </div>
  );
}

/** What the player has changed in the steps, each with a button that takes it back. */
export function Exceptions({ form, seen, onChange }: Editing): JSX.Element {
  const { game, titles } = useViewing();
  const listed = (list: "bring" | "without" | "machines", titleOf: (name: string) => string): Exception[] =>
    seen[list].map((name) => [titleOf(name), { [list]: form[list].filter((other) => other !== name) }]);
  const ownMachines = seen.machineFor.map(([key, machine]): Exception => {
    const [job, place] = splitPlace(key, (name) => game.recipes.has(name) || game.sources.has(name));
    const step = game.recipes.has(job) ? titles.recipe(job) : titles.source(job);
    const where = place === undefined ? "" : ` on ${titles.place(place)}`;
    return [`${titles.machine(machine)} for ${step}${where}`, { machineFor: withPair(form.machineFor, key) }];
  });
  const row = (label: string, verb: string, exceptions: Exception[]): JSX.Element | false =>
    exceptions.length > 0 && (
      <div class="row">
        <span class="label">{label}</span>
        {exceptions.map(([title, undone]) => (
          <Button
            key={title}
            icon="minus"
            aria-label={`${verb} ${title}`}
            title="Take this back"
            onClick={() => onChange(undone)}
          >
            {title}
          </Button>
        ))}
      </div>
    );
  return (
    <>
      <GoodFinder
        label="Bring in a good"
        placeholder="Bring in a good you have"
        taken={[...seen.bring, ...seen.goals.map(([good]) => good)]}
        onPick={(good) => onChange({ bring: [...form.bring, good] })}
      />
      {row("Brought in", "Make", listed("bring", titles.good))}
      {row("Without", "Allow", listed("without", titles.recipe))}
      {row("Machines", "Forget", [...listed("machines", titles.machine), ...ownMachines])}
    </>
  );
}

type Exception = [title: string, undone: Partial<FactoryForm>];
