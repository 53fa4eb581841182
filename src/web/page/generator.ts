import { randomize } from "../../api/randomize.js";
import { detailsOf } from "../../api/result.js";
import type { Progress } from "../../model/roll.js";
import { labelsOf } from "../../write/outputs/index.js";
import { packSeed } from "../../write/report/seed.js";
import { problemsOf } from "../study/failure.js";
import { open } from "./opening.js";
import type { Made, News, Order } from "./order.js";

const PROGRESS_MS = 60;

let due = 0;

function tell(news: News): void {
  postMessage(news);
}

const progress: Progress = (stage, done, total) => {
  if (performance.now() < due) return;
  due = performance.now() + PROGRESS_MS;
  tell({ progress: { stage, share: total > 1 ? done / total : undefined } });
};

async function make(order: Order): Promise<Made> {
  const { set, options } = await open(order);
  const result = randomize(set, options, { onProgress: progress });
  tell({ progress: { stage: "Writing the files" } });
  const outputs = detailsOf(result);
  const warnings = [...set.warnings, ...result.warnings.filter((warning) => !outputs.roll.warnings.includes(warning))];
  return {
    code: result.code,
    packed: packSeed(outputs.roll, labelsOf(outputs)),
    files: await result.files(),
    unblock: result.warnings.find(({ unblock }) => unblock)?.unblock,
    warnings,
  };
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  make(data).then(
    (made) => tell({ made }),
    (error) => tell({ problems: problemsOf(error) }),
  );
});
