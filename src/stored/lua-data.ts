import luaparse, { type Expression } from "luaparse";
import * as z from "zod";
import type { ModZip } from "./zip.js";

/** A file of a mod that returns plain data, as `luaModule` writes it. Any other Lua is refused, and nothing is run. */
export function readLuaData<T>(zip: ModZip, path: string, schema: z.ZodType<T>): T {
  return zip.read(path, (text) => {
    const [first] = luaparse.parse(text, { luaVersion: "5.2", comments: false }).body;
    if (first.type !== "ReturnStatement") throw new SyntaxError("it does more than return data");
    return schema.parse(dataOf(first.arguments[0]));
  });
}

function dataOf(node: Expression): unknown {
  if (node.type === "NumericLiteral") return node.value;
  if (node.type === "UnaryExpression" && node.operator === "-") return -z.number().parse(dataOf(node.argument));
  // The library would give bytes. Our files escape only ASCII, and always in three digits.
  if (node.type === "StringLiteral")
    return node.raw.slice(1, -1).replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(+code));
  if (node.type !== "TableConstructorExpression") throw new SyntaxError("it is no plain data");
  const named = node.fields.filter((field) => field.type !== "TableValue");
  if (named.length === 0) return node.fields.map(({ value }) => dataOf(value));
  return new Map(
    named.map((field) => [field.type === "TableKey" ? dataOf(field.key) : field.key.name, dataOf(field.value)]),
  );
}

/** Checks a Lua table with named fields. */
export function luaFields<S extends z.ZodRawShape>(shape: S): z.ZodType<z.output<z.ZodObject<S>>> {
  return z.preprocess((data) => (data instanceof Map ? Object.fromEntries(data) : data), z.object(shape));
}
