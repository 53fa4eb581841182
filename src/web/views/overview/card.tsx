/** What tells one seed from another. */
import type { JSX } from "preact";
import { percent } from "../../../model/figures.js";
import type { GoodId } from "../../../model/game.js";
import { type MapSetting, mapSettingsOf, showSliders, withoutNames } from "../../../model/map-settings.js";
import { counted } from "../../catalog/words.js";
import { useViewing } from "../../state/viewing.js";
import { MovedStat, Section, Stat } from "../../ui/blocks.js";
import { GoodLink, Goods } from "../../ui/links.js";
import { List } from "../../ui/lists.js";

/** What kind of factory the seed is. That a good is a staple is a spoiler, even once the good itself is known. */
export function FactoryCard(): JSX.Element | null {
  const { seed, sight } = useViewing();
  const { staples, needs, skips, goods } = seed.card;
  if (goods.before === 0 && (staples.length === 0 || sight.limited)) return null;
  return (
    <Section
      title="Its factory"
      note={sight.limited && "Its staples, and what its science needs and skips, are hidden."}
    >
      <dl class="card padded columns plays">
        <Listing title="Staples" note="Many more recipes take these" goods={staples} />
        <Listing title="Science needs" note="New to the science lines" goods={needs} />
        <Listing title="Science skips" note="Gone from the science lines" goods={skips} />
        {goods.before > 0 && (
          <Stat label="Size" value={counted(goods.after, "good")}>
            go into its science, and {goods.before} into the original's
          </Stat>
        )}
      </dl>
    </Section>
  );
}

function Listing({ title, note, goods }: { title: string; note: string; goods: GoodId[] }): JSX.Element | null {
  if (useViewing().sight.limited || goods.length === 0) return null;
  return (
    <div class="stat">
      <dt class="subtitle">{title}</dt>
      <dd class="things">
        <span class="fine">{note}</span>
        <Goods goods={goods} label={title} />
      </dd>
    </div>
  );
}

export function MapSettings(): JSX.Element | null {
  const { seed, sight } = useViewing();
  const settings: MapSetting[] = sight.limited ? withoutNames(mapSettingsOf(seed)) : mapSettingsOf(seed);
  if (settings.length === 0) return null;
  function draw(setting: MapSetting): JSX.Element {
    if (setting.resource === undefined) return <strong>Every resource: {showSliders(setting)}</strong>;
    return <GoodLink good={setting.resource} amount={showSliders(setting)} />;
  }
  return (
    <Section
      title="Before you make the map"
      note="This run takes other amounts of resources. For patches that last as long as usual, set Richness under Resources in the map generator."
    >
      <List items={settings} look="row chips" draw={draw} />
    </Section>
  );
}

/** It names nothing, so it shows with spoilers hidden too. */
export function HowItPlays(): JSX.Element {
  const { reallyNew, scienceMachines, scienceBelts, starterKitSeconds, rocketLoads } = useViewing().seed.play;
  return (
    <Section title="How it plays">
      <dl class="card padded columns plays">
        <Stat label="Really new" value={percent(reallyNew)}>
          of recipes put a third of their cost into goods that their old chain did not hold
        </Stat>
        <MovedStat label="Machines for science" {...scienceMachines}>
          of speed 1, for 60 a minute of every pack
        </MovedStat>
        <MovedStat label="Belts for science" {...scienceBelts}>
          of the slowest kind, for the same
        </MovedStat>
        <MovedStat label="Hand-crafting at the start" {...starterKitSeconds} unit=" s">
          for one of each early building and tool
        </MovedStat>
        <MovedStat label="Rocket loads" {...rocketLoads}>
          imported for 1,000 of each pack that needs any
        </MovedStat>
      </dl>
    </Section>
  );
}
