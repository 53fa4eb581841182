import type { Need, Place } from "../../model/game.js";
import { sortedByName } from "../../model/queries.js";
import type { Dump, Prototype } from "./dump.js";
import { grantersOf, needOfAny } from "./effects.js";
import { filterOf, THRUSTER_BOXES } from "./energy.js";
import {
  compact,
  denoised,
  fields,
  finite,
  flag,
  list,
  number,
  onlyIf,
  positive,
  sortedNames,
  text,
} from "./values.js";

const HOME = "nauvis";
/** Half of a day is full sun, and two fifths are dusk and dawn. */
const DAYLIGHT = 0.7;

export function isCold({ data }: Prototype): boolean {
  return flag(data.entities_require_heating);
}

/** The planets and the platform that a player can get to, and what works and occurs on each. */
export class Surfaces {
  readonly home: Prototype;
  readonly orbit: Prototype | undefined;
  readonly all: Prototype[];
  private readonly dump: Dump;

  constructor(dump: Dump, enabled: Prototype[]) {
    this.dump = dump;
    this.home = dump.get("planet", HOME) ?? dump.all("planet")[0] ?? { type: "planet", name: HOME, data: {} };
    const platforms = dump.all("space-platform-starter-pack").map(({ data }) => text(data.surface) ?? "space-platform");
    this.orbit = dump.all("surface").find(({ name }) => platforms.includes(name));
    // Mods also use planets as private surfaces, to which no platform flies.
    const isDestination = ({ name }: Prototype): boolean =>
      name !== this.home.name && grantersOf(enabled, "unlock-space-location", name).length > 0;
    this.all = sortedByName([
      this.home,
      ...(this.orbit ? [this.orbit, ...dump.all("planet").filter(isDestination)] : []),
    ]);
  }

  /** The names of the surfaces that pass, or undefined where all do. */
  limit(test: (surface: Prototype) => boolean): string[] | undefined {
    const passing = this.all.filter(test);
    return passing.length === this.all.length ? undefined : passing.map(({ name }) => name);
  }

  /** The same for where the map generator puts any of the entities or tiles. */
  having(...things: Prototype[]): string[] | undefined {
    return this.limit((surface) => things.some((thing) => this.generates(surface, thing)));
  }

  /** Whether the surface conditions of a recipe or an entity hold. */
  allows(surface: Prototype, { data }: Prototype): boolean {
    return list(data.surface_conditions).every((condition) => {
      const { property, min, max } = fields(condition);
      const value = this.property(surface, text(property) ?? "");
      return value === undefined || (value >= (number(min) ?? -Infinity) && value <= (number(max) ?? Infinity));
    });
  }

  property(surface: Prototype, name: string): number | undefined {
    const own = number(fields(surface.data.surface_properties)[name]);
    return own ?? number(this.dump.get("surface-property", name)?.data.default_value);
  }

  /** Whether the map generator puts an entity or a tile on the surface. */
  generates(surface: Prototype, { type, name, data }: Prototype): boolean {
    if (surface === this.orbit) return false;
    if (surface.data.map_gen_settings === undefined) return surface === this.home && data.autoplace !== undefined;
    const { autoplace_settings, autoplace_controls } = fields(surface.data.map_gen_settings);
    const listed = fields(fields(fields(autoplace_settings)[type === "tile" ? "tile" : "entity"]).settings);
    const control = text(fields(data.autoplace).control);
    return Object.hasOwn(listed, name) || (control !== undefined && Object.hasOwn(fields(autoplace_controls), control));
  }
}

export function readPlaces(dump: Dump, surfaces: Surfaces, enabled: Prototype[]): Place[] {
  const { home, orbit } = surfaces;
  const needsOf = (surface: Prototype): Need[] => {
    if (surface === home || !orbit) return [];
    const discovery = needOfAny(grantersOf(enabled, "unlock-space-location", surface.name));
    if (surface !== orbit) return [...discovery, ...flightNeeds(dump, orbit.name)];
    const packs = dump.namesOf("space-platform-starter-pack");
    return [...needOfAny(grantersOf(enabled, "unlock-space-platforms")), { kind: "launch", anyOf: packs }];
  };
  return surfaces.all.map((surface) =>
    compact({
      name: surface.name,
      home: onlyIf(surface === home),
      orbit: onlyIf(surface === orbit),
      cold: onlyIf(isCold(surface)),
      sunlight: sunlightOn(surfaces, surface),
      needs: needsOf(surface),
    }),
  );
}

/** A thruster on the platform, with its fuel and its oxidizer. */
function flightNeeds(dump: Dump, at: string): Need[] {
  const thrusters = dump.all("thruster");
  const fluids = THRUSTER_BOXES.map((box) =>
    sortedNames(thrusters.map((thruster) => filterOf(dump, thruster, thruster.data[box]))),
  );
  return [
    { kind: "machine", anyOf: thrusters.map(({ name }) => name), at },
    ...fluids.filter((anyOf) => anyOf.length > 0).map((anyOf): Need => ({ kind: "good", anyOf, at })),
  ];
}

/** A platform is taken to be above home. */
function sunlightOn(surfaces: Surfaces, surface: Prototype): number | undefined {
  const percent =
    surface === surfaces.orbit
      ? (finite(surfaces.home.data.solar_power_in_space) ?? 100)
      : DAYLIGHT * (surfaces.property(surface, "solar-power") ?? 100);
  return percent === 100 ? undefined : positive(denoised(percent / 100));
}
