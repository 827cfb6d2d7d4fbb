/** A connection that can load extensions, such as better-sqlite3's. */
export interface Database {
  loadExtension(path: string): unknown;
}

/** The absolute path of the extension's library. */
export function getLoadablePath(): string;

/** Adds the max_profit functions to a connection. */
export function load(db: Database): void;
