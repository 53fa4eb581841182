import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type IncomingMessage, type RequestOptions, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { serve } from "../../src/cli/commands/web.js";
import { BIN, ROOT, randomize, scratch } from "../support/cli.js";

async function start() {
  const child = spawn(process.execPath, [BIN, "web", "--port", "0", "--json"], { cwd: scratch({ "own.txt": "own" }) });
  onTestFinished(() => void child.kill());
  return new URL(JSON.parse(String(await once(child.stdout, "data"))).url);
}

/** Unlike fetch, it sends a path as it is written. */
async function statusOf(url: URL, options: RequestOptions) {
  const [response]: IncomingMessage[] = await once(request(url, options).end(), "response");
  return response.resume().statusCode;
}

it("serves the site's files and no others", async () => {
  const url = await start();
  const page = await fetch(url);
  expect(page.headers.get("content-type")).toContain("text/html");
  expect(await page.text()).toBe(readFileSync(join(ROOT, "dist/web/index.html"), "utf8"));
  expect(await statusOf(url, { path: "/sets/base-2.0.json?x" })).toBe(200);
  for (const path of ["/own.txt", "/../../package.json", "/%2e%2e/node/randomize.js", "/sets/", "/%"]) {
    expect(await statusOf(url, { path }), path).toBe(404);
  }
  expect(await statusOf(url, { method: "POST" })).toBe(405);
  expect(await statusOf(url, { headers: { host: "elsewhere.test" } })).toBe(403);
});

it("listens on the loopback address, and says when a port is taken or is no port", async () => {
  const server = await serve(scratch(), 0);
  onTestFinished(() => void server.close());
  const { address, port } = server.address() as AddressInfo;
  expect(address).toBe("127.0.0.1");
  expect(await randomize(["web", "--port", String(port)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("another program is using it"),
  });
  expect((await randomize(["web", "--port", "70000"])).status).toBe(2);
});
