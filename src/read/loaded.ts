import { badInput, type Problem } from "../model/errors.js";
import type { Game } from "../model/game.js";
import type { Section } from "../model/references.js";
import { type Position, quote } from "./text.js";

/** A game with what is known of the files that it came from. */
export interface LoadedGame {
  game: Game;
  warnings: Problem[];
  /** Absent for a built-in set. */
  file?: string;
  /** Where a thing is written. Absent for dumps and built-in sets, and undefined for what a set takes from one. */
  locate?: (section: Section, name: string) => Position | undefined;
  /** The built-in set or dump at the root of a chain of `extends`. */
  foundation?: Game;
  /** From a sheet, which names technologies but cannot say which come first. */
  treeless?: true;
  /** It is a sheet, or extends one. */
  fromSheet?: boolean;
}

export interface Reading {
  resolver?: Resolver;
  options: SheetOptions;
}

/** How the reader gets at anything beyond the bytes that it was given. */
export interface Resolver {
  builtInNames: readonly string[];
  builtIn(name: string): Game | Promise<Game>;
  /**
   * Reads a path as written in the file `from`, or throws a RandomizerError. The name that comes back is used in
   * messages and to notice cycles. Absent where there are no files.
   */
  file?(path: string, from: string): Promise<NamedBytes>;
}

export interface NamedBytes {
  bytes: Uint8Array;
  file: string;
}

/** What a sheet of recipes does not say itself. */
export interface SheetOptions {
  /** What columns hold, by heading or letter: `{ Zutat: "ingredient", D: "time (1/20 s)", Price: "ignore" }`. */
  columns?: Record<string, string>;
  /** The game that the recipes are from: `1.1`, `2.0`, `2.1`, `space-age-2.0` or `space-age-2.1`. */
  factorioVersion?: string;
  /** The mods that add or change those of the recipes that the game itself does not have. */
  mods?: readonly string[];
}

/** From entries such as `Zutat=ingredient`, as they are typed in a flag or a form. */
export function columnsFrom(entries: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    entries.map((entry) => {
      const [, column, meaning] = /^(.+)=(.+)$/s.exec(entry) ?? [];
      if (column) return [column, meaning];
      const hint = 'Write its heading or letter, and then what it holds: "Per craft=amount".';
      throw badInput("usage", `${quote(entry)} does not say what a column holds`, { hint });
    }),
  );
}

/** For a set that has no sheet in it, where they would do nothing. */
export function refuseSheetOptions({ columns = {}, factorioVersion, mods = [] }: SheetOptions, file: string): void {
  const given = factorioVersion !== undefined ? "--factorio-version" : mods.length > 0 ? "--mod" : "--column";
  if (given === "--column" && Object.keys(columns).length === 0) return;
  const hint =
    given === "--column"
      ? undefined
      : "Choose a built-in game with --recipes. A recipe set names its own, as in extends: base-2.0";
  throw badInput("usage", `${given} is for a sheet of recipes, and this is none`, { file, hint });
}
