import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { SINGULAR } from "../src/model/references.js";
import { ROOT } from "./support/cli.js";

/** A code is the first argument of one of these, or the value of a field or constant named `code`. */
const REPORTERS = "badInput|unmet|fault|error|warn|complain|complainAs|refuse|failure|fileError";
const WRITTEN = new RegExp(`(?:(?<!\\w)(?:${REPORTERS})\\(\\s*|\\bcode(?::| =) )([^,;\\n]*)`, "g");

const source = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => readFileSync(join(ROOT, "src", file), "utf8"))
  .join("\n");
const expressions = [...source.matchAll(WRITTEN)].map(([, text]) => text);
const used = new Set([
  ...expressions.flatMap((text) => [...text.matchAll(/(?:^|[?:|] )"([a-z-]+)"/g)].map(([, code]) => code)),
  ...Object.values(SINGULAR).map((noun) => `unknown-${noun}`),
]);

const firstCells = readFileSync(join(ROOT, "docs/errors.md"), "utf8").match(/^\| `[^|]*/gm) ?? [];
const listed = new Set(firstCells.flatMap((cell) => cell.match(/[a-z-]+/g) ?? []));

it("docs/errors.md lists every code in the source, and no other", () => {
  expect([...listed].sort()).toEqual([...used].sort());
});
