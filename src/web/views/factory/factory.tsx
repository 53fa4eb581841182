import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Comparison } from "../../../query/factory/index.js";
import { describeReason, type Reason } from "../../../query/factory/reasons.js";
import { LEAST_RATE, MOST_RATE } from "../../../query/factory/request.js";
import type { Sight } from "../../catalog/sight.js";
import { capitalized, exact, inert } from "../../catalog/words.js";
import { go, href } from "../../state/address.js";
import { useReply, useViewing } from "../../state/viewing.js";
import { Empty, Heading, Pending } from "../../ui/blocks.js";
import { Button } from "../../ui/controls.js";
import { TickAdvice } from "../spoilers.js";
import { type FactoryForm, formAddress, useFactoryForm } from "./form.js";
import { Goals } from "./goals.js";
import { Plan } from "./plan.js";
import { requestOf, researchOf, seenOf } from "./request.js";
import { Exceptions, Terms } from "./terms.js";

export function FactoryView(): JSX.Element {
  const viewing = useViewing();
  const { sight } = viewing;
  const { form, earlier, onChange } = useFactoryForm();
  const seen = seenOf(viewing, form);
  const editing = { form, seen, onChange };
  const request = requestOf(viewing, seen);
  const reply = useReply("factory", request);
  // The last plan stays up meanwhile, so that a control in it keeps the focus. It must not outlast the spoiler switch.
  const last = useRef<{ factory?: Comparison; sight: Sight }>(undefined);
  if (reply || last.current?.sight !== sight) last.current = { factory: reply?.answer?.factory, sight };
  const factory = request && last.current.factory;
  return (
    <>
      <Heading
        level="h1"
        title="Factory"
        note="What to build for the goods you want, with its drills, fuel and power."
      />
      <div class="card padded stack">
        <Goals {...editing} />
        <Terms {...editing} />
        {seen.goals.length > 0 && <Exceptions {...editing} />}
        <Earlier forms={earlier} />
      </div>
      {seen.goals.length === 0 && <TickAdvice />}
      {seen.goals.length > 0 && !request && (
        <Empty icon="alert" title="That is not a rate">
          Write a number from {exact(LEAST_RATE)} to {exact(MOST_RATE)}, such as 60 or 7.5.
        </Empty>
      )}
      {request && !factory && <Pending reply={reply}>Planning…</Pending>}
      {reply?.answer?.reason && (
        <Refusal reason={reply.answer.reason} isTicked={researchOf(viewing, seen) === "ticked"} />
      )}
      {factory && (
        <div class="plan stack" aria-busy={!reply}>
          <Plan factory={factory} {...editing} />
        </div>
      )}
    </>
  );
}

/** Buttons and not links, whose addresses would name what is out of sight. */
function Earlier({ forms }: { forms: FactoryForm[] }): JSX.Element | null {
  const viewing = useViewing();
  const titleOf = (form: FactoryForm): string => {
    const goals = seenOf(viewing, form).goals.map(([good, rate]) => `${inert(rate)} ${viewing.titles.good(good)}`);
    return goals.length > 2 ? `${goals[0]} and ${goals.length - 1} more` : goals.join(" and ");
  };
  const named = forms.filter(titleOf);
  if (named.length === 0) return null;
  return (
    <div class="row">
      <span class="label">Earlier plans</span>
      {named.map((form, index) => (
        <Button key={index} onClick={() => go(formAddress(form))}>
          {titleOf(form)}
        </Button>
      ))}
    </div>
  );
}

/** A reason names what lies ahead, so with spoilers hidden it is not given. */
function Refusal({ reason, isTicked }: { reason: Reason; isTicked: boolean }): JSX.Element {
  const { titles, sight } = useViewing();
  const { message, hint = "" } = describeReason(reason, (kind, name) => titles[kind](name));
  return (
    <Empty icon={sight.limited ? "hidden" : "alert"} title="This cannot be built on these terms">
      {!sight.limited && `${capitalized(message)}. ${hint} `}
      {isTicked && (sight.limited || reason.kind === "research" || reason.kind === "module") && (
        <>
          Only ticked research counts. <a href={href({ view: "play" })}>Tick your research</a>.
        </>
      )}
    </Empty>
  );
}
