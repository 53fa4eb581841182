import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import { unmet } from "../../model/errors.js";
import { SITE } from "../../node/site.js";
import { LOOPBACK, serve } from "../serve.js";
import { print, printJson } from "../terminal.js";

/** A browser keeps a player's marks by address, so the port is the same each time that it can be. */
const USUAL_PORT = 4742;
const ANY_PORT = 0;

const CAUSES = new Map([
  ["EADDRINUSE", "another program is using it"],
  ["EACCES", "permission is denied"],
]);

export function define(command: Command): void {
  command
    .option("--port <n>", `the port; 0 for any (default: ${USUAL_PORT}, or any where that is taken)`, readPort)
    .action(web);
}

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return Number(text);
}

async function web({ port, json }: { port?: number; json?: true }): Promise<void> {
  const folder = fileURLToPath(SITE);
  const server = await (port === undefined
    ? listen(folder, USUAL_PORT).catch(() => listen(folder, ANY_PORT))
    : listen(folder, port));
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  if (json) printJson({ url, folder });
  else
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
