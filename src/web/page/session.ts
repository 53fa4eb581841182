import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem, Unblock } from "../../model/errors.js";
import { freshSeed } from "../../model/seed.js";
import { filesDropped } from "../appearance/chosen-files.js";
import { type AppearanceState, useAppearance } from "../appearance/use-appearance.js";
import { problemsOf } from "../background/failure.js";
import type { MadeSeed, Picked, RecipeChange, StoredTask, TaskProgress } from "../generator/tasks.js";
import { type Address, amend, visit, visitVersion } from "../state/address.js";
import { type SpoilerSwitch, spoilersIn, useSpoilerDefault } from "../state/spoilers.js";
import { bytesOf, droppedFiles, isTable, withFiles } from "./files.js";
import { type FormState, firstForm, formLike, taskOf, withUnblock } from "./form-state.js";
import { useGeneration } from "./generation.js";
import { addressOf, type KeptVersion, keepTable, type SeedAddress, storedAt, useVersions } from "./kept-seeds.js";

/** All that the web page holds and does. */
export interface Session {
  address: Address;
  form: FormState;
  /** For a seed that is not open yet. */
  spoilers: SpoilerSwitch;
  own: AppearanceState;
  /** The code or the table that the address names. */
  id?: string;
  /** That seed, once it is made. */
  made?: MadeSeed;
  progress?: TaskProgress;
  problems?: Problem[];
  /** The change that the progress or the problems are about, or that was last made, and the version it went on from. */
  rerolled?: RecipeChange & { from?: string };
  /** A later version than the one on show. Changes go on from it, unless the player goes back. */
  later?: KeptVersion;
  goesBack: boolean;
  setGoesBack(goesBack: boolean): void;
  /** Dropped during a roll, and not taken yet. */
  held: File[];
  setHeld(files: File[]): void;
  isDraggedOver: boolean;
  setForm(form: FormState): void;
  addFiles(files: File[]): void;
  /** Rolls what the form says, with what gets a blocked pack going where that is given. */
  generate(cure?: Unblock): void;
  reroll(change: RecipeChange): void;
  /** Makes the seed that the address names. */
  open(picked?: Picked): void;
  startAfresh(): void;
  cancel(): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

/** The address decides: with no seed in it there is the form, and with one there is that seed, made first if need be. */
export function useNewSession(address: Address): Session {
  const { code, table } = address;
  const id = code ?? table;
  const [form, setForm] = useState(firstForm);
  const [shown, setShown] = useState<{ id: string; made: MadeSeed }>();
  const [rerolled, setRerolled] = useState<Session["rerolled"] & { id?: string }>();
  const [goesBackTo, setGoesBackTo] = useState<string>();
  // The collection's set may have to be asked for after its seed has been.
  const lastPicked = useRef<{ id?: string; picked?: Picked }>({});
  const generation = useGeneration();
  const spoilers = useSpoilerDefault(address);
  const [isHiding] = spoilers;
  const [held, setHeld] = useState<File[]>([]);
  const made = shown && shown.id === id ? shown.made : undefined;
  const own = useAppearance(made?.packed);
  const { highest, later } = useVersions(made);
  const goesBack = goesBackTo === id;

  /** Gives the part of the address that names it. */
  function show(made: MadeSeed): SeedAddress {
    const address = addressOf(made);
    setShown({ id: (address.code ?? address.table) as string, made });
    return address;
  }

  async function taskAt(address: SeedAddress): Promise<StoredTask> {
    return { set: form.set, files: form.files, sheets: form.sheets, stored: await storedAt(address) };
  }

  function open(picked = lastPicked.current.id === id ? lastPicked.current.picked : undefined): void {
    lastPicked.current = { id, picked };
    if (!id || made) {
      generation.cancel();
      return;
    }
    generation.start(
      async () => ({ ...(await taskAt({ code, table })), picked }),
      (opened) => {
        // Whatever the seed came as, its code takes that place.
        amend({ ...show(opened), ...(opened.isRace && spoilersIn(true)) });
        setForm((latest) => formLike(opened, latest));
      },
    );
  }
  // A seed may be waiting for its set, so a new file is a reason to try again.
  useLayoutEffect(() => open(), [id, form.files]);

  function generate(cure?: Unblock): void {
    const wanted = cure ? withUnblock(form, cure) : form;
    setForm(wanted);
    setRerolled(undefined);
    generation.start(
      () => taskOf(wanted),
      (rolled) => visit({ ...show(rolled), ...spoilersIn(isHiding) }),
    );
  }

  function reroll(change: RecipeChange): void {
    if (!made || generation.progress) return;
    const from = goesBack ? undefined : later;
    setRerolled({ id, ...change });
    generation.start(
      async () => ({
        ...(await taskAt(from?.address ?? { code, table })),
        change: { ...change, after: highest },
        abandoned: goesBack && later ? await storedAt(later.address) : undefined,
      }),
      (next) => {
        // Several rerolls may go into the game as one download, so what to empty adds up.
        const address = show({ ...next, toEmpty: [next, made].flatMap(({ toEmpty = [] }) => toEmpty) });
        setRerolled({ id: address.code ?? address.table, ...change, from: from?.version });
        visitVersion(address);
      },
    );
  }

  async function addFiles(added: File[]): Promise<void> {
    const areTables = await Promise.all(added.map(isTable));
    const games = added.filter((_, index) => !areTables[index]);
    const chosen = await withFiles(form, games);
    setForm((latest) => ({ ...latest, ...chosen }));
    const file = added[areTables.indexOf(true)];
    try {
      if (file) visit({ table: keepTable(await bytesOf(file)), ...spoilersIn(isHiding) });
      else if (made) visit({});
    } catch (error) {
      generation.fail(problemsOf(error));
    }
  }

  const isDraggedOver = useDrops((transfer) => {
    const dumped = filesDropped(transfer);
    if (dumped) own.add(() => dumped);
    // A seed that is only being opened may be waiting for this very file.
    else if (generation.progress && (!id || made)) setHeld([...droppedFiles(transfer), ...held]);
    else addFiles(droppedFiles(transfer));
  });

  function startAfresh(): void {
    generation.cancel();
    setForm({ ...form, seed: freshSeed() });
    visit({});
  }

  function cancel(): void {
    generation.cancel();
    setRerolled(undefined);
    // The button that had focus is going.
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  const { progress, problems } = generation;
  const state = { address, form, spoilers, own, id, made, progress, problems, later, goesBack, held, isDraggedOver };
  const actions = { setForm, setHeld, addFiles, generate, reroll, open, startAfresh, cancel };
  return {
    ...state,
    ...actions,
    rerolled: rerolled?.id === id ? rerolled : undefined,
    setGoesBack: (wanted) => setGoesBackTo(wanted ? id : undefined),
  };
}

/** Takes files anywhere on the page, since one that missed its box would make the browser leave. Gives whether one hovers. */
function useDrops(onDrop: (transfer: DataTransfer) => void): boolean {
  const [isOver, setOver] = useState(false);
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") onDrop(event.dataTransfer);
  }
  useLayoutEffect(() => {
    Object.assign(window, { ondragover: onDrag, ondragleave: onDrag, ondrop: onDrag });
  });
  return isOver;
}
