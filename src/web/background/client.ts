import type { Problem } from "../../model/errors.js";
import { problemOfWorker } from "./failure.js";
import type { Questions } from "./questions.js";

export type Topic = keyof Questions;
export type Query<T extends Topic> = Parameters<Questions[T]>[0];
export type Answer<T extends Topic> = ReturnType<Questions[T]>;

export type Reply<T = unknown> = { answer: T; problems?: undefined } | { answer?: undefined; problems: Problem[] };
export type WorkerMessage = { seed: string } | { topic: Topic; query: unknown };

interface Asked {
  key: string;
  message: WorkerMessage;
  deliver(reply: Reply): void;
}

const MOST_KEPT = 200;

/** One worker, asked one thing at a time, so that a question whose view has closed is never started. */
class Queue {
  readonly replies = new Map<string, Reply>();
  private readonly start: () => Worker;
  private readonly waiting = new Set<Asked>();
  private worker?: Worker;
  private busy = false;

  constructor(start: () => Worker) {
    this.start = start;
  }

  /** Gives the function that withdraws the question. */
  ask(asked: Asked): () => void {
    this.waiting.add(asked);
    this.advance();
    return () => this.waiting.delete(asked);
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private advance(): void {
    const [next] = this.waiting;
    if (this.busy || !next) return;
    this.busy = true;
    this.worker ??= this.start();
    this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (this.replies.size >= MOST_KEPT) this.replies.delete(this.replies.keys().next().value as string);
      this.replies.set(next.key, data);
      this.finish(next.key, data);
    };
    this.worker.onerror = (event): void => {
      this.close();
      this.finish(next.key, { problems: [problemOfWorker(event)] });
    };
    this.worker.postMessage(next.message);
  }

  private finish(key: string, reply: Reply): void {
    this.busy = false;
    for (const asked of this.waiting) if (asked.key === key && this.waiting.delete(asked)) asked.deliver(reply);
    this.advance();
  }
}

/** Pricing or drawing a large pack takes seconds, so each has a worker of its own and holds up nothing else. */
const QUEUES: Partial<Record<Topic, "pricing" | "drawing">> = {
  good: "pricing",
  resources: "pricing",
  factory: "pricing",
  layout: "drawing",
};

/** The workers that answer questions about one seed. */
export interface Background {
  queueFor(topic: Topic): Queue;
  close(): void;
}

/** No worker starts before its first question. `script` is as for `startWorker`. */
export function openBackground(seed: string, script?: string): Background {
  const start = (): Worker => {
    const worker = startWorker("questions", script);
    worker.postMessage({ seed } satisfies WorkerMessage);
    return worker;
  };
  const queues = { quick: new Queue(start), pricing: new Queue(start), drawing: new Queue(start) };
  return {
    queueFor: (topic) => queues[QUEUES[topic] ?? "quick"],
    close(): void {
      for (const queue of Object.values(queues)) queue.close();
    },
  };
}

/** A file on disk can load no other, so there a worker's code lies in the page as text. A site has it as a script. */
export function startWorker(id: string, script = "", options?: WorkerOptions): Worker {
  const code = document.getElementById(id)?.textContent;
  if (!code) return new Worker(script, options);
  return new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
}
