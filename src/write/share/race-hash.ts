import { sha256 } from "@noble/hashes/sha2";
import type { Recipe } from "../../model/game.js";
import { sortedByName } from "../../model/queries.js";
import type { Roll } from "../../model/roll.js";

const WORDS = 4;

/** A few item names that racers read out to see that their recipes are the same. They give no recipe away. */
export function raceHash({ game, original }: Pick<Roll, "game" | "original">): string {
  const changed = sortedByName(game.recipes.values()).filter((recipe) => recipe !== original.recipes.get(recipe.name));
  const digest = sha256(new TextEncoder().encode(JSON.stringify(changed.map(essence))));
  const goods = sortedByName(original.goods.values());
  const items = goods.filter((good) => !good.fluid && !good.hidden);
  const words = items.length > 1 ? items : goods;
  if (words.length === 0) return "";
  const view = new DataView(digest.buffer, digest.byteOffset);
  return Array.from({ length: WORDS }, (_, i) => words[view.getUint32(4 * i) % words.length].name).join(", ");
}

function essence({ name, time, ingredients, results }: Recipe): unknown[] {
  const taken = ingredients.map(({ good, amount }) => `${amount} ${good}`);
  const made = results.map(({ good, amount, chance = 1 }) => `${amount} ${chance} ${good}`);
  return [name, time, taken.sort(), made.sort()];
}
