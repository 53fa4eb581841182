import type { Game } from "../../src/model/game.js";
import { readGame } from "../../src/read/index.js";
import type { SheetOptions } from "../../src/read/loaded.js";

const stacks = (list: { good: string; amount: number; chance?: number }[]) =>
  list.map(({ good, amount, chance }) => `${amount} ${good}${chance ? ` at ${chance}` : ""}`).join(", ");

export const linesOf = ({ recipes }: Game) =>
  [...recipes.values()].map((r) => `${r.name}: ${stacks(r.ingredients)} > ${stacks(r.results)} in ${r.time}`);

/** Reads a sheet. `game` stands for the built-in Factorio 2.0. */
export const sheet = (content: string | Uint8Array, options?: SheetOptions, game?: Game) =>
  readGame(Buffer.from(content), "tools.csv", game && { builtInNames: ["base-2.0"], builtIn: () => game }, options);

export const recipesIn = async (...args: Parameters<typeof sheet>) => linesOf((await sheet(...args)).game);

/** The errors of a sheet that must be refused, each with its hint. */
export const errorsIn = (...args: Parameters<typeof sheet>): Promise<string[]> =>
  sheet(...args).then(
    () => Promise.reject(new Error("it was read")),
    ({ problems }) =>
      problems.filter(({ severity }) => severity === "error").map(({ message, hint }) => `${message}. ${hint}`),
  );
