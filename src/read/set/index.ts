import { badInput, RandomizerError } from "../../model/errors.js";
import type { Good } from "../../model/game.js";
import { didYouMean } from "../../model/suggest.js";
import { parseDocument } from "../document/index.js";
import type { Document } from "../document/tree.js";
import { LIMITS } from "../limits.js";
import type { LoadedGame, NamedBytes, Resolver } from "../loaded.js";
import { nameOfFile, quote } from "../text.js";
import { buildGame, emptyGame } from "./build.js";
import { checkConsistency } from "./consistency.js";
import type { SetSpec } from "./schema.js";
import { checkSlips } from "./slips.js";
import { validateSet } from "./validate.js";

/** Read as far as it can be without the set that it extends. */
export interface ParsedSet {
  document: Document;
  spec: SetSpec;
}

export function parseSet(text: string, file: string): ParsedSet {
  const document = parseDocument(text, file);
  return { document, spec: validateSet(document) };
}

/** Throws every problem of the set at once, if any is an error. */
export function completeSet({ document, spec }: ParsedSet, extended?: LoadedGame): LoadedGame {
  const name = spec.name ?? nameOfFile(document.file);
  const base = extended?.game ?? emptyGame(name);
  const game = buildGame(name, spec, base);
  const set = { document, spec, base, game };
  checkConsistency(set);
  const doubtful = checkSlips(set);
  // One ingredient that the game lacks would stop the whole mod from loading.
  if (base.factorio) for (const name of doubtful) (game.goods.get(name) as Good).hidden = true;
  return {
    game,
    fromSheet: extended?.fromSheet,
    foundation: extended?.locate ? extended.foundation : extended?.game,
    warnings: [...(extended?.warnings ?? []), ...document.problems.warningsOrThrow()],
    locate: (section, thing) =>
      document.nodeAt([section, thing]) ? document.keyPosition([section, thing]) : extended?.locate?.(section, thing),
  };
}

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
  const failure = (code: string, message: string, hint?: string): RandomizerError =>
    badInput(code, message, { hint, ...document.valuePosition(["extends"]) });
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
