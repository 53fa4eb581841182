/** A sheet lists no resources, so they are told from its recipes. */
import { appendTo } from "../../../model/queries.js";

export interface Flow {
  name: string;
  takes: string[];
  makes: string[];
}

/** Beyond this many, no time is spent on finding the fewest. */
const MOST_THINNED = 300;

/**
 * `unmade` is what nothing makes. `circular` is what must be added for every recipe to run, as with water that only
 * comes out of the barrels that it was put in.
 */
export function resourcesOf(flows: Flow[], declared: Set<string>): { unmade: string[]; circular: string[] } {
  const takers = new Map<string, Flow[]>();
  for (const flow of flows) for (const good of new Set(flow.takes)) appendTo(takers, good, flow);
  const made = new Set(flows.flatMap(({ takes, makes }) => makes.filter((good) => !takes.includes(good))));
  const unmade = [...takers.keys()].filter((good) => !made.has(good) && !declared.has(good));
  const given = [...declared, ...unmade, ...flows.flatMap(({ takes, makes }) => (takes.length === 0 ? makes : []))];
  // A good with a recipe of its name is surely crafted, and a resource is taken by many.
  const named = new Set(flows.map(({ name }) => name));
  const uses = (good: string): number => takers.get(good)?.length ?? 0;
  const likeliest = [...takers.keys()].sort((a, b) => Number(named.has(a)) - Number(named.has(b)) || uses(b) - uses(a));
  const reached = new Reach(takers).add(given);
  let circular = likeliest.filter((good) => !reached.has(good) && reached.add([good]));
  if (circular.length > MOST_THINNED) return { unmade, circular };
  for (const good of circular.toReversed()) {
    const others = circular.filter((other) => other !== good);
    if (new Reach(takers).add([...given, ...others]).has(good)) circular = others;
  }
  return { unmade, circular };
}

class Reach {
  private readonly goods = new Set<string>();
  private readonly lacking = new Map<Flow, number>();
  private readonly takers: Map<string, Flow[]>;

  constructor(takers: Map<string, Flow[]>) {
    this.takers = takers;
  }

  has(good: string): boolean {
    return this.goods.has(good);
  }

  add(goods: string[]): this {
    const pending = [...goods];
    for (const good of pending) {
      if (this.goods.has(good)) continue;
      this.goods.add(good);
      for (const flow of this.takers.get(good) ?? []) {
        const lacking = (this.lacking.get(flow) ?? new Set(flow.takes).size) - 1;
        this.lacking.set(flow, lacking);
        if (lacking === 0) pending.push(...flow.makes);
      }
    }
    return this;
  }
}
