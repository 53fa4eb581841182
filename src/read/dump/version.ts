import type { FactorioVersion } from "../../model/game.js";
import type { Dump } from "./dump.js";

const TYPES_SINCE_2_0 = ["planet", "quality", "space-location", "surface-property"];

/** Weighs several signs, since a mod may remove any one prototype or leave a key of another version behind. */
export function versionOf(dump: Dump): FactorioVersion {
  const recipes = dump.all("recipe");
  const recipesWith = (key: string): number => recipes.filter(({ data }) => data[key] !== undefined).length;
  if (dump.constants.default_rocket_lift_weight !== undefined) return "2.1";
  if (dump.constants.rocket_lift_weight !== undefined) return "2.0";
  if (recipesWith("categories") > recipesWith("category")) return "2.1";
  return TYPES_SINCE_2_0.some((type) => dump.has(type)) ? "2.0" : "1.1";
}
