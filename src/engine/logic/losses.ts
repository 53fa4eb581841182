/** A starting machine can be lost: picked up and thrown away, or eaten. What could be done without it still must be. */

import { type Limits, switchedOff } from "./graph.js";
import { kitRules } from "./kit/stages.js";
import type { Logic } from "./logic.js";
import { listed } from "./obstacles.js";
import type { StartRule } from "./rulebook.js";
import { inWords, reachIn, type States } from "./states.js";
import type { TechnologySet } from "./technology-sets.js";
import { researchOf, type Trials } from "./trials.js";

interface Loss {
  machines: string[];
  state: TechnologySet;
}

/** An assumed machine is a gift like any other, which the player may never have had. */
function canBeLost({ kind, assumed }: StartRule): boolean {
  return kind === "machine" && !assumed;
}

/** Whether all the starting machines can be built anew with no research, from nothing that the player was given. */
export function canRebuildStart(logic: Logic): boolean {
  const { book, graph } = logic;
  const rules = book.startRulesWhere(canBeLost);
  if (rules.length === 0) return true;
  const bits = reachIn(book, graph, [0n], switchedOff([...rules, ...kitRules(logic)]));
  return rules.every((rule) => (bits[graph.rules.heads[rule]] & 1) !== 0);
}

export function lossTrials(logic: Logic, states: States): Trials[] {
  const all = [...new Set(logic.book.startRules.filter(canBeLost).map(({ name }) => name))].sort();
  if (all.length === 0) return [];
  // Once the machines are back, all is as it was, so then the start stands for every state.
  const rebuilt = canRebuildStart(logic);
  const ends = rebuilt ? [states[0]] : [states[0], states[states.length - 1]];
  const losses: Loss[] = [
    ...(all.length > 1 ? all : []).flatMap((machine) => ends.map((state) => ({ machines: [machine], state }))),
    ...(rebuilt ? ends : states).map((state) => ({ machines: all, state })),
  ];
  return inWords(losses).map((members) => ({
    members,
    play: (played, limits = []) => playLosing(played, members, limits),
    when: (bit) =>
      `${researchOf(logic.book, members[bit].state)} without the starting ${listed(members[bit].machines, "and")}`,
  }));
}

function playLosing({ book, graph }: Logic, losses: Loss[], limits: Limits): Int32Array {
  const lost = losses.flatMap(({ machines }, bit) =>
    book
      .startRulesWhere((start) => canBeLost(start) && machines.includes(start.name))
      .map((rule) => ({ rule, bits: ~(1 << bit) })),
  );
  const states = losses.map(({ state }) => state);
  return reachIn(book, graph, states, [...limits, ...lost]);
}
