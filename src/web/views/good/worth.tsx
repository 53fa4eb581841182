import type { JSX } from "preact";
import type { Appraisal, Chain, LocalValue, MergedRecipe, Value } from "../../../query/explain/index.js";
import type { Compared } from "../../background/questions.js";
import { figure, inert } from "../../catalog/words.js";
import { useViewing } from "../../state/viewing.js";
import { MovedStat, Section } from "../../ui/blocks.js";
import { Amounts } from "../../ui/links.js";
import { Pairs } from "../../ui/lists.js";
import { linesOf, ResourceBars } from "../bars.js";
import { TickAdvice } from "../spoilers.js";
import { isInSight, nodeTitle, partsOf } from "./steps.js";

const MOST_IN_A_COLUMN = 4;

/** A value is absent where the good has no cost. */
interface WorthProps extends Partial<Compared<Value>> {
  appraisals: Compared<Appraisal>;
}

export function Worth({ appraisals, now, was }: WorthProps): JSX.Element {
  const { sight } = useViewing();
  if (now?.chain.nodes.every((node) => isInSight(node, sight))) return <Cost now={now} was={was} />;
  if (now) {
    return (
      <p class="note">
        Part of its chain is not researched yet. <TickAdvice />
      </p>
    );
  }
  const { local, obstacles } = appraisals.now;
  if (local) return <Imports now={local} was={appraisals.was.local} />;
  const isTold = obstacles.length > 0 && !sight.limited;
  return <p class="note">{isTold ? `It is out of reach. ${inert(obstacles.join(" "))}` : "It has no cost."}</p>;
}

function Cost({ now, was }: { now: Value; was?: Value }): JSX.Element {
  const lines = linesOf({ now: now.resources, was: was?.resources });
  return (
    <>
      <dl class="stats row wide">
        {(now.cost > 0 || !now.fuel) && <MovedStat label="Cost, in ore" before={was?.cost} after={now.cost} />}
        <MovedStat label="Fuel, in ore" before={was && (was.fuel?.cost ?? 0)} after={now.fuel?.cost} />
        <MovedStat label="Complexity" before={was?.complexity} after={now.complexity} />
        <MovedStat label="Machine time" before={was?.seconds} after={now.seconds} unit=" s" />
      </dl>
      {(lines.length > 0 || !now.fuel) && <ResourceBars lines={lines} />}
      {now.fuel && <p class="note">Its machines cannot do without this fuel:</p>}
      {now.fuel && <Amounts amounts={now.fuel.goods} />}
    </>
  );
}

/** For a good that the place cannot make alone. */
function Imports({ now, was }: { now: LocalValue; was?: LocalValue }): JSX.Element {
  if (!now.imports) return <p class="note">It cannot be had there without gathering by hand, even with imports.</p>;
  return (
    <>
      <p>It cannot be made there alone. These are the lightest imports that give one.</p>
      <Amounts amounts={now.imports} />
      {now.rocketLoads > 0 && (
        <dl>
          <MovedStat label="Rocket loads" before={was?.imports ? was.rocketLoads : undefined} after={now.rocketLoads} />
        </dl>
      )}
    </>
  );
}

export function Loops({ chain, side }: { chain: Chain; side: keyof Compared<Chain> }): JSX.Element | null {
  const { sight } = useViewing();
  const loops = chain.nodes.filter((node) => isInSight(node, sight)).flatMap(({ merged }) => merged ?? []);
  if (loops.length === 0) return null;
  return (
    <Section
      title="Merged loops"
      note={`${side === "was" ? "Original recipes" : "Recipes"} that feed each other, added up so that what circulates cancels.`}
    >
      <div class="columns recipes">
        {loops.map((loop, index) => (
          <Loop key={index} loop={loop} />
        ))}
      </div>
    </Section>
  );
}

function Loop({ loop }: { loop: MergedRecipe }): JSX.Element {
  const { ingredients, resources, results, circulating, exact } = loop;
  const { titles } = useViewing();
  const count = (times: number): string => (exact ? times.toLocaleString("en-US") : figure(times));
  const steps = partsOf(loop, 1).map((part) => `${count(part.runs)} × ${nodeTitle(titles, part)}`);
  const pairs = Object.entries({
    Runs: steps.join(", "),
    Takes: <Amounts amounts={{ ...resources, ...ingredients }} />,
    Makes: <Amounts amounts={results} />,
    Circulates: circulating.map(titles.good).join(", "),
  });
  return <Pairs pairs={pairs} look={`card padded labelled loop ${steps.length > MOST_IN_A_COLUMN ? "long" : ""}`} />;
}
