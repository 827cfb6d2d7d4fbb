// Runs tasks on the worker one after another, and shows their progress.
import { byId } from "./dom";
import { Cancelled, Engine } from "./engine";

export const engine = new Engine((stage, fraction) => {
  byId("stage").textContent = `${stage}…`;
  if (fraction === undefined) byId("progress").removeAttribute("value");
  else byId<HTMLProgressElement>("progress").value = fraction;
});

let queue = Promise.resolve();
let cancels = 0;

export function enqueue(task: () => Promise<void>, onError: (error: unknown) => void): void {
  const cancelsBefore = cancels;
  queue = queue.then(async () => {
    byId("working").hidden = false;
    try {
      if (cancels !== cancelsBefore) throw new Cancelled("Cancelled.");
      await task();
    } catch (error) {
      onError(error);
    }
    byId("working").hidden = true;
  });
}

/** It also drops the tasks that were waiting. */
export function cancelTasks(): void {
  cancels++;
  engine.cancel();
}
