/** What technologies grant, and what triggers them. */
import type { Need } from "../../model/game.js";
import type { Dump, Prototype } from "./dump.js";
import { type Fields, fields, flag, list, sortedNames, text } from "./values.js";

export function effectsOf({ data }: Prototype, type: string): Fields[] {
  return list(data.effects)
    .map(fields)
    .filter((effect) => effect.type === type);
}

/** Those of the technologies that grant an ability or a location. */
export function grantersOf(technologies: Prototype[], type: string, location?: string): Prototype[] {
  return technologies.filter((one) => effectsOf(one, type).some((effect) => text(effect.space_location) === location));
}

/**
 * An ability that no technology grants is there from the start, as mining with fluids is in 1.1. No player can pick a
 * hidden technology, so what one grants comes by script.
 */
export function needOfAny(granters: Prototype[]): Need[] {
  if (granters.length === 0 || granters.some(({ data }) => flag(data.hidden))) return [];
  return [{ kind: "technology", anyOf: sortedNames(granters.map(({ name }) => name)) }];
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
  const triggers = dump.all("technology").map(({ data }) => fields(data.research_trigger));
  return sortedNames(triggers.filter((trigger) => trigger.type === type).flatMap(entitiesOf));
}
