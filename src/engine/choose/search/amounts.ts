const ROUND_ITEMS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 75, 80, 90];
const ROUND_FLUIDS = [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 75, 80, 90];
const ROUND_HUNDREDS = [100, 120, 140, 150, 160, 180, 200, 225, 250, 300, 350, 400, 450, 500, 600, 700, 750, 800, 900];
const LARGE = [1, 10, 100].flatMap((scale) => ROUND_HUNDREDS.map((amount) => amount * scale));
const ITEM_LADDER = [...ROUND_ITEMS, ...LARGE];
const FLUID_LADDER = [...ROUND_FLUIDS, ...LARGE];

const known = new Map<number, number[]>();

/** The amounts that a designer would write, up to a limit. Never empty. */
export function roundAmounts(fluid: boolean, most: number): number[] {
  const key = fluid ? -most : most;
  const amounts = known.get(key) ?? (fluid ? FLUID_LADDER : ITEM_LADDER).filter((amount) => amount <= most);
  known.set(key, amounts);
  return amounts.length > 0 ? amounts : [most];
}

/** The index of the closest of some ascending amounts. */
export function nearest(amounts: number[], wanted: number): number {
  let low = 0;
  for (let high = amounts.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (amounts[middle] + amounts[middle + 1] < 2 * wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}
