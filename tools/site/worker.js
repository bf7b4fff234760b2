// Starts Python, and passes each message to the engine.

import { loadPyodide } from "./runtime/pyodide.js";
import { RUNTIME_BYTES } from "./runtime/size.js";

const beside = (name) => new URL(name, import.meta.url).href;

/** Pyodide fetches its own files, so progress is counted where all fetching passes. */
function reportProgress() {
  const plainFetch = self.fetch;
  let loaded = 0;
  async function count(response) {
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      loaded += chunk.value.length;
      postMessage({ progress: (0.9 * loaded) / RUNTIME_BYTES }); // the rest is starting up
    }
  }
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(giveUp);
    if (!response.ok) giveUp();
    count(response.clone()).catch(giveUp);
    return response;
  };
}

/** Pyodide would wait for ever for a file that does not come. */
function giveUp() {
  postMessage({ isBroken: true });
}

/** The engine cannot wait for a promise, and in a worker it need not. */
function fetchFont(name) {
  const request = new XMLHttpRequest();
  request.open("GET", beside(`large-fonts/${name}`), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}

async function start() {
  reportProgress();
  const packages = fetch(beside("runtime/packages.zip")).then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide({
    indexURL: beside("runtime/"),
    createPyodideModule: (await import("./runtime/pyodide.asm.js")).default,
  });
  pyodide.unpackArchive(await packages, "zip", {
    extractDir: pyodide.runPython("import site; site.getsitepackages()[0]"),
  });
  const answer = pyodide.pyimport("in_browser").start(fetchFont);
  postMessage({ isReady: true });
  return answer;
}

const started = start();
started.catch(giveUp);
self.onmessage = ({ data: { id, message } }) =>
  started.then((answer) => postMessage({ id, reply: answer(message) })).catch(giveUp);
