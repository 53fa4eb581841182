// What Factorio assumes where neither a dump nor a set says otherwise.

export const DEFAULT_CATEGORY = "crafting";
export const DEFAULT_TIME = 0.5;
/** From 2.0: +300%. */
export const DEFAULT_PRODUCTIVITY_CAP = 3;
/** Grams of an item that neither states a weight nor has a recipe that gives one. */
export const DEFAULT_WEIGHT = 100;
/** The share of its ingredients' weight that an item keeps. */
export const DEFAULT_WEIGHT_COEFFICIENT = 0.5;
/** Of its ingredients, what a recycled item gives back. */
export const RECYCLED_SHARE = 0.25;
