import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Catalog } from "../catalog/catalog.js";
import { FULL_SIGHT, type Sight, sightOf } from "../catalog/sight.js";
import { withTicks } from "../catalog/ticks.js";
import type { Address } from "./address.js";
import { leaveForOtherFiles, playerStateOf, useHandover } from "./handover.js";
import { useSpoilerSwitch } from "./spoilers.js";
import { listIn, store, useStored } from "./storage.js";

/** The player's progress in one seed. */
export interface PlayerProgress {
  researched: ReadonlySet<string>;
  sight: Sight;
  tick(technologies: string[], done: boolean): void;
  /** What `undo` takes back. */
  lastChange?: TickChange;
  undo(): void;
  hideSpoilers(hidden: boolean): void;
}

/** The technologies that one click ticked or unticked. */
export interface TickChange {
  names: string[];
  done: boolean;
}

const MOST_UNDONE = 20;

export function useResearch(catalog: Catalog, address: Address): PlayerProgress {
  const { seed, game } = catalog;
  const [ticksKey, changesKey] = [`${seed.name}/researched`, `${seed.name}/changes`];
  const handover = useHandover(seed.name);
  const [hidden, hideSpoilers] = useSpoilerSwitch(seed.name, address, handover?.hidden === true);
  const ticks = useStored(ticksKey);
  const changes = listIn(useStored(changesKey)).filter(isChange);

  const researched = useMemo(() => {
    const names = [...game.start.technologies, ...listIn(ticks)] as string[];
    return new Set(names.filter((name) => game.technologies.has(name)));
  }, [catalog, ticks]);
  const sight = useMemo(() => (hidden ? sightOf(catalog, researched) : FULL_SIGHT), [catalog, researched, hidden]);

  function apply({ names, done }: TickChange): void {
    const others = new Set(listIn(ticks));
    for (const name of names) others.delete(name);
    store(ticksKey, done ? [...others, ...names] : [...others]);
  }

  function tick(technologies: string[], done: boolean): void {
    const known = technologies.filter((name) => game.technologies.has(name));
    const after = withTicks(catalog, researched, known, done);
    const names = [...(done ? after : researched)].filter((name) => after.has(name) !== researched.has(name));
    if (names.length === 0) return;
    apply({ names, done });
    store(changesKey, [...changes, { names, done }].slice(-MOST_UNDONE));
  }

  useLayoutEffect(() => tick(handover?.ticks ?? [], true), [handover]);
  useLayoutEffect(
    () => leaveForOtherFiles(seed.name, playerStateOf(catalog, researched, hidden)),
    [researched, hidden],
  );

  const lastChange = changes.at(-1);
  function undo(): void {
    if (!lastChange) return;
    apply({ ...lastChange, done: !lastChange.done });
    store(changesKey, changes.slice(0, -1));
  }
  return { researched, sight, tick, lastChange, undo, hideSpoilers };
}

function isChange(stored: unknown): stored is TickChange {
  return Array.isArray((stored as Partial<TickChange> | null)?.names);
}
