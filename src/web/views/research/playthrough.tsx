import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Technology } from "../../../model/game.js";
import type { Tier } from "../../catalog/tiers.js";
import { counted } from "../../catalog/words.js";
import { href } from "../../state/address.js";
import { useReply, useViewing } from "../../state/viewing.js";
import { Heading, Onward, Pending, Section } from "../../ui/blocks.js";
import { Button, firstOf, once } from "../../ui/controls.js";
import { TierGlyph, Track } from "../../ui/glyph.js";
import { Amounts, TechnologyLink } from "../../ui/links.js";
import { List } from "../../ui/lists.js";
import { tierTint } from "../../ui/tints.js";
import { linesOf, ResourceBars } from "../bars.js";
import { tiersInSight } from "../filters.js";
import { FirstRecipeCards } from "../recipe-card.js";
import { AddedPrerequisites, Price, Unlocks } from "./technology.js";
import { MoveTicks, ResearchBox, StorageWarning, Undo } from "./ticks.js";

const FIRST_TECHNOLOGIES = 80;

export function Playthrough(): JSX.Element {
  const viewing = useViewing();
  const { researched } = viewing;
  const { named, chosen } = tiersInSight(viewing);
  // Where all research takes packs, the start has nothing to tick.
  const tiers = named.filter((one) => one.technologies.length > 0 || named.length === 1 || one === chosen);
  // It opens where the player has got to, and stays there while they tick.
  const [furthest] = useState(() =>
    tiers.findLast(({ technologies }) => technologies.some(({ name }) => researched.has(name))),
  );
  const tier = chosen ?? (furthest && tiers.includes(furthest) ? furthest : tiers[0]);
  // On a phone the rail scrolls sideways.
  const rail = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    rail.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [tier]);
  return (
    <div class="play">
      <nav ref={rail} class="rail" aria-label="Science tiers">
        {tiers.map((one) => (
          <Stop key={one.index} tier={one} isCurrent={one === tier} />
        ))}
      </nav>
      <TierPage key={tier.index} tier={tier} next={tiers[tiers.indexOf(tier) + 1]} />
    </div>
  );
}

function tierHref({ index }: Tier): string {
  return href({ view: "play", tier: String(index) });
}

function Stop({ tier, isCurrent }: { tier: Tier; isCurrent: boolean }): JSX.Element {
  const { researched } = useViewing();
  const { technologies, title } = tier;
  const done = technologies.filter(({ name }) => researched.has(name)).length;
  return (
    <a class="line" href={tierHref(tier)} aria-current={isCurrent ? "step" : undefined}>
      <TierGlyph tier={tier} />
      <span class="grow">
        <strong>{title}</strong>
        <Track tint={tierTint(tier)} share={done / Math.max(1, technologies.length)} />
      </span>
      <small>{`${done}/${technologies.length}`}</small>
    </a>
  );
}

function TierPage({ tier, next }: { tier: Tier; next?: Tier }): JSX.Element {
  const { makers, sight } = useViewing();
  const technologies = tier.technologies.filter(({ name }) => sight.technology(name));
  const recipes = makers.get(tier.pack ?? "")?.filter(({ name, routine }) => !routine && sight.recipe(name)) ?? [];
  const note = (
    <>
      {counted(tier.technologies.length, "technology", "technologies")} ·{" "}
      <a href={href({ view: "recipes", tier: String(tier.index) })}>its recipes</a>
    </>
  );
  return (
    <div class="stack">
      <Heading level="h1" title={tier.title} glyph={<TierGlyph tier={tier} />} note={note}>
        {next && <Onward href={tierHref(next)}>{next.title}</Onward>}
      </Heading>
      {recipes.length > 0 && (
        <div class="columns apart">
          <div class="stack">
            <FirstRecipeCards entries={recipes} first={1} list="packs" />
          </div>
          {!sight.limited && <TierBill tier={tier} />}
        </div>
      )}
      {technologies.length > 0 && <Checklist technologies={technologies} />}
    </div>
  );
}

function Checklist({ technologies }: { technologies: Technology[] }): JSX.Element {
  const { sight, tick } = useViewing();
  const [shown, more] = firstOf(technologies, FIRST_TECHNOLOGIES, "technologies");
  const names = technologies.map(({ name }) => name);
  const note = `Tick what you have researched${sight.limited ? ", and what comes next appears" : ""}. This browser remembers it for this seed.`;
  const tools = (
    <div class="row">
      <Button onClick={once(() => tick(names, true))}>Tick these</Button>
      <Button onClick={once(() => tick(names, false))}>Untick these</Button>
      <Undo />
    </div>
  );
  const draw = (technology: Technology): JSX.Element => (
    <>
      <ResearchBox name={technology.name} />
      <div class="named">
        <TechnologyLink name={technology.name} />
        <Price technology={technology} />
      </div>
      <div class="things gains">
        <Unlocks technology={technology} />
        <AddedPrerequisites name={technology.name} />
      </div>
    </>
  );
  return (
    <Section title="Research" note={note} tools={tools}>
      <StorageWarning />
      <List items={shown} look="card divided research" keyOf={({ name }) => name} draw={draw} />
      {more}
      <MoveTicks />
    </Section>
  );
}

function TierBill({ tier }: { tier: Tier }): JSX.Element {
  const hasEnd = ({ maxLevel, constant }: Technology): boolean => maxLevel !== "infinite" && constant === undefined;
  const finite = tier.technologies.filter(hasEnd).map(({ name }) => name);
  const reply = useReply("resources", finite);
  return (
    <Section boxed title="What its finite research takes">
      <Pending reply={reply}>Adding up the packs…</Pending>
      {reply?.answer && <Amounts amounts={reply.answer.packs} />}
      {reply?.answer && <ResourceBars lines={linesOf(reply.answer)} />}
    </Section>
  );
}
