import type { Context, Mode } from "../../engine/logic/contexts.js";
import { netFlows } from "../../engine/logic/processes.js";
import type { Rulebook } from "../../engine/logic/rulebook.js";
import type { Game, GoodId, Machine, Source, Technology } from "../../model/game.js";
import { appendTo, byName } from "../../model/queries.js";

/** `any` is by any means, `automated` is with no gathering, and `self-sufficient` is with no imports either. */
export type Means = Extract<Mode["name"], "any" | "automated" | "self-sufficient">;

/** No name in a set holds a line break. */
const PROBE = "probe\n";

/**
 * The graph says nothing of a machine whose every job hands can do. So each machine gets a source that takes and yields
 * nothing, and runs just where the machine does.
 */
export function withProbes(game: Game): Game {
  const probes = [...game.machines.keys()].map(
    (name): Source => ({
      name: PROBE + name,
      kind: "converted",
      ingredients: [],
      results: [],
      machines: [name],
      needs: [],
    }),
  );
  return { ...game, sources: byName([...game.sources.values(), ...probes]) };
}

/** The nodes of the game's graph that speak of one place. */
export class PlaceNodes {
  readonly name: string;
  private readonly book: Rulebook;
  private readonly contexts: Record<Means, Context>;
  private readonly probes = new Map<string, number>();
  private readonly makers = new Map<GoodId, number[]>();

  constructor(book: Rulebook, name: string) {
    const find = (means: Means): Context | undefined =>
      book.contexts.find(({ place, mode }) => place.name === name && mode.name === means);
    const automated = find("automated") as Context;
    this.name = name;
    this.book = book;
    // A game with one place has no imports, and so no contexts without them.
    this.contexts = { any: find("any") as Context, automated, "self-sufficient": find("self-sufficient") ?? automated };
    book.processes.forEach((process, index) => {
      if (process.name.startsWith(PROBE)) this.probes.set(process.name, index);
      for (const { commodity, amount } of netFlows(process)) {
        if (amount > 0) appendTo(this.makers, book.commodities.goods[commodity], index);
      }
    });
  }

  good(good: GoodId, means: Means): number {
    return this.book.good(this.book.commodities.of(good), this.contexts[means].index);
  }

  process(index: number, means: Means): number {
    return this.book.process(index, this.contexts[means].index);
  }

  /** Each process that yields the good there. Recycling what was imported is no way to make anything. */
  making(good: GoodId, means: Means): number[] {
    return (this.makers.get(good) ?? []).map((index) =>
      this.process(index, this.book.processes[index].recipe?.reverses ? "self-sufficient" : means),
    );
  }

  /** Built there, and fed with energy. */
  machine(machine: Machine): number {
    return this.process(this.probes.get(PROBE + machine.name) as number, "any");
  }

  /** What it takes for the good to come from some place that makes it with no gathering. */
  arrival(good: GoodId): number[] | undefined {
    const { book } = this;
    if (book.places.length < 2) return undefined;
    return [book.underway(book.commodities.of(good), this.contexts.automated.mode), this.good(good, "any")];
  }
}

/** What can be done at one place with some research. */
export class Site {
  readonly place: string;
  readonly technologies: readonly Technology[];
  private readonly nodes: PlaceNodes;
  private readonly holds: (node: number) => boolean;

  /** `holds` tells the nodes that the research brings within reach. */
  constructor(nodes: PlaceNodes, technologies: readonly Technology[], holds: (node: number) => boolean) {
    this.place = nodes.name;
    this.nodes = nodes;
    this.technologies = technologies;
    this.holds = holds;
  }

  has(good: GoodId, means: Means = "any"): boolean {
    return this.holds(this.nodes.good(good, means));
  }

  makes(good: GoodId, means: Means): boolean {
    return this.nodes.making(good, means).some(this.holds);
  }

  receives(good: GoodId): boolean {
    return this.nodes.arrival(good)?.every(this.holds) ?? false;
  }

  canRun(process: number, means: Means): boolean {
    return this.holds(this.nodes.process(process, means));
  }

  runs(machine: Machine): boolean {
    return this.holds(this.nodes.machine(machine));
  }
}
