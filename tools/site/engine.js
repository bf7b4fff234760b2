// The engine of a static site: the same Python, in a worker. It replaces the page's engine.js.

export function startEngine({ onProgress, onKept }) {
  // A busy worker hears nothing, so it is given one question at a time, and the others wait here.
  const waiting = new Set();
  let begun = null;
  let worker = null;
  let isReady = false;

  function start() {
    // The page's Content-Security-Policy binds a worker that starts from a blob, and no other.
    // In Firefox, such a worker's static imports go past the service worker, and so fail offline.
    const address = JSON.stringify(new URL("worker.js", import.meta.url).href);
    const script = `import(${address}).catch(() => postMessage({ isBroken: true }));`;
    worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), {
      type: "module",
    });
    worker.onerror = giveUp;
    worker.onmessage = ({ data }) => {
      if (data.isBroken) return giveUp();
      if ("progress" in data) return onProgress(data.progress);
      if (data.isReady) {
        isReady = true;
        keepForOffline().then(onKept, () => {}); // a private window may refuse
      } else {
        begun.resolve(JSON.parse(data.reply));
        begun = null;
      }
      sendNext();
    };
    queueMicrotask(() => onProgress(0));
  }

  function sendNext() {
    if (!isReady || begun || waiting.size === 0) return;
    [begun] = waiting;
    waiting.delete(begun);
    worker.postMessage(begun.message);
  }

  /** The next question starts a new worker. */
  function giveUp() {
    worker?.terminate();
    const failure = new Error(
      "The press did not start, or has stopped. Check your connection, and that your browser is up to date.",
    );
    for (const question of [begun, ...waiting]) question?.reject(failure);
    waiting.clear();
    begun = worker = null;
    isReady = false;
  }

  /**
   * When `signal` aborts, the promise rejects at once with its reason. A question that is still
   * waiting is dropped. One that the worker has begun runs to its end, and its reply is ignored.
   */
  function ask(message, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const question = { message: JSON.stringify(message), resolve, reject };
      signal?.addEventListener("abort", () => {
        waiting.delete(question);
        reject(signal.reason);
      });
      if (!worker) start();
      waiting.add(question);
      sendNext();
    });
  }

  start();
  return { ask };
}

async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
}
