import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { badInput, type Problem, RandomizerError } from "../../src/model/errors.js";
import { readGame } from "../../src/read/index.js";
import type { LoadedGame, Resolver, SheetOptions } from "../../src/read/loaded.js";

export const RECIPES = fileURLToPath(new URL("../../recipes/", import.meta.url));
export const BUILT_IN = readdirSync(RECIPES).flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);

type Content = string | Uint8Array;

const bytesOf = (content: Content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);

/** Reads a file's content, with the built-in sets and any other files that it may extend. */
export function read(
  content: Content,
  file = "set.yaml",
  others: Record<string, Content> = {},
  options?: SheetOptions,
): Promise<LoadedGame> {
  const files = new Map(Object.entries({ ...others, [file]: content }));
  const resolver: Resolver = {
    builtInNames: BUILT_IN,
    builtIn: async (name) => (await readShipped(`${name}.yaml`)).game,
    async file(path) {
      const found = files.get(path);
      if (found === undefined) throw badInput("unreadable-file", "cannot be read", { file: path });
      return { file: path, bytes: bytesOf(found) };
    },
  };
  return readGame(bytesOf(content), file, resolver, options);
}

/** Reads a set from the recipes folder. */
export function readShipped(path: string) {
  return read(readFileSync(RECIPES + path), path);
}

/** The problems of content that must be refused. */
export async function refusal(...args: Parameters<typeof read>): Promise<Problem[]> {
  try {
    await read(...args);
  } catch (error) {
    if (error instanceof RandomizerError && error.kind === "input") return error.problems;
    throw error;
  }
  throw new Error("it was read");
}

export const placed = ({ code, line, column }: Problem) => `${line}:${column} ${code}`;
