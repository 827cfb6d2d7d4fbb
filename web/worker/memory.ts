// Keeps what took a pass over the table, until the table changes.

const latest = new Map<string, { key: string; found: unknown }>();

/** One value is kept for each topic. `inputs` holds all that it depends on, besides the table. */
export function remembered<T>(topic: string, inputs: unknown, find: () => T): T {
  const key = JSON.stringify(inputs);
  if (latest.get(topic)?.key !== key) {
    // A search that fails may have undone what the last one left in the database.
    latest.delete(topic);
    latest.set(topic, { key, found: find() });
  }
  return latest.get(topic)?.found as T;
}

export function forget(): void {
  latest.clear();
}
