import {
  type Alias,
  Composer,
  CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type ParsedNode,
  Parser,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { badInput, RandomizerError } from "../../model/errors.js";
import { LIMITS, refuseLarger, refuseMore } from "../limits.js";
import { ProblemList } from "../problems.js";
import { quote } from "../text.js";
import { Document, type Node } from "./tree.js";

const USE_JSON = "A larger recipe set can be written in JSON.";
const ALIGN = "Entries of one list or mapping start in the same column.";
const HINTS: Partial<Record<YAMLError["code"], string>> = {
  BAD_INDENT: `${ALIGN} Every [ and { needs closing.`,
  BLOCK_AS_IMPLICIT_KEY: `${ALIGN} Text that holds a colon and a space needs quotes.`,
  MULTILINE_IMPLICIT_KEY: "A key needs a colon and a space after it.",
  BAD_SCALAR_START: "Put the text in quotes.",
  BAD_DQ_ESCAPE: "Inside double quotes, write a backslash as \\\\.",
};

export function parseYaml(text: string, file: string): Document {
  refuseLarger(text.length, LIMITS.textBytes, "a YAML file", file, USE_JSON);
  if (text.length > LIMITS.yamlValues) refuseCrowded(text, file);
  const document = new Document(text, file);
  // The library's own search for duplicate keys takes quadratic time.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, merge: false });
  let found = false;
  for (const { contents, errors, range } of composer.compose(tokensOf(text, document), true, text.length)) {
    if (errors.length > 0) throw syntaxError(errors, text, document);
    if (contents === null || (isScalar(contents) && contents.source === "")) continue;
    if (found) {
      const hint = "Remove the --- line, or split the file in two.";
      throw badInput("syntax", "a second YAML document starts here", { ...document.locate(range[0]), hint });
    }
    document.root = new TreeBuilder(document).node(contents, 1, 0);
    found = true;
  }
  return document;
}

/** Lexing alone is quick and needs no memory. */
function refuseCrowded(text: string, file: string): void {
  let values = 0;
  for (const lexeme of new Lexer().lex(text)) {
    const startsValue = lexeme === CST.SCALAR || /^(["'[{*]|[-?]$)/.test(lexeme);
    if (startsValue) refuseMore(++values, LIMITS.yamlValues, "keys and values in a YAML file", file, USE_JSON);
  }
}

/** Watches the parser's stack, so that deep nesting is refused before anything recurses into it. */
function* tokensOf(text: string, document: Document): Generator<CST.Token> {
  const parser = new Parser();
  let strays = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error" && ++strays > LIMITS.listedErrors) return;
    }
    // The stack also holds the document and the current scalar.
    document.refuseDeeper(parser.stack.length - 2, parser.offset);
  }
  yield* parser.end();
}

/** One to a line, since one slip upsets the parser in several ways. */
function syntaxError(errors: YAMLError[], text: string, document: Document): Error {
  const problems = new ProblemList(document.file);
  const lines = new Set<number>();
  for (const { code, message, pos } of errors) {
    const position = document.locate(pos[0]);
    if (lines.has(position.line)) continue;
    lines.add(position.line);
    problems.error("syntax", () => ({
      message: message.slice(0, 200),
      hint: invisibleCause(text, pos[0]) ?? HINTS[code],
      ...position,
    }));
  }
  return new RandomizerError("input", problems.all());
}

function invisibleCause(text: string, offset: number): string | undefined {
  const line = text.slice(text.lastIndexOf("\n", offset) + 1).split("\n", 1)[0];
  if (line.includes("\u00A0")) return "This line holds a no-break space, as copied text may. Type a plain one.";
  return /^ *\t/.test(line) ? "Indent with spaces, not tabs." : undefined;
}

class TreeBuilder {
  private readonly document: Document;
  private readonly anchors = new Map<string, Node>();
  private copied = 0;

  constructor(document: Document) {
    this.document = document;
  }

  node(source: ParsedNode | null, depth: number, near: number): Node {
    if (source === null) return { value: null, offset: near };
    const offset = source.range?.[0] ?? near;
    if (isAlias(source)) return this.copy(this.anchored(source, offset), depth, offset);
    const node: Node = { value: null, offset };
    if (isSeq(source)) node.value = source.items.map((item) => this.node(item as ParsedNode, depth + 1, offset));
    else if (isMap(source)) node.value = this.mapping(source, depth, offset);
    else if (source.type !== "PLAIN" || source.source !== "") node.value = source.source;
    if (source.anchor) this.anchors.set(source.anchor, node);
    return node;
  }

  private mapping(source: YAMLMap.Parsed, depth: number, offset: number): Map<string, Node> {
    const entries = new Map<string, Node>();
    const merged: Node[] = [];
    for (const pair of rejoinNumbers(source.items)) {
      const key = this.node(pair.key, depth + 1, offset);
      const node = this.node(pair.value, depth + 1, key.offset);
      if (typeof key.value !== "string") throw this.syntax("a key must be a name", key.offset);
      // Elsewhere, in a list or as a key, these words are names.
      if (isPlain(pair.value, /^(~|null|Null|NULL)$/)) node.value = null;
      if (isPlain(pair.key, /^<<$/)) merged.push(node);
      else this.document.put(entries, key.value, key.offset, node);
    }
    for (const { value, offset } of merged.flatMap((node) => (Array.isArray(node.value) ? node.value : [node]))) {
      if (!(value instanceof Map)) throw this.syntax("<< merges only mappings", offset);
      for (const [key, node] of value) if (!entries.has(key)) entries.set(key, node);
    }
    return entries;
  }

  private anchored({ source }: Alias, offset: number): Node {
    const node = this.anchors.get(source);
    if (node) return node;
    const hint = "Text that starts with * needs quotes.";
    throw this.syntax(`no finished anchor named ${quote(source)} comes before this alias`, offset, hint);
  }

  private copy(node: Node, depth: number, aliasOffset: number): Node {
    if (++this.copied > LIMITS.aliasedValues) {
      const message = `aliases may copy at most ${LIMITS.aliasedValues} values`;
      throw badInput("too-many-aliases", message, this.document.locate(aliasOffset));
    }
    this.document.refuseDeeper(depth - 1, aliasOffset);
    const inner = (child: Node): Node => this.copy(child, depth + 1, aliasOffset);
    const { value } = node;
    if (value instanceof Map) return { ...node, value: new Map([...value].map(([key, child]) => [key, inner(child)])) };
    return { ...node, value: Array.isArray(value) ? value.map(inner) : value };
  }

  private syntax(message: string, offset: number, hint?: string): Error {
    return badInput("syntax", message, { ...this.document.locate(offset), hint });
  }
}

function isPlain(source: ParsedNode | null, pattern: RegExp): boolean {
  return isScalar(source) && source.type === "PLAIN" && pattern.test(source.source);
}

type KeyAndValue = YAMLMap.Parsed["items"][number];

/** Inside braces YAML splits `ore: 1,5` into 1 and a key. Put back together, it is refused rather than read as 1. */
function rejoinNumbers(pairs: KeyAndValue[]): KeyAndValue[] {
  const kept: KeyAndValue[] = [];
  for (const pair of pairs) {
    const [before, { key, value }] = [kept.at(-1)?.value ?? null, pair];
    const touching = value === null && isScalar(before) && isScalar(key) && key.range[0] === before.range[1] + 1;
    if (touching && isPlain(before, /^[-+]?\d/) && isPlain(key, /^\d/)) {
      before.source += `,${key.source}`;
      before.range[1] = key.range[1];
    } else kept.push(pair);
  }
  return kept;
}
