import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { readFile, writeFiles, writeInto } from "../../src/node/files.js";
import { ROOT, scratch } from "../support/cli.js";

vi.mock("node:fs", { spy: true });

const contents = (folder: string) =>
  Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]));
const group = ["a", "b", "c"].map((fileName) => ({ fileName, bytes: "new" }));

describe("writing a group", () => {
  it("makes folders, replaces files and leaves nothing else", async () => {
    const folder = join(scratch(), "deep", "er");
    await writeInto(folder, [{ fileName: "a", bytes: "old" }]);
    expect(await writeInto(folder, group)).toEqual(["a", "b", "c"].map((name) => join(folder, name)));
    expect(contents(folder)).toEqual({ a: "new", b: "new", c: "new" });
  });

  it("takes back the folders that it made when a later file fails", async () => {
    const folder = scratch({ file: "old" });
    const files = ["new/a", "file/b"].map((path) => ({ path: join(folder, path), bytes: "new" }));
    await expect(writeFiles(files)).rejects.toThrow(/b: error unwritable-file: .*not a folder/);
    expect(contents(folder)).toEqual({ file: "old" });
  });

  it("restores what it had replaced when the last file is locked", async () => {
    const folder = scratch({ a: "old", c: "old" });
    const { renameSync } = await vi.importActual<typeof fs>("node:fs");
    vi.mocked(fs.renameSync)
      .mockImplementationOnce(renameSync)
      .mockImplementationOnce(renameSync)
      .mockImplementationOnce(() => {
        throw Object.assign(new Error("busy"), { code: "EBUSY" });
      });
    await expect(writeInto(folder, group)).rejects.toThrow(/another program has it open/);
    expect(contents(folder)).toEqual({ a: "old", c: "old" });
  });

  it("refuses to replace a folder", async () => {
    const folder = scratch();
    fs.mkdirSync(join(folder, "b"));
    await expect(writeInto(folder, group)).rejects.toThrow(/it is a folder/);
    expect(fs.readdirSync(folder)).toEqual(["b"]);
  });

  it.skipIf(process.platform === "win32")("writes through a link", async () => {
    const folder = scratch({ real: "old" });
    fs.symlinkSync("real", join(folder, "a"));
    await writeInto(folder, group.slice(0, 1));
    expect(fs.lstatSync(join(folder, "a")).isSymbolicLink()).toBe(true);
    expect(contents(folder).real).toBe("new");
  });

  it.skipIf(process.platform === "win32")("finishes the group before it obeys Ctrl-C", () => {
    const folder = scratch();
    const script = `
      import { writeFiles } from "./src/node/files.ts";
      const [a, b] = ["a", "b"].map((name) => process.argv[1] + "/" + name);
      await writeFiles([{ path: a, bytes: "new" }, { path: b, get bytes() { process.kill(process.pid, "SIGINT"); return "new"; } }]);
      console.log("went on");`;
    const args = ["--import", "tsx", "--input-type=module", "-e", script, folder];
    const { signal, stdout } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
    expect({ signal, stdout }).toEqual({ signal: "SIGINT", stdout: "" });
    expect(contents(folder)).toEqual({ a: "new", b: "new" });
  });
});

describe("reading", () => {
  it("reads up to the limit and refuses more", () => {
    const file = join(scratch({ a: "12345" }), "a");
    expect(Buffer.from(readFile(file, 5)).toString()).toBe("12345");
    expect(() => readFile(file, 4)).toThrow(/too-large/);
  });

  it("names the file and the cause", () => {
    const folder = scratch();
    expect(() => readFile(join(folder, "gone"), 9)).toThrow(/gone: error unreadable-file: .*no such file/);
    expect(() => readFile(folder, 2 ** 20)).toThrow(/it is a folder/);
  });
});
