/**
 * Runs a slow job again and again, and only shows a result that is still wanted.
 * `work(signal)` gives a result, which goes to `show(result)`. Asking again aborts the signal.
 */
export class LatestResult {
  #work;
  #show;
  #running = null; // the controller of the run that is wanted
  #timer;
  #waiting = [];

  constructor(work, show) {
    this.#work = work;
    this.#show = show;
  }

  /** `pause` is in milliseconds, and lets somebody finish typing a word. */
  ask(pause = 0) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    this.#timer = setTimeout(() => this.#run(signal), pause);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#running?.abort();
    this.#running = null;
  }

  /** Resolves when a result has been shown, and showing it has not asked for another. */
  settled() {
    return new Promise((resolve) => (this.#running ? this.#waiting.push(resolve) : resolve()));
  }

  async #run(signal) {
    const result = await this.#work(signal);
    if (signal.aborted) return;
    this.#running = null;
    this.#show(result);
    if (!this.#running) for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
