import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { ROOT, written } from "../support/cli.js";

const page = readFileSync(join(ROOT, "docs/library.md"), "utf8");
const block = (language: string) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(page)?.[1] ?? "";

const documented = [...page.matchAll(/^\| `(?:await )?(\w+)\(/gm)].map(([, name]) => name);
const EXPORTS = ["RandomizerError", ...documented].sort().join(" ");

const project = mkdtempSync(join(tmpdir(), "randomize-user-"));
const npm = (line: string, cwd = project) => execSync(`npm --offline --silent ${line}`, { cwd, encoding: "utf8" });
const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });

beforeAll(() => {
  const tarball = npm(`pack --ignore-scripts --pack-destination "${project}"`, ROOT).trim();
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", private: true }));
  npm(`install --ignore-scripts --install-links=false --no-audit --no-fund ./${tarball}`);
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

it("installs no other package, since the bundles hold all that it uses", () => {
  const names = readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."));
  expect(names).toEqual(["factorio-recipe-randomizer"]);
});

it("the installed command writes what the checkout's does", async () => {
  npm("exec --no -- randomize --seed 42");
  const { bytes } = await written(["--seed", "42"]);
  expect(readdirSync(join(project, "mods-out"))).toEqual(Object.keys(bytes));
  for (const name in bytes) expect(readFileSync(join(project, "mods-out", name), "latin1")).toBe(bytes[name]);
});

it("the installed command serves the web page", async () => {
  const bin = join(project, "node_modules/factorio-recipe-randomizer/dist/node/randomize.js");
  const child = spawn(process.execPath, [bin, "web", "--port", "0", "--json"], { cwd: project });
  onTestFinished(() => void child.kill());
  const { url } = JSON.parse(String(await once(child.stdout, "data")));
  for (const file of readdirSync(join(ROOT, "dist/web")).filter((name) => name !== "sets")) {
    expect(await (await fetch(url + file)).text(), file).toBe(readFileSync(join(ROOT, "dist/web", file), "utf8"));
  }
});

it("the example in docs/library.md prints what the page says, and writes the command line's zip", async () => {
  writeFileSync(join(project, "example.js"), block("js"));
  expect(node("example.js")).toBe(block("text"));
  const [zip] = readdirSync(project).filter((name) => name.endsWith(".zip"));
  const { bytes } = await written(["--seed", "42", "--preset", "gentle", "--keep", "*transport-belt"]);
  expect(readFileSync(join(project, zip), "latin1")).toBe(bytes[zip]);
});

it("the example passes a strict type check, and misuse does not", () => {
  const misuse = '// @ts-expect-error\nrandomize(set, { preset: "none" });\n// @ts-expect-error\nset.recipes;\n';
  writeFileSync(join(project, "example.ts"), block("js") + misuse);
  const typeRoots = [join(ROOT, "node_modules/@types")];
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", types: ["node"], typeRoots };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["example.ts"] }));
  expect(npm(`exec --no -- tsc -p "${project}"`, ROOT)).toBe("");
});

it("exports what docs/library.md lists, and no more", () => {
  const script = 'console.log(Object.keys(await import("factorio-recipe-randomizer")).join(" "))';
  expect(node("--input-type=module", "-e", script)).toBe(`${EXPORTS}\n`);
});

it("builds for a browser, where it gives the same zip with nothing of Node's", async () => {
  const program = `
    import * as library from "factorio-recipe-randomizer";
    globalThis.done = library.loadSet("base-2.0").then(async (set) => {
      const [zip, ...others] = await library.randomize(set, { seed: 42, preset: "science" }).files();
      return { names: Object.keys(library).sort().join(" "), zip: { ...zip, bytes: [...zip.bytes] }, count: others.length + 1 };
    });`;
  const stdin = { contents: program, resolveDir: project };
  const { outputFiles } = await build({ stdin, bundle: true, platform: "browser", write: false, logLevel: "error" });
  const withoutNode = "const { stdout } = process; delete globalThis.process; delete globalThis.Buffer;";
  const report = "done.then((found) => stdout.write(JSON.stringify(found)));";
  writeFileSync(join(project, "page.js"), [withoutNode, outputFiles[0].text, report].join("\n"));
  const { names, zip, count } = JSON.parse(node("page.js"));
  const { bytes } = await written(["--seed", "42", "--preset", "science"]);
  expect([names, count]).toEqual([EXPORTS, Object.keys(bytes).length]);
  expect(Buffer.from(zip.bytes).toString("latin1") === bytes[zip.fileName]).toBe(true);
});
