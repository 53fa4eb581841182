import { type Command, Option } from "commander";
import { PRESET_NAMES } from "../model/settings/presets.js";
import { type Layer, readLayer, resolveSettings } from "../model/settings/resolve.js";
import { DEFAULT_SETTINGS, type Definition, SETTINGS } from "../model/settings/settings.js";
import { describeShape, type SettingShape, showValue } from "../model/settings/values.js";
import { readFile } from "../node/files.js";

const LARGEST_SETTINGS_FILE = 1024 * 1024;

const PRESET_HELP = `the kind of game: ${PRESET_NAMES.join(", ")} (default: ${PRESET_NAMES[0]})`;

const tolerancesIn = (group: string): number =>
  SETTINGS.filter((setting) => setting.group === group && setting.name.endsWith("-tolerance")).length;
/** Few players touch a tolerance, so their groups come last. */
const IN_HELP_ORDER = SETTINGS.toSorted((a, b) => tolerancesIn(a.group) - tolerancesIn(b.group));

export interface SettingsOptions {
  /** The flags that were given, as they are spelt. */
  given: string[];
  /** What the files say, with the flags laid over it. */
  stated: () => Promise<Layer>;
}

/** Adds `--preset`, `--settings` and a flag for every setting; or for one group, its flags and `--settings`. */
export function addSettingsOptions(command: Command, only?: Definition["group"]): SettingsOptions {
  const given: string[] = [];
  const files: string[] = [];
  const flags: [string, unknown][] = [];
  const add = (option: Option, group: string, take: (flag: string, value: string) => void): void => {
    command.addOption(option.helpGroup(`${group}:`)).on(`option:${option.name()}`, (value: string) => {
      given.push(`--${option.name()}`);
      take(`--${option.name()}`, value);
    });
  };
  if (!only) add(new Option("--preset <name>", PRESET_HELP), "Options", (flag, name) => flags.push([flag, name]));
  const fileHelp = "a YAML file of the settings below, which overrides the preset; flags override both";
  add(new Option("--settings <file>", fileHelp), "Options", (_, file) => files.push(file));
  for (const setting of IN_HELP_ORDER.filter(({ group }) => group === (only ?? group))) {
    const { name, shape, group } = setting;
    const take = (flag: string, value: unknown = true): unknown => flags.push([flag, value]);
    add(new Option(`--${name}${placeholder(shape)}`, helpFor(setting)), group, take);
    if (shape.kind === "switch") add(new Option(`--no-${name}`).hideHelp(), group, () => take(`--${name}`, false));
  }
  const stated = async (): Promise<Layer> =>
    merged([...(await Promise.all(files.map(readFileLayer))), ...flags.map((flag) => readLayer([flag]))]);
  return { given, stated };
}

/** Several layers as one, which states no more than they did. */
export function merged(layers: Layer[]): Layer {
  const all: Layer = Object.assign({}, ...layers);
  const resolved = resolveSettings(...layers.map(({ preset: _, ...settings }) => settings));
  return { ...all, ...Object.fromEntries(Object.entries(resolved).filter(([key]) => key in all)) };
}

async function readFileLayer(path: string): Promise<Layer> {
  const { readSettingsFile } = await import("../read/settings-file.js");
  return readSettingsFile(readFile(path, LARGEST_SETTINGS_FILE), path);
}

function placeholder(shape: SettingShape): string {
  if (shape.kind === "switch") return "";
  if (shape.kind === "list") return ` <${shape.of}>`;
  const words = { number: "n", choice: "word", range: "low..high", prices: "good=n", recipes: "recipe" };
  return ` <${words[shape.kind]}>`;
}

function helpFor({ key, name, help, shape, loosens }: (typeof SETTINGS)[number]): string {
  const standard = showValue(shape, DEFAULT_SETTINGS[key]);
  const values = shape.kind === "switch" ? `--no-${name} for false` : describeShape(shape);
  const facts = standard === "" ? "may be repeated" : `${values}; default ${standard}`;
  return `${help} (${facts})${loosens ? `. With ${loosens.values}, no longer sure: ${loosens.what}` : ""}`;
}
