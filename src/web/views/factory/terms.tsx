import type { JSX } from "preact";
import type { Good } from "../../../model/game.js";
import type { FactoryRequest } from "../../../query/factory/index.js";
import { goodTitle, placeTitle } from "../../atlas/words.js";
import { useViewing, type Viewing } from "../../state/viewing.js";
import { Switch } from "../../ui/controls.js";
import type { Wish } from "./wish.js";

type Option = [value: string, title: string];

/** The ticks count once there are any. With spoilers hidden, nothing else may. */
export function researchOf({ atlas, sight, researched }: Viewing, { research }: Wish): "ticked" | "earliest" | "all" {
  if (sight.limited) return "ticked";
  if (research === "ticked" || research === "earliest" || research === "all") return research;
  return researched.size > atlas.game.start.technologies.length ? "ticked" : "earliest";
}

/** The wish as the planner takes it, less whatever the game lacks or the player may not see yet. */
export function termsOf(viewing: Viewing, wish: Wish): Omit<FactoryRequest, "goals"> {
  const { atlas, sight, researched } = viewing;
  const { places, modules, belts } = choicesOf(viewing);
  const among = (options: Option[], wanted?: string): string | undefined =>
    options.find(([name]) => name === wanted)?.[0];
  return {
    research: { ticked: [...researched], earliest: undefined, all: "all" as const }[researchOf(viewing, wish)],
    place: among(places, wish.place),
    imports: wish.imports,
    machines: wish.machines.filter((name) => atlas.game.machines.get(name)?.categories.length),
    without: wish.without.filter((name) => atlas.byName.has(name) && sight.recipe(name)),
    module: among(modules, wish.module),
    belt: among(belts, wish.belt),
  };
}

function choicesOf({ atlas: { game }, sight }: Viewing): Record<"places" | "modules" | "belts", Option[]> {
  const goodsBy = (worth: (good: Good) => number | undefined): Option[] =>
    [...game.goods.values()]
      .filter((good) => worth(good) && !good.hidden && sight.good(good.name))
      .sort((a, b) => (worth(a) ?? 0) - (worth(b) ?? 0))
      .map(({ name }) => [name, goodTitle(game, name)]);
  return {
    places: [...game.places.keys()].filter(sight.place).map((name) => [name, placeTitle(game, name)]),
    modules: goodsBy(({ module }) => module?.productivity),
    belts: goodsBy(({ belt }) => belt),
  };
}

export function Terms({ wish, onChange }: { wish: Wish; onChange(changes: Partial<Wish>): void }): JSX.Element {
  const viewing = useViewing();
  const { atlas, sight, researched } = viewing;
  const { places, modules, belts } = choicesOf(viewing);
  const { place, module, belt } = termsOf(viewing, wish);
  const research: Option[] = [
    ["ticked", `What I have ticked (${researched.size})`],
    ["earliest", "The earliest that will do"],
    ["all", "Everything"],
  ];
  return (
    <div class="terms">
      {atlas.game.technologies.size > 0 && (
        <Select
          label="Research"
          options={sight.limited ? research.slice(0, 1) : research}
          value={researchOf(viewing, wish)}
          onChange={(research) => onChange({ research })}
        />
      )}
      {places.length > 1 && (
        <Select
          label="Planet"
          options={[["", "The first that can"], ...places]}
          value={place}
          onChange={(place) => onChange({ place })}
        />
      )}
      {modules.length > 0 && (
        <Select
          label="Modules"
          options={[["", "None"], ...modules]}
          value={module}
          onChange={(module) => onChange({ module })}
        />
      )}
      {belts.length > 1 && (
        <Select
          label="Belts"
          options={[["", "The fastest researched"], ...belts]}
          value={belt}
          onChange={(belt) => onChange({ belt })}
        />
      )}
      {places.length > 1 && (
        <Switch on={wish.imports} onChange={(imports) => onChange({ imports })}>
          Allow imports
        </Switch>
      )}
    </div>
  );
}

function Select(props: {
  label: string;
  options: Option[];
  value?: string;
  onChange(value: string): void;
}): JSX.Element {
  const { label, options, value = "", onChange } = props;
  return (
    <label>
      <span class="label">{label}</span>
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([name, title]) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
