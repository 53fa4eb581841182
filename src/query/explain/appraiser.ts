import type { Way } from "../../engine/logic/playthrough.js";
import { type Flow, netFlows } from "../../engine/logic/processes.js";
import { inWords } from "../../engine/logic/states.js";
import { membersOf, single } from "../../engine/logic/technology-sets.js";
import { StateTable } from "../../engine/logic/timeline.js";
import { resourcesOf } from "../../engine/value/bill.js";
import type { Economy } from "../../engine/value/economy.js";
import { billOfStages, passDown } from "../../engine/value/loops/demand.js";
import { mergeLoops } from "../../engine/value/loops/merge.js";
import { freshEconomy, type Valuation, type ValuationSettings, valuate } from "../../engine/value/valuation.js";
import type { Game, GoodId } from "../../model/game.js";
import { amountsByGood, compareText } from "../../model/queries.js";
import { amountsOf, tidy } from "./amounts.js";
import { blockerFinder, type Subject } from "./blockers.js";
import { chainOf } from "./chain.js";
import { complexityOf } from "./complexity.js";
import type { Appraisal, RecipeAppraisal, Value } from "./types.js";

/** Values the goods and recipes of one game. Making one plays the game, so keep it for all questions. */
export class Appraiser {
  readonly game: Game;
  private readonly valuation: Valuation;
  private forager?: Economy;
  private blockers?: (subject: Subject) => string[];

  constructor(game: Game, settings: ValuationSettings) {
    this.game = game;
    this.valuation = valuate(game, settings);
  }

  /** One unit of a good of the game. */
  good(name: GoodId): Appraisal {
    const { logic, timeline } = this.valuation;
    const commodity = logic.book.commodities.of(name);
    const nodes = logic.book.places.map(({ index }) => logic.book.good(commodity, index));
    return this.appraise({ kind: "good", name }, [{ commodity, amount: 1 }], timeline.had.first(commodity), nodes);
  }

  /** One run of a recipe of the game. */
  recipe(name: string): RecipeAppraisal {
    const { logic, timeline } = this.valuation;
    const index = logic.book.processes.findIndex(({ recipe }) => recipe?.name === name);
    const recipe = logic.book.processes[index]?.recipe;
    if (!recipe) throw new Error(`${name} is not one of the game's recipes`);
    const demand = netFlows(logic.book.processes[index])
      .filter(({ amount }) => amount < 0)
      .map(({ commodity, amount }) => ({ commodity, amount: -amount }));
    const nodes = logic.book.places.map((place) => logic.book.process(index, place.index));
    return {
      ingredients: amountsOf(amountsByGood(recipe.ingredients)),
      results: amountsOf(amountsByGood(recipe.results)),
      time: recipe.time,
      ...this.appraise({ kind: "recipe", name }, demand, timeline.runs.first(index), nodes),
    };
  }

  private appraise(subject: Subject, demand: Flow[], firstState: number, nodes: number[]): Appraisal {
    const { logic, timeline } = this.valuation;
    if (firstState < 0) {
      this.blockers ??= blockerFinder(logic);
      return { unlocked: null, final: null, merged: [], technologies: [], obstacles: this.blockers(subject) };
    }
    const [unlocked, final] = [firstState, timeline.end].map((state) => this.value(subject.name, demand, state));
    const loops = [unlocked, final].flatMap(
      (value) => value?.chain.nodes.toReversed().flatMap(({ merged }) => merged ?? []) ?? [],
    );
    const merged = [...new Map(loops.map((loop) => [JSON.stringify(loop), loop])).values()];
    return { unlocked, final, merged, technologies: this.lastResearch(nodes), obstacles: [] };
  }

  /** The solver picks the route. The figures come from that route once its loops are merged. */
  private value(name: string, demand: Flow[], state: number): Value | null {
    const { processes, commodities } = this.valuation.logic.book;
    const route = (this.valuation.economy.bill(demand, state) ?? this.foraging().bill(demand, state))?.route;
    if (!route) return null;
    const stages = passDown(mergeLoops(route, processes), demand);
    const bill = billOfStages(stages);
    const spent = (resource: GoodId): number => tidy(bill.spent.get(resource) ?? 0);
    return {
      resources: amountsOf([...resourcesOf(bill)].sort(([a], [b]) => spent(b) - spent(a) || compareText(a, b))),
      cost: tidy([...bill.spent.values()].reduce((sum, part) => sum + part, 0)),
      seconds: tidy(bill.seconds),
      complexity: tidy(complexityOf(bill, processes)),
      chain: chainOf(name, demand, stages, commodities.goods),
    };
  }

  /**
   * An economy that may gather whatever no loop keeps up. A fruit whose seeds only just replace its tree can be farmed,
   * yet none is ever left over, so this is the only way to a price for it.
   */
  private foraging(): Economy {
    if (this.forager) return this.forager;
    const { logic, timeline } = this.valuation;
    const automated = new StateTable();
    for (const _ of inWords(timeline.states)) automated.append(new Int32Array(logic.book.commodities.goods.length));
    this.forager = freshEconomy({ ...this.valuation, timeline: { ...timeline, automated } });
    return this.forager;
  }

  /** The technologies on the first way to any of the nodes that no other on that way took. */
  private lastResearch(nodes: number[]): string[] {
    const { book } = this.valuation.logic;
    const { ways, order } = this.valuation.playthrough;
    const first = order.find((node) => nodes.includes(node)) ?? nodes[0];
    const taken = ways[first]?.set ?? 0n;
    let earlier = 0n;
    for (const index of membersOf(taken)) earlier |= (ways[book.technologyAt(index)] as Way).set & ~single(index);
    return membersOf(taken & ~earlier)
      .map((index) => book.technologies[index].name)
      .filter((name) => !book.game.start.technologies.includes(name));
  }
}
