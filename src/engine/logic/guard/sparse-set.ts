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

export function withMember(set: SparseSet, member: number): SparseSet {
  return union(set, [{ index: Math.floor(member / BLOCK_SIZE), bits: single(member % BLOCK_SIZE) }]);
}

export function union(a: SparseSet, b: SparseSet): SparseSet {
  if (a === b || b.length === 0) return a;
  if (a.length === 0) return b;
  const blocks: Block[] = [];
  let [i, j] = [0, 0];
  while (i < a.length && j < b.length) {
    if (a[i].index < b[j].index) blocks.push(a[i++]);
    else if (a[i].index > b[j].index) blocks.push(b[j++]);
    else {
      blocks.push(a[i] === b[j] ? a[i] : blockOf(a[i].bits | b[j].bits, a[i], b[j]));
      i++;
      j++;
    }
  }
  while (i < a.length) blocks.push(a[i++]);
  while (j < b.length) blocks.push(b[j++]);
  return isSame(blocks, a) ? a : isSame(blocks, b) ? b : blocks.slice();
}

export function intersection(a: SparseSet, b: SparseSet): SparseSet {
  if (a === b) return a;
  const blocks: Block[] = [];
  for (let i = 0, j = 0; i < a.length; i++) {
    while (j < b.length && b[j].index < a[i].index) j++;
    if (j === b.length || b[j].index > a[i].index) continue;
    const block = a[i] === b[j] ? a[i] : blockOf(a[i].bits & b[j].bits, a[i], b[j]);
    if (block.bits !== 0n) blocks.push(block);
  }
  return isSame(blocks, a) ? a : blocks.slice();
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

function isSame(a: SparseSet, b: SparseSet): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
