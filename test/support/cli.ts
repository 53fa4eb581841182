import { execFile } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/node/randomize.js");

export interface Outcome {
  status: number | string;
  stdout: string;
  stderr: string;
}

/** Runs the built command. */
export function randomize(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const env = { ...process.env, ...options.env };
  return new Promise<Outcome>((done) => {
    execFile(process.execPath, [BIN, ...args], { ...options, env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      done({ status: error ? (error.code ?? String(error.signal)) : 0, stdout, stderr }),
    );
  });
}

/** A folder holding the given files, removed when the test ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "randomize-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
