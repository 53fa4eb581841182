/** Line drawings on a grid of 24, each with the everyday words that call for it. */
const DRAWINGS: [words: string, path: string][] = [
  ["science research", "M9.5 4h5M10.5 4v5.5L5.5 18a1.3 1.3 0 0 0 1.2 2h10.6a1.3 1.3 0 0 0 1.2-2l-5-8.5V4M7.8 14.5h8.4"],
  [
    "fluid oil lubricant liquefaction",
    "M12 4c3 4 5.5 6.7 5.5 10a5.5 5.5 0 0 1-11 0C6.5 10.7 9 8 12 4zM9.5 14.5a2.5 2.5 0 0 0 2 2.3",
  ],
  [
    "gear wheel automation",
    "M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM12 3.5v3m0 11v3M3.5 12h3m11 0h3M6 6l2 2m8 8 2 2M6 18l2-2m8-8 2-2",
  ],
  ["plate sheet paper glass steel", "m12 5 8 4.5-8 4.5-8-4.5zM4 14l8 4.5 8-4.5"],
  ["ore stone coal chunk rock scrap sand calcite slag", "m4 15 3-7 6-3 6 4.5 1 6.5-5 3H8zM7 8l5 4 7-2.5M12 12l3 7"],
  ["crystal ice uranium sulfur carbon carbide lithium quartz gem", "m8 5h8l4 5-8 10-8-10zM4 10h16M10 10l2 10 2-10"],
  [
    "circuit processor processing combinator electronics",
    "M7 7h10v10H7zM10.5 10.5h3v3h-3zM10 4v3m4-3v3m-4 10v3m4-3v3M4 10h3m-3 4h3m10-4h3m-3 4h3",
  ],
  [
    "cable wire rope twine fiber coil superconductor",
    "M3.5 16c4 0 6-9 3.5-9s-1 10 3 10 5-10 2.5-10-1 10 3 10c2 0 3-3 5-3",
  ],
  ["stick rod nail peg bar plank beam", "m4.5 15.5 11-11 2 2-11 11zM10 20 20 10"],
  ["pipe valve duct", "M4 7h7a6 6 0 0 1 6 6v7M4 12h6a2 2 0 0 1 2 2v6M4 5.5v8M10.5 20h8"],
  ["belt loader logistics", "M4 6.5h16M4 17.5h16M7 9.5l2.5 2.5L7 14.5m6.5-5L16 12l-2.5 2.5"],
  ["splitter", "M4 12h5l5-5h6M9 12l5 5h6M17.5 4.5 20 7l-2.5 2.5m0 5L20 17l-2.5 2.5"],
  ["inserter arm", "M5 20h8M9 20l-2-9 8-4M15 7l2-3 3 1M15 7l2 3 3-1M7 10a1 1 0 1 0 0 2 1 1 0 0 0 0-2z"],
  ["chest box crate container warehouse bay", "M4.5 7h15v12h-15zM4.5 11.5h15M12 10v4"],
  ["barrel canister vat tank", "M6 7c0-3 12-3 12 0v10c0 3-12 3-12 0zM6 7c0 3 12 3 12 0M6 12c0 3 12 3 12 0"],
  [
    "furnace kiln boiler foundry fuel flamethrower flammables exchanger charcoal",
    "M12 4c1 4 5.5 5.5 5.5 10.5a5.5 5.5 0 0 1-11 0c0-2 1-3.5 2-4.5.5 1.5 1 2 2 2 0-3 0-5.5 1.5-8z",
  ],
  ["machine plant refinery factory assembler crusher biochamber", "M4 19.5V10l5 3v-3l5 3V5h5v14.5zM8 16.5h1m3 0h1"],
  ["drill pumpjack mining collector", "M6 4.5h12v4H6zM8 8.5 12 20l4-11.5M9 12l5.5 1M10.5 15.5l3 .5"],
  ["engine motor turbine generator pump power", "M7 9h9l2 2h2v6h-2l-2 2H9l-2-2zM4 11v5m0-2.5h3M9 5.5h6M12 5.5V9"],
  ["pole switch substation tower lighthouse distribution", "m8 20 4-16 4 16M6 8h12M7.5 12h9M9 16h6"],
  ["battery accumulator accumulators cell supercapacitor", "M7 6.5h10V20H7zM10 4h4M12.5 9.5l-2 3.5h3l-2 3.5"],
  ["solar panel", "m6.5 6h11L20 16H4zM5.2 11h13.6M12 6v14m-3 0h6"],
  [
    "reactor enrichment centrifuge nuclear fusion",
    "M5 5c2-2 7 1 10 4s6 8 4 10-7-1-10-4-6-8-4-10zM19 5c2 2-1 7-4 10s-8 6-10 4 1-7 4-10 8-6 10-4zM12 12h.01",
  ],
  ["module modules", "M5 6h14v10H5zM8 16v3m4-3v3m4-3v3M9 10v2m3-2v2m3-2v2"],
  ["robot robots robotics roboport spidertron", "M6 9h12v9H6zM12 9V5M9.5 12.5v1.5m5-1.5v1.5M3.5 12v3m17-3v3"],
  [
    "rocket pad silo thruster rocketry",
    "M12 3.5c3 2.5 4 7 3 12H9c-1-5 0-9.5 3-12zM8.7 12 6 15v3l3-2.5m6.3-3.5L18 15v3l-3-2.5M12 18v2.5M12 9v1",
  ],
  [
    "magazine shell ammo damage",
    "M6 19V10c0-2 1-4 2-5 1 1 2 3 2 5v9zM14 19V10c0-2 1-4 2-5 1 1 2 3 2 5v9zM6 15h4m4 0h4",
  ],
  [
    "turret gun shotgun pistol launcher railgun teslagun military shooting artillery",
    "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 3.5V9m0 6v5.5M3.5 12H9m6 0h5.5",
  ],
  [
    "grenade bomb explosives capsule",
    "M11 8a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM15 9.5l2-2.5M18 4v1m2 2h-1M8 14a3 3 0 0 1 2-3",
  ],
  ["armor armour shield defense", "m12 4 7 2.5V12c0 4-3 6.5-7 8-4-1.5-7-4-7-8V6.5zM12 4v16"],
  ["equipment", "M5 5h6v6H5zM13 5h6v6h-6zM5 13h6v6H5zM16 13v6m-3-3h6"],
  [
    "brick wall concrete block gate landfill foundation soil",
    "M4 6h16v12H4zM4 10h16M4 14h16M12 6v4m-4 0v4m8-4v4m-4 0v4",
  ],
  ["rail railway braking", "M9 4 7 20M15 4l2 16M6 8h12M5.5 12h13M5 16h14"],
  [
    "locomotive wagon car automobilism cart",
    "M4 16V7h8v4h6l2 2v3zM8 16.5a1.5 1.5 0 1 0 .01 0M16 16.5a1.5 1.5 0 1 0 .01 0",
  ],
  ["lamp signal lantern stop", "M9.5 16c0-2-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 6.5zM10 19.5h4"],
  ["radar beacon satellite speaker", "M5 9a7 7 0 0 0 10 10zM10 14l3-3M13 7.5a3.5 3.5 0 0 1 3.5 3.5M13 4a7 7 0 0 1 7 7"],
  ["lab biolab desk", "M4 18a8 8 0 0 1 16 0zM9 18c0-4 1-8 3-8s3 4 3 8M12 10V6"],
  ["structure frame", "m12 4 7 4v8l-7 4-7-4V8zM5 8l7 4 7-4M12 12v8"],
  [
    "wood timber tree seed flax wheat nutrients spoilage yumako jellynut",
    "M6 18C5 10 10 5 19 5c0 9-5 14-13 13zM4.5 19.5 14 10",
  ],
  [
    "egg bacteria bioflux jelly mash spawner",
    "M12 4c3 0 6 5.5 6 10a6 6 0 0 1-12 0c0-4.5 3-10 6-10zM10.5 12h.01M14 15h.01",
  ],
  ["fish", "M8 12c3-6 9-6 12.5 0-3.5 6-9.5 6-12.5 0zM8 12 4 8v8zM16 11.5h.01"],
  ["repair tool axe toolbelt", "M14 4.5a4.5 4.5 0 0 0-3.5 6L4.5 17 7 19.5l6.5-6a4.5 4.5 0 0 0 6-3.5L16 11l-3-3z"],
  ["recycling recycler", "M5 11a7 7 0 0 1 12.5-3M18 4v4.5h-4.5M19 13a7 7 0 0 1-12.5 3M6 20v-4.5h4.5"],
  ["planet platform", "M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM6.5 12.5C1 18 7 18 13 15s11-8.5 3.5-6.5"],
];

const BY_WORD = new Map(DRAWINGS.flatMap(([words, path]) => words.split(" ").map((word) => [word, path] as const)));

/** Words that say little, and count only where no other does. */
const VAGUE = new Set(["equipment", "processing", "mining", "uranium", "steel", "power", "automation"]);

/** In English the last noun says what a thing is, so a "uranium fuel cell" is a cell. */
export function pictogramFor(words: string[]): string | undefined {
  const known = words.filter((word) => BY_WORD.has(word));
  return BY_WORD.get(known.findLast((word) => !VAGUE.has(word)) ?? known.at(-1) ?? "");
}
