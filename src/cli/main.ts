#!/usr/bin/env node
import { run } from "./program.js";

// A reader that leaves early, as `head` does, is no reason to stop writing files.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode ||= 1;
  });
}

await run(process.argv.slice(2));
