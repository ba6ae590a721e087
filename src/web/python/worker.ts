/** Runs Pyodide away from the page, which stays live whatever the code does. */
import type { loadPyodide as LoadPyodide } from "pyodide";
import { download, downloadNow } from "./download";
import type { Call, Reply, Start } from "./messages";

declare const loadPyodide: typeof LoadPyodide;

interface Files {
  analyzePath(path: string): { exists: boolean };
  writeFile(path: string, content: Uint8Array): void;
}

interface Bridge {
  start(download: (name: string) => string | undefined): void;
  call(target: string, json: string, files: Call["files"], emit: (json: string) => void): string;
}

const reply = (message: Reply) => postMessage(message);
let bridge: Bridge;

async function start({ pyodide, archives, bytes }: Start): Promise<void> {
  let received = 0;
  const count = (more: number) => reply({ type: "loading", fraction: (received += more) / bytes });
  const fail = () => reply({ type: "downloadFailed" });

  // Pyodide would ask for these only once its scripts have arrived, and wait for ever on a failure.
  const early = new Map<string, Promise<Response>>();
  for (const url of [`${pyodide}pyodide.asm.wasm`, archives.core]) {
    early.set(url, download(url, count, fail));
  }
  const fetch = self.fetch.bind(self);
  self.fetch = (url) => early.get((url as URL).href) ?? fetch(url);
  try {
    importScripts(`${pyodide}pyodide.js`, `${pyodide}pyodide.asm.js`);
  } catch {
    return fail();
  }

  const python = await loadPyodide({
    indexURL: pyodide,
    stdLibURL: archives.core,
    // The site has no packages to install, so it need not download their list.
    lockFileContents: JSON.stringify({ info: { abi_version: "2025_0" }, packages: {} }),
  });
  self.fetch = fetch;
  bridge = python.pyimport("modeljudge.runner.browser") as Bridge;
  bridge.start((name) => install(python.FS as Files, name, archives[name]));
  reply({ type: "ready" });
}

function install(FS: Files, name: string, url: string): string | undefined {
  const path = `/lib/${name}.zip`;
  if (FS.analyzePath(path).exists) return path;
  const archive = downloadNow(url);
  if (!archive) return void reply({ type: "downloadFailed" });
  FS.writeFile(path, archive);
  return path;
}

function call({ target, json, files }: Call): void {
  const emit = (json: string) => reply({ type: "event", json });
  reply({ type: "result", json: bridge.call(target, json, files, emit) });
}

onmessage = async ({ data }: MessageEvent<Start | Call>) => {
  try {
    if (data.type === "start") await start(data);
    else call(data);
  } catch (error) {
    console.warn(error);
    reply({ type: "crashed", reason: String(error) });
  }
};
