import { writeFileSync } from "node:fs";
import { setJsonSchema } from "../src/read/set/json-schema.js";

writeFileSync(
  new URL("../recipes/recipe-set.schema.json", import.meta.url),
  `${JSON.stringify(setJsonSchema(), null, 2)}\n`,
);
