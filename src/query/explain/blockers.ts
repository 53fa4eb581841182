import { hadSomewhere, type Logic } from "../../engine/logic/logic.js";
import { findUnreached, listed, type Obstacle } from "../../engine/logic/obstacles.js";
import type { GoodId, Recipe, Source } from "../../model/game.js";
import { byName, sortedByName } from "../../model/queries.js";

const MOST_SENTENCES = 8;

export interface Thing {
  kind: "good" | "recipe" | "technology";
  name: string;
}

interface Blocker {
  sentence?: string;
  causes: Thing[];
}

/** Gives a look-up of why something is out of reach, which follows each cause to its own causes. */
export function blockerFinder(logic: Logic): (thing: Thing) => string[] {
  const { game } = logic.book;
  const unreached = findUnreached(logic);
  const [recipes, technologies] = [byName(unreached.recipes), byName(unreached.technologies)];
  const things = (kind: Thing["kind"], names: string[]): Thing[] => names.map((name) => ({ kind, name }));

  function ofGood(good: GoodId): Blocker {
    const yields = ({ results }: Recipe | Source): boolean => results.some((result) => result.good === good);
    const namesOf = (makers: Iterable<Recipe | Source>): string[] =>
      sortedByName([...makers].filter(yields)).map(({ name }) => name);
    const [makers, sources] = [namesOf(game.recipes.values()), namesOf(game.sources.values())];
    const causes = things("recipe", makers);
    if (sources.length > 0)
      return { sentence: `No source of ${good} (${listed(sources, "or")}) can be worked.`, causes };
    return makers.length > 0 ? { causes } : { sentence: `No recipe or source yields ${good}.`, causes };
  }

  function ofRecipe({ name, reason, goods, secondary }: Obstacle): Blocker {
    const unlockers = [...technologies.keys()].filter((key) => game.technologies.get(key)?.unlocks.includes(name));
    const causes = secondary ? things("technology", unlockers) : things("good", goods);
    return { sentence: `The recipe ${name} is out of reach because ${reason}.`, causes };
  }

  /** One that only waits behind another is passed over, for the one that it waits behind. */
  function ofTechnology({ name, reason, goods, secondary }: Obstacle): Blocker {
    if (secondary) return { causes: things("technology", game.technologies.get(name)?.prerequisites ?? []) };
    return { sentence: `The technology ${name} is out of reach because ${reason}.`, causes: things("good", goods) };
  }

  function examine({ kind, name }: Thing): Blocker {
    if (kind === "good") return isHad(logic, name) ? { causes: [] } : ofGood(name);
    const obstacle = (kind === "recipe" ? recipes : technologies).get(name);
    if (!obstacle) return { causes: [] };
    return kind === "recipe" ? ofRecipe(obstacle) : ofTechnology(obstacle);
  }

  return (first) => {
    const sentences: string[] = [];
    const queue = new Map([[`${first.kind} ${first.name}`, first]]);
    for (const thing of queue.values()) {
      const { sentence, causes } = examine(thing);
      if (sentence && sentences.push(sentence) === MOST_SENTENCES) break;
      for (const cause of causes) queue.set(`${cause.kind} ${cause.name}`, cause);
    }
    return sentences;
  };
}

function isHad({ book, played }: Logic, good: GoodId): boolean {
  return hadSomewhere(book, played, book.commodities.of(good), "any") !== 0;
}
