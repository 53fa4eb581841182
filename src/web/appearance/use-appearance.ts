import { useEffect, useMemo, useState } from "preact/hooks";
import type { Appearance } from "../../model/appearance.js";
import type { Problem } from "../../model/errors.js";
import type { Game } from "../../model/game.js";
import { type DumpedFile, noNames } from "../../read/appearance/files.js";
import { readAppearance } from "../../read/appearance/index.js";
import { unpackSeed } from "../../read/report-data.js";
import { problemsOf } from "../background/failure.js";
import { keepAppearance, keptAppearance } from "../state/database.js";

/** The player's names and icons on the web page. */
export interface AppearanceState {
  appearance?: Appearance;
  /** Files wait until a seed is open, since its game says which of them to read. */
  waiting?: DumpedFile[];
  problems: Problem[];
  add(files: () => DumpedFile[] | Promise<DumpedFile[]>): void;
  forget(): void;
}

/** `packed` is the seed that is open, if one is. */
export function useAppearance(packed: string | undefined): AppearanceState {
  const game = useMemo(() => (packed === undefined ? undefined : unpackSeed(packed).game), [packed]);
  const [known, setKnown] = useState<{ set: string; appearance?: Appearance }>();
  const [waiting, setWaiting] = useState<DumpedFile[]>();
  const [problems, setProblems] = useState<Problem[]>([]);

  async function add(list: () => DumpedFile[] | Promise<DumpedFile[]>): Promise<void> {
    try {
      const added = await list();
      if (added.length === 0) throw noNames("that folder holds none of the game's names or icons");
      setWaiting((earlier = []) => [...earlier, ...added]);
      setProblems([]);
    } catch (error) {
      setProblems(problemsOf(error));
    }
  }

  async function forget(): Promise<void> {
    if (game) await keepAppearance(game.name, undefined);
    setKnown(undefined);
    setWaiting(undefined);
    setProblems([]);
  }

  useEffect(() => {
    let isCurrent = true;
    async function load(game: Game): Promise<void> {
      const kept = known?.set === game.name ? known.appearance : await keptAppearance(game.name);
      const failed = (error: unknown): { appearance?: Appearance; warnings: Problem[] } => ({
        warnings: problemsOf(error),
      });
      const read = waiting && (await readAppearance(game, waiting).catch(failed));
      const appearance = read?.appearance ? joined(kept, read.appearance) : kept;
      if (read?.appearance && isCurrent) await keepAppearance(game.name, appearance);
      if (!isCurrent) return;
      setKnown({ set: game.name, appearance });
      if (read) setProblems(read.warnings);
      setWaiting(undefined);
    }
    if (game) load(game);
    return () => {
      isCurrent = false;
    };
  }, [game, waiting]);

  return { appearance: known?.set === game?.name ? known?.appearance : undefined, waiting, problems, add, forget };
}

/** The game dumps names and icons with two commands, so they may come one after the other. */
function joined(earlier: Appearance | undefined, later: Appearance): Appearance {
  const { icons, pictures } = earlier && later.pictures.length === 0 ? earlier : later;
  return { names: { ...earlier?.names, ...later.names }, icons, pictures };
}
