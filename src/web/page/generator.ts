import { randomize } from "../../api/randomize.js";
import type { RandomizeOptions } from "../../api/request.js";
import { detailsOf } from "../../api/result.js";
import { openRun } from "../../api/run.js";
import type { RecipeSet } from "../../api/sets.js";
import type { Progress } from "../../model/roll.js";
import { labelsOf } from "../../write/outputs/index.js";
import { packSeed } from "../../write/report/seed.js";
import { problemsOf } from "../study/failure.js";
import { bytesOf, pagePlatform } from "./load.js";
import type { Made, News, Order } from "./order.js";

const PROGRESS_MS = 60;

/** Kept, so that another seed of the same game and settings costs only its roll. */
let last: { key: string; set: RecipeSet } | undefined;
let due = 0;

function tell(news: News): void {
  postMessage(news);
}

const progress: Progress = (stage, done, total) => {
  if (performance.now() < due) return;
  due = performance.now() + PROGRESS_MS;
  tell({ progress: { stage, share: total > 1 ? done / total : undefined } });
};

async function open({ set, files }: Order, options: RandomizeOptions): Promise<RecipeSet> {
  const platform = pagePlatform(files);
  // Fetched first, so that a lost connection shows before the long work and not after it.
  await platform.reportTemplate();
  return (await openRun(platform, options, typeof set === "string" ? set : await bytesOf(set))).set;
}

async function make(order: Order): Promise<Made> {
  const options = "code" in order ? { code: order.code } : { ...order.settings, seed: order.seed };
  const key = JSON.stringify({ ...order, seed: undefined }, (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
  if (last?.key !== key) {
    last = undefined;
    last = { key, set: await open(order, options) };
  }
  const { set } = last;
  const result = randomize(set, options, { onProgress: progress });
  tell({ progress: { stage: "Writing the files" } });
  const outputs = detailsOf(result);
  const warnings = [...set.warnings, ...result.warnings.filter((warning) => !outputs.roll.warnings.includes(warning))];
  return {
    code: result.code,
    packed: packSeed(outputs.roll, labelsOf(outputs)),
    files: await result.files(),
    warnings,
  };
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  make(data).then(
    (made) => tell({ made }),
    (error) => tell({ problems: problemsOf(error) }),
  );
});
