import type { Activity } from "./activities.js";

/** Hears what a round of changes has come to. */
export interface MakersListener {
  /** The activity has become worth running, or has ceased to be. */
  activityChanged(id: number, isLive: boolean): void;
  /** The commodity has gained or lost a way to be had. */
  commodityChanged(commodity: number): void;
}

/** What one page knows of a commodity. */
interface Dealings {
  readonly commodity: number;
  /** Ids, futile ones included. */
  readonly makers: number[];
  /** The ids of the activities that take it and nothing else. */
  readonly takers: number[];
  /** The number of its live makers, and the exclusive or of their ids, which names a lone one. */
  count: number;
  lone: number;
  /** Whether some demand has come with a supply of it. */
  isSupplied: boolean;
}

/**
 * The activities that yield each commodity, less those that are futile. A futile one takes a plain good and gives back
 * no more than went into it, as recycling mostly does, so a route that runs it would be cheaper with less of both.
 * Leaving one out can make its results plain, and so their recycling futile in turn.
 */
export class Makers {
  /** By id; absent once removed. */
  readonly activities: (Activity | undefined)[] = [];
  private readonly listener: MakersListener;
  private readonly dealings = new Map<number, Dealings>();
  private readonly live: boolean[] = [];
  /** Since the last `settle`: whether each activity that was touched had been live, and what needs another look. */
  private readonly before = new Map<number, boolean>();
  private readonly unsettled = new Set<Dealings>();

  constructor(activities: readonly Activity[], listener: MakersListener) {
    this.listener = listener;
    for (const activity of activities) this.add(activity);
    this.weed();
    this.before.clear();
  }

  /** Futile ones included. */
  allOf(commodity: number): readonly number[] {
    return this.dealings.get(commodity)?.makers ?? [];
  }

  liveOf(commodity: number): number[] {
    return this.allOf(commodity).filter((id) => this.live[id]);
  }

  /** A plain good has one maker, which makes nothing else. Gives its id, or -1. What is gathered depends on research. */
  plainMaker(commodity: number): number {
    const dealings = this.dealings.get(commodity);
    if (dealings === undefined || dealings.count !== 1 || dealings.isSupplied) return -1;
    const { kind, sides } = this.activities[dealings.lone] as Activity;
    for (const side of sides) if (side >= 0 && side !== commodity) return -1;
    return kind === "gathered" ? -1 : dealings.lone;
  }

  add(activity: Activity): number {
    const id = this.activities.push(activity) - 1;
    this.live.push(false);
    this.setLive(id, true);
    for (const side of activity.sides) if (side >= 0) this.dealingsOf(side).makers.push(id);
    const taken = loneInputOf(activity);
    if (taken >= 0) {
      this.dealingsOf(taken).takers.push(id);
      this.unsettled.add(this.dealingsOf(taken));
    }
    return id;
  }

  remove(id: number): void {
    const activity = this.activities[id] as Activity;
    if (this.live[id]) this.setLive(id, false);
    for (const side of activity.sides) {
      if (side < 0) continue;
      drop(this.dealingsOf(side).makers, id);
      this.listener.commodityChanged(side);
    }
    const taken = loneInputOf(activity);
    if (taken >= 0) drop(this.dealingsOf(taken).takers, id);
    this.activities[id] = undefined;
  }

  /** What comes free may be worth taking apart, so it is plain no more. */
  noteSupply(commodity: number): void {
    const dealings = this.dealingsOf(commodity);
    if (dealings.isSupplied) return;
    dealings.isSupplied = true;
    this.unsettled.add(dealings);
    this.listener.commodityChanged(commodity);
  }

  /** Works out what is futile after some changes, and tells the listener. */
  settle(): void {
    const { before, live, listener, activities } = this;
    if (this.unsettled.size === 0 && before.size === 0) return;
    this.weed();
    before.forEach((wasLive, id) => {
      if (live[id] === wasLive) return;
      listener.activityChanged(id, live[id]);
      for (const side of activities[id]?.sides ?? []) if (side >= 0) listener.commodityChanged(side);
    });
    before.clear();
  }

  /** It first revives all that is in doubt, so that no proof of futility is circular. */
  private weed(): void {
    const { unsettled, live, activities } = this;
    for (const { takers } of unsettled) for (const id of takers) if (!live[id]) this.setLive(id, true);
    for (const dealings of unsettled) {
      unsettled.delete(dealings);
      const { commodity, takers } = dealings;
      const plain = this.plainMaker(commodity);
      if (plain < 0) continue;
      const maker = activities[plain] as Activity;
      for (const id of takers)
        if (live[id] && undoes(activities[id] as Activity, maker, commodity)) this.setLive(id, false);
    }
  }

  private dealingsOf(commodity: number): Dealings {
    let dealings = this.dealings.get(commodity);
    if (!dealings) {
      dealings = { commodity, makers: [], takers: [], count: 0, lone: 0, isSupplied: false };
      this.dealings.set(commodity, dealings);
    }
    return dealings;
  }

  private setLive(id: number, isLive: boolean): void {
    if (!this.before.has(id)) this.before.set(id, !isLive);
    this.live[id] = isLive;
    for (const side of (this.activities[id] as Activity).sides) {
      if (side < 0) continue;
      const dealings = this.dealingsOf(side);
      dealings.count += isLive ? 1 : -1;
      dealings.lone ^= id;
      if (dealings.takers.length > 0) this.unsettled.add(dealings);
    }
  }
}

function drop(ids: number[], id: number): void {
  ids.splice(ids.lastIndexOf(id), 1);
}

/** The one commodity that it takes, or -1. */
function loneInputOf({ sides }: Activity): number {
  let taken = -1;
  for (const side of sides) {
    if (side >= 0) continue;
    if (taken >= 0) return -1;
    taken = ~side;
  }
  return taken;
}

/** Whether the taker yields, for each unit of the commodity, no more of anything than the maker takes. */
function undoes(taker: Activity, maker: Activity, commodity: number): boolean {
  const made = amountOf(maker, commodity);
  const taken = -amountOf(taker, commodity);
  return taker.flows.every((flow) => flow.amount < 0 || flow.amount * made <= -amountOf(maker, flow.commodity) * taken);
}

function amountOf({ flows }: Activity, commodity: number): number {
  for (const flow of flows) if (flow.commodity === commodity) return flow.amount;
  return 0;
}
