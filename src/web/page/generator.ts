import { type Analysis, analyse, roll } from "../../engine/pipeline.js";
import type { Problem } from "../../model/errors.js";
import type { Progress } from "../../model/roll.js";
import { warningsBeforeGenerating } from "../../query/check/before-generating.js";
import { filesOf, labelsOf, outputsOf } from "../../write/outputs/index.js";
import { TEMPLATE_FILE } from "../../write/report/index.js";
import { packSeed } from "../../write/report/seed.js";
import { decodeCode, gameForCode } from "../../write/share/index.js";
import { problemsOf } from "../study/failure.js";
import { loadSet, siteFile } from "./load.js";
import type { Made, News, Order } from "./order.js";

const PROGRESS_MS = 60;

interface Prepared {
  analysis: Analysis;
  warnings: Problem[];
}

/** Kept, so that another seed of the same game and settings costs only its roll. */
let last: { key: string; prepared: Prepared } | undefined;
let due = 0;

function tell(news: News): void {
  postMessage(news);
}

const progress: Progress = (stage, done, total) => {
  if (performance.now() < due) return;
  due = performance.now() + PROGRESS_MS;
  tell({ progress: { stage, share: total > 1 ? done / total : undefined } });
};

async function prepare(order: Order): Promise<Prepared> {
  const loaded = await loadSet(order.set, order.files);
  const shared = "code" in order ? decodeCode(order.code) : order;
  const { game, warnings } = "fingerprint" in shared ? gameForCode(shared, loaded.game) : { ...loaded, warnings: [] };
  const found = await warningsBeforeGenerating(loaded, shared.settings);
  return { analysis: analyse(game, shared.settings, progress), warnings: [...found, ...warnings] };
}

async function make(order: Order): Promise<Made> {
  // Fetched first, so that a lost connection shows before the long work and not after it.
  const template = await siteFile(TEMPLATE_FILE);
  const key = JSON.stringify({ ...order, seed: undefined }, (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
  if (last?.key !== key) {
    last = undefined;
    last = { key, prepared: await prepare(order) };
  }
  const { analysis, warnings } = last.prepared;
  const rolled = roll(analysis, "code" in order ? decodeCode(order.code).seed : order.seed, progress);
  tell({ progress: { stage: "Writing the files" } });
  const outputs = outputsOf(rolled);
  const files = filesOf(outputs, template);
  return { code: outputs.code, packed: packSeed(rolled, labelsOf(outputs)), files, warnings };
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  make(data).then(
    (made) => tell({ made }),
    (error) => tell({ problems: problemsOf(error) }),
  );
});
