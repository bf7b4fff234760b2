// Opening, editing and saving a rule file, with its problems at their lines and its odds beside it.

import { byId, element } from "./dom.js";
import { chooseFiles, readFile, saveFile } from "./files.js";
import { LatestResult } from "./latest-result.js";
import { ownProblem, remarkElement, selectLine } from "./remarks.js";
import { only, requestFor } from "./request.js";
import { OWN_RULES } from "./settings.js";

const TYPING_PAUSE = 300;

export class RuleEditor {
  #settings;
  #page;
  #checks;
  #file = null; // what is in the editor. It becomes the user's own once she changes or uses it
  #faultyLines = new Set();

  constructor(settings, page) {
    this.#settings = settings;
    this.#page = page;
    this.#checks = new LatestResult(
      () => page.ask({ ask: "rules", game: this.#file }),
      (reply) => this.#showCheck(reply),
    );
    const text = byId("rule-text");
    text.addEventListener("input", () => {
      this.#file = { ...this.#file, text: text.value };
      this.#keep();
      this.#check(TYPING_PAUSE);
    });
    text.addEventListener("scroll", () => (byId("line-numbers").scrollTop = text.scrollTop));
    byId("open-rules").addEventListener("click", () =>
      chooseFiles(".yaml,.yml,.txt", (files) => this.openFiles(files)),
    );
    byId("save-rules").addEventListener("click", () => saveFile(this.#file.name, this.#file.text));
    byId("new-rules").addEventListener("click", () => this.#mayReplace() && this.#startFromGame());
    byId("close-rules").addEventListener("click", () => byId("rule-editor").close());
    byId("use-rules").addEventListener("click", () => this.#use());
  }

  async open() {
    this.#showDialog();
    if (this.#settings.shared.rules) this.#edit(this.#settings.shared.rules);
    else await this.#startFromGame();
  }

  /** Of several files, the one to edit is the one that no other extends. */
  async openFiles(files) {
    if (!this.#mayReplace()) return;
    const opened = [];
    for (const file of files) {
      const reply = await this.#readText(file);
      if (reply.problems.length > 0) {
        if (!byId("rule-editor").open) await this.open();
        this.#checks.ask(60_000); // so that a check which is under way does not hide this
        this.#showRemarks(
          reply.problems.map((problem) => ({ ...problem, file: file.name })),
          [],
        );
        return;
      }
      opened.push({ name: file.name, text: reply.text });
    }
    const parents = opened.map(({ text }) =>
      /^extends:\s*["']?([^"'\n#]+)/m.exec(text)?.[1].trim(),
    );
    const isParent = ({ name }) =>
      parents.includes(name) || parents.includes(name.replace(/\.ya?ml$/, ""));
    const main = opened.find((file) => !isParent(file)) ?? opened[0];
    this.#showDialog();
    this.#edit({ ...main, beside: opened.filter((file) => file !== main) });
    this.#keep();
  }

  async #readText(file) {
    try {
      return await this.#page.ask({
        ask: "text",
        file: await readFile(file, this.#settings.catalogue.file_bytes.game),
      });
    } catch (error) {
      return { problems: [ownProblem(error.message)] };
    }
  }

  get #bundledGame() {
    const settings = this.#settings;
    return settings.usesOwnRules ? Object.keys(settings.catalogue.games)[0] : settings.get("game");
  }

  #showDialog() {
    byId("new-rules").textContent =
      `Start again from ${this.#settings.catalogue.games[this.#bundledGame].title}`;
    if (!byId("rule-editor").open) byId("rule-editor").showModal();
  }

  #mayReplace() {
    const question =
      "This replaces the rules that you have here. If you want to keep them, cancel and save them first.";
    return !this.#settings.shared.rules || confirm(question);
  }

  async #startFromGame() {
    const settings = this.#settings;
    const inForce = only(["variant", "house_rule", "die"], requestFor(settings));
    const options = settings.usesOwnRules
      ? {}
      : { ...inForce, die: inForce.die?.slice(0, 1) ?? [], one_side: settings.get("one_side") };
    byId("rule-text").readOnly = true;
    this.#showWaiting();
    let reply = await this.#page.ask({ ask: "new-rules", game: this.#bundledGame, options });
    if (!reply.text)
      reply = await this.#page.ask({ ask: "new-rules", game: this.#bundledGame, options: {} });
    if (!reply.text) return this.#showCheck(reply);
    this.#edit({ name: reply.name, text: reply.text, beside: [] });
    if (settings.shared.rules) this.#keep();
  }

  #edit(file) {
    this.#file = file;
    byId("rule-text").value = file.text;
    byId("rule-text").readOnly = false;
    byId("rule-file-name").textContent = file.name;
    this.#check(0);
  }

  #keep() {
    this.#settings.shared.rules = this.#file;
    this.#settings.changed();
  }

  /** The file has the die and the variants that it started from, so they are not laid over it again. */
  #use() {
    this.#settings.shared.rules = this.#file;
    const forgotten = {
      variant: undefined,
      die: undefined,
      rounds: undefined,
      house_rule: undefined,
      pick: undefined,
      theme: undefined,
    };
    this.#settings.set({ game: OWN_RULES, ...(this.#settings.usesOwnRules ? {} : forgotten) });
    byId("rule-editor").close();
  }

  #check(pause) {
    this.#showWaiting();
    this.#numberLines();
    this.#checks.ask(pause);
  }

  #showWaiting() {
    byId("rule-editor").setAttribute("aria-busy", "true");
    byId("use-rules").disabled = byId("save-rules").disabled = !this.#file;
  }

  #showCheck({ problems, notes, odds }) {
    this.#showRemarks(problems, notes);
    byId("odds").replaceChildren(...(odds?.figures.length > 0 ? oddsElements(odds) : []));
    byId("use-rules").disabled = problems.length > 0;
  }

  #showRemarks(problems, notes) {
    byId("rule-editor").setAttribute("aria-busy", "false");
    const goToLine = (line) => selectLine(byId("rule-text"), line);
    const follow = (mention) => {
      byId("rule-editor").close();
      this.#page.follow(mention);
    };
    byId("rule-remarks").replaceChildren(
      ...(problems.length === 0
        ? [element("p", { class: "remark fine" }, "These rules can be played.")]
        : []),
      ...problems.map((problem) => remarkElement(problem, "problem", follow, goToLine)),
      ...notes.map((note) => remarkElement(note, "note", follow, goToLine)),
    );
    this.#faultyLines = new Set(problems.filter(({ file }) => !file).map(({ line }) => line));
    this.#numberLines();
  }

  #numberLines() {
    const text = byId("rule-text");
    const numbers = text.value.split("\n").map((_, place) => {
      return element(
        "span",
        { class: this.#faultyLines.has(place + 1) && "is-faulty" },
        String(place + 1),
      );
    });
    byId("line-numbers").replaceChildren(...numbers);
    byId("line-numbers").scrollTop = text.scrollTop;
  }
}

function oddsElements({ figures, chartTitle, bars }) {
  const longest = Math.max(...bars.map(([, length]) => length));
  const rows = bars.map(([label, length, figure]) => {
    const bar = element("span", { class: "bar" });
    bar.style.width = `${(length / longest) * 60}%`;
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, label),
      element("td", {}, bar, figure),
    );
  });
  return [
    element("h3", {}, "The odds"),
    element(
      "ul",
      {},
      figures.map((figure) => element("li", {}, figure)),
    ),
    element("table", {}, element("caption", {}, chartTitle), element("tbody", {}, rows)),
  ];
}
