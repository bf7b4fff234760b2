// The class's totals, called out one by one, on a chart that fills the screen.

import { byId } from "./dom.js";
import { remarkElement } from "./remarks.js";
import { requestFor } from "./request.js";

const THOUSANDS_COMMA = /(?<=\d),(?=\d{3}\b)/g;

export class Projector {
  #settings;
  #page;
  #done = Promise.resolve(); // totals that are called out quickly wait their turn

  constructor(settings, page) {
    this.#settings = settings;
    this.#page = page;
    const box = byId("called-total");
    box.form.addEventListener("submit", (event) => {
      event.preventDefault();
      const totals = box.value.replaceAll(THOUSANDS_COMMA, "").match(/[^\s,;]+/g) ?? [];
      box.value = "";
      this.#inTurn(() => this.#add(totals));
    });
    byId("undo-total").addEventListener("click", () => {
      this.#inTurn(() => this.#redraw(settings.get("total").slice(0, -1)));
      box.focus();
    });
    settings.onChange(() => {
      const last = settings.get("total").at(-1);
      byId("undo-total").textContent = last ? `Take back ${last}` : "Take back";
      byId("undo-total").disabled = !last;
    });
    byId("close-projector").addEventListener("click", () => byId("projector").close());
  }

  open() {
    byId("slide-picture").hidden = true;
    byId("projector").showModal();
    this.#inTurn(() => this.#redraw(this.#settings.get("total")));
  }

  #inTurn(action) {
    this.#done = this.#done.then(action);
  }

  /** A total that the game cannot make is left out with a word, and the others go on the chart. */
  async #add(totals) {
    const refusals = [];
    for (const total of totals) {
      const called = [...this.#settings.get("total"), total];
      const reply = await this.#ask(called);
      if (reply.totals?.length > this.#settings.chartedTotals.length) this.#show(reply, called);
      else refusals.push(reply.problems[0] ?? leftOut(reply).at(-1));
    }
    if (totals.length > 0) showRemarks(refusals);
  }

  async #redraw(called) {
    const reply = await this.#ask(called);
    if (reply.problems.length === 0) this.#show(reply, called);
    else this.#settings.set({ total: called });
    showRemarks([...reply.problems, ...leftOut(reply)]);
  }

  #ask(total) {
    const { command, options } = requestFor(this.#settings);
    const forTheSlide = { total, slide: true, colour: true, skips_impossible: true };
    return this.#page.ask({ ask: "preview", command, options: { ...options, ...forTheSlide } });
  }

  #show({ pictures, totals }, called) {
    const picture = byId("slide-picture");
    URL.revokeObjectURL(picture.src);
    picture.src = URL.createObjectURL(new Blob([pictures[0].svg], { type: "image/svg+xml" }));
    picture.alt = pictures[0].words;
    picture.hidden = false;
    this.#settings.chartedTotals = totals;
    this.#settings.set({ total: called });
  }
}

const leftOut = ({ notes }) => notes.filter(({ control }) => control === "total");

function showRemarks(remarks) {
  const elements = remarks
    .slice(0, 2)
    .map(({ parts }) =>
      remarkElement({ parts: ["Not on the chart: ", ...parts] }, "problem", () => {}),
    );
  byId("projector-remarks").replaceChildren(...elements);
}
