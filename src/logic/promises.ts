import type { Settings } from "../settings/settings.js";
import type { Context } from "./contexts.js";

/** The contexts in which the settings promise that nothing is lost. */
export function promisedContexts(contexts: Context[], settings: Pick<Settings, "imports" | "gathered">): Context[] {
  return contexts.filter(
    ({ mode }) => (mode.imports || !settings.imports) && (mode.gathering || settings.gathered !== "anywhere"),
  );
}
