import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { type BuildOptions, build, type Metafile } from "esbuild";
import { SEED_SLOT, TEMPLATE_FILE } from "../../src/read/report-data.js";
import type { Built } from "../../src/web/page/built.js";
import { EMBED_LUA } from "./embed.js";

const SITE = "dist/web";
const ONE_FILE = "randomizer.html";

const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  platform: "browser",
  target: "es2023",
  outdir: SITE,
  // A host may then cache them for good, and never mix two releases.
  entryNames: "[name]-[hash]",
  loader: { ".svg": "dataurl" },
  banner: { js: "/* The licences of the libraries in here are in the randomizer's THIRD-PARTY-NOTICES.txt. */" },
  legalComments: "none",
  metafile: true,
  plugins: [EMBED_LUA],
  logLevel: "warning",
} satisfies BuildOptions;

const NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:";

const SEED_ELEMENT = `<script type="text/plain" id="seed">${SEED_SLOT}</script>`;

interface Bundle {
  /** Within the site. */
  file: string;
  text: string;
  metafile: Metafile;
}

/** The static site, and within it the report's template and the site as one file. The built-in sets must be written first. */
export async function bundleForBrowsers(): Promise<Metafile[]> {
  const sets: Built["sets"] = JSON.parse(readFileSync("dist/sets/index.json", "utf8"));
  const knowing = (built: Built): BuildOptions => ({ define: { BUILT: JSON.stringify(built) } });
  const [style, questions, report, generator, wholeGenerator] = await Promise.all([
    bundle("style", "src/web/styles/index.css"),
    bundle("questions", "src/web/background/worker.ts"),
    bundle("report", "src/web/report.tsx", { write: false }),
    bundle("generator", "src/web/generator/worker.ts", { format: "esm", splitting: true, ...knowing({ sets }) }),
    bundle("generator", "src/web/generator/worker.ts", { write: false, ...knowing({ sets }) }),
  ]);
  const files = { generator: generator.file, questions: questions.file, oneFile: ONE_FILE };
  const site = await bundle("site", "src/web/site.tsx", knowing({ sets, files }));
  cpSync("dist/sets", `${SITE}/sets`, { recursive: true });
  writeFileSync(`${SITE}/index.html`, sitePage(style, site));
  writeFileSync(`${SITE}/${TEMPLATE_FILE}`, closedPage(style, report, { questions: questions.text }, [SEED_ELEMENT]));
  const workerTexts = { questions: questions.text, generator: withSiteFiles(wholeGenerator) };
  writeFileSync(`${SITE}/${ONE_FILE}`, closedPage(style, site, workerTexts));
  return [questions, report, generator, site].map(({ metafile }) => metafile);
}

async function bundle(name: string, entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const { metafile, outputFiles } = await build({
    ...FOR_BROWSERS,
    entryPoints: { [name]: entry },
    ...options,
    metafile: true,
  });
  const [[path]] = Object.entries(metafile.outputs).filter(([, { entryPoint }]) => entryPoint === entry);
  return { file: basename(path), text: outputFiles?.[0].text ?? readFileSync(path, "utf8"), metafile };
}

function sitePage(style: Bundle, script: Bundle): string {
  return page(
    `${NOTHING_ELSE}; script-src 'self'; style-src 'self'; connect-src 'self'`,
    `<link rel="stylesheet" href="${style.file}">`,
    [`<script src="${script.file}"></script>`],
  );
}

/** The worker's code, after all that it would otherwise fetch. */
function withSiteFiles(worker: Bundle): string {
  const paths = [TEMPLATE_FILE, ...readdirSync(`${SITE}/sets`).map((name) => `sets/${name}`)];
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(`${SITE}/${path}`, "utf8")]));
  return `self.SITE_FILES = ${JSON.stringify(files).replaceAll("<", "\\u003c")};\n${worker.text}`;
}

/** The one file travels alone, so it holds the licences that the site has beside it. */
export function addNoticesToOneFile(notices: string): void {
  const path = `${SITE}/${ONE_FILE}`;
  const element = `<script type="text/plain" id="third-party-notices">\n${notices.replaceAll("<", "&lt;")}\n</script>\n`;
  writeFileSync(
    path,
    readFileSync(path, "utf8").replace("</head>", (end) => element + end),
  );
}

/** A page that holds all it needs. Only its one script and style may run, by their hashes, and nothing may be fetched. */
function closedPage(style: Bundle, script: Bundle, workers: Record<string, string>, data: string[] = []): string {
  const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const code = inline(script.text);
  return page(
    `${NOTHING_ELSE}; script-src ${hash(code)}; style-src ${hash(style.text)}; worker-src blob:`,
    `<style>${style.text}</style>`,
    [
      ...Object.entries(workers).map(([id, text]) => `<script type="text/plain" id="${id}">${inline(text)}</script>`),
      ...data,
      `<script>${code}</script>`,
    ],
  );
}

/** Esbuild escapes a closing tag in a string, but not the opening of a comment, which also derails an HTML parser. */
function inline(code: string): string {
  return code.replaceAll("<!--", "\\x3c!--");
}

function page(policy: string, style: string, scripts: string[]): string {
  const icon = encodeURIComponent(readFileSync("src/web/ui/logo.svg", "utf8").trim());
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="description" content="Factorio mods with random recipes that can be finished and cost what the originals did.">
<title>Recipe Randomizer</title>
<link rel="icon" href="data:image/svg+xml,${icon}">
${style}
</head>
<body>
<div id="app"><p class="opening">Opening…<noscript> This needs JavaScript.</noscript></p></div>
${scripts.join("\n")}
</body>
</html>
`;
}
