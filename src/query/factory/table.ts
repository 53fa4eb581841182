/** What the terminal and the page both show of a plan. */

import type { Game } from "../../model/game.js";
import { isFluid } from "../../model/queries.js";
import { tidy } from "../amounts.js";
import type { Amounts } from "../explain/types.js";
import type { Conversion, Factory, FactorySite, FactoryStep, Plant, Utility } from "./types.js";

export type FactoryRow = FactoryStep | Conversion | Plant;

/** Recipes, then what supplies them, then plants. */
export function rowsOf({ steps, conversions, plants }: Factory): FactoryRow[] {
  return [...steps, ...conversions, ...plants];
}

/** What a row does, as `machineFor` names it. */
export function jobOf(row: FactoryRow): string {
  return "recipe" in row ? row.recipe : "provides" in row ? row.provides : row.name;
}

/** The machines that another plan keeps busy with the same job at the same place. */
export function machinesLike(row: FactoryRow, other: Factory): number | undefined {
  const alike = rowsOf(other).filter(
    (one) => jobOf(one) === jobOf(row) && one.place === row.place && "recipe" in one === "recipe" in row,
  );
  const counts = alike.flatMap(({ machines }) => machines ?? []);
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined;
}

/** To three figures or one decimal, and never so that it reads as fewer than are to be built. */
export function busyText(machines: number): string {
  if (machines < 0.01) return "<0.01";
  const shown = Number(machines < 100 ? machines.toPrecision(machines < 0.1 ? 2 : 3) : machines.toFixed(1));
  const step = machines < 10 ? 0.01 : 0.1;
  return String(Math.ceil(shown) < wholeMachines(machines) ? Number((shown + step).toFixed(2)) : shown);
}

/** The solver's rounding is no reason to build one more. */
export function wholeMachines(machines: number): number {
  return Math.ceil(machines * (1 - 1e-8));
}

export function powerText(kilowatts: number): string {
  const [size, unit] = kilowatts >= 1e6 ? [1e6, "GW"] : kilowatts >= 1000 ? [1000, "MW"] : [1, "kW"];
  return `${Number((kilowatts / size).toPrecision(3))} ${unit}`;
}

/** What a site's machines take. Heat that raises the steam for its power plants is no second load. */
export function loadOf(factory: Factory, site: FactorySite, utility: Utility): number {
  if (utility === "power" || site.fromOutside.includes("heat")) return site[utility];
  const rows = rowsOf(factory).filter(({ place }) => place === site.place);
  const driving = rows.flatMap((row) => ("provides" in row && row.provides === "power" ? Object.keys(row.fuel) : []));
  const others = rows.filter(({ results }) => !driving.some((good) => Object.hasOwn(results, good)));
  return others.reduce((sum, { heat }) => sum + heat, 0);
}

/** The buildings, and the modules that fill them. */
export function partsOf({ buildings, module, moduleCount }: Factory): Amounts {
  return module !== undefined && moduleCount > 0 ? { ...buildings, [module]: moduleCount } : buildings;
}

/** The goals that stay where they are made, each with that place. */
export function unshipped({ madeAt, place, shipments }: Pick<Factory, "madeAt" | "place" | "shipments">): string[][] {
  const isShipped = (good: string): boolean => shipments.some((one) => one.good === good && one.to === place);
  return Object.entries(madeAt).filter(([good, from]) => from !== place && !isShipped(good));
}

/** How many belts the items among some rates fill. */
export function beltsFor(game: Game, rates: Amounts, { perMinute }: { perMinute: number }): number {
  const items = Object.entries(rates).filter(([good]) => !isFluid(game, good));
  return tidy(items.reduce((sum, [, rate]) => sum + rate, 0) / perMinute);
}
