import { badInput } from "../../model/errors.js";
import { LIMITS, refuseLarger, refuseMore } from "../limits.js";
import { quote } from "../text.js";
import { Document, type Node } from "./tree.js";

const BLANK_OR_COMMENT = /\s+|\/\/.*|\/\*[\s\S]*?\*\//y;
const STRING_STOP = /\\.|["\n]/g;
const LITERAL = /true|false|null|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/y;

/**
 * Parses JSON, with the comments and trailing commas that editors allow. `JSON.parse` would lose positions, duplicate
 * keys and the order of numeric keys, and the YAML parser takes twenty times as long.
 */
export function parseJson(text: string, file: string): Document {
  refuseLarger(text.length, LIMITS.jsonBytes, "a JSON file that is not a dump", file);
  return new JsonParser(text, file).parse();
}

class JsonParser {
  private readonly text: string;
  private readonly document: Document;
  private at = 0;
  private values = 0;

  constructor(text: string, file: string) {
    this.text = text;
    this.document = new Document(text, file);
  }

  parse(): Document {
    if (this.peek() !== undefined) this.document.root = this.node(1);
    if (this.peek() !== undefined) throw this.expected("the end of the file");
    return this.document;
  }

  private node(depth: number): Node {
    refuseMore(++this.values, LIMITS.jsonValues, "values in a JSON file that is not a dump", this.document.file);
    const first = this.peek();
    const offset = this.at;
    if (first === '"') return { value: this.string(), offset };
    if (first === "{" || first === "[") {
      this.document.refuseDeeper(depth, offset);
      return { value: first === "{" ? this.mapping(depth) : this.list(depth), offset };
    }
    if (!this.skip(LITERAL)) throw this.expected("a value");
    const literal = this.text.slice(offset, this.at);
    return { value: literal === "null" ? null : literal, offset };
  }

  private mapping(depth: number): Map<string, Node> {
    const entries = new Map<string, Node>();
    this.eachUntil("}", () => {
      if (this.peek() !== '"') throw this.expected("a key in double quotes");
      const keyOffset = this.at;
      const key = this.string();
      if (!this.take(":")) throw this.expected("a colon");
      this.document.put(entries, key, keyOffset, this.node(depth + 1));
    });
    return entries;
  }

  private list(depth: number): Node[] {
    const items: Node[] = [];
    this.eachUntil("]", () => items.push(this.node(depth + 1)));
    return items;
  }

  private eachUntil(close: string, readItem: () => void): void {
    this.at++;
    while (!this.take(close)) {
      readItem();
      if (!this.take(",") && this.peek() !== close) throw this.expected(`a comma or ${close}`);
    }
  }

  private string(): string {
    const start = this.at;
    STRING_STOP.lastIndex = start + 1;
    let stop = STRING_STOP.exec(this.text);
    while (stop?.[0].length === 2) stop = STRING_STOP.exec(this.text);
    this.at = stop?.index ?? this.text.length;
    if (stop?.[0] !== '"') throw this.expected("a closing quote");
    try {
      return JSON.parse(this.text.slice(start, ++this.at));
    } catch {
      throw badInput("syntax", "this text holds a character that JSON needs escaped", {
        ...this.document.locate(start),
        hint: "Write a backslash as \\\\ and a tab as \\t.",
      });
    }
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  private peek(): string | undefined {
    while (this.skip(BLANK_OR_COMMENT));
    return this.text[this.at];
  }

  private take(character: string): boolean {
    if (this.peek() !== character) return false;
    this.at++;
    return true;
  }

  private expected(what: string): Error {
    const position = this.document.locate(this.at);
    if (this.at < this.text.length) {
      return badInput("syntax", `expected ${what}, found ${quote(this.text[this.at])}`, position);
    }
    return badInput("cut-off", `the file ends where ${what} should follow`, {
      ...position,
      hint: "It was cut off, or a bracket is not closed.",
    });
  }
}
