/** The mods that ship with Factorio 2.x beside `base`, the one that changes most first. */
export const OFFICIAL_MODS: readonly string[] = ["space-age", "quality", "recycler", "elevated-rails"];
