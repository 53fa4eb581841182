import type { ComponentChildren, JSX } from "preact";
import type { Problem } from "../../../model/errors.js";
import { figuresOf, isMinor, percent } from "../../../model/figures.js";
import type { Catalog, Entry } from "../../catalog/catalog.js";
import { counted, inert, seedTitle } from "../../catalog/words.js";
import { href } from "../../state/address.js";
import { useViewing } from "../../state/viewing.js";
import { Onward, Section, Stat } from "../../ui/blocks.js";
import { ResourceBars } from "../bars.js";
import { RecipeCards } from "../recipe-card.js";
import { TickAdvice } from "../spoilers.js";
import { FactoryCard, HowItPlays, MapSettings } from "./card.js";
import { Identity, Idle, SettingsUsed, Warnings } from "./facts.js";
import { CostPlot } from "./plot.js";
import { Verified } from "./verified.js";

const SAMPLES = 3;

/** What the web page adds. */
export interface OverviewProps {
  downloads?: ComponentChildren;
  /** About the file or the code. */
  warnings?: Problem[];
}

export function Overview({ downloads, warnings = [] }: OverviewProps): JSX.Element {
  const viewing = useViewing();
  const { seed, game, sight } = viewing;
  const hasSilo = [...game.machines.values()].some(({ rocketParts }) => rocketParts);
  const samples = sight.limited ? [] : samplesOf(viewing);
  return (
    <>
      <div class="hero">
        <div class="stack">
          <p class="label accent">
            {inert(game.name)}
            {game.factorio && ` · Factorio ${game.factorio.version}`}
          </p>
          <h1 class="display seed">
            Seed <span>{seedTitle(seed.seed)}</span>
          </h1>
          <Figures />
          <Idle />
          {downloads}
        </div>
        <Identity />
      </div>
      <Warnings problems={[...warnings, ...seed.warnings]} />
      <TickAdvice />
      <MapSettings />
      <FactoryCard />
      <HowItPlays />
      {samples.length > 0 && (
        <Section title="A taste of it" tools={<Onward href={href({ view: "recipes" })}>All recipes</Onward>}>
          <RecipeCards entries={samples} />
        </Section>
      )}
      <div class="columns">
        <Section
          boxed
          title="The bill for a whole run"
          note={
            <>
              Raw resources for all finite research{hasSilo && " and one rocket"}.{" "}
              <span class="gauge">The notch is the original.</span>
            </>
          }
        >
          <ResourceBars lines={seed.bill.map((line) => ({ ...line, minor: isMinor(line) }))} />
        </Section>
        <CostPlot />
        <Verified />
        <SettingsUsed />
      </div>
    </>
  );
}

function Figures(): JSX.Element {
  const { seed } = useViewing();
  const { changed, recipes, within25, typical, bill } = figuresOf(seed);
  const recycling = [...seed.decisions.values()].filter(({ kind }) => kind === "reversed").length;
  return (
    <dl class="stats row wide">
      <Stat label="Recipes changed" value={changed.toLocaleString("en-US")}>
        of {counted(recipes, "recipe")}
        {recycling > 0 && <p>{recycling.toLocaleString("en-US")} of them are recycling</p>}
      </Stat>
      {seed.settings.costMultiplier === 1 ? (
        <Stat label="Costs held" value={percent(within25)}>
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

/** Science packs tell most about a run. Where there are few, the latest other recipes fill the row. */
function samplesOf({ entries, packs }: Catalog): Entry[] {
  const rolled = entries.filter(({ decision }) => decision.kind === "rolled");
  const science = rolled.filter(({ now }) => now.results.some(({ good }) => packs.has(good)));
  return [...new Set([...science.slice(0, SAMPLES), ...rolled.slice(-SAMPLES)])].slice(0, SAMPLES);
}
