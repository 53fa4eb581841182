import { badInput } from "../../model/errors.js";
import type { Game, Good } from "../../model/game.js";
import { parseNumber } from "../../model/scalars.js";
import { didYouMeanThing } from "../../model/suggest.js";
import type { FactoryRequest } from "./types.js";

const MOST_GOALS = 50;
const MOST_LISTED = 12;
/** A minute. Further apart than these, the smaller of two goals would be lost in the solver's rounding. */
export const [LEAST_RATE, MOST_RATE] = [0.001, 1_000_000];

/** Refuses names that the game lacks and rates past the limits. It is quick, so shells call it before they roll. */
export function checkRequest(game: Game, request: FactoryRequest): void {
  const { goals, research, place, madeAt = {}, bring = [], machines = [], machineFor = {}, without = [] } = request;
  const rates = Object.entries(goals);
  if (rates.length === 0 || rates.length > MOST_GOALS) {
    throw badInput("usage", `a factory makes from 1 to ${MOST_GOALS} goods, not ${rates.length}`);
  }
  function requireAll(
    code: string,
    noun: string,
    among: Iterable<string>,
    names: readonly (string | undefined)[],
  ): void {
    const known = [...among];
    const name = names.find((one) => one !== undefined && !known.includes(one));
    if (name === undefined) return;
    const all = known.length > 0 && known.length <= MOST_LISTED ? `It has ${known.join(", ")}.` : undefined;
    throw badInput(code, `${game.name} has no ${noun} named '${name}'`, { hint: didYouMeanThing(name, known) ?? all });
  }
  const goodsWith = (key: keyof Good): string[] =>
    [...game.goods.values()].flatMap((good) => (good[key] ? good.name : []));
  const jobs = [...game.recipes.keys(), ...game.sources.keys(), "power", "heat"];
  const chosenFor = Object.keys(machineFor).map((key) => splitPlace(key, (name) => jobs.includes(name)));
  const [steps, places] = [chosenFor.map(([step]) => step), chosenFor.map(([, at]) => at)];
  requireAll("unknown-good", "good", game.goods.keys(), [...Object.keys(goals), ...bring]);
  requireAll("unknown-good", "productivity module", goodsWith("module"), [request.module]);
  requireAll("unknown-good", "belt", goodsWith("belt"), [request.belt]);
  requireAll("unknown-good", "fuel", goodsWith("fuel"), [request.fuel]);
  requireAll("unknown-technology", "technology", game.technologies.keys(), research === "all" ? [] : (research ?? []));
  requireAll("unknown-machine", "machine", game.machines.keys(), [...machines, ...Object.values(machineFor)]);
  requireAll("unknown-recipe", "recipe or source", jobs, steps);
  requireAll("unknown-recipe", "recipe", game.recipes.keys(), without);
  requireAll("unknown-place", "place", game.places.keys(), [place, ...Object.values(madeAt), ...places]);
  for (const [good, rate] of rates) {
    if (bring.includes(good)) throw badInput("usage", `${good} is a goal, so it cannot be brought in`);
    if (typeof rate === "number" && rate >= LEAST_RATE && rate <= MOST_RATE) continue;
    throw badInput("usage", `the rate of ${good} must be a number from ${LEAST_RATE} to ${MOST_RATE} a minute`);
  }
  const stray = Object.keys(madeAt).find((good) => !Object.hasOwn(goals, good));
  if (stray !== undefined) throw badInput("usage", `${stray} is given a place, but is not a goal`);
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
