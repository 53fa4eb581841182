import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bundleForNode } from "./bundle.js";
import { writeNotices } from "./notices.js";
import { writeBuiltInSets } from "./sets.js";
import { isCurrent, sourceDigest, stamp } from "./stamp.js";
import { writeDeclarations } from "./types.js";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

const digest = sourceDigest();
if (!isCurrent(digest)) {
  rmSync("dist", { recursive: true, force: true });
  const bundles = [await bundleForNode()];
  writeNotices(bundles);
  await writeBuiltInSets();
  writeDeclarations();
  stamp(digest);
}
