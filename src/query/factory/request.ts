import { badInput } from "../../model/errors.js";
import type { Game, Good } from "../../model/game.js";
import { parseNumber } from "../../model/scalars.js";
import { didYouMeanThing } from "../../model/suggest.js";
import type { FactoryRequest } from "./types.js";

const MOST_GOALS = 50;
/** A minute. Further apart than these, the smaller of two goals would be lost in the solver's rounding. */
export const [LEAST_RATE, MOST_RATE] = [0.001, 1_000_000];

/** Refuses names that the game lacks and rates past the limits. It is quick, so shells call it before they roll. */
export function checkRequest(game: Game, request: FactoryRequest): void {
  const { goals, research, place, madeAt = {}, bring = [], machines = [], machineFor = {} } = request;
  const { fuel, without, module, belt } = request;
  const rates = Object.entries(goals);
  if (rates.length === 0 || rates.length > MOST_GOALS) {
    throw badInput("usage", `a factory makes from 1 to ${MOST_GOALS} goods, not ${rates.length}`);
  }
  const lacking = (noun: string, name: string, known: string[]): [string, { hint?: string }] | undefined => {
    if (known.includes(name)) return undefined;
    const all = known.length > 0 && known.length <= 12 ? `It has ${known.join(", ")}.` : undefined;
    return [`${game.name} has no ${noun} named '${name}'`, { hint: didYouMeanThing(name, known) ?? all }];
  };
  const goodsThat = (holds: (good: Good) => unknown): string[] =>
    [...game.goods.values()].filter(holds).map(({ name }) => name);
  const requireGood = (noun: string, name: string | undefined, holds: (good: Good) => unknown): void => {
    const fault = name === undefined ? undefined : lacking(noun, name, goodsThat(holds));
    if (fault) throw badInput("unknown-good", ...fault);
  };
  for (const [good, rate] of rates) {
    requireGood("good", good, Boolean);
    if (typeof rate === "number" && rate >= LEAST_RATE && rate <= MOST_RATE) continue;
    throw badInput("usage", `the rate of ${good} must be a number from ${LEAST_RATE} to ${MOST_RATE} a minute`);
  }
  requireGood("productivity module", module, (good) => good.module);
  requireGood("belt", belt, (good) => good.belt);
  requireGood("fuel", fuel, (good) => good.fuel);
  for (const good of bring) {
    requireGood("good", good, Boolean);
    if (Object.hasOwn(goals, good)) throw badInput("usage", `${good} is a goal, so it cannot be brought in`);
  }
  const stray = Object.keys(madeAt).find((good) => !Object.hasOwn(goals, good));
  if (stray !== undefined) throw badInput("usage", `${stray} is given a place, but is not a goal`);
  for (const name of research === "all" ? [] : (research ?? [])) {
    const fault = lacking("technology", name, [...game.technologies.keys()]);
    if (fault) throw badInput("unknown-technology", ...fault);
  }
  for (const name of [...machines, ...Object.values(machineFor)]) {
    const fault = lacking("machine", name, [...game.machines.keys()]);
    if (fault) throw badInput("unknown-machine", ...fault);
  }
  const jobs = [...game.recipes.keys(), ...game.sources.keys(), "power", "heat"];
  const chosenFor = Object.keys(machineFor).map((key) => splitPlace(key, (name) => jobs.includes(name)));
  for (const [name] of chosenFor) {
    const fault = lacking("recipe or source", name, jobs);
    if (fault) throw badInput("unknown-recipe", ...fault);
  }
  for (const name of without ?? []) {
    const fault = lacking("recipe", name, [...game.recipes.keys()]);
    if (fault) throw badInput("unknown-recipe", ...fault);
  }
  for (const name of [place, ...Object.values(madeAt), ...chosenFor.map(([, at]) => at)]) {
    const fault = name === undefined ? undefined : lacking("place", name, [...game.places.keys()]);
    if (fault) throw badInput("unknown-place", ...fault);
  }
}

/** `NAME@PLACE` in its parts. A name may hold an `@` too, so the longest known one is taken. */
export function splitPlace(text: string, isKnown: (name: string) => boolean): [name: string, place?: string] {
  const cuts = [...text.matchAll(/@/g)].map(({ index }) => index);
  const cut = isKnown(text) ? undefined : (cuts.findLast((at) => isKnown(text.slice(0, at))) ?? cuts.at(-1));
  return cut === undefined ? [text] : [text.slice(0, cut), text.slice(cut + 1)];
}

/** A number as `parseNumber` takes it, or with its thousands grouped, as a plan prints them. */
export function parseRate(text: string): number | undefined {
  const isGrouped = /^\s*[1-9]\d{0,2}([,'_\s])\d{3}(\1\d{3})*(\.\d+)?\s*$/.test(text);
  return parseNumber(isGrouped ? text.replace(/[,'_\s]/g, "") : text);
}
