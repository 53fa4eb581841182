import type * as z from "zod";
import { badInput, RandomizerError } from "../../model/errors.js";
import { numberHint, parseNumber } from "../../model/scalars.js";
import { didYouMean } from "../../model/suggest.js";
import type { Document, Node, Path } from "../document/tree.js";
import { LIMITS } from "../limits.js";
import { quote } from "../text.js";
import { type SetSpec, setSchema } from "./schema.js";
import { SET_FORMAT } from "./things.js";
import { name } from "./values.js";

type Issue = z.core.$ZodIssue;

const MENDING_ROUNDS = 8;

/** Keys that people bring from Factorio's Lua and from other tools. */
const SYNONYMS = new Map(
  Object.entries({
    ingredients: ["inputs", "input"],
    results: ["outputs", "output", "products"],
    time: ["energy_required", "duration", "seconds"],
    prerequisites: ["requires", "prereqs"],
    categories: ["category", "crafting_categories"],
    chance: ["probability"],
    open: ["enabled"],
    unlocks: ["effects", "recipes"],
    cost: ["count"],
    formula: ["count_formula"],
    price: ["cost"],
    goods: ["items", "fluids"],
    technologies: ["techs", "research"],
  }),
);

/**
 * Adds every fault of shape to the document's problems. Each is then mended or cut out of the document, so that a
 * set always comes back and its names can be checked at the same time.
 */
export function validateSet(document: Document): SetSpec {
  refuseOtherFiles(document);
  const reported = new Set<Node>();
  for (let round = 0; round < MENDING_ROUNDS; round++) {
    const parsed = setSchema.safeParse(document.data());
    if (parsed.success) return parsed.data;
    const mends = parsed.error.issues.flatMap(withinUnions).map((issue) => {
      if (issue.code === "unrecognized_keys") return unknownKeys(document, issue);
      return badValue(document, issue, reported);
    });
    for (const mend of mends) mend();
  }
  throw new RandomizerError("input", document.problems.all());
}

function refuseOtherFiles(document: Document): void {
  const { value } = document.root;
  const refuse = (code: string, message: string, hint: string, path: Path = []): Error =>
    badInput(code, message, { ...document.valuePosition(path), hint });
  if (value === null || (value instanceof Map && value.size === 0)) {
    const hint = "Save the recipes in it, or give another file. `randomize init` writes a starter.";
    throw refuse("empty-file", "the file holds nothing", hint);
  }
  if (!(value instanceof Map)) {
    const hint = "A recipe set is a mapping with keys such as resources, recipes and technologies.";
    throw refuse("not-a-set", "this is not a recipe set, a sheet of recipes, a dump or a technology table", hint);
  }
  if (value.has("seed") && value.has("recipes")) {
    const hint = "Its zip or its share code opens that seed. `randomize open` also takes the table.";
    throw refuse("not-a-set", "this is the table of a randomized game, not a recipe set", hint);
  }
  if (value.has("recipe") && value.has("item") && !value.has("recipes")) {
    const hint = "Use the file as factorio --dump-data wrote it.";
    throw refuse("bad-dump", "this looks like a dump, but is not plain JSON with typed prototypes", hint);
  }
  const format = value.get("format")?.value;
  if (typeof format === "string" && (parseNumber(format) ?? 0) > SET_FORMAT) {
    const message = `this set has format ${format}, and this release reads format ${SET_FORMAT}`;
    throw refuse("newer-format", message, "Update the randomizer.", ["format"]);
  }
}

/** Of the forms that a value may take, follows the one whose shape it has, or else the first. */
function withinUnions(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const forms = issue.errors.map((form) => form.flatMap(withinUnions));
  const misshapen = ({ code, path }: Issue): boolean =>
    path.length === 0 && (code === "invalid_type" || code === "invalid_value");
  const form = forms.find((issues) => !issues.some(misshapen)) ?? forms[0];
  return form.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }));
}

function unknownKeys(document: Document, { path, keys, message }: z.core.$ZodIssueUnrecognizedKeys): () => void {
  const allowed = message.split(" ");
  const entries = document.nodeAt(path)?.value as Map<string, Node>;
  const meanings = keys.map((marked) => {
    const key = marked.slice(1);
    const meant = allowed.find((known) => SYNONYMS.get(known)?.includes(key) || didYouMean(key, [known]));
    const hint = meant ? `${key}: did you mean ${meant}?` : (slipHint(key) ?? `Keys here: ${allowed.join(", ")}.`);
    document.problems.error("unknown-key", () => ({
      message: `${quote(key)} is not a key of ${describe(path)}`,
      hint,
      ...document.keyPosition([...path, key]),
    }));
    return { key, meant };
  });
  return () => {
    for (const { key, meant } of meanings) {
      const node = entries.get(key);
      entries.delete(key);
      if (node && meant && !entries.has(meant)) entries.set(meant, node);
    }
  };
}

/** Inside braces, `wood:2` is a key with no value. */
function slipHint(key: PropertyKey | undefined): string | undefined {
  return typeof key === "string" && /:\S/.test(key) ? "Put a space after the colon." : undefined;
}

function badValue(document: Document, { path, message }: Issue, reported: Set<Node>): () => void {
  const node = document.nodeAt(path);
  const parent = document.nodeAt(path.slice(0, -1))?.value;
  if (!node) return () => {};
  const key = String(path.at(-1));
  if (parent instanceof Map && !name.safeParse(key).success) return badKey(document, path, parent);
  const wantsNumber = /number|count|at most 1/.test(message);
  const again = reported.has(node);
  reported.add(node);
  if (!again) {
    document.problems.error(wantsNumber ? "bad-number" : "bad-value", () => ({
      message: `${describe(path)} must be ${message}, ${found(node)}`,
      hint: valueHint(node, path, wantsNumber),
      ...document.valuePosition(path),
    }));
  }
  // An entry keeps its name where it can, or whatever refers to it would be reported too.
  const slipped = node.value === null && slipHint(key) !== undefined;
  return () => {
    if (Array.isArray(parent)) {
      if (parent.includes(node)) parent.splice(parent.indexOf(node), 1);
    } else if (again || slipped) (parent as Map<string, Node>).delete(key);
    else node.value = wantsNumber ? "1" : null;
  };
}

function badKey(document: Document, path: Path, entries: Map<string, Node>): () => void {
  const key = String(path.at(-1));
  document.problems.error("bad-value", () => ({
    message: `a name is 1 to ${LIMITS.nameLength} characters on one line, not ${quote(key)}`,
    ...document.keyPosition(path),
  }));
  return () => entries.delete(key);
}

function valueHint({ value }: Node, path: Path, wantsNumber: boolean): string | undefined {
  if (value === null) return slipHint(path.at(-1));
  if (typeof value !== "string") return undefined;
  if (wantsNumber) return parseNumber(value) === undefined ? numberHint(value) : undefined;
  return /:\S/.test(value) ? slipHint(value) : undefined;
}

function found({ value }: Node): string {
  if (value === null) return "but it is empty";
  if (typeof value === "string") return `not ${quote(value)}`;
  return Array.isArray(value) ? "not a list" : "not this mapping";
}

function describe(path: Path): string {
  if (path.length === 0) return "a recipe set";
  const step = (part: PropertyKey): string =>
    /^[\p{L}\p{N}_/-]{1,80}$/u.test(String(part)) ? String(part) : quote(String(part));
  return path.map((part) => (typeof part === "number" ? `#${part + 1}` : step(part))).join(".");
}
