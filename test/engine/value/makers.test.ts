import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Activity, costOf, supply } from "../../../src/engine/value/activities.js";
import { lineOf, RouteFinder } from "../../../src/engine/value/route-finder.js";
import { ListedProgram } from "../../../src/engine/value/simplex/program.js";
import { Simplex } from "../../../src/engine/value/simplex/simplex.js";

const [PLATE, GEAR, BELT] = [0, 1, 2];

function flowsOf(amounts: number[]) {
  return amounts.flatMap((amount, commodity) => (amount === 0 ? [] : [{ commodity, amount }]));
}

function recipe(...amounts: number[]): Activity {
  return { ...supply("recipe", `${amounts}`, flowsOf(amounts)), seconds: 100 };
}

/** Plates, gears and belts, and the recycling of the last two. */
function factory() {
  const activities = [recipe(0.1), recipe(-2, 1), recipe(-1, -1, 1), recipe(0.5, -1), recipe(0.25, 0.25, -1)];
  const finder = new RouteFinder(activities, () => true);
  const plain = () => {
    finder.prepare([]);
    return [PLATE, GEAR, BELT].filter((commodity) => finder.makers.plainMaker(commodity) >= 0);
  };
  return { finder, plain };
}

describe("futile activities", () => {
  it("are left out all the way down a chain", () => {
    expect(factory().plain()).toEqual([PLATE, GEAR, BELT]);
  });

  it("come back while what they take has another maker", () => {
    const { finder, plain } = factory();
    plain();
    const found = finder.makers.add(recipe(0, 0, 1));
    expect(plain()).toEqual([]);
    finder.makers.remove(found);
    expect(plain()).toEqual([PLATE, GEAR, BELT]);
  });

  it("come back where a new recipe takes less than they return", () => {
    const { finder, plain } = factory();
    plain();
    finder.makers.remove(1);
    finder.makers.add(recipe(-0.4, 1));
    expect(plain()).toEqual([GEAR, BELT]);
  });

  it("come back for a demand that supplies what they take", () => {
    const { finder, plain } = factory();
    plain();
    expect(finder.find(flowsOf([1, 1, -4]))).toMatchObject([{ id: 4, runs: 4 }]);
  });

  it("change no cost, as activities come and go", () => {
    const amounts = fc.array(fc.constantFrom(0, 0, 0, 1, 2), { minLength: 4, maxLength: 4 });
    const making = fc.tuple(fc.nat(3), amounts, fc.constantFrom(0.25, 1, 1.5));
    const turns = fc.array(fc.tuple(making, fc.nat(9), amounts, fc.integer({ min: -4, max: 3 })), { minLength: 8 });
    let futile = 0;
    const property = fc.property(turns, (all) => {
      const finder = new RouteFinder([recipe(1)], () => true);
      const { makers } = finder;
      for (const [[product, takes, returned], dropped, wanted, given] of all) {
        const inputs = takes.map((amount, commodity) => (commodity < product ? amount : 0));
        makers.add(recipe(...inputs.map((amount) => -amount).with(product, 1)));
        makers.add(recipe(...inputs.map((amount) => returned * amount).with(product, -1)));
        if (dropped > 0 && makers.activities[dropped]) makers.remove(dropped);
        const demand = flowsOf(given < 0 ? wanted : wanted.with(given, -3));
        const whole = new ListedProgram();
        for (const one of makers.activities) if (one) whole.add(lineOf(one.flows), costOf(one));
        const [route, answer] = [finder.find(demand), new Simplex(whole).solve(lineOf(demand))];
        futile += makers.allOf(PLATE).length - makers.liveOf(PLATE).length;
        if (typeof route === "string" || typeof answer === "string") expect(route).toBe(answer);
        else {
          const runs = answer.values.reduce((sum, one) => sum + one, 0);
          expect(route.reduce((sum, step) => sum + step.runs, 0)).toBeCloseTo(runs, 6);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(futile).toBeGreaterThan(100);
  });
});
