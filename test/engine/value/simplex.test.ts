import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { randomStream } from "../../../src/engine/random.js";
import type { Line } from "../../../src/engine/value/simplex/program.js";
import { ListedProgram } from "../../../src/engine/value/simplex/program.js";
import { Simplex } from "../../../src/engine/value/simplex/simplex.js";
import { Tableau } from "../../../src/engine/value/simplex/tableau.js";

interface Column {
  flows: number[];
  cost: number;
}

function sparse(dense: number[]) {
  const indexes = [...dense.keys()].filter((index) => dense[index] !== 0);
  return { indexes, values: indexes.map((index) => dense[index]) };
}

function subsets<T>(list: T[], size: number): T[][] {
  if (size === 0) return [[]];
  return list.flatMap((first, index) => subsets(list.slice(index + 1), size - 1).map((rest) => [first, ...rest]));
}

function determinant(columns: number[][]): number {
  if (columns.length === 0) return 1;
  const minor = (index: number) => columns.toSpliced(index, 1).map((column) => column.slice(1));
  return columns.reduce((sum, [top], i) => sum + (top && (i % 2 ? -top : top) * determinant(minor(i))), 0);
}

/** Tries every basis, by Cramer's rule, which is exact on small whole numbers. Infinite where none meets the demand. */
function cheapestByBruteForce(columns: Column[], demand: number[]) {
  const surpluses = demand.map((_, row) => ({ flows: demand.map((_, other) => (other === row ? -1 : 0)), cost: 0 }));
  let best = Infinity;
  for (const basis of subsets([...columns, ...surpluses], demand.length)) {
    const square = basis.map(({ flows }) => flows);
    const whole = determinant(square);
    if (whole === 0) continue;
    const runs = square.map((_, index) => determinant(square.with(index, demand)) / whole);
    const cost = basis.reduce((sum, column, index) => sum + column.cost * runs[index], 0);
    if (runs.every((count) => count >= 0)) best = Math.min(best, cost);
  }
  return best;
}

/** A solver beside a plain list of its columns. */
class Program {
  readonly listed = new ListedProgram();
  readonly simplex = new Simplex(this.listed);
  readonly columns = new Map<number, Column>();
  readonly allowed = new Set<number>();

  constructor(worths?: number[]) {
    if (worths) this.listed.worthOf = (row) => worths[row];
  }

  add(column: Column) {
    const index = this.listed.add(sparse(column.flows), column.cost);
    this.columns.set(index, column);
    this.allowed.add(index);
    this.simplex.add(index);
  }

  allow(index: number, allowed: boolean) {
    this.allowed[allowed ? "add" : "delete"](index);
    this.listed.forbidden[allowed ? "delete" : "add"](index);
    this.simplex.reconsider(index % 2 ? [index] : undefined);
  }

  retire(index: number) {
    this.columns.delete(index);
    this.allowed.delete(index);
    this.listed.forbidden.add(index);
    this.simplex.retire(index);
  }

  pick(turn: number) {
    return [...this.columns.keys()][turn % this.columns.size];
  }

  get open() {
    return [...this.allowed].map((index) => this.columns.get(index) as Column);
  }

  /** The cost of the solver's answer, once that is seen to meet the demand with allowed columns alone. */
  solve(demand: number[]) {
    const answer = this.simplex.solve(sparse(demand));
    if (answer === "impossible") return Infinity;
    if (answer === "gave-up") throw new Error("The solver gave up.");
    expect(answer.indexes.filter((index) => !this.allowed.has(index))).toEqual([]);
    expect(answer.values.filter((runs) => !(runs > 0))).toEqual([]);
    const sum = (read: (column: Column) => number) =>
      answer.indexes.reduce((total, index, i) => total + answer.values[i] * read(this.columns.get(index) as Column), 0);
    const rounding = (row: number) => 1e-9 * (1 + sum(({ flows }) => Math.abs(flows[row])));
    expect(demand.filter((amount, row) => sum(({ flows }) => flows[row]) < amount - rounding(row))).toEqual([]);
    return sum(({ cost }) => cost);
  }
}

function vector(rows: number, min: number, max: number, emptiness = 1) {
  const entry = fc.oneof(
    { arbitrary: fc.constant(0), weight: emptiness },
    { arbitrary: fc.integer({ min, max }), weight: 2 },
  );
  return fc.noBias(fc.array(entry, { minLength: rows, maxLength: rows }));
}

describe("the simplex", () => {
  it("takes the only way to a demand, however dear it is", () => {
    for (let taken = 2; taken < 200; taken++) {
      const program = new Program();
      program.add({ flows: [0.37, -taken], cost: 1e9 / taken });
      program.add({ flows: [0, 1], cost: 1 });
      expect(program.solve([0.37, 0])).toBeCloseTo(1e9 / taken + taken, 2);
    }
  });

  it("agrees with brute force while columns are forbidden, allowed again and replaced", () => {
    const programs = fc.integer({ min: 1, max: 4 }).chain((rows) => {
      const column = fc.record({ flows: vector(rows, -3, 4), cost: fc.nat(5) });
      const turn = fc.record({
        change: fc.constantFrom("none", "forbid", "allow", "replace"),
        target: fc.nat(20),
        column,
        demand: vector(rows, -2, 4),
      });
      return fc.tuple(
        fc.array(column, { minLength: 2, maxLength: 6 }),
        fc.array(turn, { minLength: 8, maxLength: 12 }),
      );
    });
    const outcomes = { met: 0, impossible: 0 };
    const property = fc.property(programs, ([columns, turns]) => {
      const program = new Program();
      for (const column of columns) program.add(column);
      for (const { change, target, column, demand } of turns) {
        if (change === "replace") program.retire(program.pick(target));
        else if (change !== "none") program.allow(program.pick(target), change === "allow");
        if (change === "replace") program.add(column);
        const best = cheapestByBruteForce(program.open, demand);
        expect(program.solve(demand)).toBeCloseTo(best, 6);
        if (best === Infinity) {
          const refutation = program.simplex.refutation();
          const ruledOut = turns.filter((turn) => refutation?.(sparse(turn.demand))).map((turn) => turn.demand);
          expect(ruledOut).toContain(demand);
          expect(ruledOut.slice(0, 3).filter((other) => cheapestByBruteForce(program.open, other) < Infinity)).toEqual(
            [],
          );
        }
        outcomes[best < Infinity ? "met" : "impossible"]++;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(Math.min(outcomes.met, outcomes.impossible)).toBeGreaterThan(300);
  });

  it("proves its answers by their prices on programs large enough to be factored many times", () => {
    const rows = 40;
    const columns = fc.sample(fc.record({ flows: vector(rows, -4, 3, 14), cost: fc.integer({ min: 1, max: 9 }) }), {
      seed: 2,
      numRuns: 200,
    });
    const program = new Program();
    for (const column of columns) program.add(column);
    for (let row = 0; row < rows; row++) program.add({ flows: new Array(rows).fill(0).with(row, 1), cost: 50 });
    fc.sample(vector(rows, -1, 5, 10), { seed: 3, numRuns: 300 }).forEach((demand, turn) => {
      program.allow(program.pick((turn * 37) % columns.length), turn % 3 === 0);
      const cost = program.solve(demand);
      // If no column runs at a profit at some prices, nothing meets the demand for less than it is worth at them.
      const worth = (flows: number[]) => flows.reduce((sum, flow, row) => sum + flow * program.simplex.priceOf(row), 0);
      expect(demand.filter((_, row) => program.simplex.priceOf(row) < -1e-6)).toEqual([]);
      expect(program.open.filter((column) => worth(column.flows) > column.cost + 1e-6)).toEqual([]);
      expect(cost).toBeCloseTo(worth(demand), 5);
    });
    expect(program.simplex.work).toBeGreaterThan(1000);
  });

  it("agrees with a fresh solver while it is pruned and its columns are replaced", () => {
    const rows = 1500;
    const random = randomStream("pruning");
    const below = (limit: number) => Math.floor(random() * limit);
    const program = new ListedProgram();
    const simplex = new Simplex(program);
    /** Takes early rows, and at times yields another. */
    const makerOf = (row: number) => {
      const flows = new Map([[row, 1 + below(3)]]);
      if (row > 0) for (let count = 0; count < 2; count++) flows.set(below(1 + below(row)), -1);
      if (row > 0 && below(5) === 0) flows.set(below(row), 0.5);
      return program.add({ indexes: [...flows.keys()], values: [...flows.values()] }, 1 + below(9));
    };
    const makers = Array.from({ length: rows }, (_, row) => makerOf(row));
    for (let row = 0; row < rows; row += 3) makerOf(row);
    const costBy = (solver: Simplex, row: number) => {
      const { indexes, values } = solver.solve({ indexes: [row], values: [1] }) as Line;
      expect(indexes.filter((column) => program.forbidden.has(column))).toEqual([]);
      return indexes.reduce((sum, column, at) => sum + values[at] * program.costOf(column), 0);
    };
    const prunings = vi.spyOn(Tableau.prototype, "pruned");
    for (let turn = 0; turn < 600; turn++) {
      const changed = below(1 + below(rows));
      program.forbidden.add(makers[changed]);
      simplex.retire(makers[changed]);
      makers[changed] = makerOf(changed);
      simplex.add(makers[changed]);
      const row = below(rows);
      expect(costBy(simplex, row)).toBeCloseTo(costBy(new Simplex(program), row), 6);
    }
    expect(prunings.mock.results.filter(({ value }) => value).length).toBeGreaterThan(2);
    prunings.mockRestore();
  });

  it("finds the known answer of a badly scaled program", () => {
    // Rows: water, ore, plate, catalyst, silo. Entries run from a millionth to a billion.
    const program = new Program([1e-6, 1, 10, 1e5, 1e9]);
    program.add({ flows: [1e6, 0, 0, 0, 0], cost: 1 });
    program.add({ flows: [0, 1, 0, 0, 0], cost: 1 });
    program.add({ flows: [0, 0, -1e4, 1, 0], cost: 0 });
    // The catalyst nearly all comes back, so a plate costs 1 + 2 + a tenth of a plate: 10/3, a shade under 3.334.
    program.add({ flows: [-1e6, -2, 1, -1e-5, 0], cost: 0 });
    program.add({ flows: [0, -3.334, 1, 0, 0], cost: 0 });
    program.add({ flows: [-1e9, 0, -300, 0, 1e-6], cost: 0 });
    expect(program.solve([0, 0, 0, 0, 1]) / 2e9).toBeCloseTo(1, 9);
    expect(program.solve([1e-3, 0, 0, 0, 0]) / 1e-9).toBeCloseTo(1, 9);
    program.allow(program.pick(2), false);
    expect(program.solve([0, 0, 0, 0, 1]) / 2.0002e9).toBeCloseTo(1, 9);
  });

  it("stays exact round a long loop whose steps each yield a trace", () => {
    // Each step yields a unit and a trace of the next good but one, so a careless pivot order divides by traces.
    const rows = 60;
    const program = new Program();
    const at = (entries: [number, number][]) =>
      entries.reduce((flows, [row, amount]) => flows.with(row % rows, amount), new Array(rows).fill(0));
    for (let row = 0; row < rows; row++) {
      program.add({
        flows: at([
          [row, 1],
          [row + 1, -0.5],
          [row + 59, 1e-3],
        ]),
        cost: 1,
      });
    }
    for (let turn = 0; turn < 5; turn++) {
      program.allow(program.pick(turn), false);
      program.solve(at([[turn, 1]]));
      program.allow(program.pick(turn), true);
      expect(program.solve(new Array(rows).fill(1))).toBeCloseTo(rows / 0.501, 9);
    }
  });

  it("works only on what demands need, and lets go of what they no longer do", () => {
    const rows = 2000;
    const program = new ListedProgram();
    const simplex = new Simplex(program);
    for (let row = 0; row < rows; row++) program.add({ indexes: [row], values: [2] }, 1 + row);
    for (let row = 0; row < rows; row++) {
      expect(simplex.solve({ indexes: [row], values: [1] })).toMatchObject({ values: [0.5] });
      expect(simplex.priceOf(row)).toBeCloseTo((1 + row) / 2, 9);
    }
    expect([simplex.work, simplex.priceOf(0)]).toEqual([rows, 0]);
  });

  it("keeps what demands share when it lets go of the rest", () => {
    // Each of 1,000 goods is made from the end of one chain, or from a part of its own. Some yield a link on the side.
    const [links, goods] = [50, 1000];
    const program = new ListedProgram();
    const simplex = new Simplex(program);
    program.add({ indexes: [0], values: [1] }, 1);
    for (let link = 1; link < links; link++) program.add({ indexes: [link, link - 1], values: [1, -1] }, 1);
    const rows = Array.from({ length: goods }, (_, good) => links + 2 * good);
    for (const row of rows) {
      program.add({ indexes: [row, links - 1], values: [1, -1] }, 1);
      program.add(
        { indexes: [row, row + 1, ...(row % 100 ? [] : [0])], values: [1, -1, ...(row % 100 ? [] : [1])] },
        1,
      );
      program.add({ indexes: [row + 1], values: [1] }, row % 3 ? 2 * links : 2);
    }
    const asked = vi.spyOn(program, "flowsOf");
    for (const row of rows) {
      const answer = simplex.solve({ indexes: [row], values: [1] }) as Line;
      const cost = answer.indexes.reduce((sum, column, at) => sum + answer.values[at] * program.costOf(column), 0);
      expect(cost).toBeCloseTo(row % 3 ? links + 1 : 3, 9);
    }
    expect(simplex.priceOf(rows[0])).toBe(0);
    expect(asked.mock.calls.filter(([column]) => column === links / 2)).toHaveLength(1);
  });

  it("leaves a row's dearest makers outside until its price calls for them", () => {
    // Each of 500 goods burns to ash, and the slower it burns the cheaper it is to make.
    const program = new ListedProgram();
    const simplex = new Simplex(program);
    const burning = (good: number) => program.add({ indexes: [0, good], values: [1, -1] }, good);
    const columns = Array.from({ length: 500 }, (_, at) => burning(at + 1));
    for (let good = 1; good <= 500; good++) program.add({ indexes: [good], values: [1] }, 2 * (500 - good));
    const direct = program.add({ indexes: [0], values: [1] }, 0.5);
    const asked = vi.spyOn(program, "isAllowed");
    const ash = { indexes: [0], values: [1] };
    expect(simplex.solve(ash)).toMatchObject({ indexes: [direct] });
    expect(asked.mock.calls.length).toBeLessThan(50);
    program.forbidden.add(direct);
    simplex.reconsider([direct]);
    expect(simplex.solve(ash)).toMatchObject({ indexes: expect.arrayContaining([columns[499]]) });
  });

  it("goes back to the basis of an earlier demand that is like the present one", () => {
    // Twenty refineries each yield two goods, and whichever is wanted less is thrown away.
    const program = new ListedProgram();
    const simplex = new Simplex(program);
    const rows = [...new Array(40).keys()];
    for (let row = 0; row < 40; row += 2) program.add({ indexes: [row, row + 1], values: [1, 1] }, 1);
    const runsFor = (side: number, most: number) =>
      simplex.solve({ indexes: rows, values: rows.map((row) => (row % 2 === side ? most : 1)) });
    runsFor(0, 2);
    runsFor(1, 2);
    const { work } = simplex;
    expect([runsFor(0, 4), simplex.work]).toMatchObject([{ values: new Array(20).fill(4) }, work]);
  });

  it("answers a demand that it has seen with no further work", () => {
    const program = new Program();
    program.add({ flows: [1, 0], cost: 1 });
    program.add({ flows: [-2, 1], cost: 1 });
    expect(program.solve([0, 1])).toBe(3);
    const { work } = program.simplex;
    expect([program.solve([0, 2]), program.simplex.work]).toEqual([6, work]);
  });
});
