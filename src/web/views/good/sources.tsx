import type { JSX } from "preact";
import type { Source } from "../../../model/game.js";
import { placeTitle, sourceTitle } from "../../atlas/words.js";
import { useViewing } from "../../state/viewing.js";
import { useFirst } from "../../ui/controls.js";
import { Icon } from "../../ui/icon.js";
import { Stacks } from "../../ui/links.js";
import { Machines } from "../machines.js";

const FIRST_SOURCES = 6;

/** Each source with where it is, its machines, and what one go takes and yields. */
export function Sources({ sources, list }: { sources: Source[]; list: string }): JSX.Element | null {
  const [shown, more] = useFirst(sources, FIRST_SOURCES, list);
  if (sources.length === 0) return null;
  return (
    <>
      <ul class="card sources">
        {shown.map((source) => (
          <Row key={source.name} source={source} />
        ))}
      </ul>
      {more}
    </>
  );
}

function Row({ source: { name, places = [], machines, ingredients, results } }: { source: Source }): JSX.Element {
  const { atlas, sight } = useViewing();
  const { game } = atlas;
  const where = game.places.size > 1 ? places.filter(sight.place) : [];
  return (
    <li>
      <div>
        <strong>{sourceTitle(game, name)}</strong>
        {where.length > 0 && <small>{where.map((place) => placeTitle(game, place)).join(", ")}</small>}
        {machines && <Machines machines={machines.flatMap((machine) => game.machines.get(machine) ?? [])} />}
      </div>
      <div class="exchange">
        {ingredients.length > 0 && (
          <>
            <Stacks inline stacks={ingredients} />
            <Icon name="arrow" />
          </>
        )}
        <span class="unseen">yields</span>
        <Stacks inline stacks={results} />
      </div>
    </li>
  );
}
