import { membersOf, type TechnologySet } from "../../engine/logic/technology-sets.js";
import type { Game, GoodId, Machine, Source, Technology } from "../../model/game.js";
import { homeOf, machineFinder } from "../../model/queries.js";
import { workersOf } from "./crew.js";
import { layOut } from "./layout.js";
import { Refused, refusalOf } from "./refusal.js";
import { checkRequest } from "./request.js";
import type { Means, PlaceNodes } from "./site.js";
import { type Solution, simplified, solutionOf, type Whereabouts } from "./solution.js";
import type { Comparison, Factory, FactoryRequest } from "./types.js";
import { type PlannerSettings, World } from "./world.js";

/** The best first: rockets only where they are needed, and hands last of all. */
const MEANS: Means[] = ["self-sufficient", "automated", "any"];

/** A place where a goal may be made, and the best means by which it can be made there. */
interface Spot {
  nodes: PlaceNodes;
  means: Means;
}

/** Plans factories in one game. Making one plays the game through, so keep it for the next question. */
export class Planner {
  private readonly world: World;

  constructor(game: Game, settings: PlannerSettings) {
    this.world = new World(game, settings);
  }

  /** Where the request leaves research open, `floor` is the least that is taken. Throws where nothing meets it. */
  plan(request: FactoryRequest, floor: readonly string[] = []): Factory {
    const { world } = this;
    checkRequest(world.game, request);
    const solution = this.search(request, floor);
    if (solution) return layOut(simplified(solution), request);
    throw new Refused(refusalOf(world, request, (other) => this.search(other)));
  }

  /** Each goal goes to its first spot. Only if that fails is each tried alone, to find the first that works. */
  private search(request: FactoryRequest, floor: readonly string[] = []): Solution | undefined {
    const { world } = this;
    const { research, goals } = request;
    const given = research === "all" ? world.everything : world.withPrerequisites(research ?? floor);
    const choices = this.spotsFor(request, research ? given : world.everything);
    if (choices.some(([, spots]) => spots.length === 0)) return undefined;
    const solutionAt = (spots: [GoodId, Spot][], asked = request): Solution | undefined => {
      const madeAt = new Map(spots.map(([good, { nodes }]) => [good, nodes.name]));
      const [first, another] = new Set(madeAt.values());
      const whereabouts = { madeAt, place: request.place ?? (another === undefined ? first : homeOf(world.game).name) };
      if (research) return solutionOf(world, asked, whereabouts, given);
      return this.earliest(asked, whereabouts, given | this.researchFor(asked, spots, whereabouts.place));
    };
    const together = solutionAt(choices.map(([good, [first]]) => [good, first]));
    if (together) return together;
    const working: [GoodId, Spot][] = [];
    for (const [good, spots] of choices) {
      const spot = spots.find((one) => solutionAt([[good, one]], { ...request, goals: { [good]: goals[good] } }));
      if (!spot) return undefined;
      working.push([good, spot]);
    }
    return solutionAt(working);
  }

  /** For each goal: the place that was asked for, and then all by their means, home first, and by how soon they can. */
  private spotsFor({ goals, place, madeAt = {} }: FactoryRequest, research: TechnologySet): [GoodId, Spot[]][] {
    const { world } = this;
    const sites = world.sitesWith(research);
    return Object.keys(goals).map((good) => {
      const spots = [...world.places.values()].flatMap((nodes) => {
        const means = MEANS.find((one) => sites.get(nodes.name)?.makes(good, one));
        return means && (!Object.hasOwn(madeAt, good) || madeAt[good] === nodes.name) ? [{ nodes, means }] : [];
      });
      const ranks = ({ nodes, means }: Spot): number[] => [
        Number(nodes.name !== place),
        MEANS.indexOf(means),
        world.game.places.get(nodes.name)?.home ? -1 : (world.wayTo(nodes.making(good, means))?.size ?? 0),
      ];
      const compare = (a: number[], b: number[]): number => a.map((rank, at) => rank - b[at]).find(Boolean) ?? 0;
      return [good, spots.sort((a, b) => compare(ranks(a), ranks(b)))];
    });
  }

  /** The first ways to the goals, to their delivery, and to the machines, fuel and module that were asked for. */
  private researchFor(request: FactoryRequest, spots: [GoodId, Spot][], place: string): TechnologySet {
    const { game, places } = this.world;
    const { module, fuel, machines = [], machineFor = {}, imports } = request;
    const tools = [...machines, ...Object.values(machineFor)].map((name) => game.machines.get(name) as Machine);
    const anywhere = (node: (nodes: PlaceNodes) => number): number[] => spots.map(([, { nodes }]) => node(nodes));
    return this.waysTo([
      ...spots.flatMap(([good, { nodes, means }]) => {
        const arrival = nodes.name === place || imports === false ? [] : (places.get(place)?.arrival(good) ?? []);
        return [nodes.making(good, means), ...arrival.map((node) => [node])];
      }),
      ...tools.map((machine) => anywhere((nodes) => nodes.machine(machine))),
      ...[module, fuel].flatMap((good) => (good === undefined ? [] : [anywhere((nodes) => nodes.good(good, "any"))])),
    ]);
  }

  /** Researches on until hands have no job that a machine could take. */
  private earliest(request: FactoryRequest, whereabouts: Whereabouts, research: TechnologySet): Solution | undefined {
    const { world } = this;
    const solution = solutionOf(world, request, whereabouts, research);
    const manned =
      research | (solution ? this.waysTo(this.machinesLacking(solution)) | this.poweredDrills(solution) : 0n);
    if (manned !== research) return this.earliest(request, whereabouts, manned) ?? solution;
    const forages = (one: Solution): boolean => one.shifts.some(({ job }) => job.resort === "foraging");
    if (solution && !forages(solution)) return solution;
    // The first way may go round a loop that gains nothing, as seeds do without productivity. Research may mend that.
    const late = solutionOf(world, request, whereabouts, research | world.everything);
    return solution && (!late || forages(late)) ? solution : late;
  }

  /** For each job that hands do, the nodes of the machines that could. */
  private machinesLacking({ shifts }: Solution): number[][] {
    const { game, places } = this.world;
    const machinesFor = machineFinder(game);
    return shifts
      .filter(({ job }) => job.resort === "hands")
      .map(({ job: { kind, name, place } }) => {
        const [recipe, source] = kind === "recipe" ? [game.recipes.get(name)] : [undefined, game.sources.get(name)];
        const machines = recipe ? machinesFor(recipe) : source ? workersOf(game, source) : [];
        return machines.map((machine) => (places.get(place) as PlaceNodes).machine(machine));
      });
  }

  /** Nobody mines with burners for long, so drills that burn nothing are researched where that takes no further pack. */
  private poweredDrills({ shifts, sites }: Solution): TechnologySet {
    const { game, places, book } = this.world;
    const packsOf = (technologies: readonly Technology[]): GoodId[] =>
      technologies.flatMap(({ packs }) => packs.map(({ good }) => good));
    const made = new Set(packsOf(sites[0].technologies));
    const isBurner = (machine?: Machine): boolean => machine?.energy?.kind === "fuel";
    return shifts
      .filter(({ job }) => job.kind === "mined" && isBurner(job.crew?.machine))
      .map(({ job }) => {
        const drills = workersOf(game, game.sources.get(job.name) as Source).filter((drill) => !isBurner(drill));
        return this.waysTo([drills.map((drill) => (places.get(job.place) as PlaceNodes).machine(drill))]);
      })
      .filter((way) => packsOf(membersOf(way).map((index) => book.technologies[index])).every((pack) => made.has(pack)))
      .reduce((all, way) => all | way, 0n);
  }

  /** The research for any one node of each list. */
  private waysTo(wanted: number[][]): TechnologySet {
    return wanted.reduce((all, nodes) => all | (this.world.wayTo(nodes)?.set ?? 0n), 0n);
  }
}

/** Both are planned at the same places with one research, which the original settles where the request does not. */
export function compareFactories(now: Planner, was: Planner, request: FactoryRequest): Comparison {
  let original: Factory | undefined;
  try {
    original = was.plan(request);
    const { place, madeAt, technologies } = original;
    return { ...now.plan({ ...request, place, madeAt }, technologies), original };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { ...now.plan(request), ...(original && { original }) };
  }
}
