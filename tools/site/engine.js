// The engine of a static site: the same Python, in a worker. It replaces the page's engine.js.

export function startEngine({ onProgress, onKept }) {
  const waiting = new Map();
  let worker = null;
  let lastId = 0;

  function start() {
    // The page's Content-Security-Policy binds a worker that starts from a blob, and no other.
    const script = `import ${JSON.stringify(new URL("worker.js", import.meta.url).href)};`;
    worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), {
      type: "module",
    });
    worker.onerror = giveUp;
    worker.onmessage = ({ data }) => {
      if (data.isBroken) return giveUp();
      if (data.isReady) return keepForOffline().then(onKept, () => {}); // a private window may refuse
      if ("progress" in data) return onProgress(data.progress);
      waiting.get(data.id).resolve(JSON.parse(data.reply));
      waiting.delete(data.id);
    };
    queueMicrotask(() => onProgress(0));
  }

  /** The next question starts a new worker. */
  function giveUp() {
    worker?.terminate();
    worker = null;
    const failure = new Error(
      "The press did not start, or has stopped. Check your connection, and that your browser is up to date.",
    );
    for (const { reject } of waiting.values()) reject(failure);
    waiting.clear();
  }

  function ask(message) {
    return new Promise((resolve, reject) => {
      if (!worker) start();
      lastId += 1;
      waiting.set(lastId, { resolve, reject });
      worker.postMessage({ id: lastId, message: JSON.stringify(message) });
    });
  }

  start();
  return { ask };
}

async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
}
