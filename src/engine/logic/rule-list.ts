/** A node holds once all of the needs of any one of its rules do. */
export interface Rule {
  node: number;
  needs: number[];
}

/** Rules by number, in flat arrays: a game of many places has a million. */
export class RuleList implements Iterable<Rule> {
  count = 0;
  /** By rule, the node that it makes hold. */
  heads: Int32Array = new Int32Array(256);
  /** A rule's needs run from its start to the next rule's. */
  starts: Int32Array = new Int32Array(257);
  needs: Int32Array = new Int32Array(256);

  add(node: number, needs: readonly number[]): number {
    let end = this.starts[this.count];
    if (this.count === this.heads.length) {
      this.heads = resized(this.heads, 2 * this.count + 1);
      this.starts = resized(this.starts, 2 * this.count + 2);
    }
    if (end + needs.length > this.needs.length) this.needs = resized(this.needs, 2 * (end + needs.length));
    for (let i = 0; i < needs.length; i++) this.needs[end++] = needs[i];
    this.heads[this.count] = node;
    this.starts[this.count + 1] = end;
    return this.count++;
  }

  needsOf(rule: number): Int32Array {
    return this.needs.subarray(this.starts[rule], this.starts[rule + 1]);
  }

  /** By rule. */
  needCounts(): Int32Array {
    const { count, starts } = this;
    const counts = new Int32Array(count);
    for (let rule = 0; rule < count; rule++) counts[rule] = starts[rule + 1] - starts[rule];
    return counts;
  }

  /** Lets go of the room for more rules. */
  trim(): void {
    this.heads = this.heads.slice(0, this.count);
    this.starts = this.starts.slice(0, this.count + 1);
    this.needs = this.needs.slice(0, this.starts[this.count]);
  }

  /** The bits in which all of the rule's needs hold. */
  met(rule: number, bits: Int32Array): number {
    let found = -1;
    for (let at = this.starts[rule]; at < this.starts[rule + 1]; at++) found &= bits[this.needs[at]];
    return found;
  }

  /** A list of just these rules, in their order. */
  picked(rules: Int32Array): RuleList {
    const { heads, starts, needs } = this;
    const list = new RuleList();
    list.count = rules.length;
    list.heads = rules.map((rule) => heads[rule]);
    list.starts = new Int32Array(rules.length + 1);
    list.needs = new Int32Array(starts[this.count]);
    for (let i = 0, end = 0; i < rules.length; i++) {
      for (let at = starts[rules[i]]; at < starts[rules[i] + 1]; at++) list.needs[end++] = needs[at];
      list.starts[i + 1] = end;
    }
    return list;
  }

  *[Symbol.iterator](): Iterator<Rule> {
    for (let rule = 0; rule < this.count; rule++) yield { node: this.heads[rule], needs: [...this.needsOf(rule)] };
  }
}

export function resized(array: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(length);
  larger.set(array);
  return larger;
}
