import type { Generators } from "../../migrations/generators.js";
import type { Game } from "../model/game.js";
import type { NamedBytes } from "../read/loaded.js";
import type { LoadGenerators } from "../stored/seed.js";

/** What the build knows of a built-in set. */
export interface BuiltInSet {
  name: string;
  fingerprint: string;
  modelDigest: string;
}

/** All that the jobs need from where they run: Node, the web page, or a program bundled for a browser. */
export interface Platform {
  builtInSets(): readonly BuiltInSet[];
  builtIn(name: string): Game | Promise<Game>;
  /** Reads a path that the user gave, or one that the file `from` extends. Throws a RandomizerError. */
  file(path: string, from?: string): NamedBytes | Promise<NamedBytes>;
  reportTemplate(): string | Promise<string>;
  generators: LoadGenerators;
}

let loaded: Generators | undefined;

/** A platform's `generators` in a browser, which can load a script only by waiting for it. */
export function importGenerators(): Generators | Promise<Generators> {
  return (
    loaded ??
    import("../../migrations/generators.js").then((module) => {
      loaded = module;
      return module;
    })
  );
}
