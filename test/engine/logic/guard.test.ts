import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Graph } from "../../../src/engine/logic/graph.js";
import { derivationsOf, Prover } from "../../../src/engine/logic/guard/prover.js";
import { EMPTY, intersection, missingFrom, setOf, union } from "../../../src/engine/logic/guard/sparse-set.js";
import { RuleList } from "../../../src/engine/logic/rule-list.js";
import { ALWAYS } from "../../../src/engine/logic/rulebook.js";
import { edited, faultsOf, guardOf } from "../../support/guard.js";
import { abilities, validStates } from "../../support/player.js";
import { forRandomGames } from "../../support/random-games.js";
import { world } from "../../support/world.js";

const SEEDED = { seed: 7, numRuns: 200 };

it("sparse sets join, meet and differ as plain sets do", () => {
  const members = fc.uniqueArray(fc.oneof(fc.nat(20), fc.nat(3000)), { maxLength: 30 });
  const sorted = (list) => [...new Set(list)].sort((a, b) => a - b);
  fc.assert(
    fc.property(members, members, (a, b) => {
      const [first, second] = [setOf(a), setOf(b)];
      expect(missingFrom(EMPTY, union(first, second))).toEqual(sorted([...a, ...b]));
      expect(missingFrom(EMPTY, intersection(first, second))).toEqual(sorted(a.filter((one) => b.includes(one))));
      expect(missingFrom(second, first)).toEqual(sorted(a.filter((one) => !b.includes(one))));
      expect(intersection(first, union(second, first))).toBe(first);
    }),
    SEEDED,
  );
});

describe("on rules with any loops", () => {
  const SIZE = 14;
  const node = fc.integer({ min: 3, max: SIZE - 1 });
  const needs = fc.array(fc.oneof({ arbitrary: node, weight: 4 }, fc.constant(ALWAYS)), { minLength: 1, maxLength: 2 });
  const ruleSets = fc.array(fc.tuple(node, needs), { minLength: 10, maxLength: 30 });

  function listOf(rules) {
    const list = new RuleList();
    list.add(ALWAYS, []);
    for (const [head, needed] of rules) list.add(head, needed);
    return list;
  }

  function closure(rules, assumed) {
    const held = new Set([ALWAYS, ...assumed]);
    for (let size = 0; size < held.size; ) {
      size = held.size;
      for (const [head, needed] of rules) if (needed.every((need) => held.has(need))) held.add(head);
    }
    return held;
  }

  it("the graph finds all that follows, in whatever order it is told to visit", () => {
    fc.assert(
      fc.property(
        ruleSets,
        fc.uniqueArray(node),
        fc.array(fc.uniqueArray(node, { maxLength: 3 })),
        (rules, order, asked) => {
          const bits = new Int32Array(SIZE);
          for (const [bit, assumed] of asked.entries()) for (const one of assumed) bits[one] |= 1 << bit;
          new Graph(SIZE, listOf(rules), Int32Array.from(order)).spread(bits);
          for (const [bit, assumed] of asked.entries()) {
            expect(new Set([...bits.keys()].filter((one) => bits[one] & (1 << bit)))).toEqual(closure(rules, assumed));
          }
        },
      ),
      SEEDED,
    );
  });

  it("the prover answers as if each question were its first", () => {
    const step = fc.tuple(
      fc.constantFrom("assume", "retract", "bar", "require", "ask", "ask"),
      node,
      fc.array(node, { maxLength: 1 }),
    );
    fc.assert(
      fc.property(ruleSets, fc.array(step, { minLength: 150, maxLength: 150 }), (rules, steps) => {
        const [assumed, extra] = [new Set(), new Map()];
        let barred = -1;
        const chosen = Int32Array.from(rules, (_, rule) => rule + 1);
        const prover = new Prover(derivationsOf(listOf(rules), chosen, SIZE), (one) => extra.get(one) ?? []);
        for (const [kind, one, others] of steps) {
          if (kind === "assume") {
            assumed.add(one);
            prover.assume(one);
          } else if (kind === "retract") {
            assumed.delete(one);
            prover.retract(one);
          } else if (kind === "bar") {
            barred = one;
            prover.bar(one, one + 1);
          } else if (kind === "require") {
            extra.set(one, others);
            prover.reconsider(one, one + 1);
          } else {
            const now = rules
              .filter(([head]) => head !== barred)
              .map(([head, needed]) => [head, [...needed, ...(extra.get(head) ?? [])]]);
            expect(prover.holds(one)).toBe(closure(now, assumed).has(one));
          }
        }
      }),
      SEEDED,
    );
  });
});

describe("the guard", () => {
  const game = world(`
    resources: { ore: 1 }
    recipes:
      gear: { ingredients: [ore] }
      rod: { ingredients: [ore] }
      wheel: { ingredients: [gear] }
      left: { ingredients: [ore], unlockedBy: west }
      right: { ingredients: [ore], unlockedBy: east }
    technologies: { west: {}, east: {} }`);

  it("offers what comes before a recipe on its own branch", () => {
    const guard = guardOf(game);
    expect(guard.offers("gear")).toEqual(["ore", "rod"]);
    expect(guard.offers("left")).toEqual(["gear", "ore", "rod", "wheel"]);
  });

  it("lets no two recipes wait for each other, until the first change is undone", () => {
    const guard = guardOf(game);
    guard.require("rod", ["wheel"]);
    expect(guard.offers("gear")).toEqual(["ore"]);
    guard.require("rod", ["ore"]);
    expect(guard.offers("gear")).toEqual(["ore", "rod"]);
  });

  /** Swaps an ingredient of each recipe for one of the last that are offered, and the last recipes first. */
  function boldEdits(original, layer = {}) {
    const guard = guardOf(original, layer);
    const edits = {};
    const recipes = [...original.recipes.values()].filter(({ reverses }) => !reverses);
    for (const [turn, { name, ingredients, results }] of recipes.toReversed().entries()) {
      const offered = guard.offers(name).filter((good) => !original.goods.get(good).fluid);
      const [first, ...rest] = ingredients;
      if (!guard.mayChange(name) || offered.length === 0 || original.goods.get(first.good).fluid) continue;
      const good = offered.at(-1 - (turn % Math.min(3, offered.length)));
      if ([...rest, ...results].some((stack) => stack.good === good)) continue;
      edits[name] = Object.fromEntries([[good, 1], ...rest.map((stack) => [stack.good, stack.amount])]);
      guard.require(name, [good]);
    }
    return edits;
  }

  function expectNoLoss(original, edits) {
    const after = edited(original, edits);
    for (const state of validStates(original)) {
      const able = abilities(after, state);
      expect([...abilities(original, state)].filter((ability) => !able.has(ability))).toEqual([]);
    }
  }

  /** The same game, with a press that nothing yields. */
  function withWreck(original) {
    const press = { ...original.machines.get("press"), builtFrom: [] };
    return { ...original, machines: new Map(original.machines).set("press", press) };
  }

  it("offers nothing that costs a naive player anything, in whatever order recipes change", () => {
    let changed = 0;
    forRandomGames(20, (original) => {
      const edits = boldEdits(original);
      expectNoLoss(original, edits);
      changed += Object.keys(edits).length;
    });
    expect(changed).toBeGreaterThan(150);
  });

  it("nor a player who can get a machine that the guard takes to be out of reach", () => {
    forRandomGames(20, (original) => expectNoLoss(original, boldEdits(withWreck(original))));
  });

  it.each([{}, { reach: "order", imports: true, gathered: "anywhere" }])(
    "offers nothing that the verifier rejects, with a kit, a starting machine and a wreck, under %j",
    (layer) => {
      let held = 0;
      forRandomGames(40, (original, set) => {
        const ore = { ...original.sources.get("red-ore"), machines: ["mixer"] };
        const sources = new Map(original.sources).set("red-ore", ore);
        const start = [
          { items: ["red-ore", "part-1"], machines: [] },
          { items: [], machines: ["mixer"] },
          { items: ["red-ore"], machines: ["press"] },
        ][set.length % 3];
        const game = { ...withWreck(original), sources, start: { ...start, technologies: [] } };
        const faults = faultsOf(game, boldEdits(game, layer), layer);
        expect(faults.filter((fault) => /^(softlock|late|stranded|unautomated)/.test(fault))).toEqual([]);
        held += guardOf(game, layer).premises.staying.size;
      });
      expect(held).toBeGreaterThan(5);
    },
  );
});
