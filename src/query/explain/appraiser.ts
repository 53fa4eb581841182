import { buildLogic } from "../../engine/logic/logic.js";
import type { Way } from "../../engine/logic/playthrough.js";
import { type Flow, netFlows } from "../../engine/logic/processes.js";
import { playGame, type Reach, type ReachSettings, withStart } from "../../engine/logic/reach.js";
import { membersOf, single } from "../../engine/logic/technology-sets.js";
import { pricerOfChanged } from "../../engine/value/changed-game.js";
import { mergeLoops } from "../../engine/value/loops/merge.js";
import { type Conditions, Pricer } from "../../engine/value/pricer.js";
import { type RouteStep, resourcesOf } from "../../engine/value/route.js";
import { complexityOf } from "../../engine/value/value.js";
import type { Game, GoodId } from "../../model/game.js";
import { amountsByGood, compareText } from "../../model/queries.js";
import type { Settings } from "../../model/settings/settings.js";
import { amountsOf, tidy } from "../amounts.js";
import { blockerFinder, type Thing } from "./blockers.js";
import { chainOf } from "./chain.js";
import { fuelFor } from "./fuel.js";
import type { Appraisal, Chain, LocalValue, RecipeAppraisal, Value } from "./types.js";

export type AppraisalSettings = ReachSettings & Pick<Settings, "prices">;

/** Reads one game's pricer for a person. Making one plays the game, so keep it for all questions. */
export class Appraiser {
  readonly game: Game;
  readonly pricer: Pricer;
  /** Of the original game, which says when each thing unlocks. */
  readonly reach: Reach;
  private blockers?: (thing: Thing) => string[];

  /** Give a seed's game its `original`, so that both are valued at the same moments. */
  constructor(game: Game, settings: AppraisalSettings, original?: Appraiser) {
    this.game = game;
    this.reach = original?.reach ?? playGame(game, settings);
    this.pricer = original
      ? pricerOfChanged(original.pricer, buildLogic(withStart(game, settings)))
      : new Pricer(this.reach, { prices: settings.prices, detailed: true });
  }

  /** One unit of a good of the game; with a place, also as it is made there. */
  good(name: GoodId, place?: string): Appraisal {
    const { logic, timeline } = this.reach;
    const commodity = logic.book.commodities.of(name);
    const nodes = logic.book.places.map(({ index }) => logic.book.good(commodity, index));
    const demand = [{ commodity, amount: 1 }];
    return this.appraise({ kind: "good", name }, demand, timeline.had.first(commodity), nodes, place);
  }

  /** One craft of a recipe of the game. */
  recipe(name: string, place?: string): RecipeAppraisal {
    const { logic, timeline } = this.reach;
    const index = this.pricer.processes.findIndex(({ recipe }) => recipe?.name === name);
    const recipe = this.pricer.processes[index]?.recipe;
    if (!recipe) throw new Error(`${name} is not one of the game's recipes`);
    const demand = netFlows(this.pricer.processes[index])
      .filter(({ amount }) => amount < 0)
      .map(({ commodity, amount }) => ({ commodity, amount: -amount }));
    const nodes = logic.book.places.map((context) => logic.book.process(index, context.index));
    return {
      ingredients: amountsOf(amountsByGood(recipe.ingredients)),
      results: amountsOf(amountsByGood(recipe.results)),
      time: recipe.time,
      ...this.appraise({ kind: "recipe", name }, demand, timeline.runs.first(index), nodes, place),
    };
  }

  private appraise(thing: Thing, demand: Flow[], firstState: number, nodes: number[], place?: string): Appraisal {
    if (firstState < 0) {
      this.blockers ??= blockerFinder(this.reach.logic);
      return { unlocked: null, final: null, merged: [], technologies: [], obstacles: this.blockers(thing) };
    }
    const [unlocked, final] = (["unlock", "end"] as const).map((when) =>
      this.value(thing.name, demand, when, firstState),
    );
    const loops = [unlocked, final].flatMap(
      (value) => value?.chain.nodes.toReversed().flatMap(({ merged }) => merged ?? []) ?? [],
    );
    const merged = [...new Map(loops.map((loop) => [JSON.stringify(loop), loop])).values()];
    const local = place === undefined ? {} : { local: this.localValue(thing.name, demand, place) };
    return { unlocked, final, ...local, merged, technologies: this.lastResearch(nodes), obstacles: [] };
  }

  private value(name: string, demand: Flow[], conditions: Conditions, state = this.reach.timeline.end): Value | null {
    const list = this.pricer.under(conditions, state);
    const [value, route] = [list.ofDemand(demand), list.routeOf(demand)];
    if (!value || !route) return null;
    const resources = [...resourcesOf(route)].sort(
      ([a, x], [b, y]) => tidy(y.cost) - tidy(x.cost) || compareText(a, b),
    );
    const fuel = fuelFor(this.pricer, route, [list, this.pricer.under("end", state)]);
    return {
      resources: amountsOf(resources.map(([resource, { units }]) => [resource, units])),
      cost: tidy(value.cost),
      seconds: tidy(value.seconds),
      complexity: tidy(complexityOf(value)),
      chain: this.chain(name, demand, route),
      ...(fuel && { fuel }),
    };
  }

  private chain(name: string, demand: Flow[], route: RouteStep[]): Chain {
    return chainOf(name, demand, mergeLoops(route), this.reach.logic.book.commodities.goods);
  }

  private localValue(name: string, demand: Flow[], place: string): LocalValue {
    const value = this.value(name, demand, `at ${place}`);
    const route = value ? [] : this.pricer.under(`shipping ${place}`, this.reach.timeline.end).routeOf(demand);
    const imports = [...resourcesOf(route ?? [])].sort(([a, x], [b, y]) => y.cost - x.cost || compareText(a, b));
    const grams = imports.reduce((sum, [, { cost }]) => sum + cost, 0);
    return {
      place,
      value,
      imports: route ? amountsOf(imports.map(([good, { units }]) => [good, units])) : null,
      rocketLoads: tidy(grams / (this.game.rocketLift ?? Infinity)),
      ...(!value && route && { route: this.chain(name, demand, route) }),
    };
  }

  /** The technologies on the first way to any of the nodes that no other on that way took. */
  private lastResearch(nodes: number[]): string[] {
    const { book } = this.reach.logic;
    const { wayTo, order } = this.reach.playthrough;
    const first = order.find((node) => nodes.includes(node)) ?? nodes[0];
    const taken = wayTo(first)?.set ?? 0n;
    let earlier = 0n;
    for (const index of membersOf(taken)) earlier |= (wayTo(book.technologyAt(index)) as Way).set & ~single(index);
    return membersOf(taken & ~earlier)
      .map((index) => book.technologies[index].name)
      .filter((name) => !book.game.start.technologies.includes(name));
  }
}
