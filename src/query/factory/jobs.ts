import type { Process } from "../../engine/logic/processes.js";
import type { Activity } from "../../engine/value/activities.js";
import { boosted } from "../../engine/value/productivity.js";
import type { GoodId, Recipe, Source } from "../../model/game.js";
import { Crews } from "./crew.js";
import { EnergySupply } from "./energy.js";
import { type Job, type Ledger, netOf, reachedFrom, sidesOf } from "./ledger.js";
import type { Site } from "./site.js";
import type { FactoryRequest } from "./types.js";

/** All that can be run at one site. `sources` are the game's, with their prices. */
export function jobsAt(sources: readonly Activity[], ledger: Ledger, site: Site, request: FactoryRequest): Job[] {
  const { game, processes } = ledger.book;
  const { place } = site;
  const crews = new Crews(game, site, request);
  const energy = new EnergySupply(ledger, site, request);
  const [without, brought] = [new Set(request.without), new Set(request.bring)];

  function crafting(process: Process, index: number): Job[] {
    const recipe = process.recipe as Recipe;
    if (without.has(recipe.name) || !site.canRun(index, "any")) return [];
    // Otherwise a light and costly import would be ground down for its heavy parts.
    const isOwn = site.canRun(index, "self-sufficient") && !recipe.ingredients.some(({ good }) => brought.has(good));
    if (recipe.reverses && !isOwn) return [];
    return crews.ofRecipe(recipe).flatMap((crew) =>
      energy.fed({
        kind: "recipe",
        name: recipe.name,
        place,
        takes: ledger.at(place, process.inputs),
        gives: ledger.at(place, boosted(process, crew.productivity).outputs),
        crew,
        seconds: recipe.time / crew.speed,
        resort: crew.machine || game.machines.size === 0 ? undefined : "hands",
      }),
    );
  }

  function working(activity: Activity): Job[] {
    const [index] = activity.processes;
    const { name, inputs, outputs } = processes[index];
    const source = processes[index].source as Source;
    if (outputs.length === 0 || !site.canRun(index, "any")) return [];
    const needsMachine = (source.machines ?? source.automatedBy) !== undefined;
    return crews
      .ofSource(source)
      .filter((crew) => !energy.covers(source, crew))
      .flatMap((crew) =>
        energy.fed({
          kind: source.kind,
          name,
          place,
          takes: ledger.at(place, inputs),
          gives: ledger.at(place, outputs, 1 + crew.productivity),
          cost: (1 + crew.productivity) * drawnBy(activity),
          crew,
          seconds: source.time && crew.machine ? source.time / crew.speed : undefined,
          resort: needsMachine && !crew.machine ? "hands" : undefined,
        }),
      );
  }

  function gathering(activity: Activity): Job[] {
    const { name, flows } = activity;
    // The starting items are a source too, but not of the game's own, and run out.
    const isEndless = (index: number): boolean => game.sources.get(processes[index].name) === processes[index].source;
    if (!activity.processes.some((index) => isEndless(index) && site.canRun(index, "any"))) return [];
    const resort = site.has(name, "self-sufficient") ? "foraging" : "gathering";
    return [
      { kind: "gathered", name, place, takes: [], gives: ledger.at(place, flows), cost: drawnBy(activity), resort },
    ];
  }

  function substituting({ name, flows: [supply, demand] }: Activity): Job[] {
    const [takes, gives] = [ledger.at(place, [supply], -1), ledger.at(place, [demand])];
    return [{ kind: "substitution", name, place, takes, gives }];
  }

  const jobs = [
    ...processes.flatMap((process, index) => (process.recipe ? crafting(process, index) : [])),
    ...sources.flatMap((activity) =>
      (activity.kind === "substitution" ? substituting : activity.kind === "gathered" ? gathering : working)(activity),
    ),
  ];
  return withDetours(ledger, site, brought, [...jobs, ...energy.jobs(crews)]);
}

function drawnBy({ draws }: Activity): number {
  return draws.reduce((sum, { amount, price }) => sum + amount * price, 0);
}

/**
 * Marks each job that takes imports to make what the site can make by itself, with what the player brings. So one
 * import that a site needs does not open it to every other that would save some ore.
 */
function withDetours(ledger: Ledger, site: Site, brought: ReadonlySet<GoodId>, jobs: readonly Job[]): Job[] {
  const own = ledger.accounts.flatMap(({ place, kind }, number) => {
    if (place !== site.place || kind === "fuel") return [];
    const good = ledger.goodOf(number)?.name;
    return good === undefined || brought.has(good) || site.has(good, "self-sufficient") ? number : [];
  });
  const sides = jobs.map((job) => sidesOf(netOf([{ job, runs: 1 }])));
  const byMachines = sides.filter((_, index) => jobs[index].kind !== "gathered");
  const local = reachedFrom(own, byMachines);
  const isLocal = (account: number): boolean => local.has(account);
  return jobs.map((job, index) => {
    const { inputs, outputs } = sides[index];
    return !job.resort && !inputs.every(isLocal) && outputs.some(isLocal) ? { ...job, resort: "detours" } : job;
  });
}
