/** Bit `i` stands for the rulebook's technology `i`. */
export type TechnologySet = bigint;

export function single(index: number): TechnologySet {
  return 1n << BigInt(index);
}

export function membersOf(set: TechnologySet): number[] {
  const digits = set.toString(16);
  const members: number[] = [];
  for (let place = 0; place < digits.length; place++) {
    const digit = digitAt(digits, place);
    for (let bit = 0; digit >> bit; bit++) if ((digit >> bit) & 1) members.push(4 * place + bit);
  }
  return members;
}

export function sizeOf(set: TechnologySet): number {
  const digits = set.toString(16);
  let size = 0;
  for (let place = 0; place < digits.length; place++) {
    for (let digit = digitAt(digits, place); digit !== 0; digit &= digit - 1) size++;
  }
  return size;
}

/** Of a hexadecimal number, from its low end. */
function digitAt(digits: string, place: number): number {
  const code = digits.charCodeAt(digits.length - 1 - place);
  return code < 97 ? code - 48 : code - 87;
}

/** For maps, which hash a large integer by its lowest bits alone. */
export function keyOf(set: TechnologySet): string {
  return set.toString(32);
}
