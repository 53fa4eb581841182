/** Work that is due, as a bitset of turns. It is done in sweeps, so that what falls due further on waits for no next one. */
export class Agenda {
  private readonly words: Int32Array;
  private word = 0;
  private count = 0;

  constructor(turns: number) {
    this.words = new Int32Array((turns >> 5) + 1);
  }

  add(turn: number): void {
    const word = this.words[turn >> 5];
    if (word === 0) this.count++;
    this.words[turn >> 5] = word | (1 << (turn & 31));
  }

  /** Takes off the next turn that is due, or gives -1. */
  next(): number {
    const { words } = this;
    if (this.count === 0) {
      this.word = 0;
      return -1;
    }
    while (words[this.word] === 0) this.word = this.word + 1 === words.length ? 0 : this.word + 1;
    const lowest = words[this.word] & -words[this.word];
    words[this.word] ^= lowest;
    if (words[this.word] === 0) this.count--;
    return (this.word << 5) + 31 - Math.clz32(lowest);
  }
}
