import { compareWays } from "../../engine/logic/playthrough.js";
import { playGame, type Reach, type ReachSettings } from "../../engine/logic/reach.js";
import { single, type TechnologySet } from "../../engine/logic/technology-sets.js";
import { RandomizerError, unmet } from "../../model/errors.js";
import type { Game, Recipe } from "../../model/game.js";
import { machineFinder } from "../../model/queries.js";
import type { Settings } from "../../model/settings/settings.js";
import { crewFinder } from "./crew.js";
import { layOut } from "./layout.js";
import { checkRequest } from "./request.js";
import { type Leeway, routeAt } from "./route.js";
import { PlaceNodes, Site, type Terms, withProbes } from "./site.js";
import type { Comparison, Factory, FactoryRequest } from "./types.js";

export type PlannerSettings = ReachSettings & Pick<Settings, "prices">;

/** In the order that they are tried: rockets only where they are needed, and hands last of all. */
const LEEWAYS: Leeway[] = [
  { imports: false, hands: false },
  { imports: true, hands: false },
  { imports: false, hands: true },
  { imports: true, hands: true },
];

/** Plans factories in one game. Making one plays the game through, so keep it for the next question. */
export class Planner {
  private readonly reach: Reach;
  private readonly game: Game;
  private readonly settings: PlannerSettings;

  constructor(game: Game, settings: PlannerSettings) {
    this.reach = playGame(withProbes(game), settings, { everywhere: true });
    this.game = this.reach.logic.book.game;
    this.settings = settings;
  }

  /** Where the request leaves research open, `floor` is the least that is taken. Throws where nothing meets it. */
  plan(request: FactoryRequest, floor: readonly string[] = []): Factory {
    checkRequest(this.game, request);
    const factory = this.search(request, floor);
    if (factory) return factory;
    throw this.failureOf(request);
  }

  private search(request: FactoryRequest, floor: readonly string[] = []): Factory | undefined {
    const { research } = request;
    const given = this.withPrerequisites(research === "all" ? this.everything() : (research ?? floor));
    const mayImport = request.imports !== false && this.game.places.size > 1;
    const places = this.placesFor(request);
    for (const leeway of LEEWAYS.filter(({ imports }) => mayImport || !imports)) {
      for (const nodes of places) {
        const factory = research
          ? this.planAt(new Site(this.reach, nodes, given), leeway, request)
          : this.planEarliest(nodes, given, leeway, request);
        if (factory) return factory;
      }
    }
    return undefined;
  }

  private planAt(site: Site, leeway: Leeway, request: FactoryRequest): Factory | undefined {
    const { book } = this.reach.logic;
    const goals = Object.entries(request.goals);
    if (!goals.every(([good]) => site.has(good, termsOf(leeway)))) return undefined;
    if (request.module !== undefined && !site.has(request.module)) return undefined;
    const demand = goals.map(([good, amount]) => ({ commodity: book.commodities.of(good), amount }));
    const asked = {
      demand,
      site,
      leeway,
      crewOf: crewFinder(this.game, site, request),
      without: new Set(request.without),
      prices: this.settings.prices,
    };
    const route = routeAt(this.reach, asked);
    return route && layOut(book, route, asked, request);
  }

  /** Starts from the first way to each goal, and researches on until hands have no step that a machine could take. */
  private planEarliest(
    nodes: PlaceNodes,
    floor: TechnologySet,
    leeway: Leeway,
    request: FactoryRequest,
  ): Factory | undefined {
    const { wayTo } = this.reach.playthrough;
    const goals = Object.keys(request.goals).map((good) => nodes.good(good, termsOf(leeway)));
    if (!goals.every((node) => wayTo(node))) return undefined;
    const tools = [
      ...(request.module === undefined ? [] : [nodes.good(request.module, "any")]),
      ...(request.machines ?? [])
        .flatMap((name) => this.game.machines.get(name) ?? [])
        .map((one) => nodes.machine(one)),
    ];
    const withWaysTo = (research: TechnologySet, wanted: number[]): TechnologySet =>
      wanted.reduce((all, node) => all | (wayTo(node)?.set ?? 0n), research);
    for (let research = withWaysTo(floor, [...goals, ...tools]); ; ) {
      const site = new Site(this.reach, nodes, research);
      const factory = this.planAt(site, leeway, request);
      if (factory && !leeway.hands) return factory;
      const byHand = factory ?? this.planAt(site, { ...leeway, hands: true }, request);
      const manned = withWaysTo(research, byHand ? this.machinesLacking(byHand, nodes) : []);
      // The first way may go round a loop that gains nothing, as seeds do without productivity. Research may mend that.
      const further = factory || manned !== research ? manned : research | this.withPrerequisites(this.everything());
      if (further === research) return factory;
      research = further;
    }
  }

  /** For each step that hands run, the node of the earliest machine that could. */
  private machinesLacking({ steps }: Factory, nodes: PlaceNodes): number[] {
    const { wayTo } = this.reach.playthrough;
    const machinesFor = machineFinder(this.game);
    return steps
      .filter(({ machine }) => machine === null)
      .flatMap(({ recipe }) =>
        machinesFor(this.game.recipes.get(recipe) as Recipe)
          .map((machine) => nodes.machine(machine))
          .flatMap((node) => {
            const way = wayTo(node);
            return way ? [{ node, way }] : [];
          })
          .sort((a, b) => compareWays(a.way, b.way))
          .slice(0, 1),
      )
      .map(({ node }) => node);
  }

  /** Home first, then by how soon each has the goals. */
  private placesFor({ place, goals }: FactoryRequest): PlaceNodes[] {
    const { logic, playthrough } = this.reach;
    const ranked = logic.book.places
      .filter((context) => place === undefined || context.place.name === place)
      .map((context) => {
        const nodes = new PlaceNodes(logic.book, context.place.name);
        const sizes = Object.keys(goals).map((good) => playthrough.wayTo(nodes.good(good, "any"))?.size ?? 0);
        return { nodes, rank: context.place.home ? -1 : Math.max(...sizes) };
      });
    return ranked.sort((a, b) => a.rank - b.rank).map(({ nodes }) => nodes);
  }

  /** All that a playthrough can research. */
  private everything(): string[] {
    const { book, played } = this.reach.logic;
    return book.technologies.map(({ name }) => name).filter((name) => played[book.technology(name)]);
  }

  private withPrerequisites(names: readonly string[]): TechnologySet {
    const { book } = this.reach.logic;
    const given = new Set(this.game.start.technologies);
    const found = new Set([...given, ...names]);
    // A set grows as it is walked. What a script hands out comes without its prerequisites.
    for (const name of found) {
      for (const earlier of given.has(name) ? [] : (this.game.technologies.get(name)?.prerequisites ?? [])) {
        found.add(earlier);
      }
    }
    return book.technologies.reduce((set, { name }, index) => (found.has(name) ? set | single(index) : set), 0n);
  }

  /** Lifts one condition at a time, to find the one that stands in the way. */
  private failureOf(request: FactoryRequest): RandomizerError {
    const { goals, research, place, imports, module } = request;
    if (request.without?.length && this.search({ ...request, without: [] })) {
      return unmet("no-factory", `this cannot be made without ${request.without.join(" and ")}`);
    }
    const rates = Object.entries(goals);
    const blamed = rates.find(
      (rate) => !this.search({ ...request, goals: Object.fromEntries([rate]), module: undefined, without: [] }),
    );
    if (!blamed && module !== undefined && this.search({ ...request, module: undefined, without: [] })) {
      return unmet("not-researched", `${module} cannot be had with this research`);
    }
    if (!blamed) return unmet("no-factory", "no one place can make all of these", { hint: "Plan them apart." });
    const [good] = blamed;
    const alone = { goals: Object.fromEntries([blamed]), place, imports };
    const later = research && research !== "all" ? this.search(alone) : undefined;
    if (later) {
      const known = this.withPrerequisites(research as string[]);
      const { technologies } = this.reach.logic.book;
      const lacking = technologies.filter(
        ({ name }, index) => later.technologies.includes(name) && !(known & single(index)),
      );
      const last = lacking.filter(({ name }) => !lacking.some(({ prerequisites }) => prerequisites.includes(name)));
      const hint = `Research ${last.map(({ name }) => name).join(" and ")}.`;
      return unmet("not-researched", `${good} cannot be made with this research`, { hint });
    }
    const elsewhere = this.search({ goals: alone.goals });
    if (!elsewhere) return unmet("no-factory", `${good} cannot be made without end in ${this.game.name}`);
    const where = `${place === undefined ? "" : ` on ${place}`}${imports === false ? " without imports" : ""}`;
    const how = Object.keys(elsewhere.imports).length > 0 ? " with imports" : "";
    return unmet("no-factory", `${good} cannot be made${where}`, { hint: `It can be on ${elsewhere.place}${how}.` });
  }
}

function termsOf({ imports, hands }: Leeway): Terms {
  return hands ? "any" : imports ? "automated" : "self-sufficient";
}

/** Both are planned at one place with one research, which the original settles where the request does not. */
export function compareFactories(now: Planner, was: Planner, request: FactoryRequest): Comparison {
  let original: Factory | undefined;
  try {
    original = was.plan(request);
    return { ...now.plan({ ...request, place: original.place }, original.technologies), original };
  } catch (error) {
    if (!(error instanceof RandomizerError && error.kind === "unmet")) throw error;
    return { ...now.plan(request), ...(original && { original }) };
  }
}
