import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { currentReference, objection, REFERENCE_FILE } from "./reference.js";

const { restate } = parseArgs({ options: { restate: { type: "boolean" } } }).values;
const current = await currentReference();
const refusal = restate ? undefined : objection(JSON.parse(readFileSync(REFERENCE_FILE, "utf8")), current);
if (refusal) {
  console.error(refusal);
  process.exitCode = 1;
} else {
  writeFileSync(REFERENCE_FILE, `${JSON.stringify(current, null, 2)}\n`);
  console.log(`Recorded seed 42 of generator ${current.generator}.`);
}
