/** How goods get to a site without being made there: shipped from another site, imported, or brought by the player. */

import { type Flow, netFlows } from "../../engine/logic/processes.js";
import type { Rulebook } from "../../engine/logic/rulebook.js";
import { rocketRecipes, silosOf } from "../../engine/logic/rules/travel.js";
import type { Good, GoodId } from "../../model/game.js";
import { type Job, type Ledger, reachedFrom, sidesOf } from "./ledger.js";
import type { Site } from "./site.js";

/** Seconds. What spoils sooner does not last a journey. */
const LEAST_SHELF_LIFE = 600;
/** Of its worth, what a brought good costs: too little for making it to pay, and enough that none is wasted. */
const BROUGHT_SHARE = 0.01;

export class Trade {
  /** Roughly, of the cheapest kind. */
  readonly rocketPrice: number;
  private readonly book: Rulebook;
  private readonly ledger: Ledger;
  private readonly worthOf: (commodity: number) => number;
  /** For each kind of rocket, the parts of one. */
  private readonly rockets: { process: number; parts: Flow }[];

  constructor(ledger: Ledger, worthOf: (commodity: number) => number) {
    const { book } = ledger;
    this.book = book;
    this.ledger = ledger;
    this.worthOf = worthOf;
    this.rockets = silosOf(book).flatMap((silo) =>
      rocketRecipes(book, silo).flatMap((process) =>
        book.processes[process].outputs.slice(0, 1).map(({ commodity, amount }) => ({
          process,
          parts: { commodity, amount: amount * (silo.rocketParts ?? 1) },
        })),
      ),
    );
    const prices = this.rockets.map(({ parts }) => parts.amount * worthOf(parts.commodity));
    this.rocketPrice = prices.length > 0 ? Math.min(...prices) : 0;
  }

  canShip(name: GoodId, to: Site): boolean {
    const { spoils = Infinity } = this.book.game.goods.get(name) as Good;
    const commodity = this.book.commodities.of(name);
    const isPart = this.rockets.some(({ parts }) => parts.commodity === commodity);
    return spoils >= LEAST_SHELF_LIFE && !isPart && to.receives(name);
  }

  /** The rockets that lift so much of a good from a place. */
  freight(good: GoodId, from: string, amount = 1): Flow[] {
    const rockets = amount * this.loadOf(good);
    const isFree = rockets === 0 || this.book.game.places.get(from)?.orbit;
    return isFree ? [] : [{ commodity: this.ledger.utility(from, "rocket"), amount: rockets }];
  }

  brought({ place }: Site, goods: readonly GoodId[]): Job[] {
    // A fluid may be brought at any temperature that is asked for.
    return this.book.commodities.goods.flatMap((name, commodity): Job[] => {
      if (!goods.includes(name)) return [];
      const gives = this.ledger.at(place, [{ commodity, amount: 1 }]);
      return [{ kind: "supplied", name, place, takes: [], gives, cost: BROUGHT_SHARE * this.worthOf(commodity) }];
    });
  }

  /** A site takes from elsewhere only what it cannot make by itself, and never a goal that it is there to make. */
  jobs(sites: readonly Site[], others: readonly Site[], madeAt: ReadonlyMap<GoodId, string>): Job[] {
    const { game, commodities } = this.book;
    const { ledger } = this;
    const firstHand = this.madeBetween(others);
    const supplies = (to: Site, name: GoodId): Job[] => {
      if (madeAt.get(name) === to.place || to.has(name, "self-sufficient") || !this.canShip(name, to)) return [];
      const one = [{ commodity: commodities.of(name), amount: 1 }];
      const arrival = { name, place: to.place, gives: ledger.at(to.place, one), resort: "imports" } as const;
      const senders = sites.filter((from) => from !== to && from.makes(name, "automated"));
      const shipped = senders.map(
        ({ place }): Job => ({
          ...arrival,
          kind: "shipped",
          takes: ledger.at(place, one),
          upkeep: this.freight(name, place),
        }),
      );
      if (!others.some((from) => from.makes(name, "automated"))) return shipped;
      const cost = this.worthOf(one[0].commodity) + this.rocketPrice * this.loadOf(name);
      const resort = firstHand.has(one[0].commodity) ? "imports" : "second-hand";
      return [...shipped, { ...arrival, kind: "imported", takes: [], cost, resort }];
    };
    return sites.flatMap((site) => [
      ...this.launches(site),
      ...[...game.goods.keys()].flatMap((name) => supplies(site, name)),
    ]);
  }

  private launches(site: Site): Job[] {
    const { place } = site;
    const gives = [{ commodity: this.ledger.utility(place, "rocket"), amount: 1 }];
    return this.rockets
      .filter(({ process }) => site.canRun(process, "any"))
      .map(({ parts }) => ({ kind: "launch", name: "rocket", place, takes: this.ledger.at(place, [parts]), gives }));
  }

  /** The share of a rocket that one unit fills. */
  private loadOf(good: GoodId): number {
    const { goods, rocketLift = Infinity } = this.book.game;
    return this.rockets.length === 0 ? 0 : (goods.get(good)?.weight ?? 0) / rocketLift;
  }

  /** The commodities that some places can make with goods from each other alone. */
  private madeBetween(places: readonly Site[]): Set<number> {
    const { commodities, processes } = this.book;
    const own = commodities.goods.flatMap((good, commodity) =>
      places.some((site) => site.has(good, "self-sufficient")) ? commodity : [],
    );
    const running = processes
      .filter(({ recipe }, index) => !recipe?.reverses && places.some((site) => site.canRun(index, "automated")))
      .map((process) => sidesOf(netFlows(process)));
    const substitutes = commodities.substitutes.map(([supply, demand]) => ({ inputs: [supply], outputs: [demand] }));
    return reachedFrom(own, [...running, ...substitutes]);
  }
}
