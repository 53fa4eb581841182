import type { JSX } from "preact";
import type { Good, GoodId } from "../../../model/game.js";
import type { Appraisal, Value } from "../../../query/explain/index.js";
import { tierOfGood } from "../../atlas/atlas.js";
import { figure, goodTitle, inert } from "../../atlas/words.js";
import { amend, href } from "../../state/address.js";
import { useViewing } from "../../state/viewing.js";
import { useReply } from "../../study/client.js";
import { Empty, Section } from "../../ui/blocks.js";
import { Choice } from "../../ui/controls.js";
import { GoodGlyph } from "../../ui/glyph.js";
import { Icon } from "../../ui/icon.js";
import { factoryHref } from "../factory/wish.js";
import { MOMENTS, useMoment } from "../overview/plot.js";
import { PlaceChoice, usePlace } from "../place-choice.js";
import { FirstRecipeCards } from "../recipe-card.js";
import { MarkAdvice, NotResearched } from "../spoilers.js";
import { ChainGraph } from "./chain.js";
import { Sources } from "./sources.js";
import { UsedIn } from "./used-in.js";
import { Loops, Worth } from "./worth.js";

export function GoodView(): JSX.Element {
  const { atlas, sight, study, address } = useViewing();
  const good = atlas.game.goods.get(address.name ?? "");
  const place = usePlace()?.name;
  const reply = useReply(study, "good", good && sight.good(good.name) ? { name: good.name, place } : undefined);
  const moment = useMoment();
  if (!good) {
    return (
      <Empty icon="search" title="This game has no such good">
        <a href={href({ view: "recipes" })}>Search the recipes</a> instead.
      </Empty>
    );
  }
  if (!sight.good(good.name)) return <NotResearched />;
  const valueIn = (appraisal?: Appraisal): Value | undefined =>
    (place === undefined ? appraisal?.[moment] : appraisal?.local?.value) ?? undefined;
  const values = { now: valueIn(reply?.answer?.now), was: valueIn(reply?.answer?.was) };
  const side = address.side === "was" && values.was ? "was" : "now";
  const chain = values[side]?.chain;
  return (
    <>
      <header class="heading">
        <GoodGlyph good={good.name} />
        <div>
          <h1>{goodTitle(atlas.game, good.name)}</h1>
          <Traits good={good} />
        </div>
        <PlaceChoice plain />
        {!sight.limited && place === undefined && (
          <Choice label="When" options={MOMENTS} value={moment} onChange={(when) => amend({ when })} />
        )}
        <a class="onward" href={factoryHref(good.name, place)}>
          Plan a factory <Icon name="arrow" />
        </a>
      </header>
      <div class="columns apart">
        <Makers good={good.name} />
        <Worth reply={reply} {...values} />
      </div>
      {chain && <ChainGraph good={good.name} side={side} chain={chain} />}
      {chain && <Loops chain={chain} side={side} />}
      <UsedIn good={good.name} />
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
  const none = sight.limited ? <MarkAdvice /> : "Nothing makes it.";
  return (
    <Section title="Made by" note={recipes.length + sources.length === 0 && none}>
      <Sources sources={sources} list="sources" />
      <FirstRecipeCards entries={recipes} first={2} list="makers" />
    </Section>
  );
}
