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

/** `chain` is the files on the way here, this one last. `read` reads a file that the set extends. */
export async function readSet(
  text: string,
  chain: string[],
  resolver: Resolver | undefined,
  read: (next: NamedBytes) => Promise<LoadedGame>,
): Promise<LoadedGame> {
  const document = parseDocument(text, chain[chain.length - 1]);
  const spec = validateSet(document);
  const failure = (code: string, message: string, hint?: string): RandomizerError =>
    badInput(code, message, { hint, ...document.valuePosition(["extends"]) });

  async function load(name: string): Promise<LoadedGame> {
    const builtIn = resolver?.builtInNames ?? [];
    if (resolver && builtIn.includes(name)) return { game: await resolver.builtIn(name), warnings: [] };
    const notFound = (cause: string): RandomizerError => {
      const hint = `A path starts from this file's folder. Built in: ${builtIn.join(", ") || "none"}.`;
      const message = `${quote(name)} is not a built-in set, and ${cause}`;
      return failure("extends-not-found", message, didYouMean(name, builtIn) ?? hint);
    };
    if (!resolver?.file) throw notFound("other files cannot be read here");
    const next = await resolver.file(name, document.file).catch((error) => {
      throw error instanceof RandomizerError ? notFound(`as a file it ${error.problems[0].message}`) : error;
    });
    if (chain.includes(next.file)) {
      const path = [...chain.slice(chain.indexOf(next.file)), next.file].join(" -> ");
      throw failure("extends-cycle", `sets extend each other: ${path}`, "Remove one of these extends lines.");
    }
    if (chain.length < LIMITS.extendsDepth) return read(next);
    throw failure("too-deep", `a chain of extends may be at most ${LIMITS.extendsDepth} files long`);
  }

  if (spec.extends === undefined) return completeSet(document, spec);
  // Without the other set, this one's names cannot be judged, but its faults of shape can be told.
  const extended = await load(spec.extends).catch((error) => {
    if (!(error instanceof RandomizerError)) throw error;
    throw new RandomizerError("input", [...error.problems, ...document.problems.all()]);
  });
  return completeSet(document, spec, extended);
}

/** Throws every problem of the set at once, if any is an error. */
export function completeSet(document: Document, spec: SetSpec, extended?: LoadedGame, isSheet = false): LoadedGame {
  const name = spec.name ?? nameOfFile(document.file);
  const base = extended?.game ?? emptyGame(name);
  const game = buildGame(name, spec, base);
  const set = { document, spec, base, game, isSheet };
  checkConsistency(set);
  const doubtful = checkSlips(set);
  // One ingredient that the game lacks would stop the whole mod from loading.
  if (base.factorio) for (const name of doubtful) (game.goods.get(name) as Good).hidden = true;
  return {
    game,
    fromSheet: isSheet || extended?.fromSheet,
    foundation: extended?.locate ? extended.foundation : extended?.game,
    warnings: [...(extended?.warnings ?? []), ...document.problems.warningsOrThrow()],
    locate: (section, thing) =>
      document.nodeAt([section, thing]) ? document.keyPosition([section, thing]) : extended?.locate?.(section, thing),
  };
}
