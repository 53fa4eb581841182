import type { Context } from "../logic/contexts.js";
import { type Logic, runsSomewhere } from "../logic/logic.js";
import { listed } from "../logic/obstacles.js";
import { inWords, lowestBit, maskOf, reachIn, type States } from "../logic/states.js";
import { membersOf } from "../logic/technology-sets.js";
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

/** What could be done in some state of research and some context, and now cannot. One fault for each at most. */
export function setbacks(
  before: Logic,
  after: Logic,
  states: States,
  contexts: Context[],
  progress: Progress,
): Fault[] {
  const { book } = before;
  const found = new Map<number, { context: Context; state: bigint }>();
  const words = inWords(states);
  words.forEach((word, done) => {
    progress("Verifying", done, words.length);
    const had = reachIn(book, before.graph, word);
    const has = reachIn(after.book, after.graph, word);
    for (let process = 0; process < book.processes.length; process++) {
      for (const context of contexts) {
        const lost =
          had[book.process(process, context.index)] & ~has[after.book.process(process, context.index)] & maskOf(word);
        if (lost === 0) continue;
        if (context.index < (found.get(process)?.context.index ?? Infinity))
          found.set(process, { context, state: word[lowestBit(lost)] });
        break;
      }
    }
  });
  return [...found].map(([process, { context, state }]) =>
    describe(before, book.processes[process].name, context, state),
  );
}

function describe({ book }: Logic, name: string, { mode, place }: Context, state: bigint): Fault {
  const researched = membersOf(state).map((index) => book.technologies[index]);
  const earlier = new Set(researched.flatMap(({ prerequisites }) => prerequisites));
  const latest = researched.map((technology) => technology.name).filter((technology) => !earlier.has(technology));
  const when = latest.length === 0 ? "at the start" : `with research up to ${listed(latest, "and", 4)}`;
  const where = book.places.length > 1 ? ` at ${place.name}` : "";
  if (!mode.imports) return fault("stranded", `${name} now needs imports${where} ${when}`);
  if (!mode.gathering) return fault("unautomated", `${name} now needs something gathered by hand${where} ${when}`);
  return fault("late", `${name} could be made${where} ${when}, and now cannot`);
}
