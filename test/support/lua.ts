import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import type { Raw } from "./dump.js";

/** The files of a mod's zip, by their paths inside its folder. */
export function filesIn(zip: Uint8Array): Record<string, string> {
  return Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([path, bytes]) => [path.replace(/^[^/]+\//, ""), strFromU8(bytes)]),
  );
}

/** Written apart from the product's own, so that a fault there cannot hide itself. */
function literal(value: unknown): string {
  if (typeof value === "string") {
    return `"${[...new TextEncoder().encode(value)].map((byte) => `\\${byte}`).join("")}"`;
  }
  if (Array.isArray(value)) return `{${value.map(literal)}}`;
  if (typeof value !== "object" || value === null) return String(value ?? "nil");
  return `{${Object.entries(value).map(([key, entry]) => `[${/^\d+$/.test(key) ? key : literal(key)}]=${literal(entry)}`)}}`;
}

const script = (name: string) => readFileSync(new URL(`lua/${name}.lua`, import.meta.url), "utf8");

/** Runs one of the scripts in `lua`, in real Lua 5.2, with a mod's files, a dump and more globals. */
function runStage(stage: string, zip: Uint8Array, raw: Raw, globals: object, before = "") {
  const sources = Object.fromEntries(Object.entries(filesIn(zip)).filter(([path]) => path.endsWith(".lua")));
  const input = [
    ...Object.entries({ raw: {}, sources, ...globals }).map(([name, value]) => `${name} = ${literal(value)}`),
    // A prototype's name is text, even one that looks like a number.
    ...Object.entries(raw).flatMap(([type, group]) => [
      `raw[${literal(type)}] = {}`,
      ...Object.entries(group).map(([name, one]) => `raw[${literal(type)}][${literal(name)}] = ${literal(one)}`),
    ]),
    `do ${before}\nend`,
    script("sandbox"),
    script(stage),
  ].join("\n");
  const ran = spawnSync(process.env.LUA ?? "lua5.2", ["-"], { input, encoding: "utf8", maxBuffer: Infinity });
  if (ran.pid === 0) throw new Error("These tests need Lua 5.2: put lua5.2 on PATH, or set LUA to its program.");
  if (ran.status !== 0) throw new Error(ran.stderr);
  return JSON.parse(ran.stdout);
}

const infoIn = (zip: Uint8Array) => JSON.parse(filesIn(zip)["info.json"]);

export interface Loaded {
  raw: Raw;
  /** The prototypes of the mod's settings. */
  settings: Raw;
  /** The mod's files that ran. */
  required: string[];
  /** For the benchmark alone. */
  seconds: number;
  log: string;
  error?: string;
}

export interface LoadOptions {
  mods?: string[];
  /** The version of every mod. */
  patch?: string;
  /** Startup settings, by the last word of their names. */
  settings?: Record<string, unknown>;
  /** Lua that may change `raw` first. */
  before?: string;
}

/** Runs a mod's settings and data stages over a dump. */
export function loadMod(zip: Uint8Array, raw: Raw, options: LoadOptions = {}): Loaded {
  const { mods = [], patch = "1.0.0", settings = {}, before } = options;
  const enabled = Object.fromEntries(["base", infoIn(zip).name, ...mods].map((name) => [name, patch]));
  return runStage("data-stage", zip, raw, { mods: enabled, chosen: settings }, before);
}

/** `console` is the command with no player, and `click` presses the button of an open window. */
export type Step = "init" | "configuration" | "create" | "join" | "command" | "console" | "click";

export interface Played {
  /** What the one player was told. */
  chat: string;
  /** The captions on that player's screen at the end. */
  screen: string;
  console: string;
  log: string;
  /** Each use of the game's API, as a statement of TypeScript. */
  calls: string[];
  /** For the benchmark alone. */
  seconds: number;
}

/** Runs a mod's `control.lua` in a game with the prototypes that the data stage left. It throws where a game would end. */
export function playMod(zip: Uint8Array, raw: Raw, steps: Step[], before?: string): Played {
  return runStage("running-game", zip, raw, { version: infoIn(zip).factorio_version, steps }, before);
}
