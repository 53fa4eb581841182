import * as z from "zod";
import { parseFlag, parseNumber } from "../../model/scalars.js";
import { LIMITS } from "../limits.js";

// The building blocks of the schema. They take a document's data, where every scalar is text and every mapping a Map.
// Each error text completes "… must be …".

const SMALLEST = 1e-15;

function fromText<T extends z.ZodType>(parse: (text: string) => unknown, schema: T): z.ZodType<z.output<T>> {
  return z.preprocess((data) => (typeof data === "string" ? (parse(data) ?? data) : data), schema);
}

function number(error: string, bound: (schema: z.ZodNumber) => z.ZodNumber): z.ZodType<number> {
  return fromText(parseNumber, bound(z.number({ error })));
}

function bounded(schema: z.ZodNumber): z.ZodNumber {
  return schema.max(LIMITS.number, { error: "at most 1e15" });
}

export const positive = shared(
  "positive",
  number("a number above 0", (schema) => bounded(schema.min(SMALLEST))),
);
export const zeroOrMore = number("a number, 0 or more", (schema) => bounded(schema.min(0)));
export const anyNumber = number("a number", (schema) => schema);
export const count = number("a whole number, 0 or more", (schema) => schema.int().min(0));
export const countFromOne = number("a whole number, 1 or more", (schema) => schema.int().min(1));
export const boxCount = number("a count up to 255, or a list of fluids", (schema) => schema.int().min(0).max(255));
export const chance = number("above 0 and at most 1, such as 0.07 or 7%", (schema) => schema.positive().max(1));
export const flag = shared("flag", fromText(parseFlag, z.boolean({ error: "true or false" })));
export const text = z.string({ error: "text" });

export const name = z
  .string({ error: "a name" })
  .min(1)
  .max(LIMITS.nameLength, { error: `a name of at most ${LIMITS.nameLength} characters` })
  .refine((value) => !/\p{Cc}/u.test(value), { error: "a name on one line, with no control characters" });

export function oneOf<const T extends string>(...words: [T, ...T[]]): z.ZodType<T> {
  return fromText((word) => word.toLowerCase(), z.enum(words, { error: words.join(" or ") }));
}

export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.array(item, { error: "a list" });
}

/** A list, where one item alone needs no brackets. */
export function oneOrMore<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.union([item.transform((value) => [value]), listOf(item)]);
}

/** The JSON Schema spells it out once, under this id, and refers to it elsewhere. */
export function shared<T>(id: string, schema: z.ZodType<T>): z.ZodType<T> {
  // A wrapper takes each use's description, which would otherwise make a copy.
  const defined = schema.meta({ id });
  return z.lazy(() => defined);
}

export const names = shared(
  "names",
  oneOrMore(name).transform((list) => [...new Set(list)]),
);

/** A mapping from the user's own names, in the order of the file. */
export function byName<T>(value: z.ZodType<T>): z.ZodType<Map<string, T>> {
  return z.map(name, value, { error: "a mapping of names, such as { wood: 2 }" });
}

/** A mapping with these keys, for what the randomizer wrote itself. Any other key is passed over. */
export function mapping<S extends z.ZodRawShape>(shape: S): z.ZodType<z.output<z.ZodObject<S>>> {
  const toObject = (data: unknown): unknown => (data instanceof Map ? Object.fromEntries(data) : data);
  return z.preprocess(toObject, z.object(shape, { error: "a mapping" }));
}

export type FieldSchemas = Record<string, z.ZodType>;
export type StatedFields<S extends FieldSchemas> = { [Key in keyof S]?: z.output<S[Key]> };

/** A mapping with these keys, all optional. A key left empty is as if not written. */
export function fields<S extends FieldSchemas>(shape: S): z.ZodType<StatedFields<S>> {
  const keys = Object.keys(shape);
  const error = (issue: { code: string }): string =>
    issue.code === "unrecognized_keys" ? keys.join(" ") : `a mapping with keys such as ${keys.slice(0, 3).join(", ")}`;
  const toObject = (data: unknown): unknown => {
    if (!(data instanceof Map)) return data ?? {};
    // The prefix keeps a key such as __proto__ from being taken for anything but unknown.
    const written = [...data].filter(([key, value]) => value !== null || !Object.hasOwn(shape, key));
    return Object.fromEntries(written.map(([key, value]) => [Object.hasOwn(shape, key) ? key : `?${key}`, value]));
  };
  return z.preprocess(toObject, z.strictObject(shape, { error }).partial()) as z.ZodType<StatedFields<S>>;
}
