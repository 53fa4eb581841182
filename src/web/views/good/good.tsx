import type { JSX } from "preact";
import type { Good, GoodId } from "../../../model/game.js";
import { tierOfGood } from "../../atlas/atlas.js";
import { counted, figure, goodTitle, inert, placeTitle, sourceTitle } from "../../atlas/words.js";
import { amend, href } from "../../state/address.js";
import { useViewing } from "../../state/viewing.js";
import { useReply } from "../../study/client.js";
import { Empty, Section } from "../../ui/blocks.js";
import { Choice, useFirst } from "../../ui/controls.js";
import { GoodGlyph } from "../../ui/glyph.js";
import { Stacks } from "../../ui/links.js";
import { MOMENTS } from "../overview/plot.js";
import { FirstRecipeCards } from "../recipe-card.js";
import { MarkAdvice, NotResearched } from "../spoilers.js";
import { ChainGraph } from "./chain.js";
import { Loops, Worth } from "./worth.js";

const FIRST_CARDS = 6;

export function GoodView(): JSX.Element {
  const { atlas, sight, study, address } = useViewing();
  const good = atlas.game.goods.get(address.name ?? "");
  const reply = useReply(study, "good", good && sight.good(good.name) ? good.name : undefined);
  if (!good) {
    return (
      <Empty icon="search" title="This game has no such good">
        <a href={href({ view: "recipes" })}>Search the recipes</a> instead.
      </Empty>
    );
  }
  if (!sight.good(good.name)) return <NotResearched />;
  const moment = address.when === "final" && !sight.limited ? "final" : "unlocked";
  const [now, was] = [reply?.answer?.now[moment], reply?.answer?.was[moment]];
  const values = now && was ? { now, was } : undefined;
  const users = (atlas.users.get(good.name) ?? []).filter(({ name }) => sight.recipe(name));
  return (
    <>
      <header class="heading">
        <GoodGlyph good={good.name} />
        <div>
          <h1>{goodTitle(atlas.game, good.name)}</h1>
          <Traits good={good} />
        </div>
        {!sight.limited && (
          <Choice label="When" options={MOMENTS} value={moment} onChange={(when) => amend({ when })} />
        )}
      </header>
      <div class="columns apart">
        <Makers good={good.name} />
        <Worth reply={reply} values={values} />
      </div>
      {values && <ChainGraph good={good.name} chains={{ now: values.now.chain, was: values.was.chain }} />}
      {values && <Loops chain={values.now.chain} />}
      <Section
        title="Used in"
        note={users.length === 0 ? `No recipe${sight.limited ? " yet" : ""}.` : counted(users.length, "recipe")}
      >
        <FirstRecipeCards entries={users} first={FIRST_CARDS} />
      </Section>
    </>
  );
}

function Traits({ good: { name, fluid, stack, spoils, fuel } }: { good: Good }): JSX.Element {
  const { atlas, sight } = useViewing();
  const isCrafted = atlas.makers.get(name)?.some((entry) => !entry.routine && sight.recipe(entry.name));
  const traits = [
    fluid ? "Fluid" : "Item",
    isCrafted && !atlas.sources.has(name) && `${tierOfGood(atlas, name).title} tier`,
    stack !== undefined && `stacks to ${stack}`,
    spoils !== undefined && `spoils in ${figure(spoils / 60)} min`,
    fuel && "burns as fuel",
  ];
  return (
    <p class="note">
      <code>{inert(name)}</code> · {traits.filter(Boolean).join(" · ")}
    </p>
  );
}

function Makers({ good }: { good: GoodId }): JSX.Element {
  const { atlas, sight } = useViewing();
  const recipes = (atlas.makers.get(good) ?? []).filter(({ name }) => sight.recipe(name));
  const sources = (atlas.sources.get(good) ?? []).filter(({ name }) => sight.source(name));
  const [firstSources, moreSources] = useFirst(sources, FIRST_CARDS);
  const none = sight.limited ? <MarkAdvice /> : "Nothing makes it.";
  return (
    <Section title="Made by" note={recipes.length + sources.length === 0 && none}>
      {sources.length > 0 && (
        <ul class="card sources">
          {firstSources.map(({ name, kind, places = [], ingredients }) => (
            <li key={name}>
              <span class="label">{kind}</span>
              <strong>{sourceTitle(atlas.game, name)}</strong>
              {atlas.game.places.size > 1 && (
                <span class="note">
                  {places
                    .filter(sight.place)
                    .map((place) => placeTitle(atlas.game, place))
                    .join(", ")}
                </span>
              )}
              {ingredients.length > 0 && <Stacks inline stacks={ingredients} />}
            </li>
          ))}
        </ul>
      )}
      {moreSources}
      <FirstRecipeCards entries={recipes} first={2} />
    </Section>
  );
}
