import type { Need } from "../../model/game.js";
import { appendTo } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import { type Fields, fields, flag, list, names, sortedNames, text } from "./values.js";

/** Whether a recipe is open, or a technology can be researched. In 1.1 `normal = false` turns either off. */
export function isEnabled(dump: Dump, prototype: Prototype): boolean {
  if (dump.version === "1.1" && prototype.data.normal === false) return false;
  return flag(dump.body(prototype).enabled ?? prototype.data.enabled, true);
}

export function isHidden(dump: Dump, prototype: Prototype): boolean {
  return flag(dump.body(prototype).hidden ?? prototype.data.hidden);
}

export function effectsOf(dump: Dump, technology: Prototype): Fields[] {
  return list(dump.body(technology).effects ?? technology.data.effects).map(fields);
}

export function prerequisiteNames(dump: Dump, technology: Prototype): string[] {
  return names(dump.body(technology).prerequisites ?? technology.data.prerequisites);
}

export function unlockNames(dump: Dump, technology: Prototype): string[] {
  const effects = effectsOf(dump, technology).filter(({ type }) => type === "unlock-recipe");
  return sortedNames(effects.map(({ recipe }) => text(recipe)));
}

export function unitOf(dump: Dump, technology: Prototype): Fields {
  return fields(dump.body(technology).unit ?? technology.data.unit);
}

/** Which technologies grant an ability or a location. */
export class Effects {
  private readonly granters = new Map<string, string[]>();

  /** No player can pick a hidden technology, so what one grants comes by script. */
  private readonly scripted = new Set<string>();

  constructor(dump: Dump, enabled: Set<Prototype>) {
    for (const technology of enabled) {
      for (const { type, space_location } of effectsOf(dump, technology)) {
        const key = `${text(type)} ${text(space_location) ?? ""}`;
        appendTo(this.granters, key, technology.name);
        if (isHidden(dump, technology)) this.scripted.add(key);
      }
    }
  }

  grantedBy(type: string, location = ""): string[] {
    return sortedNames(this.granters.get(`${type} ${location}`) ?? []);
  }

  /** An ability that no technology grants is there from the start, as mining with fluids is in 1.1. */
  needs(type: string, location = ""): Need[] {
    const anyOf = this.grantedBy(type, location);
    return anyOf.length > 0 && !this.scripted.has(`${type} ${location}`) ? [{ kind: "technology", anyOf }] : [];
  }
}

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
