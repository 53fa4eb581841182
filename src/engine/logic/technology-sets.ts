/** Bit `i` stands for the rulebook's technology `i`. */
export type TechnologySet = bigint;

export function single(index: number): TechnologySet {
  return 1n << BigInt(index);
}

export function membersOf(set: TechnologySet): number[] {
  const digits = set.toString(2);
  const members: number[] = [];
  for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1)) members.push(digits.length - 1 - at);
  return members.reverse();
}

/** For maps, which hash a large integer by its lowest bits alone. */
export function keyOf(set: TechnologySet): string {
  return set.toString(32);
}
