import type { Game, GoodId } from "../../model/game.js";
import { homeOf } from "../../model/queries.js";
import type { Commodities } from "./commodities.js";
import type { Sites } from "./context-nodes.js";
import type { Process } from "./processes.js";

/**
 * By commodity: home, and the places at which something makes or asks for it. At any other it could only be imported
 * and lie there, and nodes for that would make the graph grow with goods times places.
 */
export function sitesOfGoods(game: Game, commodities: Commodities, processes: readonly Process[]): Sites[] {
  if (game.places.size < 2) return commodities.goods.map(() => undefined);
  const home = homeOf(game).name;
  const common = askedAnywhere(game, commodities);
  const sites = commodities.goods.map((good) => (common.has(good) ? undefined : new Set([home])));
  for (const { recipe, source, inputs, outputs } of processes) {
    const places = (recipe ?? source)?.places;
    for (const { commodity } of [...inputs, ...outputs]) {
      if (!places) sites[commodity] = undefined;
      else for (const place of places) sites[commodity]?.add(place);
    }
  }
  return sites;
}

/** The goods of all rules but those of processes. */
function askedAnywhere(game: Game, { goods, substitutes }: Commodities): Set<GoodId> {
  const machines = [...game.machines.values()];
  const technologies = [...game.technologies.values()];
  const needs = [...technologies, ...game.sources.values(), ...game.places.values()].flatMap((one) => one.needs);
  return new Set([
    ...machines.flatMap(({ builtFrom }) => builtFrom.map(({ item }) => item)),
    ...machines.flatMap(({ energy }) => (energy?.kind === "fluids" ? energy.fluids.map(({ good }) => good) : [])),
    ...[...game.goods.values()].filter(({ fuel }) => fuel).map(({ name }) => name),
    ...technologies.flatMap(({ packs }) => packs.map(({ good }) => good)),
    ...needs.flatMap(({ kind, anyOf }) => (kind === "good" || kind === "launch" ? anyOf : [])),
    ...substitutes.map(([supply]) => goods[supply]),
  ]);
}
