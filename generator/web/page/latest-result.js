/**
 * Runs a slow job again and again, one run at a time, and only shows a result that is still wanted.
 * `work()` gives a result, which goes to `show(result)` unless the job was asked for again meanwhile.
 */
export class LatestResult {
  #work;
  #show;
  #asked = 0;
  #timer;
  #isRunning = false;
  #isWanted = false;
  #waiting = [];

  constructor(work, show) {
    this.#work = work;
    this.#show = show;
  }

  /** `pause` is in milliseconds, and lets somebody finish typing a word. */
  ask(pause = 0) {
    this.#asked += 1;
    this.#isWanted = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(), pause);
  }

  /** Resolves when a result has been shown, and showing it has not asked for another. */
  settled() {
    return new Promise((resolve) => (this.#isWanted ? this.#waiting.push(resolve) : resolve()));
  }

  async #run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    let answered, result;
    do {
      answered = this.#asked;
      result = await this.#work();
    } while (answered !== this.#asked);
    clearTimeout(this.#timer);
    this.#isRunning = this.#isWanted = false;
    this.#show(result);
    if (!this.#isWanted) for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
