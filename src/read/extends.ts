import { type Problem, RandomizerError } from "../model/errors.js";
import { didYouMean } from "../model/suggest.js";
import { LIMITS } from "./limits.js";
import type { LoadedGame, NamedBytes, Resolver } from "./loaded.js";
import type { ParsedSet } from "./set/index.js";
import { quote } from "./text.js";

/**
 * Loads what a set extends. `chain` is the files on the way here, this one last. A failure is reported with the
 * set's own faults of shape; its names cannot be judged without the other set.
 */
export async function loadExtended(
  { document, spec }: ParsedSet,
  resolver: Resolver | undefined,
  chain: string[],
  read: (next: NamedBytes) => Promise<LoadedGame>,
): Promise<LoadedGame | undefined> {
  const name = spec.extends;
  if (name === undefined) return undefined;
  const failure = (code: string, message: string, hint?: string): RandomizerError => {
    const problem: Problem = { code, severity: "error", message, hint, ...document.valuePosition(["extends"]) };
    return new RandomizerError("input", [problem]);
  };
  const builtIn = resolver?.builtInNames ?? [];
  const notFound = (cause: string): RandomizerError =>
    failure(
      "extends-not-found",
      `${quote(name)} is not a built-in set, and ${cause}`,
      didYouMean(name, builtIn) ?? `A path starts from this file's folder. Built in: ${builtIn.join(", ") || "none"}.`,
    );
  try {
    if (resolver && builtIn.includes(name)) return { game: await resolver.builtIn(name), warnings: [] };
    if (!resolver?.file) throw notFound("other files cannot be read here");
    const next = await (async () => resolver.file?.(name, document.file) as NamedBytes)().catch((error) => {
      throw error instanceof RandomizerError ? notFound(`as a file it ${error.problems[0].message}`) : error;
    });
    if (chain.includes(next.file)) {
      const path = [...chain.slice(chain.indexOf(next.file)), next.file].join(" -> ");
      throw failure("extends-cycle", `sets extend each other: ${path}`, "Remove one of these extends lines.");
    }
    if (chain.length >= LIMITS.extendsDepth) {
      throw failure("too-deep", `a chain of extends may be at most ${LIMITS.extendsDepth} files long`);
    }
    return await read(next);
  } catch (error) {
    if (!(error instanceof RandomizerError)) throw error;
    throw new RandomizerError("input", [...error.problems, ...document.problems.all()]);
  }
}
