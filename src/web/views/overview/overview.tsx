import type { ComponentChildren, JSX } from "preact";
import { figuresOf, isMinor } from "../../../write/outputs/figures.js";
import type { Atlas, Entry } from "../../atlas/atlas.js";
import type { Sight } from "../../atlas/sight.js";
import { counted, inert } from "../../atlas/words.js";
import { href } from "../../state/address.js";
import { useViewing } from "../../state/viewing.js";
import { Section, Stat } from "../../ui/blocks.js";
import { Icon } from "../../ui/icon.js";
import { ResourceBars } from "../bars.js";
import { RecipeCards } from "../recipe-card.js";
import { MarkAdvice } from "../spoilers.js";
import { Identity, SettingsUsed, Verified, Warnings } from "./facts.js";
import { CostPlot } from "./plot.js";

const SAMPLES = 3;

export function Overview({ downloads }: { downloads?: ComponentChildren }): JSX.Element {
  const { atlas, sight } = useViewing();
  const { seed, game } = atlas;
  const hasSilo = [...game.machines.values()].some(({ rocketParts }) => rocketParts);
  const samples = samplesOf(atlas, sight);
  return (
    <>
      <div class="hero">
        <div>
          <p class="eyebrow">
            {inert(game.name)}
            {game.factorio && ` · Factorio ${game.factorio.version}`}
          </p>
          <h1 class="seed">
            Seed <span>{inert(seed.seed)}</span>
          </h1>
          <Figures />
          {downloads}
        </div>
        <Identity />
      </div>
      <Warnings />
      {samples.length > 0 && (
        <Section
          title="A taste of it"
          note={sight.limited && <MarkAdvice />}
          tools={
            <a class="onward" href={href({ view: "recipes" })}>
              All recipes <Icon name="arrow" />
            </a>
          }
        >
          <RecipeCards entries={samples} />
        </Section>
      )}
      <div class="columns">
        <Section
          boxed
          title="The bill for a whole run"
          note={`Raw resources for all finite research${hasSilo ? " and one rocket" : ""}. The notch is the original.`}
        >
          <ResourceBars lines={seed.bill.map((line) => ({ ...line, minor: isMinor(line) }))} />
        </Section>
        <CostPlot />
      </div>
      <div class="columns">
        <Verified />
        <SettingsUsed />
      </div>
    </>
  );
}

function Figures(): JSX.Element {
  const { seed } = useViewing().atlas;
  const { changed, recipes, within25, typical, bill } = figuresOf(seed);
  return (
    <dl class="stats">
      <Stat label="Recipes changed" value={changed.toLocaleString("en-US")}>
        of {counted(recipes, "recipe")}
      </Stat>
      {seed.settings.costMultiplier === 1 ? (
        <Stat label="Costs held" value={`${Math.floor(100 * within25)}%`}>
          of goods within 25%
        </Stat>
      ) : (
        <Stat label="Typical cost" value={`${typical.toFixed(2)}×`}>
          of the original
        </Stat>
      )}
      {seed.bill.length > 0 && (
        <Stat label="Whole run" value={`${[...new Set(bill.map((ratio) => ratio.toFixed(2)))].join("–")}×`}>
          of each main resource
        </Stat>
      )}
    </dl>
  );
}

/** Science packs tell most about a run. Where few are in sight, the latest other recipes fill the row. */
function samplesOf({ entries, packs }: Atlas, sight: Sight): Entry[] {
  const rolled = entries.filter(({ name, decision }) => decision.kind === "rolled" && sight.recipe(name));
  const science = rolled.filter(({ now }) => now.results.some(({ good }) => packs.has(good)));
  return [...new Set([...science.slice(0, SAMPLES), ...rolled.slice(-SAMPLES)])].slice(0, SAMPLES);
}
