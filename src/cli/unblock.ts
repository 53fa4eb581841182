import type { Problem } from "../model/errors.js";

/** The `unblock` field of a command's JSON, where one of its problems has a cure. */
export function unblockField(problems: Iterable<Problem>): { unblock?: string[] } {
  const cure = [...problems].find(({ unblock }) => unblock)?.unblock;
  return cure ? { unblock: cure.arguments } : {};
}
