import { expect, it } from "vitest";
import { randomize } from "../support/cli.js";

it.each([
  [["factory", "gears=3"], "iron-gear-wheel"],
  [["factory", "Science pack=3"], "automation-science-pack, chemical-science-pack"],
  [["explain", "gears"], "iron-gear-wheel"],
  [["plan", "silo"], "rocket-silo"],
  [["--ban", "gears"], "iron-gear-wheel"],
])("%j points to the names that hold those words", async (args, meant) => {
  const { status, stderr } = await randomize(args);
  expect(status).toBe(2);
  expect(stderr).toContain(`did you mean ${meant}`);
});
