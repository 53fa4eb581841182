import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findCycle, sortTechnologies, topologicalOrder } from "../../../src/engine/logic/order.js";
import { world } from "../../support/world.js";

const graphs = fc.array(fc.uniqueArray(fc.nat(7), { maxLength: 2 }), { minLength: 8, maxLength: 8 });

describe("the order of technologies", () => {
  it("puts prerequisites first, and otherwise follows the file", () => {
    const game = world("technologies: { d: { prerequisites: [b, c] }, c: { prerequisites: a }, e: {}, a: {}, b: {} }");
    expect(sortTechnologies(game).map(({ name }) => name)).toEqual(["e", "a", "c", "b", "d"]);
  });

  it("is complete and sound, or else there is a true cycle to show", () => {
    const seen = new Set<boolean>();
    const property = fc.property(graphs, (lists) => {
      const all = lists.map((list, index) => ({ name: `${index}`, prerequisites: list.map(String) }));
      const order = topologicalOrder(all).map(({ name }) => name);
      order.forEach((name, index) => {
        expect(order.slice(0, index)).toEqual(expect.arrayContaining(all[Number(name)].prerequisites));
      });
      const cycle = findCycle(all);
      seen.add(cycle === undefined);
      expect(cycle === undefined).toBe(order.length === all.length);
      expect(cycle?.[0]).toBe(cycle?.at(-1));
      for (const [i, name] of cycle?.slice(1).entries() ?? [])
        expect(all[Number(cycle?.[i])].prerequisites).toContain(name);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(seen.size).toBe(2);
  });

  it("copes with a chain of 100,000, listed backwards", () => {
    const chain = Array.from({ length: 100_000 }, (_, i) => ({ name: `t${i}`, prerequisites: i ? [`t${i - 1}`] : [] }));
    expect(topologicalOrder(chain.toReversed()).every((technology, i) => technology === chain[i])).toBe(true);
  });

  it("refuses a cycle with its path", () => {
    const game = world("technologies: { c: { prerequisites: a }, a: {}, b: { prerequisites: a } }");
    game.technologies.get("a")?.prerequisites.push("b");
    expect(() => sortTechnologies(game)).toThrow("a -> b -> a");
  });
});
