import type { Machine, Recipe, Source } from "../../../model/game.js";
import { appendTo, canCraftByHand, machineFinder, sortedByName } from "../../../model/queries.js";
import type { Context } from "../contexts.js";
import type { Input } from "../processes.js";
import { ALWAYS, type Rulebook } from "../rulebook.js";
import { runs } from "./machines.js";
import { met } from "./needs.js";
import { reached } from "./places.js";

/** What a process needs beside its inputs. */
export interface Setup {
  /** Nodes that hold or not whatever the context: its unlock and the way to a place for it, or its stated needs. */
  conditions: number[];
  /** For each context, the node for having a machine or hands that can run it. */
  workers: number[];
}

/** Gives each process one rule in each context where it may run, and each of its outputs a rule in turn. */
export function addProduction(book: Rulebook): Setup[] {
  const setups = listSetups(book);
  const arrivals = book.contexts.map(({ place }) => reached(book, place));
  book.processes.forEach(({ name, recipe, source, isKit, inputs, outputs }, index) => {
    const { conditions, workers } = setups[index];
    const isHandWork = recipe ? book.handOnly.has(name) : source?.kind === "gathered";
    for (let node = book.firstNodeOf(index); node < book.firstNodeOf(index + 1); node++) {
      const context = book.contexts[book.contextOf(node)];
      if (isHandWork && !context.mode.gathering) continue;
      const needs = [...conditions, workers[context.index]];
      if (!context.place.home) needs.push(arrivals[context.index]);
      for (const input of inputs) needs.push(inputNeed(book, input, context));
      book.add(node, needs);
      // What a supplied recipe yields stays out of play, or it would tie down all the recipes that could follow there.
      if (book.gifts.supplies.get(context.index)?.given.has(index)) continue;
      for (const { commodity } of outputs) {
        const made = book.good(commodity, context.index);
        if (isKit) book.addStart(made, node, "item", book.commodities.goods[commodity]);
        else book.add(made, [node]);
      }
    }
  });
  for (const [supply, demand] of book.commodities.substitutes) {
    for (const { index } of book.contexts) book.add(book.good(demand, index), [book.good(supply, index)]);
  }
  return setups;
}

export function inputNode(book: Rulebook, { commodity, starter }: Input, context: Context): number {
  return book.good(commodity, starter ? context.supplier : context.index);
}

/** A starter is not used up, which matters where it comes from a kit, and so there it has a node of its own. */
export function inputNeed(book: Rulebook, input: Input, context: Context): number {
  const had = inputNode(book, input, context);
  if (!input.starter || book.game.start.items.length === 0) return had;
  return book.fact(`starter ${context.supplier} ${input.commodity}`, (node) => {
    book.oneOffs.set(node, context.supplier);
    book.add(node, [had]);
  });
}

function listSetups(book: Rulebook): Setup[] {
  const { game } = book;
  const machinesFor = machineFinder(game);
  const unlocks = new Map<string, number[]>();
  for (const { name, unlocks: recipes } of book.technologies) {
    for (const recipe of new Set(recipes)) appendTo(unlocks, recipe, book.technology(name));
  }
  const crews = new Map<string, number[]>();

  // Hands count in every mode where a machine could take over later: with none, no early state would make anything.
  function workers(machines: Machine[], hands: "none" | "on land" | "anywhere"): number[] {
    const key = `${hands} ${machines.map(({ name }) => name).join("\0")}`;
    const nodes =
      crews.get(key) ??
      book.contexts.map(({ place, supplier }) =>
        hands === "anywhere" || (hands === "on land" && !place.orbit)
          ? ALWAYS
          : book.anyOf(machines.map((machine) => runs(book, machine, book.contexts[supplier]))),
      );
    crews.set(key, nodes);
    return nodes;
  }

  const arrivalAt = (names: string[] | undefined): number[] => {
    if (!names) return [];
    const places = sortedByName(new Set(names.flatMap((name) => game.places.get(name) ?? [])));
    return [book.anyOf(places.map((place) => reached(book, place)))];
  };
  const unlockOf = ({ name }: Recipe): number =>
    book.gifts.recipes.has(name)
      ? book.fact(`unlock ${name}`, (node) => book.handOut(node, []))
      : book.anyOf(unlocks.get(name) ?? []);
  const ofRecipe = (recipe: Recipe): Setup => ({
    conditions: [...(recipe.open ? [] : [unlockOf(recipe)]), ...arrivalAt(recipe.places)],
    workers: workers(machinesFor(recipe), canCraftByHand(game, recipe) ? "on land" : "none"),
  });
  const ofSource = ({ needs, machines }: Source): Setup => ({
    conditions: needs.map((need) => book.doubt(met(book, need))),
    workers: workers(
      machines?.toSorted().flatMap((name) => game.machines.get(name) ?? []) ?? [],
      machines ? "none" : "anywhere",
    ),
  });
  return book.processes.map(({ recipe, source }) => (recipe ? ofRecipe(recipe) : ofSource(source as Source)));
}
