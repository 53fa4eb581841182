import type { Activity } from "./activities.js";

/** Hears what a round of changes has come to. */
export interface MakersListener {
  /** The activity has become worth running, or has ceased to be. */
  activityChanged(id: number, isLive: boolean): void;
  /** The commodity has gained or lost a way to be had. */
  commodityChanged(commodity: number): void;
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
  /** By commodity, futile ones included. */
  private readonly all: (number[] | undefined)[];
  /** By commodity, the ids of the activities that take it alone. Removed ones are dropped as they are met. */
  private readonly takers: (number[] | undefined)[];
  /** By commodity, the number of its live makers and the exclusive or of their ids, which names a lone one. */
  private readonly counts: Int32Array;
  private readonly lone: Int32Array;
  /** By commodity, 1 where some demand has come with a supply of it. */
  private readonly supplied: Uint8Array;
  private readonly live: boolean[] = [];
  /** Since the last `settle`: whether each activity that was touched had been live, and what needs another look. */
  private readonly before = new Map<number, boolean>();
  private readonly unsettled = new Set<number>();

  constructor(commodityCount: number, listener: MakersListener) {
    this.listener = listener;
    this.all = new Array(commodityCount).fill(undefined);
    this.takers = new Array(commodityCount).fill(undefined);
    this.counts = new Int32Array(commodityCount);
    this.lone = new Int32Array(commodityCount);
    this.supplied = new Uint8Array(commodityCount);
  }

  /** Futile ones included. */
  allOf(commodity: number): readonly number[] {
    return this.all[commodity] ?? [];
  }

  liveOf(commodity: number): number[] {
    return this.allOf(commodity).filter((id) => this.live[id]);
  }

  /** A plain good has one maker, which makes nothing else. Gives its id, or -1. What is gathered depends on research. */
  plainMaker(commodity: number): number {
    if (this.counts[commodity] !== 1 || this.supplied[commodity] === 1) return -1;
    const { kind, flows } = this.activities[this.lone[commodity]] as Activity;
    for (const flow of flows) if (flow.amount > 0 && flow.commodity !== commodity) return -1;
    return kind === "gathered" ? -1 : this.lone[commodity];
  }

  add(activity: Activity): number {
    const id = this.activities.push(activity) - 1;
    this.live.push(false);
    this.setLive(id, true);
    for (const { commodity, amount } of activity.flows) if (amount > 0) list(this.all, commodity, id);
    const taken = loneInputOf(activity);
    if (taken >= 0) {
      list(this.takers, taken, id);
      this.unsettled.add(taken);
    }
    return id;
  }

  remove(id: number): void {
    if (this.live[id]) this.setLive(id, false);
    for (const { commodity, amount } of (this.activities[id] as Activity).flows) {
      if (amount < 0) continue;
      const makers = this.all[commodity] as number[];
      makers.splice(makers.lastIndexOf(id), 1);
      this.listener.commodityChanged(commodity);
    }
    this.activities[id] = undefined;
  }

  /** What comes free may be worth taking apart, so it is plain no more. */
  noteSupply(commodity: number): void {
    if (this.supplied[commodity] === 1) return;
    this.supplied[commodity] = 1;
    this.unsettled.add(commodity);
    this.listener.commodityChanged(commodity);
  }

  /** Works out what is futile after some changes. It first revives all that is in doubt, so that no proof is circular. */
  settle(): void {
    const { unsettled, before, live, listener } = this;
    if (unsettled.size === 0 && before.size === 0) return;
    for (const commodity of unsettled) for (const id of this.takersOf(commodity)) if (!live[id]) this.setLive(id, true);
    for (const commodity of unsettled) {
      unsettled.delete(commodity);
      const plain = this.plainMaker(commodity);
      if (plain < 0) continue;
      const maker = this.activities[plain] as Activity;
      for (const id of this.takersOf(commodity)) {
        if (live[id] && undoes(this.activities[id] as Activity, maker, commodity)) this.setLive(id, false);
      }
    }
    for (const [id, wasLive] of before) {
      if (live[id] === wasLive) continue;
      listener.activityChanged(id, live[id]);
      for (const { commodity, amount } of this.activities[id]?.flows ?? []) {
        if (amount > 0) listener.commodityChanged(commodity);
      }
    }
    before.clear();
  }

  private takersOf(commodity: number): readonly number[] {
    const takers = this.takers[commodity]?.filter((id) => this.activities[id]);
    this.takers[commodity] = takers;
    return takers ?? [];
  }

  private setLive(id: number, isLive: boolean): void {
    if (!this.before.has(id)) this.before.set(id, !isLive);
    this.live[id] = isLive;
    for (const { commodity, amount } of (this.activities[id] as Activity).flows) {
      if (amount < 0) continue;
      this.counts[commodity] += isLive ? 1 : -1;
      this.lone[commodity] ^= id;
      if (this.takers[commodity]) this.unsettled.add(commodity);
    }
  }
}

function list(lists: (number[] | undefined)[], commodity: number, id: number): void {
  lists[commodity] ??= [];
  lists[commodity].push(id);
}

/** The one commodity that it takes, or -1. */
function loneInputOf({ flows }: Activity): number {
  let taken = -1;
  for (const { commodity, amount } of flows) {
    if (amount > 0) continue;
    if (taken >= 0) return -1;
    taken = commodity;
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
