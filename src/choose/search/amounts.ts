const ROUND_ITEMS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 75, 80, 90];
const ROUND_FLUIDS = [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 75, 80, 90];
const ROUND_HUNDREDS = [100, 120, 140, 150, 160, 180, 200, 225, 250, 300, 350, 400, 450, 500, 600, 700, 750, 800, 900];
const LARGE = [1, 10, 100].flatMap((scale) => ROUND_HUNDREDS.map((amount) => amount * scale));

/** The amounts that a designer would write, within a range. Never empty. */
export function roundAmounts(fluid: boolean, least: number, most: number): number[] {
  const amounts = [...(fluid ? ROUND_FLUIDS : ROUND_ITEMS), ...LARGE].filter(
    (amount) => least <= amount && amount <= most,
  );
  return amounts.length > 0 ? amounts : [most];
}

/** The index of the closest of some ascending amounts. */
export function nearest(amounts: number[], wanted: number): number {
  let index = 0;
  while (index + 1 < amounts.length && amounts[index] + amounts[index + 1] < 2 * wanted) index++;
  return index;
}
