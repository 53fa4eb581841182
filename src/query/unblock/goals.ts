import type { Logic } from "../../engine/logic/logic.js";
import { canCraft } from "../../model/queries.js";
import type { Goal } from "./search.js";
import type { Supply } from "./supply.js";

/**
 * All research, with its science packs made and automated rather than handed out, and the rocket. Without those, a
 * lab and a handful of packs would pass for a working factory.
 */
export function researchGoals({ book, played }: Logic, supply: Supply): Goal[] {
  const { game, commodities } = book;
  const waiting = book.technologies.filter(({ name }) => !played[book.technology(name)]);
  const packs = [...new Set(waiting.flatMap(({ packs }) => packs.map(({ good }) => good)))];
  const automated = book.contexts.filter(({ mode }) => mode.name === "automated");
  const packGoals = packs.flatMap((pack) => {
    const made = supply.makersOf(pack).flatMap((maker) => supply.running(maker));
    if (made.some((node) => played[node])) return [];
    return [made, automated.map(({ index }) => book.good(commodities.of(pack), index))];
  });
  const silos = [...game.machines.values()].filter(({ rocketParts }) => rocketParts !== undefined);
  const rocket = book.processes.flatMap(({ recipe }, index) =>
    recipe && silos.some((silo) => canCraft(game, silo, recipe)) ? supply.running(index) : [],
  );
  return [...waiting.map(({ name }) => [book.technology(name)]), ...packGoals, rocket];
}
