import type { Problem } from "../../model/errors.js";
import type { Game, Good } from "../../model/game.js";
import { isFluid } from "../../model/queries.js";
import type { Progress } from "../../model/roll.js";
import { type Selection, select } from "../../model/settings/selection.js";
import type { Settings } from "../../model/settings/settings.js";
import { findPremises, type Premises } from "../logic/guard/premises.js";
import type { Flow } from "../logic/processes.js";
import { reachWarnings } from "../logic/warnings.js";
import { type FreeLoop, newLoopFinder } from "../value/free-loops.js";
import { type Valuation, valuate } from "../value/valuation.js";
import { type Briefs, writeBriefs } from "./brief/brief.js";
import { findGates } from "./brief/gates.js";
import { findRoles, type Roles } from "./brief/roles.js";
import { type Pricing, pricingFor, provedDear, THRIFT } from "./pricing.js";
import { runDemand, type Survey, survey } from "./survey.js";

/** A pack with more recipes to roll than this spreads its costs over many resources, and close matches are scarce. */
const LARGE_PACK = 400;
/** Its chains are deep, though, and extra steps add up along them. */
const LEEWAY = { cost: 1.2, mix: 1.6, complexity: 0.9 };

/** All that can be known about a game before a seed is chosen. */
export interface Analysis extends Briefs {
  game: Game;
  settings: Settings;
  valuation: Valuation;
  roles: Roles;
  premises: Premises;
  /** The original cost of every commodity within reach. */
  listings: Survey;
  /** The commodities that may become new ingredients at all. */
  drawable: number[];
  pricing: Pricing;
  /** Whether it is an overhaul's size. */
  large: boolean;
  /** The settings that each recipe is matched under. */
  tolerances: Settings;
  run: Flow[];
  newLoopsOf: (changed: Game) => FreeLoop[];
  warnings: Problem[];
}

export function analyseGame(game: Game, settings: Settings, progress: Progress): Analysis {
  const selection = select(game, settings);
  progress("Playing the original", 0, 1);
  const valuation = valuate(game, settings);
  const { book } = valuation.logic;
  const roles = findRoles(book);
  const premises = findPremises(valuation, settings);
  const unpacked = book.commodities.goods.flatMap((good, commodity) => (roles.packed.has(good) ? [] : [commodity]));

  const { listings, pricing } = priceOriginalGoods(valuation, unpacked, progress);
  const facts = { valuation, settings, selection, roles, premises, gates: findGates(valuation), listings, pricing };
  const { briefs, staying } = writeBriefs(facts, progress);
  return {
    game,
    settings,
    valuation,
    roles,
    premises,
    listings,
    pricing,
    briefs,
    staying,
    newLoopsOf: newLoopFinder(game, (name) => staying.get(name) !== "unreachable"),
    drawable: listDrawable({ valuation, settings, roles, listings }, selection),
    large: briefs.length > LARGE_PACK,
    tolerances: briefs.length > LARGE_PACK ? loosened(settings) : settings,
    run: runDemand(valuation),
    warnings: reachWarnings(valuation.logic),
  };
}

/** How dear a game's bills are shows only in solving them, and for some games only in those at the end. */
function priceOriginalGoods(
  valuation: Valuation,
  commodities: number[],
  progress: Progress,
): Pick<Analysis, "listings" | "pricing"> {
  const { economy } = valuation;
  let pricing = THRIFT;
  const choosePricing = (): Pricing => {
    pricing = pricingFor(economy, commodities.length);
    return pricing;
  };
  const listings = survey(valuation, economy, commodities, choosePricing, progress);
  if (pricing.thrifty || !provedDear(economy, listings.size)) return { listings, pricing };
  return { listings: survey(valuation, economy, commodities, () => THRIFT, progress), pricing: THRIFT };
}

function loosened(settings: Settings): Settings {
  const widened = (tolerance: number | "free", factor: number): number | "free" =>
    tolerance === "free" ? tolerance : tolerance * factor;
  return {
    ...settings,
    costTolerance: settings.costTolerance * LEEWAY.cost,
    mixTolerance: widened(settings.mixTolerance, LEEWAY.mix),
    complexityTolerance: widened(settings.complexityTolerance, LEEWAY.complexity),
  };
}

function listDrawable(
  {
    valuation: { logic, timeline },
    settings,
    roles,
    listings,
  }: Pick<Analysis, "valuation" | "settings" | "roles" | "listings">,
  { banned }: Selection,
): number[] {
  const { game, commodities } = logic.book;
  // Steam and plasma carry energy that no bill counts, and some travel in pipes of their own.
  const conversions = [...game.sources.values()].filter(({ kind }) => kind === "converted");
  const heated = new Set(
    conversions.flatMap(({ results }) => results.map(({ good }) => good)).filter((good) => isFluid(game, good)),
  );
  return [...listings.keys()].filter((commodity) => {
    const { name, hidden, spoils } = game.goods.get(commodities.goods[commodity]) as Good;
    const gathered = !timeline.automated.has(commodity, timeline.end);
    return (
      commodity === commodities.of(name) &&
      !(hidden || heated.has(name) || banned.has(name) || roles.rocketParts.has(name)) &&
      !(gathered && game.start.items.includes(name)) &&
      (settings.ores || !roles.raw.has(name)) &&
      (settings.perishable !== "never" || spoils === undefined)
    );
  });
}
