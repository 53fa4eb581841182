import type { Context, Mode } from "../../engine/logic/contexts.js";
import type { Reach } from "../../engine/logic/reach.js";
import type { Rulebook } from "../../engine/logic/rulebook.js";
import { reachIn } from "../../engine/logic/states.js";
import { membersOf, type TechnologySet } from "../../engine/logic/technology-sets.js";
import type { Game, GoodId, Machine, Source, Technology } from "../../model/game.js";
import { byName } from "../../model/queries.js";

/** `any` is by any means, `automated` is with no gathering, and `self-sufficient` is with no imports either. */
export type Terms = Extract<Mode["name"], "any" | "automated" | "self-sufficient">;

/** No name in a set holds a line break. */
const PROBE = "probe\n";

/**
 * The graph says nothing of a machine whose every recipe hands can make. So each crafting machine gets a source that
 * takes and yields nothing, and runs just where the machine does.
 */
export function withProbes(game: Game): Game {
  const probes = [...game.machines.values()]
    .filter(({ categories }) => categories.length > 0)
    .map(
      ({ name }): Source => ({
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
  private readonly contexts: Record<Terms, Context>;
  private probes?: Map<string, number>;

  constructor(book: Rulebook, name: string) {
    const find = (terms: Terms): Context | undefined =>
      book.contexts.find(({ place, mode }) => place.name === name && mode.name === terms);
    const automated = find("automated") as Context;
    this.name = name;
    this.book = book;
    // A game with one place has no imports, and so no contexts without them.
    this.contexts = { any: find("any") as Context, automated, "self-sufficient": find("self-sufficient") ?? automated };
  }

  good(good: GoodId, terms: Terms): number {
    return this.book.good(this.book.commodities.of(good), this.contexts[terms].index);
  }

  process(index: number, terms: Terms): number {
    return this.book.process(index, this.contexts[terms].index);
  }

  /** Built there, and fed with energy. */
  machine(machine: Machine): number {
    this.probes ??= new Map(
      this.book.processes.flatMap(({ name }, index) => (name.startsWith(PROBE) ? [[name, index] as const] : [])),
    );
    return this.process(this.probes.get(PROBE + machine.name) as number, "any");
  }

  /** On its way from some place that makes it with no gathering. */
  shipped(commodity: number): number | undefined {
    return this.book.places.length > 1 ? this.book.underway(commodity, this.contexts.automated.mode) : undefined;
  }
}

/** What can be done at one place with some research. */
export class Site {
  readonly nodes: PlaceNodes;
  readonly research: TechnologySet;
  readonly technologies: Technology[];
  private readonly bits: Int32Array;

  constructor({ logic: { book, graph } }: Reach, nodes: PlaceNodes, research: TechnologySet) {
    this.nodes = nodes;
    this.research = research;
    this.technologies = membersOf(research).map((index) => book.technologies[index]);
    this.bits = reachIn(book, graph, [research]);
  }

  holds(node: number | undefined): boolean {
    return node !== undefined && (this.bits[node] & 1) === 1;
  }

  has(good: GoodId, terms: Terms = "any"): boolean {
    return this.holds(this.nodes.good(good, terms));
  }
}
