import { Document, isCollection, isMap, isPair, type Scalar, visit } from "yaml";
import type { Game } from "../../model/game.js";
import { type Mapping, type Outline, outlineOf } from "./outline.js";

const LINE_WIDTH = 120;
const LARGEST_DIVISOR = 1000;

/** A game as a recipe set that reads back as the same game. */
export function writeSet(game: Game, syntax: "yaml" | "json" = "yaml"): string {
  const outline = outlineOf(game);
  return syntax === "json" ? `${jsonOf(outline, 0)}\n` : yamlOf(outline);
}

/** One thing to a line. `JSON.stringify` would move names such as 42 to the front. */
function jsonOf(value: Outline, depth: number): string {
  if (Array.isArray(value)) return `[${value.map((item) => jsonOf(item, 2)).join(", ")}]`;
  if (!(value instanceof Map)) return JSON.stringify(value);
  const entries = [...value].map(([key, inner]) => `${JSON.stringify(key)}: ${jsonOf(inner, depth + 1)}`);
  if (depth >= 2) return `{${entries.join(", ")}}`;
  const indent = "  ".repeat(depth);
  return `{\n${entries.map((entry) => `${indent}  ${entry}`).join(",\n")}\n${indent}}`;
}

function yamlOf(outline: Mapping): string {
  // Quoting what YAML 1.1 would misread, such as `no`, keeps the file right for other tools too.
  const document = new Document(outline, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(document, {
    Pair: (_, { key, value }, path) => {
      if (path.length === 2 && isMap(value)) (key as Scalar).spaceBefore = true;
    },
    Collection: (_, collection, path) => {
      const pairs = path.filter(isPair);
      const isThing = pairs.length === 2 && String(pairs[0].key) !== "goods";
      const inBlocks = isMap(collection) && (pairs.length < 2 || isThing);
      const lead = 2 * pairs.length + String(pairs.at(-1)?.key).length;
      collection.flow = collection.items.length === 0 || (!inBlocks && lead + widthOf(collection) <= LINE_WIDTH);
    },
    Scalar: (_, scalar) => {
      if (typeof scalar.value === "number") scalar.value = fractionOf(scalar.value) ?? scalar.value;
      if (scalar.value === "<<") scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: false, flowCollectionPadding: false });
}

/** On one line, with the separator before it. */
function widthOf(node: unknown): number {
  if (isPair(node)) return widthOf(node.key) + widthOf(node.value);
  if (!isCollection(node)) return String(node).length + 2;
  return node.items.reduce<number>((width, item) => width + widthOf(item), 2);
}

/** `1/3` for a long decimal, where that reads back as exactly the same number. */
function fractionOf(value: number): string | undefined {
  if (Number.isInteger(value) || String(value).length < 12) return undefined;
  for (let divisor = 3; divisor <= LARGEST_DIVISOR; divisor++) {
    const dividend = Math.round(value * divisor);
    if (dividend / divisor === value) return `${dividend}/${divisor}`;
  }
  return undefined;
}
