// Bundles the browser code into the Python package, next to Pyodide's own files.
import { build } from "esbuild";
import { cpSync, rmSync } from "node:fs";

const out = "src/modeljudge/assets";
const shared = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };
const entries = (paths) =>
  Object.entries(paths).map(([name, path]) => ({ out: name, in: `src/web/${path}` }));

rmSync(out, { recursive: true, force: true });

await build({
  ...shared,
  entryPoints: entries({
    page: "page.ts",
    cells: "cell/index.ts",
    figures: "figures/index.ts",
    workbench: "workbench/index.ts",
  }),
  format: "esm",
  splitting: true,
  outdir: `${out}/web`,
});

// Each of these stands alone: the workers, and the renderer inside a downloaded report.
await build({
  ...shared,
  entryPoints: entries({
    "web/worker": "python/worker.ts",
    "web/report": "report/standalone.ts",
    sw: "offline/worker.ts",
    search: "search.ts",
  }),
  outdir: out,
});

for (const name of ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip"]) {
  cpSync(`node_modules/pyodide/${name}`, `${out}/pyodide/${name}`);
}
