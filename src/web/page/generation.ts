import { useRef, useState } from "preact/hooks";
import type { Problem } from "../../model/errors.js";
import { startWorker } from "../background/client.js";
import { OFFLINE, problemOfWorker, problemsOf } from "../background/failure.js";
import type { MadeSeed, Task, TaskNews, TaskProgress } from "../generator/tasks.js";
import { SITE } from "./built.js";
import { withFilesAsNow } from "./files.js";

export interface Generation {
  /** Set while the worker is at it. */
  progress?: TaskProgress;
  problems?: Problem[];
  /** Whatever `task` throws becomes the problems, as does a failure in the worker. */
  start(task: () => Task | Promise<Task>, done: (made: MadeSeed) => void): void;
  fail(problems: Problem[]): void;
  /** Ends any work, and clears the problems. */
  cancel(): void;
}

export function useGeneration(): Generation {
  const [state, setState] = useState<Pick<Generation, "progress" | "problems">>({});
  const held = useRef<{ worker?: Worker; busy?: boolean }>({});
  const fail = (problems: Problem[]): void => setState({ problems });

  /** The engine never pauses for a message, so the only way to stop it is to end its worker. */
  function stop(): void {
    held.current.worker?.terminate();
    held.current = {};
  }

  function cancel(): void {
    if (held.current.busy) stop();
    setState({});
  }

  async function start(task: () => Task | Promise<Task>, done: (made: MadeSeed) => void): Promise<void> {
    cancel();
    if (location.protocol === "file:" && !document.getElementById("generator")) return fail([NOT_SERVED]);
    const worker = held.current.worker ?? startWorker("generator", SITE.generator, { type: "module" });
    held.current = { worker, busy: true };
    function hear(news: TaskNews): void {
      if (held.current.worker !== worker) return;
      held.current.busy = "progress" in news;
      // A worker never asks again for a script that it could not fetch.
      if ("problems" in news && news.problems[0]?.code === OFFLINE.code) stop();
      if ("made" in news) done(news.made);
      setState("made" in news ? {} : news);
    }
    worker.onmessage = ({ data }: MessageEvent<TaskNews>): void => hear(data);
    worker.onerror = (event): void => {
      stop();
      fail([problemOfWorker(event)]);
    };
    hear({ progress: { stage: "Reading the game" } });
    try {
      worker.postMessage(await withFilesAsNow(await task()));
    } catch (error) {
      hear({ problems: problemsOf(error) });
    }
  }

  return { ...state, start, cancel, fail };
}

const NOT_SERVED: Problem = {
  code: "not-served",
  severity: "error",
  message: "this page needs a host, and was opened as a file",
  hint: `Open ${SITE.oneFile} in the same folder, which needs none.`,
};
