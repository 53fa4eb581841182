import { errorOf, type Problem, RandomizerError } from "./errors.js";
import type { Game, GoodId, Machine } from "./game.js";
import { canCraft, compareText, homeOf, union } from "./queries.js";
import type { Settings } from "./settings/settings.js";
import { didYouMeanThing } from "./suggest.js";

/** What comes before an entry of each list in the setting `assumed`. */
const PREFIXES = { startItems: "item:", startMachines: "machine:", startTechnologies: "technology:" } as const;
const LISTS = Object.keys(PREFIXES) as (keyof StartLists)[];
const PLACEHOLDER_SUFFIX = /-(placer|placement|placeholder|dummy|proxy|item)$/;

/** What a pack's script hands out. */
export type StartSettings = Pick<Settings, "startItems" | "startTechnologies"> &
  Partial<Pick<Settings, "startCounts" | "startMachines" | "assumed">>;

/** The same as three lists. */
export type StartLists = Pick<Settings, "startItems" | "startMachines" | "startTechnologies">;

/** One entry of `start-machines`: `machine`, `machine@place` or `machine=item`. */
interface GivenMachine {
  machine: string;
  place?: string;
  /** Places a placeholder, which a script swaps for the machine. */
  item?: GoodId;
}

/** The game with the settings' start added to its own. Throws with every name that the game lacks. */
export function withStart(game: Game, settings: StartSettings): Game {
  const problems = startProblems(game, settings);
  if (problems.length > 0) throw new RandomizerError("input", problems);
  const known = withKnownStart(game, settings);
  if (!settings.assumed?.length) return known;
  const guess = assumedLists(settings);
  const whole = withKnownStart(known, guess);
  const assumed = {
    items: guess.startItems.filter((name) => !known.start.items.includes(name)),
    machines: union(guess.startMachines.map((entry) => parseGiven(game, entry).machine)),
    technologies: guess.startTechnologies.filter((name) => !known.start.technologies.includes(name)),
  };
  return { ...whole, start: { ...whole.start, assumed } };
}

export function assumedLists({ assumed = [] }: Pick<StartSettings, "assumed">): StartLists {
  const entries = (prefix: string): string[] =>
    assumed.filter((entry) => entry.startsWith(prefix)).map((entry) => entry.slice(prefix.length));
  return Object.fromEntries(LISTS.map((key) => [key, entries(PREFIXES[key])])) as StartLists;
}

/** The lists as entries of the setting `assumed`. */
export function assumedEntries(lists: StartLists): string[] {
  return LISTS.flatMap((key) => lists[key].map((entry) => PREFIXES[key] + entry));
}

function withKnownStart(game: Game, settings: StartSettings): Game {
  const { startItems, startTechnologies, startCounts = {}, startMachines = [] } = settings;
  const counts = { ...game.start.counts, ...startCounts };
  const start = {
    ...game.start,
    items: union(game.start.items, startItems, Object.keys(startCounts)),
    technologies: union(game.start.technologies, startTechnologies),
    ...(Object.keys(counts).length > 0 && { counts }),
  };
  return startMachines.reduce((started, entry) => withMachine(started, parseGiven(game, entry)), { ...game, start });
}

export function startProblems(game: Game, settings: StartSettings): Problem[] {
  const prefixes = Object.values(PREFIXES);
  const unreadable = (settings.assumed ?? []).filter((entry) => !prefixes.some((prefix) => entry.startsWith(prefix)));
  return [
    ...listProblems(game, settings),
    ...listProblems(game, assumedLists(settings), "assumed"),
    ...unreadable.map((entry) =>
      errorOf("bad-setting", `assumed: "${entry}" must begin with one of ${prefixes.join(" ")}`),
    ),
  ];
}

/** `within` is the one setting that all the names come from. */
function listProblems(game: Game, settings: StartSettings, within?: string): Problem[] {
  const { startItems, startCounts = {}, startTechnologies, startMachines = [] } = settings;
  return [
    ...unknownNames(game, within ?? "start-items", union(startItems, Object.keys(startCounts)), "good", game.goods),
    ...unknownNames(game, within ?? "start-technologies", startTechnologies, "technology", game.technologies),
    ...startMachines.flatMap((entry) => machineProblems(game, within ?? "start-machines", parseGiven(game, entry))),
  ];
}

function machineProblems(game: Game, setting: string, { machine, place, item }: GivenMachine): Problem[] {
  const unknown = [
    ...unknownNames(game, setting, [machine], "machine", game.machines),
    ...unknownNames(game, setting, [place], "place", game.places),
    ...unknownNames(game, setting, [item], "good", game.goods),
  ];
  const limit = game.machines.get(machine)?.places;
  if (unknown.length > 0 || place === undefined || !limit || limit.includes(place)) return unknown;
  const hint = limit.length > 0 ? `It works at ${limit.join(", ")}.` : "It works nowhere.";
  return [errorOf("bad-setting", `${setting}: ${machine} does not work at ${place}`, hint)];
}

/** A problem for each name in a setting that is not among the `known`. */
export function unknownNames(
  game: Game,
  setting: string,
  names: (string | undefined)[],
  noun: string,
  known: Set<string> | Map<string, unknown>,
): Problem[] {
  return names.flatMap((name) => {
    if (name === undefined || known.has(name)) return [];
    const message = `${setting}: there is no ${noun} "${name}" in ${game.name}`;
    return errorOf(`unknown-${noun}`, message, didYouMeanThing(name, known.keys()));
  });
}

/** The places where the machine stands when the player gets there. */
export function startSites(game: Game, machine: Machine): string[] {
  const { machines, sites } = game.start;
  if (!machines.includes(machine.name)) return [];
  return sites && Object.hasOwn(sites, machine.name) ? sites[machine.name] : likelySites(game, machine);
}

/** Home, unless the machine has work only elsewhere. */
export function likelySites(game: Game, machine: Machine): string[] {
  const home = homeOf(game).name;
  const allows = (limit: string[] | undefined, place: string): boolean => limit?.includes(place) ?? true;
  const hasWork = (place: string): boolean =>
    [...game.recipes.values()].some((recipe) => allows(recipe.places, place) && canCraft(game, machine, recipe)) ||
    [...game.sources.values()].some(
      ({ places, machines }) => allows(places, place) && machines?.includes(machine.name),
    );
  const possible = [...game.places.keys()].filter((place) => allows(machine.places, place)).sort(compareText);
  const busy = possible.filter(hasWork);
  const likely = busy.length > 0 ? busy : possible;
  return likely.includes(home) ? [home] : likely;
}

/** Names may hold `@` and `=` themselves, so the game's own names decide where an entry divides. */
export function parseGiven(game: Game, entry: string): GivenMachine {
  const marks = game.machines.has(entry) ? [] : [...entry.matchAll(/[@=]/g)];
  const readings = marks.map(({ 0: mark, index }) => ({
    machine: entry.slice(0, index).trim(),
    [mark === "@" ? "place" : "item"]: entry.slice(index + 1).trim(),
  }));
  return readings.find(({ machine }) => game.machines.has(machine)) ?? readings[0] ?? { machine: entry };
}

function withMachine(game: Game, given: GivenMachine): Game {
  const machine = game.machines.get(given.machine) as Machine;
  const { name, builtFrom } = machine;
  const item = given.item ?? (given.place === undefined ? placeholderFor(game, machine) : undefined);
  if (item !== undefined) {
    const machines = new Map(game.machines).set(name, {
      ...machine,
      builtFrom: [...builtFrom, { item, swapped: true }],
    });
    return { ...game, machines };
  }
  const added = given.place === undefined ? likelySites(game, machine) : [given.place];
  const sites = { ...game.start.sites, [name]: union(startSites(game, machine), added) };
  return { ...game, start: { ...game.start, machines: union(game.start.machines, [name]), sites } };
}

/**
 * For a machine that no item places, the crafted item that seems to place its placeholder: its namesake, or else the one
 * item whose name differs by a word and that places nothing else of use.
 */
export function placeholderFor(game: Game, { name, builtFrom }: Machine): GoodId | undefined {
  if (builtFrom.length > 0) return undefined;
  if (isCrafted(game, name)) return name;
  const alike = [...game.goods.values()]
    .filter((good) => good.usable && areAlike(good.name, name))
    .filter((good) => isCrafted(game, good.name) && !placesWorker(game, good.name));
  return alike.length === 1 ? alike[0].name : undefined;
}

function areAlike(item: GoodId, machine: string): boolean {
  return (
    addsAWord(item, machine) || addsAWord(machine, item) || addsAWord(machine, item.replace(PLACEHOLDER_SUFFIX, ""))
  );
}

function addsAWord(long: string, short: string): boolean {
  if (!long.includes(short) || long === short) return false;
  return [long.replace(/-[^-]*$/, ""), long.replace(/^[^-]*-/, "")].includes(short);
}

function isCrafted({ recipes }: Game, item: GoodId): boolean {
  return [...recipes.values()].some(({ results, reverses }) => !reverses && results.some(({ good }) => good === item));
}

function placesWorker(game: Game, item: GoodId): boolean {
  const works = (machine: Machine): boolean =>
    (machine.provides ?? machine.science) !== undefined ||
    [...game.recipes.values()].some((recipe) => canCraft(game, machine, recipe)) ||
    [...game.sources.values()].some(({ machines }) => machines?.includes(machine.name));
  return [...game.machines.values()].some(
    (machine) => machine.builtFrom.some((way) => way.item === item) && works(machine),
  );
}
