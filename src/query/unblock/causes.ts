import type { Logic } from "../../engine/logic/logic.js";
import { listed } from "../../engine/logic/obstacles.js";
import type { Rule } from "../../engine/logic/rule-list.js";
import { PLAYED } from "../../engine/logic/rulebook.js";
import type { GoodId, Machine, Technology } from "../../model/game.js";
import { appendTo, isBarred } from "../../model/queries.js";
import { type Gift, researchLevels } from "./gifts.js";
import { playWith } from "./search.js";
import type { Supply } from "./supply.js";

const MOST_CLAUSES = 5;
const LONGEST_CIRCLE = 7;

/** Gifts with the same cause share one clause. */
type Wording = (names: string[]) => string;

const are = (names: string[]): string => `${listed(names, "and")} ${names.length > 1 ? "are" : "is"}`;
const DISABLED: Wording = (names) =>
  `the ${names.length > 1 ? "technologies" : "technology"} ${are(names)} disabled or hidden`;
const UNTRIGGERED: Wording = (names) => `nothing on the map can trigger the research of ${listed(names, "or")}`;
const UNRESEARCHED: Wording = (names) => `${listed(names, "and")} cannot be researched with what comes before`;
const UNPLACED: Wording = (names) => `no item within reach places ${listed(names, "or")}`;
const SWAPPED_IN: Wording = (names) =>
  `no item places ${listed(names, "or")}, though items of like names seem to build placeholders for them`;
const POWER: Wording = (names) => `the first power needs ${listed(names, "and")}, which the game gives no way to get`;
const UNYIELDED: Wording = (names) => `nothing yields ${listed(names, "or")}`;
const NEVER_RUN: Wording = (names) => `${are(names)} made only by recipes that nothing unlocks or can run`;
const SELF_MADE: Wording = (names) => `nothing yields ${listed(names, "or")} but what is made from it`;
const UNSTARTED: Wording = (names) => `${listed(names, "and")} cannot be made without some to start from`;

/** Says why the gifts are needed, as clauses. */
export function causesOf(logic: Logic, gifts: Gift[], supply: Supply): string[] {
  const { game } = logic.book;
  const givesPower = (item: GoodId): boolean =>
    [...game.machines.values()].some(
      ({ provides, builtFrom }) => provides === "power" && builtFrom.some((way) => way.item === item),
    );
  const hasRecipe = (item: GoodId): boolean =>
    [...game.recipes.values()].some(({ results, reverses }) => !reverses && results.some(({ good }) => good === item));

  function wordingOf(gift: Gift): Wording {
    const { name } = gift;
    switch (gift.kind) {
      case "technology":
        return wordingOfResearch(game.technologies.get(name) as Technology);
      case "swapped":
        if (gifts.filter(({ kind }) => kind === "swapped").length > 1) return SWAPPED_IN;
        return () => `no item places ${name}, though the item ${gift.item} seems to build a placeholder for it`;
      case "placed":
        return (game.machines.get(name) as Machine).provides === "power" ? POWER : UNPLACED;
      case "item":
        if (givesPower(name)) return POWER;
        if (supply.makersOf(name).length > 0) return UNSTARTED;
        return supply.isYielded(name) ? SELF_MADE : hasRecipe(name) ? NEVER_RUN : UNYIELDED;
    }
  }

  const groups = new Map<Wording, Gift[]>();
  for (const gift of gifts) appendTo(groups, wordingOf(gift), gift);
  const clauses = [...groups].map(([wording, alike]) => {
    const circle = wording === UNSTARTED ? firstCircle(logic, alike[0], gifts) : undefined;
    return wording([...new Set(alike.map(({ name }) => name))]) + (circle ? ` (${circle})` : "");
  });
  if (clauses.length <= MOST_CLAUSES) return clauses;
  return [...clauses.slice(0, MOST_CLAUSES - 1), `${clauses.length - MOST_CLAUSES + 1} more causes`];
}

function wordingOfResearch(technology: Technology): Wording {
  if (!isBarred(technology)) return UNRESEARCHED;
  return technology.needs.some(({ kind, anyOf }) => kind === "technology" && anyOf.length === 0)
    ? DISABLED
    : UNTRIGGERED;
}

/** The shortest circle of all may lead through the late game, so it is looked for under ever more research. */
function firstCircle(logic: Logic, gift: Gift, gifts: Gift[]): string | undefined {
  const { book } = logic;
  const { levels } = researchLevels(book.game);
  const after = playWith(logic, gifts);
  const bits = after.map((held, node) => (held && logic.played[node] && book.technologyOf(node) >= 0 ? -1 : 0));
  for (const { effects } of gifts) for (const { node } of effects) if (after[node]) bits[node] = -1;
  // Bit N has the first N levels of research, and the last bit has all.
  for (const [name, level] of levels) {
    if (after[book.technology(name)]) bits[book.technology(name)] |= -1 << Math.min(level, 31);
  }
  logic.graph.spread(bits);
  const rules = [...book.rules].filter(
    ({ node }) => !logic.played[node] && !book.processes[book.processOf(node)]?.recipe?.hidden,
  );
  const ways = rules.filter(({ node }) => node === gift.effects[0].node);
  const holds = (needs: number[]): number => needs.reduce((all, need) => all & (need === PLAYED ? -1 : bits[need]), -1);
  const made = ways.reduce((any, { needs }) => any | holds(needs), 0);
  return circleThrough(
    logic,
    gift,
    rules.filter(({ needs }) => holds(needs) & made & -made),
  );
}

/** The shortest chain of lacking things by which a good needs itself. */
function circleThrough({ book, played }: Logic, { name, effects }: Gift, rules: Rule[]): string | undefined {
  const needsOf = new Map<number, number[][]>();
  for (const { node, needs } of rules) appendTo(needsOf, node, needs);
  const start = effects[0].node;
  const neededBy = new Map<number, number>();
  const queue = [start];
  for (const node of queue) {
    for (const need of needsOf.get(node)?.flat() ?? []) {
      if (played[need] || neededBy.has(need)) continue;
      neededBy.set(need, node);
      queue.push(need);
    }
  }
  const names = new Set<string>();
  for (let node = neededBy.get(start); node !== undefined && node !== start; node = neededBy.get(node)) {
    const technology = book.technologies[book.technologyOf(node)];
    const label = technology ? `research of ${technology.name}` : book.commodities.goods[book.commodityOf(node)];
    if (label !== undefined && label !== name) names.add(label);
  }
  if (names.size === 0 || names.size > LONGEST_CIRCLE) return undefined;
  return `${name} needs ${[...[...names].reverse(), name].join(", which needs ")}`;
}
