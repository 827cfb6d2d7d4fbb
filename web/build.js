// build.js BUILD OUTPUT: puts the page, its worker and the WebAssembly module into one file.
"use strict";

const esbuild = require("esbuild");
const fs = require("node:fs");
const path = require("node:path");

const [build, output] = process.argv.slice(2);

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 * @returns {string}
 */
function bundle(entry, define = {}) {
  return esbuild.buildSync({
    entryPoints: [path.join(__dirname, entry)],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    legalComments: "inline",
    nodePaths: [path.resolve(build, "web/tools/node_modules"), path.resolve(build)],
    external: ["fs", "path", "crypto"], // the module asks for these only under Node
    loader: { ".wasm": "binary", ".sql": "text" },
    define,
  }).outputFiles[0].text;
}

/**
 * A comment that names an HTML file stands for that file.
 * @param {string} file
 * @returns {string}
 */
function markup(file) {
  const text = fs.readFileSync(path.join(__dirname, file), "utf8");
  return text.replace(/<!-- (\S+\.html) -->/g, (_, part) => markup(part));
}

const script = bundle("page/main.ts", { WORKER_SOURCE: JSON.stringify(bundle("worker/main.ts")) });
const page = markup("index.html")
  .replace("<!-- style -->", () => `<style>${bundle("style.css")}</style>`)
  .replace("<!-- script -->", () => `<script>${script}</script>`);
fs.writeFileSync(output, page);
