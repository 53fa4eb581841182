import { expect, it } from "vitest";
import { type Activity, supply } from "../../../src/engine/value/activities.js";
import {
  everyRecipe,
  goodCount,
  holdsGood,
  holdsRecipe,
  recipeCount,
  unite,
} from "../../../src/engine/value/footprint.js";

function recipe(process: number, goods: number[]): Activity {
  return { ...supply("recipe", `${process}`, []), processes: [process], goods };
}

it("holds just the recipes and goods that were united, at either end of a word and in far words", () => {
  const footprint = unite(
    [unite([], [recipe(0, [15, 16])]), unite([], [recipe(31, [15, 99_999])])],
    [recipe(70_000, [])],
  );
  const recipes: number[] = [];
  everyRecipe(footprint, (process) => recipes.push(process) > 0);
  const numbers = [0, 15, 16, 31, 70_000, 99_999];
  expect(recipes.sort((a, b) => a - b)).toEqual([0, 31, 70_000]);
  expect(numbers.filter((number) => holdsRecipe(footprint, number))).toEqual(recipes);
  expect(numbers.filter((number) => holdsGood(footprint, number))).toEqual([15, 16, 99_999]);
  expect([recipeCount(footprint), goodCount(footprint)]).toEqual([3, 3]);
});
