import { existsSync } from "node:fs";
import { badInput } from "../model/errors.js";

export const FORCE_HELP = "replace the file if it exists";

/** For files that people go on to edit, and that must therefore never be replaced unasked. */
export function refuseExisting(file: string, force: boolean | undefined): void {
  if (force || !existsSync(file)) return;
  throw badInput("file-exists", "exists already", { file, hint: "Choose another name, or add --force to replace it." });
}

export function syntaxFor(file: string): "json" | "yaml" {
  return /\.json$/i.test(file) ? "json" : "yaml";
}
