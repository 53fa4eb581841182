import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname, join } from "node:path";

export const LOOPBACK = "127.0.0.1";

const TYPES = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".json", "application/json"],
]);

const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/**
 * Serves a folder on the loopback address. Its files are read once, at the start, so no request ever becomes a path
 * on the disk.
 */
export function serve(folder: string, port: number): Promise<Server> {
  const files = new Map(filesUnder(folder, "/"));
  const server = createServer((request, response) => answer(files, request, response));
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, LOOPBACK, () => resolve(server)));
}

function filesUnder(folder: string, prefix: string): [string, Buffer][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, Buffer][] => {
    const path = join(folder, entry.name);
    return entry.isDirectory()
      ? filesUnder(path, `${prefix}${entry.name}/`)
      : [[prefix + entry.name, readFileSync(path)]];
  });
}

function answer(
  files: Map<string, Buffer>,
  { method, url = "/", headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const send = (status: number, body: Buffer | string, type = "text/plain"): void => {
    response.writeHead(status, {
      "Content-Type": `${type}; charset=utf-8`,
      "Content-Length": Buffer.byteLength(body),
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
      Allow: "GET, HEAD",
    });
    response.end(body);
  };
  const path = url.split("?")[0].replace(/\/$/, "/index.html");
  const file = files.get(path);
  // Another site can point its own name at this address, and is not answered.
  if (!OWN_HOST.test(headers.host ?? "")) send(403, `Ask for this page at ${LOOPBACK} or localhost.\n`);
  else if (method !== "GET" && method !== "HEAD") send(405, "This server takes nothing in.\n");
  else if (!file) send(404, "There is no such file.\n");
  else send(200, file, TYPES.get(extname(path)));
}
