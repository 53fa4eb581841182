import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { serve } from "../../src/cli/serve.js";
import { digest, FIXTURES, isFile, RUNS } from "../generator-1/runs.js";
import { describeInBrowser, download, open } from "../support/browser.js";
import { ROOT } from "../support/cli.js";

describeInBrowser("a released link", () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve(join(ROOT, "dist/web"), 0);
  });
  afterAll(() => void server?.close());

  it.each([RUNS[0], RUNS[5]])("gives the released zip: $set", async (run) => {
    const { page } = await open(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#code=${run.code}`);
    if (isFile(run)) {
      const files = [run.set, "bearings.yaml"].map((file) => join(FIXTURES, file));
      await page.locator("input[type=file]").first().setInputFiles(files);
    }
    const { name, bytes } = await download(page, "Download the mod");
    expect([name, digest(bytes)]).toEqual([run.zip, run.sha256]);
    expect(page.url()).toContain(run.code);
  });
});
