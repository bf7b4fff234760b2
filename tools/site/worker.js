// Starts Python, and passes each message to the engine.
// In Firefox this worker cannot count on the service worker, except for dynamic imports. So it has
// no static import, and it looks in the caches itself for all that it fetches.

const { VERSION, FONTS_VERSION, RUNTIME_BYTES } = await import("./runtime/build.js");

const beside = (name) => new URL(name, import.meta.url).href;
const cacheName = (version) => `dicepress ${beside("./")} ${version}`; // as in offline.js

/** Pyodide fetches its own files, so they are looked for and counted where all fetching passes. */
function replaceFetch() {
  const plainFetch = self.fetch;
  let loaded = 0;
  async function count(response) {
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      loaded += chunk.value.length;
      postMessage({ progress: (0.9 * loaded) / RUNTIME_BYTES }); // the rest is starting up
    }
  }
  self.fetch = async (address, options) => {
    const response =
      (await keptFile(address)) ?? (await plainFetch(address, options).catch(giveUp));
    if (!response.ok) giveUp();
    count(response.clone()).catch(giveUp);
    return response;
  };
}

/** Pyodide would wait for ever for a file that does not come. */
function giveUp() {
  postMessage({ isBroken: true });
}

/** There are no caches over plain HTTP, and a private window may refuse them. */
async function keptFile(address) {
  const options = { cacheName: cacheName(VERSION), ignoreVary: true };
  return self.caches?.match(address, options).catch(() => undefined);
}

/** Each is fetched on its first use, and kept. With no cache, it is fetched on each visit. */
class LargeFonts {
  #cache;
  #kept = new Map(); // blobs, which are only read when they are used
  #saving = [];

  async open() {
    this.#cache = await self.caches?.open(cacheName(FONTS_VERSION));
    for (const request of (await this.#cache?.keys()) ?? []) {
      this.#kept.set(request.url, await (await this.#cache.match(request)).blob());
    }
  }

  /** The engine cannot wait for a promise, and in a worker it need not. */
  read(name) {
    const address = beside(`large-fonts/${name}`);
    try {
      const kept = this.#kept.get(address);
      return kept ? new FileReaderSync().readAsArrayBuffer(kept) : this.#fetch(address);
    } catch {
      this.#kept.delete(address); // the browser may have cleared its caches
      return undefined;
    }
  }

  /** Resolves when all that were fetched have been kept, or there was no room for them. */
  saved() {
    return Promise.allSettled(this.#saving.splice(0));
  }

  #fetch(address) {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.responseType = "arraybuffer";
    request.send();
    // Some hosts answer for a missing file with the home page.
    const isPage = request.getResponseHeader("Content-Type")?.startsWith("text/html");
    if (request.status !== 200 || isPage) return undefined;
    this.#saving.push(this.#cache?.put(address, new Response(request.response)));
    return request.response;
  }
}

async function start() {
  replaceFetch();
  const archives = ["libraries.zip", "dicepress.zip"].map(async (name) =>
    (await fetch(beside(`runtime/${name}`))).arrayBuffer(),
  );
  const fonts = new LargeFonts();
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import("./runtime/pyodide.js"),
    import("./runtime/pyodide.asm.js"),
    fonts.open().catch(() => {}),
  ]);
  const pyodide = await loadPyodide({ indexURL: beside("runtime/"), createPyodideModule });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(await archive, "zip", { extractDir });
  const answer = pyodide.pyimport("in_browser").start((name) => fonts.read(name));

  async function replyTo(message) {
    const reply = answer(message);
    await fonts.saved(); // so that a name that has been shown will print offline
    postMessage({ reply });
  }
  self.onmessage = ({ data }) => replyTo(data).catch(giveUp);
  postMessage({ isReady: true });
}

start().catch(giveUp);
