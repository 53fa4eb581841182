// What Factorio assumes where neither a dump nor a set says otherwise.

/** From 2.0: +300%. */
export const DEFAULT_PRODUCTIVITY_CAP = 3;
