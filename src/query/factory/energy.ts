/** What machines run on: fuel, the heat of a fluid, power and heat, and the plants that give the last two. */
import type { Flow, Process } from "../../engine/logic/processes.js";
import type { Rulebook } from "../../engine/logic/rulebook.js";
import type { Game, Good, Ingredient, Machine, Source } from "../../model/game.js";
import { fuelsOf, isFuelOf } from "../../model/queries.js";
import { scaled } from "../amounts.js";
import { type Crew, type Crews, plainCrew } from "./crew.js";
import { type Job, KILO_PER_MEGA, type Ledger } from "./ledger.js";
import type { Site } from "./site.js";
import type { FactoryRequest, Utility } from "./types.js";

const ROOM_TEMPERATURE = 15;
/** Of a megajoule from outside the plan: what coal in a boiler comes to. */
const PRICE_OF_OUTSIDE_ENERGY = 0.25;
/** Of carrying one item of fuel to its machine. With it, belts of a weak fuel cost more than coal, even if they come free. */
const PRICE_OF_STOKING = 0.1;

/** One way to keep a machine going. */
interface Feed {
  /** For each second that it works. */
  upkeep: Flow[];
  /** The share of its output that it then gives. */
  share: number;
}

export class EnergySupply {
  private readonly book: Rulebook;
  private readonly ledger: Ledger;
  private readonly site: Site;
  private readonly request: FactoryRequest;
  private readonly burners = new Set<Machine>();
  private readonly temperatures = new Map<Ingredient, Map<number, number>>();

  constructor(ledger: Ledger, site: Site, request: FactoryRequest) {
    this.book = ledger.book;
    this.ledger = ledger;
    this.site = site;
    this.request = request;
  }

  /** The job with what its crew runs on, once for each way to feed the crew. */
  fed(job: Job): Job[] {
    const { crew, seconds = 0 } = job;
    return crew ? this.feedsOf(crew).map(({ upkeep }) => ({ ...job, upkeep: scaled(upkeep, seconds) })) : [job];
  }

  /** Plants, and the burning of fuel for them and for every job that was fed before. */
  jobs(crews: Crews): Job[] {
    const plants = (["power", "heat"] as const).flatMap((utility) => this.plants(utility, crews));
    return [...plants, ...[...this.burners].flatMap((machine) => this.burnings(machine))];
  }

  private feedsOf({ machine, consumption }: Crew): Feed[] {
    const { ledger, book } = this;
    const { place } = this.site;
    if (!machine) return [{ upkeep: [], share: 1 }];
    const { energy, usage = 0, drain = 0, heating = 0 } = machine;
    const draw = (commodity: number, kilowatts: number): Flow[] =>
      kilowatts > 0 ? [{ commodity, amount: kilowatts / KILO_PER_MEGA }] : [];
    const beside = [
      ...draw(ledger.utility(place, "power"), drain),
      ...draw(ledger.utility(place, "heat"), book.game.places.get(place)?.cold ? heating : 0),
    ];
    const taken = usage * consumption;
    if (!energy || taken === 0 || cycleOf(book, machine)) return [{ upkeep: beside, share: 1 }];
    if (energy.kind === "fluids") {
      return this.drives(machine, energy.fluids[0]).map(({ commodity, kilojoules, share }) => ({
        upkeep: [...beside, { commodity: ledger.good(place, commodity), amount: (share * taken) / kilojoules }],
        share,
      }));
    }
    if (energy.kind === "fuel") this.burners.add(machine);
    const account = energy.kind === "fuel" ? ledger.fuel(place, machine.name) : ledger.utility(place, energy.kind);
    return [{ upkeep: [...beside, ...draw(account, taken)], share: 1 }];
  }

  /** Each form in which the fluid drives the machine, and the energy that the machine gets out of one unit. */
  private drives(
    { ratedTemperature: rated }: Machine,
    fluid: Ingredient,
  ): { commodity: number; kilojoules: number; share: number }[] {
    const { game, commodities } = this.book;
    const { fuelValue, heatCapacity = 0, temperature: cold = ROOM_TEMPERATURE } = game.goods.get(fluid.good) as Good;
    if (fuelValue && rated === undefined) {
      return [{ commodity: commodities.wanted(fluid), kilojoules: fuelValue, share: 1 }];
    }
    if (!this.temperatures.has(fluid)) this.temperatures.set(fluid, hotForms(this.book, fluid, cold));
    return [...(this.temperatures.get(fluid) ?? [])]
      .map(([commodity, temperature]) => {
        const degrees = Math.min(temperature, rated ?? Infinity) - cold;
        const share = rated === undefined ? 1 : degrees / (rated - cold);
        return { commodity, kilojoules: degrees * heatCapacity, share };
      })
      .filter(({ kilojoules }) => kilojoules > 0);
  }

  private plants(utility: Utility, crews: Crews): Job[] {
    const { ledger, book } = this;
    const { place } = this.site;
    const { sunlight = 1, orbit } = book.game.places.get(place) ?? {};
    const giving = (amount: number): Flow[] => [{ commodity: ledger.utility(place, utility), amount }];
    const base = { name: utility, place, takes: [], gives: giving(1) };
    const outside: Job = { ...base, kind: "supplied", cost: PRICE_OF_OUTSIDE_ENERGY };
    if (utility === "power" && this.request.grid) return [outside];
    const plants = crews.ofUtility(utility).flatMap((crew): Job[] => {
      const machine = crew.machine as Machine;
      const { output, solar } = machine;
      // The weather decides what lightning gives.
      if (!output) return [{ ...base, kind: "plant", crew }];
      const cycle = cycleOf(book, machine);
      const perSecond = (flows: readonly Flow[] = []): Flow[] =>
        ledger.at(place, flows, 1 / (cycle?.source?.time ?? 1));
      const isUnasked = solar && !orbit && !crews.chosen(utility, crew.alternatives);
      return this.feedsOf(crew).map(({ upkeep, share }) => ({
        ...base,
        kind: "plant",
        takes: perSecond(cycle?.inputs),
        gives: [...giving((share * output * (solar ? sunlight : 1)) / KILO_PER_MEGA), ...perSecond(cycle?.outputs)],
        upkeep,
        crew,
        seconds: 1,
        resort: isUnasked ? "solar" : undefined,
      }));
    });
    return [...plants, { ...outside, resort: "outside" }];
  }

  /** A job that leaves something of its fuel is named for the source that says so. */
  private burnings(machine: Machine): Job[] {
    const { ledger, site, book } = this;
    const { place } = site;
    const fuels = fuelsOf(book.game, machine).filter(({ name }) => site.has(name));
    const chosen = fuels.filter(({ name }) => name === this.request.fuel);
    const remains = book.processes.filter(({ source }) => source && burns(book.game, machine, source));
    return (chosen.length > 0 ? chosen : fuels).map(({ name, fuelValue = 0 }) => {
      const burning = remains.find(({ source }) => source?.ingredients[0].good === name);
      return {
        kind: "burning",
        name: burning?.name ?? name,
        place,
        takes: ledger.at(place, [{ commodity: book.commodities.of(name), amount: 1 }]),
        gives: [
          { commodity: ledger.fuel(place, machine.name), amount: fuelValue / KILO_PER_MEGA },
          ...ledger.at(place, burning?.outputs ?? [], 1 / (burning?.inputs[0].amount ?? 1)),
        ],
        cost: PRICE_OF_STOKING,
        crew: plainCrew(machine),
      };
    });
  }

  /** Whether the source is no job of its own for the crew, being how the crew's machine gets its energy. */
  covers(source: Source, { machine }: Crew): boolean {
    if (!machine?.usage) return false;
    if (!burns(this.book.game, machine, source)) return cycleOf(this.book, machine)?.source === source;
    this.burners.add(machine);
    return true;
  }
}

function burns(game: Game, machine: Machine, { kind, machines, ingredients, time }: Source): boolean {
  const isPlain = kind === "converted" && time === undefined && ingredients.length === 1;
  return (
    isPlain && !!machines?.includes(machine.name) && isFuelOf(machine, game.goods.get(ingredients[0].good) as Good)
  );
}

/** The source by which a plant turns the fluid that drives it into another, as a fusion generator does. */
function cycleOf({ processes }: Rulebook, { name, energy, output }: Machine): Process | undefined {
  if (energy?.kind !== "fluids" || !output) return undefined;
  return processes.find(
    ({ source }) =>
      source?.time && source.machines?.includes(name) && source.ingredients[0]?.good === energy.fluids[0]?.good,
  );
}

/** By commodity, the temperature of each form of the fluid that is made and will do. Of several in one, the coolest. */
function hotForms({ game, commodities }: Rulebook, fluid: Ingredient, cold: number): Map<number, number> {
  const { good, minTemperature = -Infinity, maxTemperature = Infinity } = fluid;
  const forms = new Map<number, number>();
  for (const result of [...game.recipes.values(), ...game.sources.values()].flatMap(({ results }) => results)) {
    const { temperature = cold } = result;
    if (result.good !== good || temperature <= cold || temperature < minTemperature || temperature > maxTemperature) {
      continue;
    }
    const commodity = commodities.made(result);
    forms.set(commodity, Math.min(temperature, forms.get(commodity) ?? Infinity));
  }
  return forms;
}
