import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Problem } from "../../../model/errors.js";
import type { ChainNode } from "../../../query/explain/index.js";
import type { Comparison } from "../../../query/factory/index.js";
import { LEAST_RATE, MOST_RATE } from "../../../query/factory/request.js";
import { capitalized, counted, exact, inert, placeTitle, recipeTitle } from "../../atlas/words.js";
import { href } from "../../state/address.js";
import { useViewing } from "../../state/viewing.js";
import { useReply } from "../../study/client.js";
import { Empty, Problems, Section, Working } from "../../ui/blocks.js";
import { Icon } from "../../ui/icon.js";
import { ChainPicture, SideChoice } from "../good/chain.js";
import { runsIn } from "../good/steps.js";
import { MarkAdvice } from "../spoilers.js";
import { Goals, rateOf } from "./goals.js";
import { Steps } from "./steps.js";
import { researchOf, Terms, termsOf } from "./terms.js";
import { Totals } from "./totals.js";
import { useWish, type Wish } from "./wish.js";

interface WishProps {
  wish: Wish;
  onChange(changes: Partial<Wish>): void;
}

export function FactoryView(): JSX.Element {
  const viewing = useViewing();
  const { atlas, sight, study } = viewing;
  const [wish, onChange] = useWish();
  const goals = wish.goals.filter(([good]) => atlas.game.goods.has(good) && sight.good(good));
  const rates = goals.map(([good, rate]) => [good, rateOf(rate)] as const);
  const isReady = goals.length > 0 && rates.every(([, rate]) => rate !== undefined);
  const terms = termsOf(viewing, wish);
  const request = { ...terms, goals: Object.fromEntries(rates) as Record<string, number> };
  const fresh = useReply(study, "factory", isReady ? request : undefined);
  // The last plan stays up meanwhile, so that a control in it keeps the focus. It must not outlast the spoiler switch.
  const last = useRef<{ reply: typeof fresh; sight: typeof sight }>(undefined);
  if (fresh || last.current?.sight !== sight) last.current = { reply: fresh, sight };
  const reply = isReady ? last.current.reply : undefined;
  return (
    <>
      <header class="heading">
        <div>
          <h1>Factory</h1>
          <p class="note">What to build for the goods you want, by this seed's cheapest route.</p>
        </div>
      </header>
      <div class="card planner">
        <Goals goals={goals} onChange={(next) => onChange({ goals: next })} />
        <Terms wish={wish} onChange={onChange} />
        <Without recipes={terms.without ?? []} onChange={(without) => onChange({ without })} />
      </div>
      {goals.length === 0 && sight.limited && (
        <p class="tally">
          <span>
            <MarkAdvice />
          </span>
        </p>
      )}
      {goals.length > 0 && !isReady && (
        <Empty icon="alert" title="That is not a rate">
          Write a number from {exact(LEAST_RATE)} to {exact(MOST_RATE)}, such as 60 or 7.5.
        </Empty>
      )}
      {isReady && !reply && <Working>Planning…</Working>}
      {reply?.problems && <Failure problems={reply.problems} isTicked={researchOf(viewing, wish) === "ticked"} />}
      {reply?.answer && (
        <div class="plan" aria-busy={!fresh}>
          <Plan factory={reply.answer} wish={wish} onChange={onChange} />
        </div>
      )}
    </>
  );
}

function Without({
  recipes,
  onChange,
}: {
  recipes: readonly string[];
  onChange(next: string[]): void;
}): JSX.Element | null {
  const { game } = useViewing().atlas;
  if (recipes.length === 0) return null;
  return (
    <div class="row">
      <span class="label">Without</span>
      {recipes.map((name) => (
        <button
          key={name}
          type="button"
          class="button small"
          aria-label={`Allow ${recipeTitle(game, name)}`}
          title="Allow it again"
          onClick={() => onChange(recipes.filter((other) => other !== name))}
        >
          <Icon name="plus" /> {recipeTitle(game, name)}
        </button>
      ))}
    </div>
  );
}

/** The planner's hints name what lies ahead, so with spoilers hidden none of its words are shown. */
function Failure({ problems, isTicked }: { problems: Problem[]; isTicked: boolean }): JSX.Element {
  const { sight } = useViewing();
  const [{ code }] = problems;
  if (code !== "not-researched" && code !== "no-factory") return <Problems problems={problems} />;
  return (
    <Empty icon={sight.limited ? "hidden" : "alert"} title="This cannot be built on these terms">
      {!sight.limited && `${sentencesOf(problems[0])} `}
      {isTicked && (sight.limited || code === "not-researched") && (
        <>
          Only ticked research counts. <a href={href({ view: "play" })}>Mark your research</a>.
        </>
      )}
    </Empty>
  );
}

function sentencesOf({ message, hint }: Problem): string {
  return inert(`${capitalized(message)}. ${hint ?? ""}`);
}

function Plan({ factory, wish, onChange }: WishProps & { factory: Comparison }): JSX.Element {
  const { atlas, sight, address } = useViewing();
  const { original, place } = factory;
  const side = original && address.side === "was" ? "was" : "now";
  const shown = (side === "was" && original) || factory;
  const other = original && (side === "was" ? { title: "Now", factory } : { title: "Before", factory: original });
  const where = atlas.game.places.size > 1 && sight.place(place) ? ` on ${placeTitle(atlas.game, place)}` : "";
  const built = new Map(
    shown.steps.map(({ recipe, machine, machines }) => [recipe, machine ? Math.ceil(machines) : 0]),
  );
  function machinesIn(node: ChainNode): string | undefined {
    const count = runsIn(node).reduce((sum, { kind, name }) => sum + ((kind === "recipe" && built.get(name)) || 0), 0);
    return count > 0 ? counted(count, "machine") : undefined;
  }
  return (
    <>
      <Totals factory={factory} />
      {shown.steps.length + shown.conversions.length > 0 && (
        <Section
          title="Steps"
          note={`${counted(shown.steps.length, "recipe")}${where}. A count is how many machines are kept busy.`}
          tools={original && <SideChoice side={side} />}
        >
          <Steps
            factory={shown}
            other={other}
            onMachine={(name) => onChange({ machines: [name, ...wish.machines.filter((other) => other !== name)] })}
            onWithout={(recipe) => onChange({ without: [...wish.without, recipe] })}
          />
        </Section>
      )}
      <Section
        title="Production chain"
        note={`${side === "was" ? "Before" : "Now"}, with what flows in a minute and the machines to build.`}
      >
        <ChainPicture chain={shown.chain} remarkOn={machinesIn} />
      </Section>
    </>
  );
}
