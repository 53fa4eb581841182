import type { Generators } from "../../migrations/generators.js";
import { labelled } from "../table/apply.js";
import { decodeCode } from "../table/code/code.js";
import { tableOfRows } from "../table/seal.js";
import { isReleasedCode, readReleasedCode } from "./released/code.js";
import { type LoadGenerators, requireSet, type StoredCode } from "./seed.js";

/** Chat and mail wrap lines, and add quotes and unseen marks of many kinds. Codes and texts are all ASCII. */
export function withoutWrapping(text: string): string {
  return text.replace(/[\s"'`\P{ASCII}]/gu, "");
}

/** The code in a link, or the text itself where it is none. */
function codeIn(text: string): string {
  const plain = withoutWrapping(text);
  return /[#&]code=([0-9A-Za-z]*)/.exec(plain)?.[1] ?? plain;
}

export async function readCode(text: string, generators: LoadGenerators, file?: string): Promise<StoredCode> {
  if (isReleasedCode(codeIn(text))) await generators();
  return { ...readCodeNow(text, generators, file), isRace: /[#&;]spoilers=/.test(withoutWrapping(text)) };
}

/** For a caller that cannot wait, and whose `generators` need not. */
export function readCodeNow(text: string, generators: LoadGenerators, file?: string): StoredCode {
  const code = codeIn(text);
  if (isReleasedCode(code)) return readReleasedCode(code, generators() as Generators, file);
  const { seed, set, mods, patch, settings, name, version, changesIn } = decodeCode(code);
  return {
    file,
    origin: set,
    tableIn({ game }) {
      requireSet("the code", set, game, file);
      const rows = { seed, settings, builtIn: set.builtIn, ...changesIn(game) };
      return tableOfRows(labelled(game, set.name, { mods, patch }), rows, { name, version, code });
    },
  };
}
