import type { Catalog } from "./catalog.js";

/**
 * Ticking technologies ticks all before them; unticking them unticks all after. What the game starts with is researched
 * out of turn, so neither passes through it.
 */
export function withTicks(
  { tiers, game }: Catalog,
  researched: ReadonlySet<string>,
  names: string[],
  done: boolean,
): Set<string> {
  const given = new Set(game.start.technologies);
  const order = tiers.order.filter(({ name }) => !given.has(name));
  const touched = new Set(names.filter((name) => !given.has(name)));
  for (const { name, prerequisites } of done ? order.toReversed() : order) {
    if (done && touched.has(name)) for (const earlier of prerequisites) touched.add(earlier);
    if (!done && prerequisites.some((earlier) => touched.has(earlier))) touched.add(name);
  }
  return new Set(done ? [...researched, ...touched] : [...researched].filter((name) => !touched.has(name)));
}

/** Ticks as text to carry to another browser. It names only the latest, since those imply the rest. */
export function ticksText({ game }: Catalog, researched: ReadonlySet<string>): string {
  const ticked = [...researched].filter((name) => !game.start.technologies.includes(name));
  const implied = new Set(ticked.flatMap((name) => game.technologies.get(name)?.prerequisites ?? []));
  return JSON.stringify({ researched: ticked.filter((name) => !implied.has(name)) });
}

/** The names in such a text; none where it is not one. */
export function readTicks(text: string): string[] | undefined {
  try {
    const { researched } = JSON.parse(text);
    return Array.isArray(researched) ? researched.map(String) : undefined;
  } catch {
    return undefined;
  }
}
