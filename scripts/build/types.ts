import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The library's type declarations, in dist/types. */
export function writeDeclarations(): void {
  const manifest = createRequire(import.meta.url).resolve("typescript/package.json");
  const tsc = join(dirname(manifest), JSON.parse(readFileSync(manifest, "utf8")).bin.tsc);
  execFileSync(process.execPath, [tsc, "-p", "scripts/build/tsconfig.library.json"], { stdio: ["ignore", 2, 2] });
}
