/** How ticks and hidden spoilers get into a report, which shares no storage with the web page. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { PlayerState } from "../../api/report.js";
import type { Catalog } from "../catalog/catalog.js";
import { readTicks, ticksText } from "../catalog/ticks.js";
import { spoilersIn } from "./spoilers.js";
import { store, useStored } from "./storage.js";

export interface Handover {
  ticks: string[];
  hidden: boolean;
}

export function playerStateOf(catalog: Catalog, researched: ReadonlySet<string>, hidden: boolean): PlayerState {
  const ticks = [...researched].some((name) => !catalog.game.start.technologies.includes(name))
    ? encodeURIComponent(ticksText(catalog, researched))
    : undefined;
  return hidden || ticks ? { ...spoilersIn(hidden), ticks, saved: String(Date.now()) } : {};
}

/** What this file brings, the first time that it is opened. After that the player's own choices hold. */
export function useHandover(seedName: string): Handover | undefined {
  const own: PlayerState = document.documentElement.dataset;
  const [takenKey, openedKey] = [`${seedName}/taken/${own.saved ?? own.spoilers}`, `${seedName}/opened`];
  const [isTaken, wasOpened] = [useStored(takenKey), useStored(openedKey)];
  const handover = useMemo(() => {
    if (isTaken) return undefined;
    const states = wasOpened ? [own] : [own, leftByOtherFiles(seedName)];
    return { ticks: states.flatMap(ticksIn), hidden: states.some(({ spoilers }) => spoilers) };
  }, [takenKey, isTaken]);
  useLayoutEffect(() => {
    for (const key of [takenKey, openedKey]) store(key, true);
  }, [takenKey]);
  return handover;
}

/** Firefox keeps storage apart for each file on the disk, but its files share their cookies until it is closed. */
export function leaveForOtherFiles(seedName: string, { spoilers = "", ticks = "" }: PlayerState): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the newer interface is not given to files.
  if (location.protocol === "file:") document.cookie = `${encodeURIComponent(seedName)}=${spoilers}&${ticks}; path=/`;
}

function leftByOtherFiles(seedName: string): PlayerState {
  const start = `${encodeURIComponent(seedName)}=`;
  const cookie = location.protocol === "file:" && document.cookie.split("; ").find((each) => each.startsWith(start));
  const [spoilers, ticks] = (cookie || "").slice(start.length).split("&");
  return { spoilers, ticks };
}

function ticksIn({ ticks = "" }: PlayerState): string[] {
  return readTicks(new URLSearchParams(`ticks=${ticks}`).get("ticks") ?? "") ?? [];
}
