import type { JSX } from "preact";
import type { ChainNode } from "../../../query/explain/index.js";
import type { Comparison, Factory, FactorySite } from "../../../query/factory/index.js";
import { jobOf, loadOf, powerText, rowsOf } from "../../../query/factory/table.js";
import { counted, figure, joined } from "../../catalog/words.js";
import { useViewing } from "../../state/viewing.js";
import { Section } from "../../ui/blocks.js";
import { ChainGraph, SideChoice } from "../good/chain.js";
import { type ChainPart, partsIn } from "../good/steps.js";
import type { Editing } from "./request.js";
import { Steps } from "./steps.js";
import { Totals } from "./totals.js";

export function Plan({ factory, ...editing }: Editing & { factory: Comparison }): JSX.Element {
  const { game, titles, sight, address } = useViewing();
  const { original } = factory;
  const side = original && address.side === "was" ? "was" : "now";
  const shown = (side === "was" && original) || factory;
  const other = original && (side === "was" ? { title: "Now", factory } : { title: "Before", factory: original });
  const where = (place: string): string =>
    game.places.size > 1 && sight.place(place) ? ` on ${titles.place(place)}` : "";
  const sites = shown.sites.filter(({ place }) => rowsOf(shown).some((row) => row.place === place));
  return (
    <>
      <Totals factory={factory} />
      {sites.map((site, index) => (
        <Section
          key={site.place}
          title={sites.length > 1 ? `Steps${where(site.place)}` : "Steps"}
          note={noteOn(shown, site, sites.length > 1 ? "" : where(site.place))}
          tools={original && index === 0 && <SideChoice side={side} />}
        >
          <Steps factory={shown} place={site.place} other={other} {...editing} />
        </Section>
      ))}
      <Section
        title="Production chain"
        note={`${side === "was" ? "Before" : "Now"}, with what flows in a minute and the machines to build.`}
      >
        <ChainGraph chain={shown.chain} remarkOn={(node) => machinesIn(shown, node)} />
      </Section>
    </>
  );
}

function noteOn(factory: Factory, site: FactorySite, where: string): string {
  const steps = rowsOf(factory).filter(({ place }) => place === site.place);
  const taken = (["power", "heat"] as const)
    .filter((utility) => loadOf(factory, site, utility) > 0)
    .map(
      (one) =>
        `${powerText(loadOf(factory, site, one))} of ${one}${site.fromOutside.includes(one) ? " from outside this plan" : ""}`,
    );
  return joined([
    `${counted(steps.length, "step")}${where}.`,
    taken.length > 0 && `They take ${taken.join(" and ")}.`,
    site.needsPowerToStart && "The power plant needs some power to start, as from a few solar panels.",
    site.rockets > 0 && `Rockets a minute: ${figure(site.rockets)}.`,
  ]);
}

/** Of the rows of one name, as on several planets, a node's is the one that runs as often. */
function machinesIn(factory: Factory, node: ChainNode): string | undefined {
  const builtFor = ({ kind, name, runs }: ChainPart): number =>
    [...factory.steps, ...factory.conversions]
      .filter((row) => jobOf(row) === name && ("kind" in row ? row.kind : "recipe") === kind)
      .sort((a, b) => Math.abs(a.runs - runs) - Math.abs(b.runs - runs))
      .at(0)?.built ?? 0;
  const count = partsIn(node).reduce((sum, part) => sum + builtFor(part), 0);
  return count > 0 ? counted(count, "machine") : undefined;
}
