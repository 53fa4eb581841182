import { reopen } from "../../api/open/reopen.js";
import { readSeedFrom, type StoredSeed } from "../../api/open/source.js";
import { detailsOf, packedOf, type Randomized } from "../../api/result.js";
import { reroll } from "../../api/revise/reroll.js";
import { toEmptyFor } from "../../api/revise/revision.js";
import { randomize } from "../../api/roll/randomize.js";
import { checkedSet, contentsOf } from "../../api/sets/sets.js";
import { isBlock } from "../../engine/logic/warnings.js";
import { type Problem, RandomizerError } from "../../model/errors.js";
import type { Progress } from "../../model/roll.js";
import { problemsOf } from "../background/failure.js";
import { open, pagePlatform, readChosen, setFor } from "./sets.js";
import type { ChosenSet, MadeSeed, RollTask, StoredTask, Task, TaskNews } from "./tasks.js";

const PROGRESS_MS = 60;

let due = 0;

function tell(news: TaskNews): void {
  postMessage(news);
}

const progress: Progress = (stage, done, total) => {
  if (performance.now() < due) return;
  due = performance.now() + PROGRESS_MS;
  tell({ progress: { stage, share: total > 1 ? done / total : undefined } });
};

async function roll(task: RollTask): Promise<MadeSeed> {
  const { set, options } = await open(task);
  try {
    return await madeOf(randomize(set, options, { onProgress: progress }), task, set.warnings);
  } catch (error) {
    if (!(error instanceof RandomizerError) || error.kind !== "unmet") throw error;
    // In a set that someone wrote, a warning at a line is often the cause.
    throw new RandomizerError(error.kind, [...error.problems, ...set.warnings]);
  }
}

async function fromStored({ stored, picked, change, abandoned, ...form }: StoredTask): Promise<MadeSeed> {
  const read = (seed: StoredTask["stored"]): Promise<StoredSeed> =>
    readSeedFrom(
      pagePlatform(form.files),
      typeof seed === "string" ? seed : { fileName: seed.file, bytes: seed.bytes, ...picked },
    );
  const source = await read(stored);
  const chosen = { ...form, set: setFor(source.origin, form) };
  const [set, listeners] = [await checkedSet(await readChosen(chosen, source)), { onProgress: progress }];
  if (!change) {
    return { ...(await madeOf(await reopen(set, source, listeners), chosen, set.warnings)), isRace: source.isRace };
  }
  const { recipe, restores, after } = change;
  const [anew, restore] = restores ? [[], [recipe]] : [[recipe], []];
  const revised = await reroll(set, source, anew, { restore, after }, listeners);
  const later = abandoned ? await (await read(abandoned)).tableIn(contentsOf(set)) : undefined;
  const toEmpty = toEmptyFor(revised, later).map((machines) => ({ ...machines, version: revised.version }));
  return { ...(await madeOf(revised, chosen, set.warnings)), toEmpty };
}

async function madeOf(result: Randomized, { set }: ChosenSet, earlier: readonly Problem[]): Promise<MadeSeed> {
  tell({ progress: { stage: "Writing the files" } });
  const { roll, table } = detailsOf(result);
  const { name, version, seed, settings } = table;
  return {
    code: result.code,
    name,
    version,
    seed,
    settings,
    fingerprint: table.set.fingerprint,
    builtIn: typeof set === "string" ? set : undefined,
    shortfalls: result.checks.filter(({ status }) => status !== "pass"),
    packed: packedOf(result),
    files: await result.files(),
    unblock: result.warnings.find(isBlock)?.unblock,
    warnings: [...earlier, ...result.warnings.filter((warning) => !roll.warnings.includes(warning))],
  };
}

addEventListener("message", ({ data }: MessageEvent<Task>) => {
  ("stored" in data ? fromStored(data) : roll(data)).then(
    (made) => tell({ made }),
    (error) => tell({ problems: problemsOf(error) }),
  );
});
