import type { Context } from "../logic/contexts.js";
import { type Logic, runsSomewhere } from "../logic/logic.js";
import { lowestBit, maskOf } from "../logic/states.js";
import type { Trials } from "../logic/trials.js";
import type { Progress } from "../model/roll.js";
import { type Fault, fault } from "./fault.js";

/** Technologies and recipes that a playthrough of the original reaches, and one of the new game does not. */
export function softlocks(before: Logic, after: Logic): Fault[] {
  const { book } = before;
  const recipes = book.processes.filter(
    ({ recipe }, index) =>
      recipe &&
      !recipe.reverses &&
      runsSomewhere(book, before.played, index) &&
      !runsSomewhere(after.book, after.played, index),
  );
  const technologies = book.technologies.filter(
    ({ name }) => before.played[book.technology(name)] && !after.played[book.technology(name)],
  );
  return [
    ...recipes.map(({ name }) => fault("softlock", `${name} can never be made`)),
    ...technologies.map(({ name }) => fault("softlock", `${name} can never be researched`)),
  ];
}

/** What could be done in some trial and some context, and now cannot. One fault for each at most. */
export function setbacks(
  before: Logic,
  after: Logic,
  batches: Trials[],
  contexts: Context[],
  progress: Progress,
): Fault[] {
  const { book } = before;
  const found = new Map<number, { context: Context; trials: Trials; bit: number }>();
  batches.forEach((trials, done) => {
    progress("Verifying", done, batches.length);
    const [had, has] = [trials.play(before), trials.play(after)];
    const mask = maskOf(trials.members);
    for (let process = 0; process < book.processes.length; process++) {
      for (const context of contexts) {
        const lost =
          had[book.process(process, context.index)] & ~has[after.book.process(process, context.index)] & mask;
        if (lost === 0) continue;
        if (context.index < (found.get(process)?.context.index ?? Infinity))
          found.set(process, { context, trials, bit: lowestBit(lost) });
        break;
      }
    }
  });
  return [...found].map(([process, { context, trials, bit }]) =>
    describe(before, book.processes[process].name, context, trials.when(bit)),
  );
}

function describe({ book }: Logic, name: string, { mode, place }: Context, when: string): Fault {
  const where = book.places.length > 1 ? ` at ${place.name}` : "";
  if (mode.name === "unpowered") return fault("stranded", `${name} now needs power or imports${where} ${when}`);
  if (!mode.imports) return fault("stranded", `${name} now needs imports${where} ${when}`);
  if (!mode.gathering) return fault("unautomated", `${name} now needs something gathered by hand${where} ${when}`);
  return fault("late", `${name} could be made${where} ${when}, and now cannot`);
}
