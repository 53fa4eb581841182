import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Entry } from "../catalog/catalog.js";
import { goodFields, recipeFields, searcher } from "../catalog/search.js";
import { counted } from "../catalog/words.js";
import { type Address, amend } from "../state/address.js";
import { useReply, useViewing } from "../state/viewing.js";
import { Empty, Pending } from "../ui/blocks.js";
import { Button, SearchField, Select } from "../ui/controls.js";
import { Goods } from "../ui/links.js";
import { PlaceChoice, TierChoice, tiersInSight, usePlace } from "./filters.js";
import { AddRoutine, RecipeCards } from "./recipe-card.js";
import { TickAdvice } from "./spoilers.js";

export const SEARCH_ID = "search";

const PAGE_SIZE = 24;
const GOODS_SHOWN = 6;

const KINDS: { id: string; title: string; holds(entry: Entry): boolean }[] = [
  { id: "", title: "Main recipes", holds: ({ routine }) => !routine },
  { id: "changed", title: "Changed", holds: ({ routine, decision }) => !routine && decision.kind !== "stayed" },
  { id: "stayed", title: "Stayed", holds: ({ routine, decision }) => !routine && decision.kind === "stayed" },
  { id: "routine", title: "Recycling, barrels", holds: ({ routine }) => routine },
  { id: "all", title: "Every recipe", holds: () => true },
];

function filter(changes: Address): void {
  amend({ ...changes, page: undefined });
}

export function Recipes(): JSX.Element {
  const viewing = useViewing();
  const { game, entries, titles, sight, address } = viewing;
  const { q = "" } = address;
  const tier = tiersInSight(viewing).chosen;
  const kind = KINDS.find(({ id }) => id === address.show) ?? KINDS[0];
  const { place, imports } = usePlace();
  const placed = useReply("place", place);
  const madeThere = placed?.answer?.[imports ? "any" : "local"];
  const search = useMemo(
    () => ({
      recipes: searcher(entries, (entry) => recipeFields(entry, titles)),
      titles: searcher(entries, ({ name }) => [titles.recipe(name), name]),
      goods: searcher([...game.goods.keys()], (good) => goodFields(good, titles)),
    }),
    [entries],
  );
  // On a phone, focus would cover the recipes with the keyboard.
  useLayoutEffect(() => {
    if (!matchMedia("(pointer: coarse)").matches) document.getElementById(SEARCH_ID)?.focus({ preventScroll: true });
  }, []);

  const isWanted = (entry: Entry): boolean =>
    sight.recipe(entry.name) && (!tier || entry.tier === tier) && (madeThere?.has(entry.name) ?? true);
  const matches = search.recipes(q).filter(isWanted);
  const wanted = matches.filter(kind.holds);
  const isAsking = q.trim() !== "";
  // A raw resource has no recipe, so these are the way to its page.
  const goods = isAsking ? search.goods(q).filter(sight.good) : [];
  const named = new Set(search.titles(q));
  // A search is for recycling or barrels where only they answer it, or it names no good and no main recipe.
  const isForRoutine = wanted.length === 0 || (goods.length === 0 && !wanted.some((entry) => named.has(entry)));
  const found = isAsking && kind === KINDS[0] && isForRoutine ? matches : wanted;
  const kinds = KINDS.map(({ id, title }) => [id, title] as const);
  return (
    <>
      <h1 class="unseen">Recipes</h1>
      <search class="filters row">
        <SearchField
          id={SEARCH_ID}
          label="Search recipes"
          placeholder="Search recipes, products and ingredients"
          value={q}
          onChange={(text) => filter({ q: text })}
        />
        <Select label="Show" options={kinds} value={kind.id} onChange={(show) => filter({ show })} />
        <PlaceChoice />
      </search>
      <TierChoice />
      <Goods goods={goods.slice(0, GOODS_SHOWN)} look="row chips" label="Goods" />
      {place && <Pending reply={placed}>Playing the game to see what can be made there…</Pending>}
      {(!place || placed) && <Results found={found} leftOut={kind === KINDS[0] ? matches.length - found.length : 0} />}
    </>
  );
}

function Results({ found, leftOut }: { found: Entry[]; leftOut: number }): JSX.Element {
  const pages = Math.ceil(found.length / PAGE_SIZE);
  // A page past either end gives the nearest one.
  const page = Math.max(1, Math.min(pages, Math.floor(Number(useViewing().address.page)) || 1));
  function turnTo(next: number): void {
    amend({ page: String(next) });
    scrollTo(0, 0);
  }
  return (
    <>
      <p class="tally row wide note">
        <strong role="status">{counted(found.length, "recipe")}</strong>
        <AddRoutine count={leftOut} onClick={() => filter({ show: "all" })} />
        <TickAdvice />
      </p>
      {found.length === 0 && (
        <Empty icon="search" title="No recipe matches">
          Try fewer words, or{" "}
          <Button look="plain" onClick={() => filter({ q: "", tier: "", place: "", show: "" })}>
            clear the search and filters
          </Button>
          .
        </Empty>
      )}
      <RecipeCards entries={found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
      {pages > 1 && (
        <div class="pager row wide">
          <Button disabled={page <= 1} onClick={() => turnTo(page - 1)}>
            Previous
          </Button>
          <span class="note">{`Page ${page} of ${pages}`}</span>
          <Button disabled={page >= pages} onClick={() => turnTo(page + 1)}>
            Next
          </Button>
        </div>
      )}
    </>
  );
}
