import { membersOf, single } from "../technology-sets.js";

const BLOCK_SIZE = 512;

interface Block {
  readonly index: number;
  /** Never zero. */
  readonly bits: bigint;
}

/**
 * A set of whole numbers, as the blocks of a bitset that are not empty, in order. A result shares what it can with its
 * operands, and is the first of them where it equals that, so the many sets of a game take little room or time.
 */
export type SparseSet = readonly Block[];

export const EMPTY: SparseSet = [];

export function setOf(members: Iterable<number>): SparseSet {
  const blocks = new Map<number, bigint>();
  for (const member of members) {
    const index = Math.floor(member / BLOCK_SIZE);
    blocks.set(index, (blocks.get(index) ?? 0n) | single(member % BLOCK_SIZE));
  }
  return Array.from(blocks, ([index, bits]) => ({ index, bits })).sort((a, b) => a.index - b.index);
}

/** Results are put together here, and copied only if they are new. */
const draft: Block[] = [];

export function union(a: SparseSet, b: SparseSet): SparseSet {
  if (a === b || b.length === 0) return a;
  if (a.length === 0) return b;
  let length = 0;
  let j = 0;
  for (let i = 0; i < a.length; i++) {
    const block = a[i];
    while (j < b.length && b[j].index < block.index) draft[length++] = b[j++];
    const other = j < b.length && b[j].index === block.index ? b[j++] : block;
    draft[length++] = other === block ? block : blockOf(block.bits | other.bits, block, other);
  }
  while (j < b.length) draft[length++] = b[j++];
  return isDrafted(a, length) ? a : isDrafted(b, length) ? b : draft.slice(0, length);
}

export function intersection(a: SparseSet, b: SparseSet): SparseSet {
  if (a === b) return a;
  let length = 0;
  for (let i = 0, j = 0; i < a.length; i++) {
    while (j < b.length && b[j].index < a[i].index) j++;
    if (j === b.length || b[j].index > a[i].index) continue;
    const block = a[i] === b[j] ? a[i] : blockOf(a[i].bits & b[j].bits, a[i], b[j]);
    if (block === a[i] || block.bits !== 0n) draft[length++] = block;
  }
  return isDrafted(a, length) ? a : draft.slice(0, length);
}

/** The members of `a` that `b` lacks. */
export function missingFrom(b: SparseSet, a: SparseSet): number[] {
  const members: number[] = [];
  for (let i = 0, j = 0; i < a.length; i++) {
    while (j < b.length && b[j].index < a[i].index) j++;
    if (j < b.length && b[j] === a[i]) continue;
    const { index, bits } = a[i];
    const own = j < b.length && b[j].index === index ? bits ^ (bits & b[j].bits) : bits;
    if (own !== 0n) for (const member of membersOf(own)) members.push(index * BLOCK_SIZE + member);
  }
  return members;
}

function blockOf(bits: bigint, a: Block, b: Block): Block {
  return bits === a.bits ? a : bits === b.bits ? b : { index: a.index, bits };
}

function isDrafted(set: SparseSet, length: number): boolean {
  if (set.length !== length) return false;
  for (let i = 0; i < length; i++) if (set[i] !== draft[i]) return false;
  return true;
}
