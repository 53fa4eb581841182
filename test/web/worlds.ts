import { analyse, roll } from "../../src/engine/pipeline.js";
import { DEFAULT_SETTINGS } from "../../src/model/settings/settings.js";
import { catalogOf } from "../../src/web/catalog/catalog.js";
import { world } from "../support/world.js";

export const MARKUP = "</script><img src=x onerror=alert(1)><!--";
export const ODD_NAMES = [MARKUP, "__proto__", "constructor", "a&view=tree#b %", "$& $` \u202e鉄"];

/** Each odd name is a good, a recipe and a technology, and each needs the one before. */
export const HOSTILE_SET = JSON.stringify({
  name: "<b>set</b>",
  resources: { ore: 1 },
  recipes: Object.fromEntries(ODD_NAMES.map((name, i) => [name, { ingredients: { [ODD_NAMES[i - 1] ?? "ore"]: 2 } }])),
  technologies: Object.fromEntries(
    ODD_NAMES.map((name, i) => [name, { cost: 1, prerequisites: ODD_NAMES.slice(0, i), unlocks: [name] }]),
  ),
});

export function catalogOfWorld(yaml: string) {
  const rolled = roll(analyse(world(yaml), { ...DEFAULT_SETTINGS, keep: ["*"] }), "1");
  return catalogOf({ ...rolled, name: "name", code: "code", hash: "hash" });
}
