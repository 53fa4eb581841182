import { expect, it } from "vitest";
import { inOrderOfKinship } from "../../../src/engine/value/kinship.js";

function maker(made: number, ...taken: number[]) {
  return { flows: [{ commodity: made, amount: 1 }, ...taken.map((commodity) => ({ commodity, amount: -1 }))] };
}

it("puts each good after the ingredient with the most behind it, and what cannot be made last", () => {
  // Two chains, 1-3-5 and 2-4-6, take the ore 0 at every step. The good 7 needs itself.
  const activities = [maker(0), maker(1, 0), maker(2, 0), ...[3, 4, 5, 6].map((good) => maker(good, 0, good - 2))];
  const order = inOrderOfKinship([7, 0, 1, 2, 3, 4, 5, 6], [...activities, maker(7, 0, 7)], 8).join("");
  expect(["01352467", "02461357"]).toContain(order);
});
