/** The names in a flag that is written `A,B` and may be repeated. A known name that holds a comma is taken whole. */
export function splitNames(lists: readonly string[], known: ReadonlyMap<string, unknown>): string[] {
  const split = (list: string): string[] =>
    list
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
  return lists.flatMap((list) => (known.has(list) ? [list] : split(list)));
}
