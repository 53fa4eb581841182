import { errorOf, type Problem, RandomizerError } from "../model/errors.js";
import { MOST_ITEMS } from "../model/factorio.js";
import type { GoodId } from "../model/game.js";
import { didYouMean } from "../model/suggest.js";
import { batchOf, sameRow } from "./compare.js";
import type { ModFacts, Row, Table } from "./table.js";

const SHORTEST_TIME = 0.001;
/** Each hint searches every name, and a hopeless table should cost no more than a poor one. */
const MOST_FAULTS = 50;

type ReportFault = (code: string, complaint: string, hint?: string) => void;

/**
 * What is wrong with a table's rows as they are written, before any play. Verifying and rebuilding both ask here, so
 * they agree. `facts` is absent for a game that is not Factorio.
 */
export function rowFaults(recipes: Map<string, Row>, original: Map<string, Row>, facts?: ModFacts): Problem[] {
  const faults: Problem[] = [];
  const checkRules = facts && factorioRules(facts);
  for (const name of new Set([...original.keys(), ...recipes.keys()])) {
    if (faults.length >= MOST_FAULTS) break;
    const complain: ReportFault = (code, complaint, hint) =>
      faults.push(errorOf(code, `the recipe ${name} ${complaint}`, hint));
    const [row, before] = [recipes.get(name), original.get(name)];
    if (!before) complain("unknown-recipe", "is not in the original game", didYouMean(name, original.keys()));
    else if (!row) complain("missing-recipe", "is missing from the table's recipes");
    else if (!sameRow(row, before)) {
      if (row.ingredients.size === 0 && before.ingredients.size > 0) complain("bad-table", "has no ingredients");
      checkRules?.(name, row, before, complain);
    }
  }
  return faults;
}

/** For a table that is to become a mod. */
export function refuseFaultyRows({ recipes, original, factorio }: Table, file?: string): void {
  const faults = original && factorio ? rowFaults(recipes, original, factorio) : [];
  const problems = faults.map((fault) => ({ ...fault, code: "bad-table", file }));
  if (problems.length > 0) throw new RandomizerError("input", problems);
}

/** Gives a check of a changed row against what Factorio loads, and what the mod can write. */
function factorioRules(facts: ModFacts): (name: string, row: Row, before: Row, complain: ReportFault) => void {
  const [items, fluids, singles] = [facts.items, facts.fluids, facts.singles].map((goods) => new Set(goods));
  const [recycling, dry] = [facts.recycling, facts.dry].map((recipes) => new Set(recipes));

  /** Whether the game has the good, and can hold that much of it in a recipe. */
  function checkAmount(verb: string, good: GoodId, amount: number, complain: ReportFault): boolean {
    const isItem = items.has(good);
    if (!isItem && !fluids.has(good)) {
      const hint = didYouMean(good, [...items, ...fluids]);
      complain("unknown-good", `names ${good}, which the game does not have`, hint);
    } else if (!(amount > 0 && amount < Infinity) || (isItem && amount > MOST_ITEMS)) {
      complain("unloadable", `${verb} ${amount} ${good}, which the game would not load`);
    } else if (amount > 1 && singles.has(good)) {
      complain("unloadable", `${verb} ${amount} ${good}, which does not stack`);
    } else return true;
    return false;
  }

  return (name, row, before, complain) => {
    if (!(row.time > SHORTEST_TIME && row.time < Infinity)) {
      complain("unloadable", `takes ${row.time} s, and the game needs more than ${SHORTEST_TIME}`);
    }
    for (const [good, amount] of row.ingredients) {
      const was = before.ingredients.get(good);
      if (amount === was || !checkAmount("takes", good, amount, complain)) continue;
      if (items.has(good) && !Number.isInteger(amount)) {
        complain("unloadable", `takes ${amount} ${good}, and items come whole`);
      } else if (fluids.has(good) && was === undefined && dry.has(name)) {
        complain("unloadable", `takes the fluid ${good} in a category that allows none`);
      }
    }
    const batch = batchOf(row.results, before.results);
    if (batch === 1) return;
    if (batch === undefined && !(recycling.has(name) && row.results.size > 0)) {
      const hint = "Only ingredients, time and the batch can change.";
      complain("bad-table", "has results that are no whole multiple of the original's", hint);
    } else for (const [good, amount] of row.results) checkAmount("makes", good, amount, complain);
  };
}
