/** The built-in sets as generator 1's codes and tables know them. Kept apart, so that finding one loads no engine. */
export const RELEASED_SETS: ReadonlyMap<string, string> = new Map([
  ["base-1.1", "1fe19de4a236"],
  ["base-2.0", "047e56326a74"],
  ["base-2.1", "11dc90b1f1d8"],
  ["space-age-2.0", "59de8726f16a"],
  ["space-age-2.1", "674fe6f54338"],
]);
