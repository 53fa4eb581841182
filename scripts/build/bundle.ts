import { chmodSync } from "node:fs";
import { build, type Metafile } from "esbuild";

/** Bundled CommonJS libraries call `require`, which an ES module lacks. */
const REQUIRE =
  'import { createRequire as __createRequire } from "node:module";const require = __createRequire(import.meta.url);';

export const NODE_BUNDLE = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  banner: { js: REQUIRE },
  legalComments: "none",
  minifyWhitespace: true,
  logLevel: "warning",
} as const;

/** The command and the library. Each dynamic import is a chunk of its own, so a run loads only what it uses. */
export async function bundleForNode(): Promise<Metafile> {
  const { metafile } = await build({
    ...NODE_BUNDLE,
    entryPoints: { randomize: "src/cli/main.ts", index: "src/index.ts" },
    outdir: "dist/node",
    metafile: true,
  });
  chmodSync("dist/node/randomize.js", 0o755);
  return metafile;
}
