import { spawn } from "node:child_process";
import { quietly, SIGNALS } from "../files.js";

const KEPT_CHARACTERS = 16_384;
/** A child of the game's may hold its output open after it has gone. */
const OUTPUT_GRACE_MS = 500;

export interface Exit {
  /** Null where a signal ended it. */
  status: number | null;
  timedOut: boolean;
  /** Why it could not be started. */
  unstarted?: string;
  /** The end of what it printed. */
  output: string;
  /** The signal that this process got meanwhile, for the caller to act on once it has tidied up. */
  interrupted?: NodeJS.Signals;
}

/** Runs a program with no shell, and ends it with all that it started on Ctrl-C or after the time limit. */
export function execute(executable: string, args: string[], env: NodeJS.ProcessEnv, limitMs: number): Promise<Exit> {
  return new Promise((resolve) => {
    const result: Exit = { status: null, timedOut: false, output: "" };
    // On Steam for Linux the program is a script that starts the real one, so they get a process group of their own.
    const detached = process.platform !== "win32";
    const child = spawn(executable, args, { env, stdio: ["ignore", "pipe", "pipe"], windowsHide: true, detached });
    const end = (): unknown => quietly(() => child.pid && process.kill(detached ? -child.pid : child.pid, "SIGKILL"));
    const pipes = [child.stdout, child.stderr];
    const interrupt = (signal: NodeJS.Signals): void => {
      result.interrupted = signal;
      end();
    };
    const timer = setTimeout(() => {
      result.timedOut = true;
      end();
    }, limitMs);
    const release = (): void => {
      clearTimeout(timer);
      for (const signal of SIGNALS) process.off(signal, interrupt);
    };
    for (const signal of SIGNALS) process.on(signal, interrupt);
    for (const pipe of pipes) {
      pipe.setEncoding("utf8").on("data", (text: string) => {
        result.output = (result.output + text).slice(-KEPT_CHARACTERS);
      });
      child.on("exit", () => setTimeout(() => pipe.destroy(), OUTPUT_GRACE_MS).unref());
    }
    child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      release();
      resolve({ ...result, unstarted: code === "EACCES" ? "it is not an executable that you may run" : message });
    });
    child.on("close", (status) => {
      release();
      resolve({ ...result, status });
    });
  });
}
