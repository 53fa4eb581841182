import * as z from "zod";
import { NUMBER_PATTERN } from "../scalars.js";
import { setSchema } from "./schema.js";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** The validator as a JSON Schema for editors. It knows shapes only; names are for `randomize check`. */
export function setJsonSchema(): JsonSchema {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Recipe set",
    definitions: {
      name: { type: ["string", "number", "boolean"] },
      numberAsText: { type: "string", pattern: NUMBER_PATTERN },
      flagAsText: { enum: ["true", "false", "yes", "no", "on", "off"] },
    } as Record<string, unknown>,
    ...convert(setSchema),
  };
}

function convert(schema: z.core.$ZodType): JsonSchema {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema }) => {
      const { def } = zodSchema._zod;
      if (def.type === "map")
        Object.assign(jsonSchema, { type: "object", additionalProperties: convert(def.valueType) });
    },
  });
  return JSON.parse(JSON.stringify(converted), (_key, value) =>
    typeof value?.type === "string" ? loosen(value) : value,
  );
}

/** An editor's parser types every scalar, where ours reads text: `007` may be a name and `"1/3"` a number. */
function loosen({ description, ...strict }: JsonSchema): unknown {
  const orText = (definition: string): unknown => ({
    description,
    // As a list, the type is passed over when an enclosing schema is loosened.
    anyOf: [{ ...strict, type: [strict.type] }, { $ref: `#/definitions/${definition}` }],
  });
  if (strict.type === "number" || strict.type === "integer") return orText("numberAsText");
  if (strict.type === "boolean") return orText("flagAsText");
  if (strict.type !== "string") return { description, ...strict, type: [strict.type, "null"] };
  if (!strict.enum) return { description, allOf: [{ $ref: "#/definitions/name" }] };
  return { description, enum: [...strict.enum, ...strict.enum.map(Number).filter(Number.isFinite)] };
}
