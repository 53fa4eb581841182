import type { Progress } from "../../model/roll.js";
import type { Brief } from "./brief/brief.js";
import type { Roller } from "./roller.js";

/** Visits each recipe in the order in which it can first be made, which follows the technology DAG, and rolls it. */
export function crawl(roller: Pick<Roller, "roll">, briefs: readonly Brief[], progress: Progress): void {
  briefs.forEach((brief, done) => {
    progress("Choosing ingredients", done, briefs.length);
    roller.roll(brief);
  });
}
