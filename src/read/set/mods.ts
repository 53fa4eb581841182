/** The `mods` of a set. Modders copy them from an info.json or a folder, with more than the name. */
import { OFFICIAL_MODS } from "../../model/official-mods.js";
import { nearMissesAmong } from "../near-miss.js";
import { quote } from "../text.js";
import type { BuiltSet } from "./built.js";

const PREFIX = /^(?:\(\?\)|[?~+])\s*/;
const VERSION = /\s*[<>=].*$|[_ ]v?\d+\.\d+(?:\.\d+)?(?:\.zip)?$|\.zip$/;

/** The names in one entry. A mod that is marked incompatible supplies nothing. */
export function modsIn(entry: string): string[] {
  return entry
    .split(/[,;]/)
    .map((part) => part.trim().replace(PREFIX, "").replace(VERSION, ""))
    .filter((name) => name !== "" && !name.startsWith("!"));
}

export function checkModNames({ document, spec, base, game }: BuiltSet): void {
  for (const entry of game.factorio ? (spec.mods ?? []) : []) {
    const warn = (message: string, hint: string): void =>
      document.problems.warn("mod-name", () => ({ message, hint, ...document.namePosition(["mods"], entry) }));
    const names = modsIn(entry);
    if (names[0] !== entry) {
      const meaning = names.length === 0 ? "is left out" : `is read as ${names.map(quote).join(" and ")}`;
      const hint = `Write mods: [${names.join(", ")}]. Names stand alone, with no version or prefix.`;
      warn(`${quote(entry)} is not the name of a mod, and ${meaning}`, hint);
    }
    for (const name of names) {
      const official = OFFICIAL_MODS.find((known) => nearMissesAmong(() => [known])(name));
      if (official) warn(`${quote(name)} is not an official mod`, `${name}: did you mean ${official}?`);
      if (name === "space-age" && base.factorio && !base.factorio.mods.includes(name)) {
        warn(
          "space-age changes recipes that the extended set has as they are without it",
          `Extend space-age-${base.factorio.version}.`,
        );
      }
    }
  }
}
