import { unpackSeed } from "../../read/report-data.js";
import type { Reply, WorkerMessage } from "./client.js";
import { problemsOf } from "./failure.js";
import { Questions } from "./questions.js";

let questions: Questions;

addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
  if ("seed" in data) {
    questions = new Questions(unpackSeed(data.seed));
    return;
  }
  try {
    postMessage({ answer: questions[data.topic](data.query as never) } satisfies Reply);
  } catch (error) {
    postMessage({ problems: problemsOf(error) } satisfies Reply);
  }
});
