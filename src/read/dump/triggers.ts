import type { Dump, Prototype } from "./dump.js";
import { type Fields, fields, list, sortedNames, text } from "./values.js";

export function triggerOf(technology: Prototype): Fields {
  return fields(technology.data.research_trigger);
}

/** A trigger names a thing plainly, or in a filter that may add a quality. */
export function nameIn(filter: unknown): string | undefined {
  return text(filter) ?? text(fields(filter).name);
}

export function entitiesOf(trigger: Fields): string[] {
  return sortedNames([trigger.entity, ...list(trigger.entities)].map(nameIn));
}

/** Every entity that some trigger of the type names. */
export function entitiesNamedBy(dump: Dump, type: string): string[] {
  const triggers = dump.all("technology").map(triggerOf);
  return sortedNames(triggers.filter((trigger) => trigger.type === type).flatMap(entitiesOf));
}
