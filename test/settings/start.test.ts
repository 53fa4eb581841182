import { describe, expect, it } from "vitest";
import { findObstacles } from "../../src/engine/logic/obstacles.js";
import { readLayer, resolveSettings } from "../../src/model/settings/resolve.js";
import { placeholderFor, startSites, withStart } from "../../src/model/start.js";
import { readSettingsFile } from "../../src/read/settings-file.js";
import { packHeader, unpackHeader } from "../../src/table/code/header.js";
import { writeSet } from "../../src/write/set.js";
import { world } from "../support/world.js";

const flags = (...entries: [string, unknown][]) => resolveSettings(...entries.map((entry) => readLayer([entry])));
const throughCode = (settings) =>
  unpackHeader(packHeader({ seed: "1", set: { name: "s", fingerprint: "" }, settings }, {})).settings;

describe("counts of starting items", () => {
  const kit = { startItems: ["gear", "pipe"], startCounts: { pipe: 2 } };

  it.each(["gear, pipe=2", "[gear, pipe = 2]", "[gear, pipe: 2]", "{ gear: , pipe: 2 }"])(
    "are read from %s",
    (text) => {
      expect(resolveSettings(readSettingsFile(Buffer.from(`start-items: ${text}`), "s.yaml"))).toMatchObject(kit);
    },
  );

  it("are replaced by a later layer, and pass through a code", () => {
    const settings = flags(["--start-items", "gear,pipe=9"], ["--start-items", "pipe=2"], ["--start-machines", "a@b"]);
    expect(settings).toMatchObject(kit);
    expect(throughCode(settings)).toEqual(settings);
  });

  it.each(["pipe=0", "pipe=1.5", "pipe=-1", "pipe=2x"])("refuse %s", (text) => {
    expect(() => flags(["--start-items", text])).toThrow(/pipe must be a whole number/);
  });

  it("are not read into a name that a code holds", () => {
    expect(throughCode(resolveSettings({ startItems: ["a=2"] }))).toMatchObject({ startItems: ["a=2"] });
  });

  it("are read from a set, written back, and overridden by the settings", () => {
    const game = world(`
      format: 1
      start: { items: [gear, pipe: 2, rod=3, a=1], machines: [ruin: moon] }
      places: { home: {}, moon: {} }
      machines: { ruin: { builtFrom: [] } }
      recipes: { drill: { ingredients: [gear, pipe, rod, a=1] } }`);
    expect(game.start).toMatchObject({ counts: { pipe: 2, rod: 3 }, sites: { ruin: ["moon"] } });
    expect(world(writeSet(game, "yaml")).start).toEqual(game.start);
    expect(withStart(game, flags(["start-items", "pipe=5"])).start.counts).toEqual({ pipe: 5, rod: 3 });
  });
});

describe("starting machines", () => {
  const game = world(`
    places: { home: {}, moon: { needs: { technology: flight } } }
    resources: { ore: 1 }
    goods: { oven-placer: { usable: true }, kit: {} }
    machines:
      ruin: { categories: thawing, builtFrom: [] }
      oven: { categories: baking, builtFrom: [] }
      wreck: { provides: power, builtFrom: [], places: home }
    recipes:
      thaw: { ingredients: [ore], category: thawing, places: moon }
      oven-placer: { ingredients: [ore] }
      kit: { ingredients: [ore] }
      loaf: { ingredients: [ore], category: baking }
    technologies: { flight: { cost: 1 }, ovens: { cost: 1, unlocks: oven-placer } }`);
  const started = (entry: string) => withStart(game, flags(["start-machines", entry]));

  it.each([
    ["wreck", "wreck", ["home"]],
    ["ruin", "ruin", ["moon"]],
    ["oven@moon", "oven", ["moon"]],
    ["oven@moon, oven@home", "oven", ["home", "moon"]],
    ["oven", "oven", []],
  ])("%s: %s stands at %j", (entry, machine, sites) => {
    expect(startSites(started(entry), game.machines.get(machine))).toEqual(sites);
  });

  it("work on another planet", () => {
    const unreached = (entry: string) => findObstacles(started(entry)).recipes.map(({ name }) => name);
    expect(unreached("ruin@home")).toContain("thaw");
    expect(unreached("ruin")).not.toContain("thaw");
  });

  it("come no earlier than the item that places their placeholder", () => {
    expect(findObstacles(started("oven")).early).toMatchObject([{ recipe: "loaf" }]);
    expect(started("oven=kit").machines.get("oven")?.builtFrom).toEqual([{ item: "kit", swapped: true }]);
  });

  it.each([
    ["kiln", "kiln-dummy", "kiln-dummy"],
    ["kiln-real", "kiln", "kiln"],
    ["kiln-real", "kiln-placer", "kiln-placer"],
    ["crashed-kiln", "crashed-chest", undefined],
    ["old-crashed-kiln", "kiln", undefined],
  ])("%s beside the item %s has the placeholder %s", (machine, item, placeholder) => {
    const pack = world(`
      goods: { ${item}: { usable: true } }
      machines: { ${machine}: { builtFrom: [] } }
      recipes: { ${item}: {} }`);
    expect(placeholderFor(pack, pack.machines.get(machine))).toBe(placeholder);
  });

  it.each([
    ["ovn", /no machine "ovn".*\n.*oven/],
    ["oven@mon", /no place "mon"/],
    ["oven=kitt", /no good "kitt"/],
    ["wreck@moon", /does not work at moon/],
  ])("refuse %s", (entry, message) => {
    expect(() => started(entry)).toThrow(message);
  });
});
