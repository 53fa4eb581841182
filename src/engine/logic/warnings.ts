import type { Problem } from "../../model/errors.js";
import type { GoodId } from "../../model/game.js";
import { appendTo } from "../../model/queries.js";
import { hadSomewhere, type Logic } from "./logic.js";
import { findUnreached, listed, type Obstacle } from "./obstacles.js";

/** With this share of research out of reach, only the first triggers ever fire. */
const BLOCKED_START = 0.95;
const START_HINT =
  "If a script hands out the first items or research, name them with --start-items and --start-technologies, or under start in a set.";

/** Says how much research is out of reach in the original game, and what is at the bottom of it. */
export function reachWarnings(logic: Logic): Problem[] {
  const { recipes, technologies } = findUnreached(logic);
  if (technologies.length === 0) return [];
  const blocked = technologies.filter(({ secondary }) => !secondary);
  const goods = [...new Set(blocked.flatMap((obstacle) => obstacle.goods))];
  const total = logic.book.technologies.length;
  const causes =
    goods.length > 0 ? rootCauses(logic, goods, recipes) : blocked.map(({ name, reason }) => `${name} (${reason})`);
  const lacking = goods.length > 0 ? `They wait for ${listed(goods, "and")}. ` : "";
  const message =
    `${technologies.length} of ${total} technologies are out of reach in the original game, so their recipes stay as they are. ` +
    `${lacking}The way is blocked by ${listed(causes, "and")}`;
  const code = technologies.length >= BLOCKED_START * total ? "start-blocked" : "partly-out-of-reach";
  return [{ code, severity: "warning", message, hint: START_HINT }];
}

/** Follows what the goods' recipes lack in turn, nearest first, down to goods that no unlocked recipe makes. */
function rootCauses({ book, played }: Logic, goods: GoodId[], obstacles: Obstacle[]): string[] {
  const makers = new Map<GoodId, Obstacle[]>();
  for (const obstacle of obstacles) {
    const recipe = book.game.recipes.get(obstacle.name);
    if (!recipe?.reverses) for (const { good } of recipe?.results ?? []) appendTo(makers, good, obstacle);
  }
  const seen = new Set(goods);
  const dead: string[] = [];
  const locked: string[] = [];
  for (const good of seen) {
    if (hadSomewhere(book, played, book.commodities.of(good), "any")) continue;
    const all = makers.get(good) ?? [];
    const lacked = all.flatMap((obstacle) => obstacle.goods);
    for (const next of lacked) seen.add(next);
    if (all.length === 0) dead.push(`${good} (nothing within reach yields it)`);
    else if (lacked.length === 0) {
      const cause = all.find(({ secondary }) => !secondary);
      (cause ? dead : locked).push(`${good} (${(cause ?? all[0]).reason})`);
    }
  }
  const causes = [...dead, ...locked];
  return causes.length > 0 ? causes : [`a circle among ${listed([...seen], "and")}, which each need another`];
}
