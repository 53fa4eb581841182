import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The bundles hold other people's code, whose licences ask to travel with it. */
export function writeNotices(bundles: Metafile[]): void {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
  const notices = [...folders].sort().map(noticeOf);
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices.join(`\n\n${"-".repeat(80)}\n\n`));
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const files = readdirSync(folder);
  const texts = files.filter((file) => /^(licen[cs]e|notice)/i.test(file)).map(read);
  // Some packages state their licence only at the end of the README.
  const readme = texts.length === 0 ? files.find((file) => /^readme/i.test(file)) : undefined;
  const closing = readme ? (/^#*\s*licen[cs]e.*/ims.exec(read(readme)) ?? []) : [];
  return [`${name} ${version} (${license})`, ...texts, ...closing].join("\n\n");
}
