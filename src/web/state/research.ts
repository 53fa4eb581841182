import { useEffect, useMemo } from "preact/hooks";
import type { Atlas } from "../atlas/atlas.js";
import { FULL_SIGHT, type Sight, sightOf, withMarks } from "../atlas/sight.js";
import { store, useStored } from "./storage.js";

/** The player's progress in one seed. */
export interface Research {
  researched: ReadonlySet<string>;
  sight: Sight;
  mark(technologies: string[], done: boolean): void;
  hideSpoilers(hidden: boolean): void;
}

const LAST_CHOICE = "hide-spoilers";

/** The switch as it was last left, which is how a seed opens for the first time. */
export function useSpoilerDefault(): [boolean, (hidden: boolean) => void] {
  return [useStored(LAST_CHOICE) === true, (hidden) => store(LAST_CHOICE, hidden)];
}

export function useResearch(atlas: Atlas): Research {
  const { seed, game } = atlas;
  const [marksKey, switchKey] = [`${seed.name}/researched`, `${seed.name}/hide-spoilers`];
  const [lastChoice, setLastChoice] = useSpoilerDefault();
  const [marks, choice] = [useStored(marksKey), useStored(switchKey)];
  const hidden = typeof choice === "boolean" ? choice : lastChoice;
  // Once a seed has opened hidden, showing another seed's spoilers must not show its own.
  useEffect(() => {
    if (hidden && choice === undefined) store(switchKey, true);
  }, [hidden, choice, switchKey]);

  const researched = useMemo(() => {
    const names = [
      ...game.start.technologies,
      ...seed.settings.startTechnologies,
      ...(Array.isArray(marks) ? marks : []),
    ];
    return new Set<string>(names.filter((name) => game.technologies.has(name)));
  }, [atlas, marks]);
  const sight = useMemo(() => (hidden ? sightOf(atlas, researched) : FULL_SIGHT), [atlas, researched, hidden]);
  return {
    researched,
    sight,
    mark: (technologies, done) => store(marksKey, [...withMarks(atlas, researched, technologies, done)]),
    hideSpoilers(hide) {
      store(switchKey, hide);
      setLastChoice(hide);
    },
  };
}
