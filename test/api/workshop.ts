/** A small Factorio set with room for many answers: each part costs the same, and any can stand in for another. */
export function workshop(changes: { recipes?: object; remove?: string[]; [key: string]: unknown } = {}) {
  const { recipes: others, remove = [], ...rest } = changes;
  const parts = ["gear", "pipe", "rod", "wire", "bolt", "spring", "sheet", "ring"];
  const recipes = {
    plate: { ingredients: { ore: 1 } },
    ...Object.fromEntries(parts.map((part) => [part, { ingredients: { plate: 2 } }])),
    radar: { ingredients: { gear: 4, pipe: 4 }, unlockedBy: "machines" },
    pump: { ingredients: { rod: 3, wire: 3 }, unlockedBy: "machines" },
    lamp: { ingredients: { bolt: 2, spring: 4 }, unlockedBy: "machines" },
    crane: { ingredients: { sheet: 6, ring: 6 }, unlockedBy: "machines" },
    ...others,
  };
  for (const name of remove) delete recipes[name];
  const technologies = { machines: { cost: 10 } };
  return {
    name: "workshop",
    factorio: "2.0",
    mods: ["workshop"],
    resources: { ore: 1 },
    recipes,
    technologies,
    ...rest,
  };
}

export const PARTS_KEPT = ["plate", "gear", "pipe", "rod", "wire", "bolt", "spring", "sheet", "ring"];
