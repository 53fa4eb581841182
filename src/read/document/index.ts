import { RandomizerError } from "../../model/errors.js";
import { parseJson } from "./json.js";
import type { Document } from "./tree.js";
import { parseYaml } from "./yaml.js";

/**
 * Parses decoded text as JSON or YAML, whichever it is. Throws on bad syntax and past the limits.
 * End by calling `problems.warningsOrThrow()`, which holds any duplicate keys.
 */
export function parseDocument(text: string, file: string): Document {
  const namedJson = /\.json(\.gz)?$/i.test(file);
  if (!/^\s*(\{|\/[/*])/.test(text)) return parseYaml(text, file);
  try {
    return parseJson(text, file);
  } catch (error) {
    // YAML may start with a brace too.
    if (namedJson || !(error instanceof RandomizerError) || error.code !== "syntax") throw error;
    return parseYaml(text, file);
  }
}
