// The page's end of the worker.
import { Problem } from "../problem";
import type { Reply, Report, Requests } from "../protocol";

const WORKER_URL = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Cancelled extends Error {}

/** It takes one request at a time. */
export class Engine {
  private worker = new Worker(WORKER_URL);
  private abandon?: (error: Error) => void;

  constructor(private readonly report: Report) {}

  ask<Name extends keyof Requests>(
    name: Name,
    argument: Parameters<Requests[Name]>[0],
  ): Promise<Awaited<ReturnType<Requests[Name]>>> {
    return new Promise((resolve, reject) => {
      this.abandon = reject;
      this.worker.onerror = (event) =>
        reject(new Error(event.message || "The worker could not start."));
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("stage" in data) this.report(data.stage, data.fraction);
        else if ("error" in data) reject(new Problem(data.error, data.cure));
        else resolve(data.result as Awaited<ReturnType<Requests[Name]>>);
      };
      this.worker.postMessage({ name, argument });
    });
  }

  /** A worker in a query hears no message, so it is replaced, and its database is lost. */
  cancel(): void {
    this.worker.terminate();
    this.worker = new Worker(WORKER_URL);
    this.abandon?.(new Cancelled("Cancelled."));
  }
}
