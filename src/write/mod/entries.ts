import { badInput } from "../../model/errors.js";
import type { GoodId } from "../../model/game.js";
import { didYouMean } from "../../model/suggest.js";
import { batchOf, sameAmounts, sameRow } from "../compare.js";
import { inOrder } from "../name.js";
import { type Amounts, type ModFacts, type Row, tidy } from "../table.js";
import type { LuaValue } from "./lua.js";

const MOST_ITEMS = 65535;
const SHORTEST_TIME = 0.001;

type Entry = Record<string, LuaValue | undefined>;

/** For each recipe, what the mod expects to find and what it writes. Refuses a row that it could not apply as it reads. */
export class Entries {
  private readonly facts: ModFacts;
  private readonly items: Set<GoodId>;
  private readonly fluids: Set<GoodId>;
  private readonly recycling: Set<string>;
  private readonly file: string | undefined;

  constructor(facts: ModFacts, file: string | undefined) {
    this.facts = facts;
    this.items = new Set(facts.items);
    this.fluids = new Set(facts.fluids);
    this.recycling = new Set(facts.recycling);
    this.file = file;
  }

  of(recipes: Map<string, Row>, original: Map<string, Row>): Entry[] {
    for (const name of recipes.keys()) {
      if (!original.has(name))
        throw this.refusal(name, "is not in the original game", didYouMean(name, original.keys()));
    }
    return inOrder(original).map(([name, before]) => {
      const row = recipes.get(name);
      if (!row) throw this.refusal(name, "is missing from the table's recipes");
      const was = {
        ingredients: this.byKey(before.ingredients),
        results: this.byKey(before.results),
        time: before.time,
      };
      return { name, was, now: sameRow(row, before) ? undefined : this.change(name, row, before) };
    });
  }

  private change(name: string, row: Row, before: Row): Entry {
    if (!(row.time > SHORTEST_TIME))
      throw this.refusal(name, `takes ${row.time} s, and the game needs more than ${SHORTEST_TIME}`);
    const batch = batchOf(row.results, before.results);
    const recycled = batch !== 1 && this.recycling.has(name);
    if (batch === undefined && !recycled) {
      throw this.refusal(
        name,
        "has results that are no whole multiple of the original's",
        "Only ingredients, time and the batch can change.",
      );
    }
    if (!recycled && batch !== 1) for (const [good, amount] of row.results) this.checkAmount(name, good, amount);
    const kept = sameAmounts(row.ingredients, before.ingredients);
    return {
      ingredients: kept
        ? undefined
        : inOrder(row.ingredients).map(([good, amount]) => this.ingredient(name, good, amount, before)),
      batch: recycled || batch === 1 ? undefined : batch,
      results: recycled ? inOrder(row.results).map(([good, amount]) => this.recycled(name, good, amount)) : undefined,
      time: row.time,
    };
  }

  private ingredient(recipe: string, good: GoodId, amount: number, before: Row): Entry {
    this.checkAmount(recipe, good, amount);
    if (this.items.has(good) && !Number.isInteger(amount) && amount !== before.ingredients.get(good)) {
      throw this.refusal(recipe, `takes ${amount} ${good}, and items come whole`);
    }
    return { ...this.inGame(good), amount };
  }

  private recycled(recipe: string, good: GoodId, amount: number): Entry {
    this.checkAmount(recipe, good, amount);
    const goods = this.inGame(good);
    if (Number.isInteger(amount) || goods.type === "fluid") return { ...goods, amount };
    const whole = Math.floor(amount);
    if (this.facts.version === "1.1") return { ...goods, amount: whole + 1, probability: tidy(amount / (whole + 1)) };
    return { ...goods, amount: whole, extra_count_fraction: Number((amount - whole).toPrecision(12)) };
  }

  private checkAmount(recipe: string, good: GoodId, amount: number): void {
    if (!this.items.has(good) && !this.fluids.has(good)) {
      const hint = didYouMean(good, [...this.items, ...this.fluids]);
      throw this.refusal(recipe, `names ${good}, which the game does not have`, hint);
    }
    if (!(amount > 0) || (this.items.has(good) && amount > MOST_ITEMS)) {
      throw this.refusal(recipe, `has ${amount} of ${good}, which the game would not load`);
    }
  }

  private inGame(good: GoodId): { type: "item" | "fluid"; name: string } {
    return this.fluids.has(good) ? { type: "fluid", name: good.replace(/^fluid\//, "") } : { type: "item", name: good };
  }

  private byKey(amounts: Amounts): Map<string, number> {
    const keyOf = ({ type, name }: { type: string; name: string }): string => `${type}/${name}`;
    return new Map(inOrder(amounts).map(([good, amount]) => [keyOf(this.inGame(good)), amount]));
  }

  private refusal(recipe: string, fault: string, hint?: string): Error {
    return badInput("bad-table", `the recipe ${recipe} ${fault}`, { file: this.file, hint });
  }
}
