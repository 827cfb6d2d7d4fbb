// What build.js supplies.

declare const WORKER_SOURCE: string;

declare module "wasm/max_profit.js" {
  import type { SqlJsStatic } from "sql.js";

  /** sql.js, and the part of the C API under it that the worker calls. A pointer is a number. */
  export interface Library extends SqlJsStatic {
    HEAPU8: Uint8Array;
    HEAPU32: Uint32Array;
    cwrap(name: string, result: string, types: string[]): (...values: unknown[]) => number;
    _malloc(size: number): number;
    _free(at: number): void;
    _sqlite3_close_v2(db: number): number;
    _sqlite3_bind_blob(statement: number, place: number, at: number, size: number, free: 0): number;
    _sqlite3_bind_text(statement: number, place: number, at: number, size: number, free: 0): number;
    _sqlite3_column_blob(statement: number, place: number): number;
    _sqlite3_column_bytes(statement: number, place: number): number;
    _sqlite3_column_double(statement: number, place: number): number;
    _sqlite3_column_text(statement: number, place: number): number;
    _sqlite3_column_type(statement: number, place: number): number;
  }

  const init: (config: { wasmBinary: Uint8Array }) => Promise<Library>;
  export default init;
}

declare module "wasm/max_profit.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "*.sql" {
  const text: string;
  export default text;
}
