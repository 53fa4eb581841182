import type { JSX } from "preact";
import type { Problem } from "../../../model/errors.js";
import { STAY_REASONS, type StayReason } from "../../../model/roll.js";
import { PRESETS } from "../../../model/settings/presets.js";
import { changedSettings, nearestPreset } from "../../../model/settings/resolve.js";
import type { Settings } from "../../../model/settings/settings.js";
import { guaranteesGivenUp, SETTINGS } from "../../../model/settings/settings.js";
import { showValue } from "../../../model/settings/values.js";
import { FIRST_VERSION } from "../../../table/version.js";
import { capitalized, counted, inert, titlesOf } from "../../catalog/words.js";
import { useViewing } from "../../state/viewing.js";
import { Problems, Section } from "../../ui/blocks.js";
import { Copyable } from "../../ui/controls.js";
import { GoodGlyph } from "../../ui/glyph.js";
import { Thing } from "../../ui/links.js";
import { List, Pairs } from "../../ui/lists.js";
import { OnRequest } from "../spoilers.js";

/** The hash names a few items and gives no recipe away, so it shows with spoilers hidden too. */
export function Identity(): JSX.Element {
  const { seed } = useViewing();
  // Racers compare these words, whatever the languages of their games.
  const titles = titlesOf(seed.game);
  const draw = (good: string): JSX.Element => <Thing glyph={<GoodGlyph good={good} />}>{titles.good(good)}</Thing>;
  return (
    <div class="card padded stack">
      <h2 class="label">Hash</h2>
      <List items={seed.hash.split(", ")} look="hash" label="Hash" draw={draw} />
      {seed.code && <h2 class="label">Share code</h2>}
      {seed.code && <Copyable text={seed.code}>Copy</Copyable>}
      {seed.version !== FIRST_VERSION && <p class="note">This is version {seed.version} of its mod.</p>}
    </div>
  );
}

const ALWAYS_SHOWN = ["cost-tolerance", "mix-tolerance", "complexity-tolerance", "cost-multiplier"];

export function SettingsUsed(): JSX.Element {
  const { seed, sight } = useViewing();
  const { settings } = seed;
  const { preset, changes } = nearestPreset(settings);
  const about = changes.length === 0 ? `: ${PRESETS[preset].help}` : `, with ${counted(changes.length, "change")}`;
  const changed = [...changedSettings(settings), ...changes].map(({ name }) => name);
  const main = new Set([...ALWAYS_SHOWN, ...changed]);
  function rows(isMain: boolean): JSX.Element {
    const pairs = SETTINGS.filter(({ name }) => isMain === main.has(name)).map(({ key, label, shape }) => {
      const value = inert(showValue(shape, settings[key]));
      return [label, value === "" ? "none" : key === "fixed" && sight.limited ? "hidden" : value] as const;
    });
    return <Pairs pairs={pairs} />;
  }
  return (
    <Section boxed title="Settings" note={`${capitalized(preset)}${about}.`}>
      {rows(true)}
      <GivenUp settings={settings} />
      <details>
        <summary>The other settings</summary>
        {rows(false)}
      </details>
    </Section>
  );
}

export function GivenUp({ settings }: { settings: Settings }): JSX.Element | null {
  const lost = guaranteesGivenUp(settings);
  if (lost.length === 0) return null;
  return (
    <div class="caution">
      The game can still be finished, but it is no longer sure that:
      <List items={lost} look="bullets" draw={({ guarantee }) => guarantee} />
    </div>
  );
}

export function Warnings({ problems }: { problems: Problem[] }): JSX.Element | null {
  const { sight } = useViewing();
  if (problems.length === 0) return null;
  const list = <Problems problems={problems} />;
  return (
    <Section title={counted(problems.length, "warning")}>
      {sight.limited ? <OnRequest summary="Show them, though they may name recipes">{list}</OnRequest> : list}
    </Section>
  );
}

/** A mod that changes nothing is sound, but hardly what was wanted. */
export function Idle(): JSX.Element | null {
  const { entries, seed } = useViewing();
  if ([...seed.game.recipes].some(([name, recipe]) => recipe !== seed.original.recipes.get(name))) return null;
  const counts = new Map<StayReason, number>();
  for (const { decision } of entries) {
    if (decision.kind === "stayed") counts.set(decision.reason, (counts.get(decision.reason) ?? 0) + 1);
  }
  const [commonest] = [...counts].sort(([, a], [, b]) => b - a);
  return (
    <p class="caution" role="status">
      <strong>This seed changes no recipe.</strong>{" "}
      {commonest ? `Most often a recipe stays because ${STAY_REASONS[commonest[0]]}.` : "The set has no recipes."}
    </p>
  );
}
