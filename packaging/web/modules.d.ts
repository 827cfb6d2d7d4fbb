// What build.js supplies.

declare const WORKER_SOURCE: string;

declare module "wasm/max_profit.js" {
  const init: (config: { wasmBinary: Uint8Array }) => Promise<import("sql.js").SqlJsStatic>;
  export default init;
}

declare module "wasm/max_profit.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}
