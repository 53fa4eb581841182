import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import sirv from "sirv";
import { unmet } from "../../model/errors.js";
import { SITE } from "../../node/platform.js";
import { wholeNumber } from "../flags.js";
import { print, printJson } from "../terminal.js";

/** A browser keeps a player's marks by address, so the port is the same each time that it can be. */
const USUAL_PORT = 4742;
const ANY_PORT = 0;
const LOOPBACK = "127.0.0.1";
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const CAUSES = new Map([
  ["EADDRINUSE", "another program is using it"],
  ["EACCES", "permission is denied"],
]);

export const commands = { web: define };

function define(command: Command): void {
  const help = `the port; 0 for any (default: ${USUAL_PORT}, or any where that is taken)`;
  command.option("--port <n>", help, wholeNumber(ANY_PORT, 65535)).action(web);
}

async function web({ port, json }: { port?: number; json?: true }): Promise<void> {
  const folder = fileURLToPath(SITE);
  const server = await (port === undefined
    ? listen(folder, USUAL_PORT).catch(() => listen(folder, ANY_PORT))
    : listen(folder, port));
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  if (json) return printJson({ url, folder });
  print([
    `Open ${url} in a browser. Only this computer can reach it.`,
    `Its files: ${folder} (randomizer.html there works with no server)`,
    "Ctrl-C stops it.",
  ]);
}

async function listen(folder: string, port: number): Promise<Server> {
  try {
    return await serve(folder, port);
  } catch (error) {
    const { code = "", syscall, message } = error as NodeJS.ErrnoException;
    if (syscall !== "listen") throw error;
    const hint = "Choose another with --port, or leave it out.";
    throw unmet("port-unavailable", `port ${port} cannot be used: ${CAUSES.get(code) ?? message}`, { hint });
  }
}

/** Serves a folder on the loopback address. */
export function serve(folder: string, port: number): Promise<Server> {
  // With `dev` it looks at the disk for each request, and so outlives an upgrade of the files.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // Another site can point its own name at this address, and is not answered.
    if (!OWN_HOST.test(request.headers.host ?? "")) response.writeHead(403).end(`Ask at ${LOOPBACK} or localhost.\n`);
    else if (request.method !== "GET" && request.method !== "HEAD")
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else files(request, response.setHeader("X-Content-Type-Options", "nosniff"));
  });
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, LOOPBACK, () => resolve(server)));
}
