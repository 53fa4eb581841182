import type { Game, GoodId } from "../../model/game.js";
import { appendTo, homeOf } from "../../model/queries.js";
import type { Commodities } from "./commodities.js";
import type { Context } from "./contexts.js";
import type { Process } from "./processes.js";

/** The names of the places at which a thing has nodes. Undefined for all. */
export type Sites = Iterable<string> | undefined;

/** Numbers some things, such as processes, in each context of their own places: thing by thing, from 0. */
export class ContextNodes {
  /** A thing's numbers run from its start to the next one's, in the order of their contexts. */
  readonly starts: Int32Array;
  /** By thing, how many places it has. Its first numbers are their `any` contexts, and the next their `automated`. */
  readonly placeCounts: Int32Array;
  /** By number. */
  readonly things: Int32Array;
  readonly contexts: Int32Array;
  private readonly contextCount: number;

  constructor(sites: Sites[], contexts: Context[]) {
    const all = Int32Array.from(contexts.keys());
    const atPlace = new Map<string, number[]>();
    for (const { place, index } of contexts) appendTo(atPlace, place.name, index);
    const allowed = sites.map((names) =>
      names ? Int32Array.from([...new Set(names)].flatMap((name) => atPlace.get(name) ?? [])).sort() : all,
    );
    const count = allowed.reduce((sum, { length }) => sum + length, 0);
    this.contextCount = contexts.length;
    this.starts = new Int32Array(sites.length + 1);
    this.placeCounts = new Int32Array(sites.length);
    this.things = new Int32Array(count);
    this.contexts = new Int32Array(count);
    allowed.forEach((own, thing) => {
      const start = this.starts[thing];
      this.starts[thing + 1] = start + own.length;
      this.things.fill(thing, start, start + own.length);
      this.contexts.set(own, start);
      while (own[this.placeCounts[thing]] < atPlace.size) this.placeCounts[thing]++;
    });
  }

  /** Or -1. */
  numberOf(thing: number, context: number): number {
    let low = this.starts[thing];
    let high = this.starts[thing + 1];
    if (high - low === this.contextCount) return low + context;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.contexts[middle] === context) return middle;
      if (this.contexts[middle] < context) low = middle + 1;
      else high = middle;
    }
    return -1;
  }
}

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
