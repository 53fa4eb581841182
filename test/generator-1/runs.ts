import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/cli.js";

export const FIXTURES = join(ROOT, "test/generator-1/fixtures");

export interface Run {
  seed: string;
  set: string;
  flags: string[];
  code: string;
  hash: string;
  zip?: string;
  sha256?: string;
}

/** What the released build, commit 5dde50a, wrote. Never record these again. */
export const RUNS: Run[] = JSON.parse(readFileSync(join(FIXTURES, "runs.json"), "utf8"));

export const isFile = ({ set }: Run) => /\.(yaml|json)$/.test(set);

export const digest = (bytes: Uint8Array | string) =>
  createHash("sha256")
    .update(typeof bytes === "string" ? Buffer.from(bytes, "latin1") : bytes)
    .digest("hex");
