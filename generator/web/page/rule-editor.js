// Opening, editing and saving a rule file, as a form or as text, with its problems and odds beside it.

import { button, byId, element } from "./dom.js";
import { fileButton, readFile, saveFile } from "./files.js";
import { LatestResult } from "./latest-result.js";
import { ownProblem, remarkElement, selectLine } from "./remarks.js";
import { only, requestFor } from "./request.js";
import { RuleForm } from "./rule-form.js";
import { oddsElements } from "./rule-odds.js";
import { OWN_RULES } from "./settings.js";

const TYPING_PAUSE = 300;

export class RuleEditor {
  #settings;
  #page;
  #checks;
  #form;
  #starter = null; // it becomes her own file once she changes it or uses it
  #checked = null; // the file that the problems and odds are of, or are being found for
  #remarks = { problems: [], notes: [] };

  constructor(settings, page) {
    this.#settings = settings;
    this.#page = page;
    this.#checks = new LatestResult(
      (signal) => page.ask({ ask: "rules", game: this.#file }, signal),
      (reply) => this.#showCheck(reply),
    );
    this.#form = new RuleForm(byId("rule-form"), (path, value) => this.#change(path, value));
    settings.onChange(() => this.#follow(TYPING_PAUSE));
    const text = byId("rule-text");
    text.addEventListener("input", () => settings.keepRules({ ...this.#file, text: text.value }));
    text.addEventListener("scroll", () => (byId("line-numbers").scrollTop = text.scrollTop));
    const open = (files) => this.openFiles(files);
    byId("save-rules").before(fileButton("Open a file…", ".yaml,.yml,.txt", open, "open-rules"));
    for (const id of ["save-rules", "save-rules-too"])
      byId(id).addEventListener("click", () => this.#save());
    for (const view of ["form", "file"])
      byId(`view-${view}`).addEventListener("change", () => this.#showView(view));
    byId("new-rules").addEventListener("click", () => this.startAfresh());
    byId("close-rules").addEventListener("click", () => byId("rule-editor").close());
    byId("use-rules").addEventListener("click", () => this.#use());
  }

  get #file() {
    return this.#settings.shared.rules ?? this.#starter;
  }

  async open() {
    this.#showDialog();
    if (this.#file) this.#follow(0);
    else await this.#startFromGame();
  }

  /** From the game that is chosen. If she would rather keep her rules, they are shown, to save. */
  async startAfresh() {
    if (!this.#mayReplace()) return this.open();
    this.#showDialog();
    await this.#startFromGame();
  }

  /** Of several files, the one to edit is the one that no other extends. */
  async openFiles(files) {
    if (!this.#mayReplace()) return;
    const opened = [];
    for (const file of files) {
      const reply = await this.#readText(file);
      if (reply.problems.length > 0) {
        if (!byId("rule-editor").open) await this.open();
        this.#checks.cancel(); // so that a check which is under way does not hide this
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
    this.#settings.keepRules({ ...main, beside: opened.filter((file) => file !== main) });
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
    return settings.usesOwnRules ? Object.keys(settings.catalogue.games)[0] : settings.gameName;
  }

  #showDialog() {
    byId("new-rules").textContent =
      `Start again from ${this.#settings.catalogue.games[this.#bundledGame].title}`;
    this.#checked = null;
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
    byId("rule-text").readOnly = byId("rule-form").inert = true;
    this.#showWaiting();
    let reply = await this.#page.ask({ ask: "new-rules", game: this.#bundledGame, options });
    if (!reply.text)
      reply = await this.#page.ask({ ask: "new-rules", game: this.#bundledGame, options: {} });
    if (!reply.text) return this.#showCheck(reply);
    this.#starter = { name: reply.name, text: reply.text, beside: [] };
    if (settings.shared.rules) settings.keepRules(this.#starter);
    this.#follow(0);
  }

  /** Show the file, and check it, if it has changed: here, or in another tab. */
  #follow(pause) {
    if (!byId("rule-editor").open || !this.#file || this.#file === this.#checked) return;
    this.#checked = this.#file;
    const text = byId("rule-text");
    if (text.value !== this.#file.text) text.value = this.#file.text;
    text.readOnly = false;
    byId("rule-file-name").textContent = this.#file.name;
    this.#showWaiting();
    this.#numberLines();
    this.#checks.ask(pause);
  }

  /** The engine writes each of the form's changes into the file, so the two cannot disagree. */
  async #change(path, value) {
    this.#showWaiting();
    this.#checks.cancel();
    const reply = await this.#page.ask({ ask: "edit-rules", game: this.#file, path, value });
    if (reply.problems.length > 0) this.#showRemarks(reply.problems, []);
    else this.#settings.keepRules({ ...this.#file, text: reply.text });
  }

  async #save() {
    await this.#form.settled();
    saveFile(this.#file.name, this.#file.text);
  }

  /** The file has the die that it started from, so that is not laid over it again. */
  async #use() {
    await this.#form.settled();
    const settings = this.#settings;
    settings.keepRules(this.#file);
    const forgotten = settings.usesOwnRules ? {} : { die: undefined, several_dice: undefined };
    settings.set({ game: OWN_RULES, ...forgotten });
    byId("rule-editor").close();
  }

  #showView(view) {
    byId(`view-${view}`).checked = true;
    byId("rule-form").hidden = view !== "form";
    byId("rule-file").hidden = view !== "file";
    this.#drawRemarks();
  }

  #showWaiting() {
    byId("rule-editor").setAttribute("aria-busy", "true");
    for (const id of ["use-rules", "save-rules", "save-rules-too"]) byId(id).disabled = !this.#file;
  }

  #showCheck({ problems, notes, odds, form }) {
    this.#form.show(form, problems);
    byId("rule-form").inert = false;
    if (!form) this.#showView("file");
    this.#showRemarks(problems, notes);
    byId("odds").replaceChildren(...(odds?.figures.length > 0 ? oddsElements(odds) : []));
    byId("use-rules").disabled = problems.length > 0;
  }

  #showRemarks(problems, notes) {
    byId("rule-editor").setAttribute("aria-busy", "false");
    this.#remarks = { problems, notes };
    this.#drawRemarks();
  }

  /** Each leads to its field in the form, or to its line in the file. */
  #drawRemarks() {
    const { problems, notes } = this.#remarks;
    const goToLine = (line) => {
      this.#showView("file");
      selectLine(byId("rule-text"), line);
    };
    const follow = (mention) => {
      byId("rule-editor").close();
      this.#page.follow(mention);
    };
    const draw = (remark, kind) => {
      const { inForm } = remark;
      if (!inForm || byId("rule-form").hidden) return remarkElement(remark, kind, follow, goToLine);
      const made = remarkElement({ parts: inForm.parts }, kind, follow);
      const label = button(inForm.label, () => this.#form.goTo(inForm.path), { class: "mention" });
      made.prepend(label, ": ");
      return made;
    };
    byId("rule-remarks").replaceChildren(
      ...(problems.length === 0
        ? [element("p", { class: "remark fine" }, "These rules can be played.")]
        : []),
      ...problems.map((problem) => draw(problem, "problem")),
      ...notes.map((note) => draw(note, "note")),
    );
    this.#numberLines();
  }

  #numberLines() {
    const text = byId("rule-text");
    const faulty = this.#remarks.problems.filter(({ file }) => !file).map(({ line }) => line);
    const numbers = text.value.split("\n").map((_, place) => {
      return element(
        "span",
        { class: faulty.includes(place + 1) && "is-faulty" },
        String(place + 1),
      );
    });
    byId("line-numbers").replaceChildren(...numbers);
    byId("line-numbers").scrollTop = text.scrollTop;
  }
}
