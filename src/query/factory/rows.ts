import type { Flow } from "../../engine/logic/processes.js";
import type { SourceKind } from "../../model/game.js";
import { scaled, tidy } from "../amounts.js";
import { balanceOf, KILO_PER_MEGA, type Ledger, type Shift } from "./ledger.js";
import { beltsFor, wholeMachines } from "./table.js";
import type { Conversion, Factory, FactoryStep, Plant, Utility, Work } from "./types.js";

export const MINUTE = 60;
/** As a share, what is the solver's rounding. */
const ROUNDING = 1e-6;

/** Writes a plan's jobs as the rows that a player reads. */
export class RowWriter {
  private readonly ledger: Ledger;
  private readonly belt: Factory["belt"];
  private readonly burnings: Shift[];
  /** By account, the energy that all of them give, and what is left of it. */
  private readonly burnt: Map<number, number>;
  private readonly left: Map<number, number>;

  constructor(ledger: Ledger, shifts: readonly Shift[], belt: Factory["belt"]) {
    this.ledger = ledger;
    this.belt = belt;
    this.burnings = shifts.filter(({ job }) => job.kind === "burning");
    this.burnt = balanceOf(this.burnings);
    this.left = balanceOf(shifts);
  }

  step(shift: Shift): FactoryStep {
    const { job, runs } = shift;
    const work = this.work(shift);
    const { modules = 0, productivity = 0 } = job.crew ?? {};
    const machines = work.machines ?? 0;
    return { recipe: job.name, ...work, machines, modules, productivity: tidy(productivity), runs: tidy(runs) };
  }

  conversion(shift: Shift): Conversion {
    const { name, kind, crew } = shift.job;
    const productivity = tidy(crew?.productivity ?? 0);
    return { name, kind: kind as SourceKind, ...this.work(shift), productivity, runs: tidy(shift.runs) };
  }

  plant(shift: Shift): Plant {
    const provides = shift.job.name as Utility;
    return { provides, output: this.kilowatts(shift.job.gives, provides, shift.runs), ...this.work(shift) };
  }

  /** Fuel that is burnt only for what it leaves, with no use for its energy. */
  burntForRemains(): Conversion[] {
    return this.burnings.flatMap(({ job, runs }) => {
      const [energy] = job.gives;
      const unused = (this.left.get(energy.commodity) ?? 0) / (this.burnt.get(energy.commodity) ?? 1);
      const seconds = (KILO_PER_MEGA * energy.amount) / (job.crew?.machine?.usage ?? Infinity);
      return unused > ROUNDING
        ? this.conversion({ job: { ...job, kind: "converted", seconds }, runs: runs * unused })
        : [];
    });
  }

  private work({ job: { place, crew, seconds, takes, gives, upkeep = [] }, runs }: Shift): Work {
    const { ledger } = this;
    const machines = seconds === undefined ? null : tidy((runs * seconds) / MINUTE);
    // Where machines of one kind burn several fuels, each row has its share of each.
    const burning = upkeep.flatMap(({ commodity, amount }) =>
      this.burnings
        .filter(({ job }) => job.gives[0].commodity === commodity)
        .map((one) => ({ ...one, runs: (one.runs * runs * amount) / (this.burnt.get(commodity) as number) })),
    );
    const results = ledger.amounts(scaled(gives, runs));
    return {
      place,
      machine: crew?.machine?.name ?? null,
      machines,
      built: crew?.machine && machines ? wholeMachines(machines) : 0,
      alternatives: crew?.alternatives.map(({ name }) => name) ?? [],
      ingredients: ledger.amounts(scaled(takes, runs)),
      results,
      fuel: ledger.amounts([...scaled(upkeep, runs), ...burning.flatMap((one) => scaled(one.job.takes, one.runs))]),
      burnt: ledger.amounts(burning.flatMap((one) => scaled(one.job.gives, one.runs))),
      power: this.kilowatts(upkeep, "power", runs),
      heat: this.kilowatts(upkeep, "heat", runs),
      ...(this.belt && { belts: beltsFor(ledger.book.game, results, this.belt) }),
    };
  }

  private kilowatts(flows: readonly Flow[], utility: Utility, runs: number): number {
    const ofUtility = flows.filter(({ commodity }) => this.ledger.accounts[commodity].kind === utility);
    return tidy((KILO_PER_MEGA * runs * ofUtility.reduce((sum, { amount }) => sum + amount, 0)) / MINUTE);
  }
}
