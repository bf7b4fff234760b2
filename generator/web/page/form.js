// The settings as a form: building it, keeping it true, and showing each remark at its control.

import { byId, element, redraw, unfold } from "./dom.js";
import { skipButton, textField } from "./fields.js";
import { groups } from "./layout.js";
import { remarkElement } from "./remarks.js";
import { applies } from "./request.js";

export class Form {
  #settings;
  #page;
  #fields = [];
  #groups = []; // the inner ones first

  constructor(settings, page) {
    this.#settings = settings;
    this.#page = page;
    byId("settings").append(...groups(settings, page).map((group) => this.#build(group)));
    byId("downloads").before(this.#build(textField("copies", settings)));
    byId("settings").addEventListener("submit", (event) => event.preventDefault());
    settings.onChange(() => this.update());
    this.update();
    for (const { name, root } of this.#fields) {
      if (!root.hidden && settings.given(name)?.length !== 0 && settings.given(name)) unfold(root);
    }
  }

  #build(member) {
    if (member.root) {
      this.#fields.push(member);
      return member.root;
    }
    const inside = member.members.map((inner) => this.#build(inner));
    let root = element("div", { class: "row" }, inside);
    if (member.isFolded)
      root = element("details", { id: member.id }, element("summary", {}, member.title), inside);
    else if (member.title)
      root = element("section", {}, element("h2", {}, member.title), inside, skipButton());
    this.#groups.push({ root, inside });
    return root;
  }

  update() {
    for (const { name, root, update, isWanted } of this.#fields) {
      root.hidden = !(applies(name, this.#settings) && (isWanted?.() ?? true));
      if (!root.hidden) update();
    }
    for (const { root, inside } of this.#groups)
      root.hidden = inside.every((inner) => inner.hidden);
  }

  /** The field in view that answers for an option, if there is one. */
  fieldFor(option) {
    const shown = this.#fields.filter(({ root }) => !root.hidden);
    const fallback = { name: "roster", rounds: "die" }[option];
    const find = (wanted) =>
      shown.find(({ name }) => name === wanted) ??
      shown.find(({ alsoFor }) => alsoFor?.includes(wanted));
    return find(option) ?? find(fallback);
  }

  /** Show remarks at their controls, and return those that have none. */
  showRemarks(problems, notes) {
    const remarks = [
      ...problems.map((one) => [one, "problem"]),
      ...notes.map((one) => [one, "note"]),
    ];
    for (const shown of this.#fields) {
      const own = remarks.filter(([remark]) => this.fieldFor(remark.control) === shown);
      const hasProblem = own.some(([, kind]) => kind === "problem");
      redraw(shown.remarks, own, () =>
        own.map(([remark, kind]) => remarkElement(remark, kind, this.#page.follow)),
      );
      byId(shown.name)?.setAttribute("aria-invalid", String(hasProblem));
      if (own.length > 0) unfold(shown.root);
    }
    return remarks.filter(([remark]) => !this.fieldFor(remark.control));
  }

  goTo(option) {
    const root = this.fieldFor(option)?.root;
    if (!root) return;
    unfold(root);
    root.scrollIntoView({ block: "center" });
    if (option === "absent" || option === "present") {
      root.tabIndex = -1; // no one pupil's box is meant
      return root.focus({ preventScroll: true });
    }
    const inputs = [...root.querySelectorAll("input, select, textarea, button")];
    inputs.find((input) => input.offsetParent)?.focus({ preventScroll: true });
  }
}
