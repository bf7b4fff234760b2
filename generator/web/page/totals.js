// The class's totals: typed, dropped as a file, or called out one by one in front of a projector.

import { button, byId, element } from "./dom.js";
import { field, optionElements, showValue } from "./fields.js";
import { chooseFiles, readFile } from "./files.js";
import { remarkElement } from "./remarks.js";
import { calledTotals, requestFor } from "./request.js";

export async function openTotals([chosen], settings) {
  const file = await readFile(chosen, settings.catalogue.file_bytes.totals);
  change(settings, { file, encoding: undefined });
}

/** The totals are `text` or else a `file`, and then those that were `called` out. */
function change(settings, parts) {
  settings.set({ totals: { ...settings.get("totals"), ...parts } });
}

export function totalsField(settings, page) {
  const text = element("textarea", {
    id: "totals",
    rows: 5,
    spellcheck: "false",
    placeholder: "Owls: 28 35 22\nBats: 31 31 40",
    oninput: () => change(settings, { text: text.value }),
  });
  const choose = () =>
    chooseFiles("", (files) => page.attempt(() => openTotals(files, settings), "totals"));
  const fileName = element("b");
  const remove = button("Remove", () => change(settings, { file: undefined }));
  const fileRow = element("p", { class: "file" }, fileName, remove);
  // It is apart from the class list's, since the two files need not be alike.
  const take = (value) => change(settings, { encoding: value || undefined });
  const { label, unset, choices } = settings.catalogue.controls.encoding;
  const encoding = element(
    "select",
    { "aria-label": label, onchange: () => take(encoding.value) },
    optionElements([["", `${label}: ${unset.toLowerCase()}`], ...choices]),
  );
  const calledOut = element("span");
  const clear = button("Clear", () => change(settings, { called: [] }));
  const calledRow = element("p", { class: "file" }, calledOut, clear);
  const projector = new Projector(settings, page);
  const project = button(settings.catalogue.controls.slide.label, () => projector.open(), {
    id: "slide",
    class: "primary",
  });
  const update = () => {
    const { file, text: typed, encoding: chosen } = settings.get("totals") ?? {};
    encoding.hidden = !file || /\.xlsx$/i.test(file.name);
    encoding.value = chosen ?? "";
    text.hidden = Boolean(file);
    fileRow.hidden = !file;
    fileName.textContent = file?.name ?? "";
    showValue(text, typed);
    calledRow.hidden = calledTotals(settings).length === 0;
    calledOut.textContent = `Called out: ${calledTotals(settings).join(" ")}`;
  };
  const buttons = element("div", { class: "buttons" }, project, button("Choose a file…", choose));
  const made = field("totals", settings, [text, fileRow, encoding, calledRow, buttons], update);
  return { ...made, alsoFor: ["encoding"], take };
}

class Projector {
  #settings;
  #page;
  #done = Promise.resolve(); // totals that are called out quickly wait their turn

  constructor(settings, page) {
    this.#settings = settings;
    this.#page = page;
    byId("called-total").form.addEventListener("submit", (event) => {
      event.preventDefault();
      const called = byId("called-total").value.trim();
      byId("called-total").value = "";
      if (called) this.#inTurn(() => this.#add(called));
    });
    byId("undo-total").addEventListener("click", () => {
      this.#inTurn(() => this.#draw(calledTotals(settings).slice(0, -1)));
      byId("called-total").focus();
    });
    byId("close-projector").addEventListener("click", () => byId("projector").close());
  }

  open() {
    byId("slide-picture").hidden = true;
    byId("projector").showModal();
    this.#inTurn(() => this.#draw(calledTotals(this.#settings)));
  }

  #inTurn(action) {
    this.#done = this.#done.then(action);
  }

  /** A total that the game cannot make is not added, and goes back in the box to be corrected. */
  async #add(called) {
    const isAdded = await this.#draw([...calledTotals(this.#settings), ...called.split(/[\s,;]+/)]);
    if (!isAdded && !byId("called-total").value) byId("called-total").value = called;
  }

  async #draw(called) {
    const { command, options } = requestFor(this.#settings);
    const reply = await this.#page.ask({
      ask: "preview",
      command,
      options: { ...options, total: called, slide: true, colour: true },
    });
    const problems = reply.problems.map((problem) =>
      remarkElement({ ...problem, line: null }, "problem", () => {}),
    );
    byId("projector-remarks").replaceChildren(...problems.slice(0, 1));
    if (problems.length > 0) return false;
    const picture = byId("slide-picture");
    URL.revokeObjectURL(picture.src);
    picture.src = URL.createObjectURL(new Blob([reply.pictures[0].svg], { type: "image/svg+xml" }));
    picture.alt = reply.pictures[0].words;
    picture.hidden = false;
    change(this.#settings, { called });
    return true;
  }
}
