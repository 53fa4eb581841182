import type { Timeline } from "../logic/timeline.js";
import type { Activity } from "./activities.js";
import type { RouteStep } from "./route.js";
import { RouteFinder } from "./route-finder.js";

/** Says when an activity may be priced. Hands are, only where nothing else makes the good; otherwise they start a loop. */
export class Availability {
  /** Gathered goods that a loop gives back in full, with no gain: catalysts found by hand. */
  readonly starters = new Set<Activity>();
  private readonly timeline: Timeline;
  /** For a gathered good that a loop can keep up, the loop. */
  private readonly renewals = new Map<Activity, RouteStep[]>();

  constructor(timeline: Timeline, activities: readonly Activity[]) {
    this.timeline = timeline;
    const gathered = activities.filter((one) => one.kind === "gathered" && this.canRun(one, timeline.end));
    if (gathered.length === 0) return;
    const factory = new RouteFinder(activities, (id) => activities[id].kind !== "gathered");
    const keepsRunning = (id: number): boolean => {
      const { kind, flows } = factory.activityOf(id);
      const demand = flows.map(({ commodity, amount }) => ({ commodity, amount: -amount }));
      return kind !== "gathered" && typeof factory.find(demand) !== "string";
    };
    for (const activity of gathered) {
      const loop = factory.find(activity.flows);
      if (typeof loop !== "string") this.renewals.set(activity, loop);
      else if (factory.makers.liveOf(activity.flows[0].commodity).some(keepsRunning)) this.starters.add(activity);
    }
  }

  canRun(activity: Activity, state: number): boolean {
    if (!this.isWithinReach(activity, state)) return false;
    if (activity.kind !== "gathered") return true;
    if (this.timeline.automated.has(activity.flows[0].commodity, state)) return false;
    return !this.renewals.get(activity)?.every((step) => this.canRun(step.activity, state));
  }

  isWithinReach({ processes }: Activity, state: number): boolean {
    for (const process of processes) if (this.timeline.runs.has(process, state)) return true;
    return processes.length === 0;
  }
}
