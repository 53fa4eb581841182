import type { JSX } from "preact";
import type { Check } from "../../../model/roll.js";
import { capitalized, counted, inert, readable } from "../../catalog/words.js";
import { useViewing } from "../../state/viewing.js";
import { Section } from "../../ui/blocks.js";
import { Checked, List } from "../../ui/lists.js";

const VERDICTS = { fail: "Falls short on", unchecked: "Not checked for" };

/** What did not pass comes first, and nothing is claimed that the verifier did not find. */
export function Verified(): JSX.Element {
  const { seed, game, added } = useViewing();
  const { recipes, technologies, researchStates, places } = seed.verified;
  const { reach, gathered, imports } = seed.settings;
  const played = `${counted(recipes, "recipe")} and ${counted(technologies, "technology", "technologies")}`;
  const passed = seed.checks.filter(({ status }) => status === "pass");
  const promises = [
    "All research that the original could finish can still be finished.",
    `No recipe comes later than it did, in ${reach === "branch" ? "any of those states" : "one order of research"}.`,
    gathered !== "anywhere" && "Whatever could be automated still can.",
    places > 1 && !imports && `Each of the ${places} places still makes without imports all that it did.`,
  ].filter((promise) => promise && passed.some(({ name }) => name === "reach"));
  return (
    <Section
      boxed
      title="What was verified"
      note={`A separate verifier played ${played}, in ${counted(researchStates, "state")} of research.`}
    >
      <Findings checks={seed.checks.filter(({ status }) => status !== "pass")} />
      <List items={promises} draw={(promise) => <Checked>{promise}</Checked>} />
      {added.size > 0 && (
        <p class="note">
          That is with this seed's tech tree, in which {counted(added.size, "technology has", "technologies have")}{" "}
          gained prerequisites.
        </p>
      )}
      <details>
        <summary>
          {passed.length} of {counted(seed.checks.length, "check")} passed
        </summary>
        <Findings checks={passed} />
      </details>
      {game.factorio && (
        <p class="note">
          The mod is checked against the game's data and rules. It has not been loaded in the game itself.
        </p>
      )}
    </Section>
  );
}

export function Findings({ checks }: { checks: Check[] }): JSX.Element {
  function draw({ name, status, finding }: Check): JSX.Element {
    if (status === "pass") return <Checked>{capitalized(inert(finding))}.</Checked>;
    return (
      <Checked fails>
        <strong>{`${VERDICTS[status]} ${readable(name).toLowerCase()}:`}</strong> {inert(finding)}.
      </Checked>
    );
  }
  return <List items={checks} draw={draw} />;
}
