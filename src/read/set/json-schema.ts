import * as z from "zod";
import { NUMBER_PATTERN } from "../../model/scalars.js";
import { setSchema } from "./schema.js";

type JsonSchema = z.core.JSONSchema.BaseSchema;

type Definitions = Record<string, unknown>;

/** The validator as a JSON Schema for editors. It knows shapes only; names are for `randomize check`. */
export function setJsonSchema(): JsonSchema {
  const definitions: Definitions = {};
  const strict = JSON.stringify({ title: "Recipe set", ...convert(setSchema, definitions), definitions });
  const schema = JSON.parse(strict, (_, value) => (typeof value?.type === "string" ? loosen(value) : value));
  schema.definitions.numberAsText = { type: "string", pattern: NUMBER_PATTERN };
  schema.definitions.flagAsText = { enum: ["true", "false", "yes", "no", "on", "off"] };
  return { $schema: "http://json-schema.org/draft-07/schema#", ...schema };
}

/** The library has no JSON form for a Map, so each one's values are converted on their own. */
function convert(schema: z.core.$ZodType, shared: Definitions): JsonSchema {
  const {
    $schema: _,
    definitions,
    ...converted
  } = z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema }) => {
      const { def } = zodSchema._zod;
      if (def.type !== "map") return;
      Object.assign(jsonSchema, { type: "object", additionalProperties: convert(def.valueType, shared) });
    },
  });
  Object.assign(shared, definitions);
  return converted;
}

/** An editor's parser types every scalar, where ours reads text: `007` may be a name and `"1/3"` a number. */
function loosen({ description, ...strict }: JsonSchema): unknown {
  const orText = (definition: string): unknown => ({
    description,
    anyOf: [strict, { $ref: `#/definitions/${definition}` }],
  });
  if (strict.type === "number" || strict.type === "integer") return orText("numberAsText");
  if (strict.type === "boolean") return orText("flagAsText");
  if (strict.type !== "string") return { description, ...strict, type: [strict.type, "null"] };
  if (!strict.enum) return { description, ...strict, type: ["string", "number", "boolean"] };
  return { description, enum: [...strict.enum, ...strict.enum.map(Number).filter(Number.isFinite)] };
}
