import { expect, it } from "vitest";
import { select } from "../../src/model/settings/selection.js";
import { DEFAULT_SETTINGS } from "../../src/model/settings/settings.js";
import { world } from "../support/world.js";

const game = world(`
  resources: { ore: 1 }
  recipes:
    belt: { ingredients: { ore: 1 } }
    fast-belt: { ingredients: { ore: 2 } }
    pipe: { ingredients: { ore: 3 } }
    lamp: { ingredients: { ore: 4 } }
`);

it.each([
  [
    ["*belt", "pipe"],
    ["belt", "fast-belt", "pipe"],
  ],
  [["!pipe"], ["belt", "fast-belt", "lamp"]],
  [
    ["!pipe", "!lamp"],
    ["belt", "fast-belt"],
  ],
  [["!fast-*", "*belt"], ["belt"]],
  [[], []],
])("keep %j keeps %j", (keep, kept) => {
  expect([...select(game, { ...DEFAULT_SETTINGS, keep }).keptRecipes]).toEqual(kept);
});
