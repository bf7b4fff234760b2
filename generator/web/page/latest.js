/**
 * Runs a slow job again and again, one run at a time, and only shows a result that is still wanted.
 * `work()` gives a result, which goes to `show(result)` unless the job was asked for again meanwhile.
 */
export class Latest {
  #work;
  #show;
  #asked = 0;
  #timer;
  #isRunning = false;

  constructor(work, show) {
    this.#work = work;
    this.#show = show;
  }

  /** `pause` is in milliseconds, and lets somebody finish typing a word. */
  ask(pause = 0) {
    this.#asked += 1;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(), pause);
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
    this.#isRunning = false;
    this.#show(result);
  }
}
