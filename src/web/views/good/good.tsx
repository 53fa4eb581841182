import type { JSX } from "preact";
import type { Good } from "../../../model/game.js";
import type { Appraisal, Value } from "../../../query/explain/index.js";
import { tierOfGood } from "../../catalog/catalog.js";
import { figure, inert, joined } from "../../catalog/words.js";
import { amend, href } from "../../state/address.js";
import { useReply, useViewing } from "../../state/viewing.js";
import { Empty, Heading, Onward, Pending, Section } from "../../ui/blocks.js";
import { Choice } from "../../ui/controls.js";
import { GoodGlyph } from "../../ui/glyph.js";
import { NOT_RESEARCHED } from "../../ui/links.js";
import { factoryHref } from "../factory/form.js";
import { PlaceChoice, usePlace } from "../filters.js";
import { MOMENTS, useMoment } from "../overview/plot.js";
import { TickAdvice } from "../spoilers.js";
import { ChainGraph, SideChoice } from "./chain.js";
import { MadeBy, UsedIn } from "./uses.js";
import { Loops, Worth } from "./worth.js";

export function GoodView(): JSX.Element {
  const { game, sight, address } = useViewing();
  const good = game.goods.get(address.name ?? "");
  if (good && sight.good(good.name)) return <GoodPage good={good} />;
  return (
    <Empty icon={good ? "hidden" : "search"} title={good ? NOT_RESEARCHED : "This game has no such good"}>
      {good ? <TickAdvice /> : <a href={href({ view: "recipes" })}>Search the recipes instead</a>}
    </Empty>
  );
}

function GoodPage({ good }: { good: Good }): JSX.Element {
  const { titles, sight, address } = useViewing();
  const { name } = good;
  const { place } = usePlace();
  const reply = useReply("good", { name, place });
  const moment = useMoment();
  const valueIn = (appraisal?: Appraisal): Value | undefined =>
    (place === undefined ? appraisal?.[moment] : appraisal?.local?.value) ?? undefined;
  const values = { now: valueIn(reply?.answer?.now), was: valueIn(reply?.answer?.was) };
  const side = address.side === "was" && values.was ? "was" : "now";
  const chain = values[side]?.chain;
  const where = place ? ` on ${titles.place(place)} with no imports` : "";
  return (
    <>
      <Heading level="h1" title={titles.good(name)} glyph={<GoodGlyph good={name} />} note={<Traits good={good} />}>
        <PlaceChoice plain />
        {!sight.limited && place === undefined && (
          <Choice label="When" options={MOMENTS} value={moment} onChange={(when) => amend({ when })} />
        )}
        <Onward href={factoryHref(name, place)}>Plan a factory</Onward>
      </Heading>
      <div class="columns apart">
        <MadeBy good={name} />
        <Section boxed title="What one takes" note={place && `On ${titles.place(place)}, with all research.`}>
          <Pending reply={reply}>Working out its cheapest chain…</Pending>
          {reply?.answer && <Worth appraisals={reply.answer} {...values} />}
        </Section>
      </div>
      {chain && (
        <Section
          title="Production chain"
          note={`The cheapest way to one ${titles.good(name)}${where}, and the amounts that flow.`}
          tools={<SideChoice side={side} />}
        >
          <ChainGraph chain={chain} />
        </Section>
      )}
      {chain && <Loops chain={chain} side={side} />}
      <UsedIn good={name} />
    </>
  );
}

function Traits({ good: { name, fluid, stack, spoils, fuel } }: { good: Good }): JSX.Element {
  const viewing = useViewing();
  const { makers, sources, sight } = viewing;
  const isCrafted = makers.get(name)?.some((entry) => !entry.routine && sight.recipe(entry.name));
  const traits = [
    fluid ? "Fluid" : "Item",
    isCrafted && !sources.has(name) && `${tierOfGood(viewing, name).title} tier`,
    stack !== undefined && `stacks to ${stack}`,
    spoils !== undefined && `spoils in ${figure(spoils / 60)} min`,
    fuel && "burns as fuel",
  ];
  return (
    <>
      <code>{inert(name)}</code> · {joined(traits, " · ")}
    </>
  );
}
