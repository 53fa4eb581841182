#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { badInput, type RandomizerError } from "../model/errors.js";
import { didYouMean } from "../model/suggest.js";
import { addSheetOptions } from "./flags.js";
import { asFailure, printProblems, unblockField } from "./problems.js";
import { tuneForShortLife } from "./runtime.js";
import { columns, print, printJson } from "./terminal.js";

const EXIT_STATUS = { unmet: 1, input: 2 } as const;

const EXAMPLES = [
  ["randomize --install", "a new seed, put into your game"],
  ["randomize --recipes space-age-2.0", "one for Space Age"],
  ["randomize --from-game --install", "one for the mods that you have enabled"],
  ["randomize --seed 42 --preset gentle", "the same as a friend's, with mild changes"],
];

/** A command's file has a function for it, which adds its arguments, options and action. */
type LoadCommands = () => Promise<{ commands: Record<string, (command: Command) => void> }>;
type Listing = [name: string, summary: string, load: LoadCommands];

/** In the order of `--help`. The first is the default. Only the one that is named is loaded. */
const COMMANDS: Listing[] = [
  ["generate", "write a mod with random recipes (the default)", () => import("./commands/generate.js")],
  ["web", "serve the web page on this computer", () => import("./commands/web.js")],
  ["open", "write the mod, tables and report of a stored seed", () => import("./commands/generate.js")],
  ["reroll", "roll some recipes of a seed anew, and keep the rest", () => import("./commands/revise.js")],
  ["port", "carry a seed to another patch, version or set of mods", () => import("./commands/revise.js")],
  ["explain", "show a good's value, or why a recipe changed", () => import("./commands/explain.js")],
  ["plan", "show what can be researched now, or the way to a technology", () => import("./commands/plan.js")],
  ["factory", "show what to build for some goods a minute", () => import("./commands/factory.js")],
  ["collection", "write one mod that holds many seeds", () => import("./commands/collection.js")],
  ["verify", "play a written table again", () => import("./commands/stored.js")],
  ["rebuild", "write the same mod again from its table", () => import("./commands/stored.js")],
  ["check", "list all that is wrong with a set", () => import("./commands/sets.js")],
  ["import", "write a dump as a recipe set", () => import("./commands/sets.js")],
  ["init", "write a recipe set to start from", () => import("./commands/sets.js")],
];
/** Every other command reads one set, which may be a sheet. */
const WITHOUT_SHEET = ["web", "collection", "init"];

function route(args: string[]): { listing: Listing; rest: string[] } {
  const position = args.findIndex((arg) => arg !== "--json");
  const word = args[position];
  if (word === undefined || word.startsWith("-")) return { listing: COMMANDS[0], rest: args };
  const rest = args.toSpliced(position, 1);
  if (word === "help") return route([...rest, "--help"]);
  const listing = COMMANDS.find(([name]) => name === word);
  if (listing) return { listing, rest };
  const names = COMMANDS.map(([name]) => name);
  const hint = didYouMean(word, names) ?? `The commands are ${names.join(", ")}. A seed follows --seed.`;
  throw badInput("usage", `unknown command '${word}'`, { hint });
}

async function commandFor([name, summary, load]: Listing, json: boolean): Promise<Command> {
  const command = new Command(`randomize ${name}`)
    .description(summary)
    .helpOption("-h, --help", "show this help")
    .exitOverride((error) => {
      throw error.exitCode === 0 ? error : usageError(error, command);
    })
    .configureOutput({
      writeOut: (text) => (json ? printJson({ text }) : print(text.trimEnd().split("\n"))),
      outputError: () => {},
    });
  (await load()).commands[name](command);
  command.optionsGroup("Options:").option("--json", "print one JSON value and nothing else");
  if (name === COMMANDS[0][0]) describeProgram(command);
  return WITHOUT_SHEET.includes(name) ? command : addSheetOptions(command);
}

function describeProgram(command: Command): void {
  const list = ["Commands (each has its own --help):", ...columns(COMMANDS.map(([name, summary]) => [name, summary]))];
  command
    .name("randomize")
    .usage("[command] [options]")
    .version(version, "-V, --version", "show the version")
    .description(["Writes a Factorio mod with random recipes.", "", ...columns(EXAMPLES), "", ...list].join("\n"));
}

function usageError(error: CommanderError, command: Command): RandomizerError {
  const [, message, suggestion] = /^(?:error: )?(.*?)(?:\n\((Did you mean .*)\))?$/s.exec(error.message) ?? [];
  return badInput("usage", message, { hint: suggestion ?? `See ${command.name()} --help.` });
}

// A reader that leaves early, as `head` does, is no reason to stop writing files.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode ||= 1;
  });
}

const json = process.argv.includes("--json");
try {
  const { listing, rest } = route(process.argv.slice(2));
  const command = await commandFor(listing, json);
  tuneForShortLife();
  await command.parseAsync(rest, { from: "user" });
} catch (error) {
  if (!(error instanceof CommanderError && error.exitCode === 0)) {
    const { kind, code, message, problems } = asFailure(error);
    printProblems(problems);
    if (json) printJson({ error: { code, message }, problems, ...unblockField(problems) });
    process.exitCode = EXIT_STATUS[kind];
  }
}
