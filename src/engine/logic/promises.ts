import type { Settings } from "../../model/settings/settings.js";
import type { Context } from "./contexts.js";
import type { Logic } from "./logic.js";
import type { States } from "./states.js";
import { skippingTrials, stateTrials, type Trials } from "./trials.js";

/** The contexts in which the settings promise that nothing is lost. */
export function promisedContexts(contexts: Context[], settings: Pick<Settings, "imports" | "gathered">): Context[] {
  return contexts.filter(
    ({ mode }) => (mode.imports || !settings.imports) && (mode.gathering || settings.gathered !== "anywhere"),
  );
}

/** The plays that stand for the orders of research in which the settings promise it. */
export function promisedTrials(logic: Logic, states: States, { reach }: Pick<Settings, "reach">): Trials[] {
  return [...stateTrials(logic, states), ...(reach === "branch" ? skippingTrials(logic) : [])];
}
