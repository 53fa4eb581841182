import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GoodId } from "../../../model/game.js";
import { parseNumber } from "../../../model/scalars.js";
import { LEAST_RATE, MOST_RATE } from "../../../query/factory/request.js";
import { goodFields, searcher } from "../../atlas/search.js";
import { goodTitle } from "../../atlas/words.js";
import { useViewing } from "../../state/viewing.js";
import { TextField } from "../../ui/controls.js";
import { GoodGlyph } from "../../ui/glyph.js";
import { Icon } from "../../ui/icon.js";
import { GoodLink } from "../../ui/links.js";
import { FIRST_RATE, type Wish } from "./wish.js";

const MOST_OFFERED = 12;

export function rateOf(text: string): number | undefined {
  const rate = parseNumber(text);
  return rate !== undefined && rate >= LEAST_RATE && rate <= MOST_RATE ? rate : undefined;
}

/** The goods to make with their rates, and a finder for one more. */
export function Goals({
  goals,
  onChange,
}: {
  goals: Wish["goals"];
  onChange(goals: Wish["goals"]): void;
}): JSX.Element {
  const { atlas, sight } = useViewing();
  const [query, setQuery] = useState("");
  const search = useMemo(() => {
    const goods = [...atlas.game.goods.values()].filter(
      ({ name }) => atlas.makers.has(name) || atlas.sources.has(name),
    );
    return searcher(
      goods.map(({ name }) => name),
      (good) => goodFields(atlas.game, good),
    );
  }, [atlas]);
  const isAsking = query.trim() !== "";
  const candidates = isAsking ? search(query) : goals.length === 0 ? [...atlas.packs] : [];
  const found = candidates.filter((good) => sight.good(good) && !goals.some(([chosen]) => chosen === good));

  function add(good: GoodId | undefined): void {
    if (good === undefined) return;
    onChange([...goals, [good, FIRST_RATE]]);
    setQuery("");
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (isAsking) add(found.at(0));
  }
  return (
    <div class="goals">
      <ul aria-label="Goals">
        {goals.map(([good, rate]) => (
          <li key={good}>
            <GoodLink good={good} />
            <TextField
              label={`${goodTitle(atlas.game, good)} a minute`}
              placeholder={FIRST_RATE}
              value={rate}
              aria-invalid={rateOf(rate) === undefined}
              onChange={(typed) => onChange(goals.map((goal) => (goal[0] === good ? [good, typed] : goal)))}
            />
            <span class="note">a minute</span>
            <button
              type="button"
              class="button square"
              aria-label={`Remove ${goodTitle(atlas.game, good)}`}
              title="Remove"
              onClick={() => onChange(goals.filter(([other]) => other !== good))}
            >
              <Icon name="minus" />
            </button>
          </li>
        ))}
      </ul>
      <form class="search" onSubmit={submit}>
        <Icon name="search" />
        <TextField
          type="search"
          label="Add a good"
          placeholder="Add a good to make"
          value={query}
          onChange={setQuery}
        />
      </form>
      {(isAsking || found.length > 0) && (
        <ul class="things inline chips" aria-label="Goods to add">
          {found.slice(0, MOST_OFFERED).map((good) => (
            <li key={good}>
              <button type="button" class="thing" onClick={() => add(good)}>
                <GoodGlyph good={good} />
                {goodTitle(atlas.game, good)}
              </button>
            </li>
          ))}
          {found.length === 0 && <li class="note">No such good{sight.limited && " is researched"}.</li>}
          {found.length > MOST_OFFERED && <li class="note">and {found.length - MOST_OFFERED} more; keep typing</li>}
        </ul>
      )}
    </div>
  );
}
