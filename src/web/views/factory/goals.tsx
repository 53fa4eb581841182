import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GoodId } from "../../../model/game.js";
import { goodFields, searcher } from "../../catalog/search.js";
import { counted } from "../../catalog/words.js";
import { useViewing } from "../../state/viewing.js";
import { IconButton, SearchField, Select, TextField } from "../../ui/controls.js";
import { GoodGlyph } from "../../ui/glyph.js";
import { GoodLink } from "../../ui/links.js";
import { List } from "../../ui/lists.js";
import { FIRST_RATE, withPair } from "./form.js";
import { choicesOf, type Editing, rateOf } from "./request.js";

const MOST_OFFERED = 12;

/** The goods to make with their rates and places, and a finder for one more. */
export function Goals({ form, seen, onChange }: Editing): JSX.Element {
  const viewing = useViewing();
  const { game, titles, packs } = viewing;
  const { places } = choicesOf(viewing);
  const unseen = form.goals.filter(([good]) => game.goods.has(good)).length - seen.goals.length;
  const draw = ([good, rate]: [GoodId, string]): JSX.Element => (
    <div class="row">
      <GoodLink good={good} />
      <TextField
        label={`${titles.good(good)} a minute`}
        placeholder={FIRST_RATE}
        value={rate}
        aria-invalid={rateOf(rate) === undefined}
        onChange={(typed) => onChange({ goals: withPair(form.goals, good, typed) })}
      />
      <span class="note">a minute</span>
      {places.length > 1 && (
        <Select
          label={`Where to make ${titles.good(good)}`}
          options={[["", "Anywhere"], ...places]}
          value={new Map(seen.madeAt).get(good)}
          onChange={(place) => onChange({ madeAt: withPair(form.madeAt, good, place || undefined) })}
        />
      )}
      <IconButton
        icon="minus"
        label={`Remove ${titles.good(good)}`}
        onClick={() => onChange({ goals: withPair(form.goals, good), madeAt: withPair(form.madeAt, good) })}
      />
    </div>
  );
  return (
    <>
      <List items={seen.goals} look="goals row" label="Goals" keyOf={([good]) => good} draw={draw} />
      <GoodFinder
        label="Add a good"
        placeholder="Add a good to make"
        suggested={seen.goals.length === 0 ? [...packs] : []}
        taken={seen.goals.map(([good]) => good)}
        onPick={(good) => onChange({ goals: withPair(form.goals, good, FIRST_RATE) })}
      />
      {unseen > 0 && <p class="note">Kept for when it is researched: {counted(unseen, "more goal")}.</p>}
    </>
  );
}

interface GoodFinderProps {
  label: string;
  placeholder: string;
  /** Offered before anything is typed. */
  suggested?: GoodId[];
  taken: GoodId[];
  onPick(good: GoodId): void;
}

/** A search field for one more good. Enter takes the first that is found. */
export function GoodFinder({ suggested = [], taken, onPick, ...field }: GoodFinderProps): JSX.Element {
  const { game, makers, sources, titles, sight } = useViewing();
  const [query, setQuery] = useState("");
  const search = useMemo(() => {
    const goods = [...game.goods.keys()].filter((name) => makers.has(name) || sources.has(name));
    return searcher(goods, (good) => goodFields(good, titles));
  }, [titles]);
  const isAsking = query.trim() !== "";
  const found = (isAsking ? search(query) : suggested).filter((good) => sight.good(good) && !taken.includes(good));

  function pick(good?: GoodId): void {
    if (good === undefined) return;
    onPick(good);
    setQuery("");
  }
  const draw = (good: GoodId): JSX.Element => (
    <button type="button" class="thing line" onClick={() => pick(good)}>
      <GoodGlyph good={good} />
      {titles.good(good)}
    </button>
  );
  return (
    <>
      <SearchField {...field} value={query} onChange={setQuery} onEnter={() => isAsking && pick(found[0])} />
      <List items={found.slice(0, MOST_OFFERED)} look="row chips" label="Goods to add" draw={draw}>
        {isAsking && found.length === 0 && `No such good${sight.limited ? " is researched" : ""}.`}
        {found.length > MOST_OFFERED && `and ${found.length - MOST_OFFERED} more; keep typing`}
      </List>
    </>
  );
}
