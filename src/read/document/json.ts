import { printParseErrorCode, visit } from "jsonc-parser";
import { badInput } from "../../model/errors.js";
import { LIMITS, refuseLarger, refuseMore } from "../limits.js";
import { quote } from "../text.js";
import { Document, type Node } from "./tree.js";

const ESCAPE = "write a backslash as \\\\ and a tab as \\t";
const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "a key in double quotes",
  ValueExpected: "a value",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a comma or }",
  CloseBracketExpected: "a comma or ]",
  EndOfFileExpected: "the end of the file",
  UnexpectedEndOfString: "a closing quote",
  UnexpectedEndOfComment: "the end of the comment",
  InvalidEscapeCharacter: `valid text (${ESCAPE})`,
  InvalidCharacter: `valid text (${ESCAPE})`,
};
/** A string, or else a space that JSON does not know, such as text copied from a page is indented with. */
const STRING_OR_ODD_SPACE = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|[^\S\n\t ]/g;

/** Parses JSON, with the comments and trailing commas that editors allow. */
export function parseJson(text: string, file: string): Document {
  refuseLarger(text.length, LIMITS.jsonBytes, "a JSON file that is not a dump", file);
  const document = new Document(text, file);
  const open: Node["value"][] = [];
  let [key, keyOffset, values] = ["", 0, 0];
  const add = (value: Node["value"], offset: number): void => {
    refuseMore(++values, LIMITS.jsonValues, "values in a JSON file that is not a dump", file);
    const parent = open.at(-1);
    if (parent instanceof Map) document.put(parent, key, keyOffset, { value, offset });
    else if (Array.isArray(parent)) parent.push({ value, offset });
    else document.root = { value, offset };
  };
  const begin = (value: Node["value"], offset: number): void => {
    add(value, offset);
    document.refuseDeeper(open.push(value), offset);
  };
  visit(
    text.replace(STRING_OR_ODD_SPACE, (_, string) => string ?? " "),
    {
      onObjectBegin: (offset) => begin(new Map(), offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(name, offset) {
        [key, keyOffset] = [name, offset];
      },
      onLiteralValue: (value, offset, length) =>
        add(value === null || typeof value === "string" ? value : text.slice(offset, offset + length), offset),
      onError(code, offset, length) {
        const expected = EXPECTED[printParseErrorCode(code)] ?? "JSON";
        const position = document.locate(offset);
        const found = text.slice(offset, offset + length);
        const isCutOff = offset + length >= text.length && !/^[}\]]/.test(found);
        if (!isCutOff) throw badInput("syntax", `expected ${expected}, found ${quote(found)}`, position);
        const hint = "It was cut off, or a bracket is not closed.";
        throw badInput("cut-off", `the file ends where ${expected} should follow`, { ...position, hint });
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return document;
}
