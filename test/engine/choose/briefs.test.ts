import { describe, expect, it } from "vitest";
import { analysisOf, workshop } from "../pitfalls/bait.js";

function briefOf(yaml: string) {
  const { crawlPlan, baseline } = analysisOf(workshop(yaml), ["target"]);
  const [{ product, aims }] = crawlPlan.briefs;
  return { product: baseline.reach.logic.book.commodities.goods[product], rival: aims.get("end")?.rival };
}

describe("a recipe with two results", () => {
  it("is for the one that it is the way to, though the other is dearer", () => {
    const { product } = briefOf(`
      recipes:
        card: { ingredients: { ore: 100 } }
        cell: { ingredients: [card, ore] }
        target: { ingredients: { gear: 5, cell: 1 }, results: { data: 1, card: 1 } }`);
    expect(product).toBe("data");
  });

  const smelting = (gears: number) => `
    recipes:
      slag: { ingredients: { ore: 12 } }
      ingot: { ingredients: { ore: 10 } }
      target: { ingredients: { gear: ${gears} }, results: { slag: 1, ingot: 1 } }`;

  it("keeps its own cost where the two together make it worth running", () => {
    expect(briefOf(smelting(9)).rival).toBeUndefined();
  });

  it("need only stay dearer than both where they do not", () => {
    expect(briefOf(smelting(20)).rival).toBeCloseTo(22, 1);
  });
});
