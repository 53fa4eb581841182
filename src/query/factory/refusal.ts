import { membersOf } from "../../engine/logic/technology-sets.js";
import { RandomizerError } from "../../model/errors.js";
import { describeReason, type Reason } from "./reasons.js";
import type { Solution } from "./solution.js";
import type { FactoryRequest } from "./types.js";
import type { World } from "./world.js";

export class Refused extends RandomizerError {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super("unmet", [{ severity: "error", ...describeReason(reason, (_, name) => name) }]);
    this.reason = reason;
  }
}

/** Lifts one condition at a time, to find the one that stands in the way. */
export function refusalOf(
  world: World,
  request: FactoryRequest,
  search: (request: FactoryRequest) => Solution | undefined,
): Reason {
  const { goals, research, place, madeAt = {}, imports, bring, module, without = [] } = request;
  if (without.length > 0 && search({ ...request, without: [] })) return { kind: "without", recipes: [...without] };
  const alone = (good: string): FactoryRequest => ({ goals: { [good]: goals[good] }, place, madeAt, imports, bring });
  const good = Object.keys(goals).find((one) => !search({ ...alone(one), research }));
  if (good === undefined) {
    const isModule = module !== undefined && search({ ...request, module: undefined, without: [] });
    return isModule ? { kind: "module", good: module } : { kind: "together" };
  }
  const later = research && research !== "all" ? search(alone(good)) : undefined;
  if (later) {
    const known = membersOf(world.withPrerequisites(research as string[])).map((at) => world.book.technologies[at]);
    const lacking = later.sites[0].technologies.filter((technology) => !known.includes(technology));
    const last = lacking.filter(({ name }) => !lacking.some(({ prerequisites }) => prerequisites.includes(name)));
    return { kind: "research", good, technologies: last.map(({ name }) => name) };
  }
  const free = search({ goals: alone(good).goals });
  if (!free) return { kind: "endless", good };
  return {
    kind: "place",
    good,
    place: Object.hasOwn(madeAt, good) ? madeAt[good] : place,
    isLocal: imports === false,
    elsewhere: free.place,
    takesImports: free.shifts.some(({ job }) => job.kind === "imported"),
  };
}
