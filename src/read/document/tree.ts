import { badInput } from "../../model/errors.js";
import { LIMITS } from "../limits.js";
import { ProblemList } from "../problems.js";
import { locator, type Position, quote } from "../text.js";

/**
 * A parsed value. Every scalar is the text that was typed, so `no` and `007` stay names until a reader wants a flag
 * or a number; null is a value left empty. Maps keep the order of the file and take any key.
 */
export type Data = string | null | Data[] | Map<string, Data>;

export type Path = readonly PropertyKey[];

export interface Node {
  value: string | null | Node[] | Map<string, Node>;
  offset: number;
  /** Where its key is, in a mapping. */
  keyOffset?: number;
}

/** A YAML or JSON file whose values can be traced back to their lines. */
export class Document {
  root: Node = { value: null, offset: 0 };
  readonly file: string;
  readonly locate: (offset: number) => Position;
  /** Starts with the duplicate keys, which do not stop the parser. Readers add their own. */
  readonly problems: ProblemList;

  constructor(text: string, file: string) {
    this.file = file;
    this.locate = locator(text, file);
    this.problems = new ProblemList(file);
  }

  data(): Data {
    return dataOf(this.root);
  }

  nodeAt(path: Path): Node | undefined {
    return path.reduce<Node | undefined>((node, step) => node && childOf(node, step), this.root);
  }

  /** Where the value at the path is, or else the nearest thing around it. */
  valuePosition(path: Path): Position {
    const node = this.nodeAt(path);
    return node && node.value !== null ? this.locate(node.offset) : this.keyPosition(path);
  }

  keyPosition(path: Path): Position {
    const node = this.nodeAt(path);
    return node ? this.locate(node.keyOffset ?? node.offset) : this.keyPosition(path.slice(0, -1));
  }

  /** Where the name is first written under the path, as a key or as a value. */
  namePosition(path: Path, name: string): Position | undefined {
    const node = this.nodeAt(path);
    const offset = node && offsetOf(node, name);
    return offset === undefined ? undefined : this.locate(offset);
  }

  /** For parsers: adds an entry to a mapping, unless its key is taken. */
  put(entries: Map<string, Node>, key: string, keyOffset: number, node: Node): void {
    const first = entries.get(key);
    if (!first) {
      node.keyOffset = keyOffset;
      entries.set(key, node);
      return;
    }
    this.problems.error("duplicate-key", () => ({
      message: `${quote(key)} is written twice`,
      hint: `The first is on line ${this.locate(first.keyOffset ?? first.offset).line}. Keep one of the two.`,
      ...this.locate(keyOffset),
    }));
  }

  /** For parsers. */
  refuseDeeper(depth: number, offset: number): void {
    if (depth <= LIMITS.nesting) return;
    throw badInput("too-deep", `lists and mappings may nest at most ${LIMITS.nesting} deep`, this.locate(offset));
  }
}

function childOf({ value }: Node, step: PropertyKey): Node | undefined {
  if (value instanceof Map) return value.get(String(step));
  return Array.isArray(value) && typeof step === "number" ? value[step] : undefined;
}

function offsetOf({ value, offset }: Node, name: string): number | undefined {
  if (value === null || typeof value === "string") return value === name ? offset : undefined;
  if (value instanceof Map && value.has(name)) return value.get(name)?.keyOffset;
  for (const child of value.values()) {
    const found = offsetOf(child, name);
    if (found !== undefined) return found;
  }
  return undefined;
}

function dataOf({ value }: Node): Data {
  if (value instanceof Map) return new Map([...value].map(([key, node]) => [key, dataOf(node)]));
  return Array.isArray(value) ? value.map(dataOf) : value;
}
