import { badInput } from "../../model/errors.js";
import type { Game, Good } from "../../model/game.js";
import { didYouMeanThing } from "../../model/suggest.js";
import type { FactoryRequest } from "./types.js";

export const MOST_GOALS = 50;
/** A minute. Further apart than these, the smaller of two goals would be lost in the solver's rounding. */
export const [LEAST_RATE, MOST_RATE] = [0.001, 1_000_000];

/** Refuses names that the game lacks and rates past the limits. It is quick, so shells call it before they roll. */
export function checkRequest(game: Game, request: FactoryRequest): void {
  const { goals, research, place, machines, without, module, belt } = request;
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
  for (const name of research === "all" ? [] : (research ?? [])) {
    const fault = lacking("technology", name, [...game.technologies.keys()]);
    if (fault) throw badInput("unknown-technology", ...fault);
  }
  for (const name of machines ?? []) {
    const crafters = [...game.machines.values()].filter(({ categories }) => categories.length > 0);
    const fault = lacking(
      "crafting machine",
      name,
      crafters.map((machine) => machine.name),
    );
    if (fault) throw badInput("unknown-machine", ...fault);
  }
  for (const name of without ?? []) {
    const fault = lacking("recipe", name, [...game.recipes.keys()]);
    if (fault) throw badInput("unknown-recipe", ...fault);
  }
  const fault = place === undefined ? undefined : lacking("place", place, [...game.places.keys()]);
  if (fault) throw badInput("unknown-place", ...fault);
}
