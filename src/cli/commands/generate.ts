import type { Command } from "commander";
import { unmet } from "../../model/errors.js";

export function define(command: Command): void {
  command.action(() => {
    throw unmet("no-engine", "this build has no engine");
  });
}
