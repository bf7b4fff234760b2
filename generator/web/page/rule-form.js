// A rule file as a form. Its fields are its family's, and its values are read from the file.

import { button, element, redraw } from "./dom.js";
import { chip, optionElements, showValue, switchElement } from "./fields.js";

const FORMS = fetch("rule-forms.json").then((response) => response.json());
const IN_THE_FILE = "As written in the file";
const UNSAID = ["none", "ladder"]; // the file's words for what an empty box means
const ROWS_OF = { combinations: "combination", lanes: "lane", parts: "part" };

export class RuleForm {
  #root;
  #write;
  #waiting = new Map(); // changes that are not in the file yet, by their paths
  #writing = Promise.resolve();
  #updates = [];

  /** `write(path, value)` puts one change into the file. */
  constructor(root, write) {
    this.#root = root;
    this.#write = write;
    root.addEventListener("submit", (event) => event.preventDefault());
  }

  /** Resolves when every change is in the file. */
  settled() {
    return this.#writing;
  }

  /** `read` has the file's family and its values, or is null if the file cannot be read. */
  async show(read, problems) {
    const fields = (await FORMS)[read?.family] ?? [];
    if (this.#waiting.size > 0) return;
    const values = read?.values ?? {};
    redraw(this.#root, [read?.family, shapeOf(fields, values)], () => {
      this.#updates = [];
      const made = this.#fields(fields, [], values);
      for (const update of this.#updates) update(values); // before the focus comes back to a box
      return read ? made : element("p", {}, "The form comes back when the file can be read.");
    });
    for (const update of this.#updates) update(values);
    const faulty = problems.map(({ inForm }) => inForm && idOf(inForm.path));
    for (const input of this.#root.querySelectorAll("input[type=text], textarea, select"))
      input.setAttribute("aria-invalid", String(faulty.includes(input.id)));
  }

  /** Go to the control at this path, or to the first one inside it. */
  goTo(path) {
    const id = idOf(path);
    this.#root.querySelector(`[id="${id}"], [id^="${id}-"]`)?.focus();
  }

  #change(path, value) {
    const key = idOf(path);
    const isQueued = this.#waiting.has(key);
    this.#waiting.set(key, value);
    if (isQueued) return;
    this.#writing = this.#writing.then(() => {
      const latest = this.#waiting.get(key);
      this.#waiting.delete(key);
      return this.#write(path, latest);
    });
  }

  /** `show(value)` is called with the value at this path, whenever the file has been read. */
  #watch(path, show) {
    this.#updates.push((values) => show(path.reduce((inside, key) => inside?.[key], values)));
  }

  #fields(fields, path, values) {
    return fields
      .filter((field) => isShown(field, values))
      .map((field) => this.#field(field, [...path, field.key], values?.[field.key]));
  }

  #field(field, path, value) {
    const isInARow = path.some(Number.isInteger);
    const hint = !isInARow && field.description && element("small", {}, field.description);
    const grouped = (kind, ...inside) =>
      element("fieldset", { class: kind }, element("legend", {}, field.label), hint, ...inside);
    const labelled = (input) =>
      element(
        "div",
        { class: `rule ${field.kind}` },
        element("label", { for: input.id }, field.label),
        input,
        hint,
      );
    switch (field.kind) {
      case "flag":
        return this.#switch(field, path, (given) =>
          /^(yes|true|on)$/i.test(given ?? field.default),
        );
      case "choice":
        return labelled(this.#menu(field, path));
      case "ticks":
        return grouped("rule-ticks", this.#ticks(field, path));
      case "table":
        return grouped("rule-table", element("div", {}, this.#table(field, path)));
      case "rows":
        return grouped(
          "rule-rows",
          this.#rows(field, path, value),
          this.#adder(field, path, value),
        );
      case "group":
        if (!field.is_optional)
          return grouped("rule-group", this.#fields(field.fields, path, value));
        return element(
          "div",
          { class: "rule-group" },
          this.#switch(field, path, isMapping),
          isMapping(value) && this.#fields(field.fields, path, value),
        );
      default:
        return labelled(this.#box(field, path));
    }
  }

  #switch({ label, description }, path, isOn) {
    const made = switchElement(idOf(path), label, description, (on) => this.#change(path, on));
    this.#watch(path, (value) => (made.firstChild.checked = isOn(value)));
    return made;
  }

  #box({ kind, default: usual }, path) {
    const between = kind === "lines" ? "\n" : " ";
    const input = element(kind === "lines" ? "textarea" : "input", {
      id: idOf(path),
      type: kind !== "lines" && "text",
      rows: kind === "lines" && 4,
      dir: "auto",
      oninput: () => this.#change(path, input.value),
    });
    this.#watch(path, (value) => {
      const items = [value ?? []].flat().map((item) => item?.en ?? item);
      input.readOnly = items.some((item) => typeof item === "object");
      const inWords = (typed) => (UNSAID.includes(typed) ? "" : typed);
      input.placeholder = input.readOnly ? IN_THE_FILE : inWords([usual].flat().join(between));
      showValue(input, input.readOnly ? "" : inWords(items.join(between)));
    });
    return input;
  }

  #menu({ choices, default: usual, is_optional: isOptional }, path) {
    const select = element("select", {
      id: idOf(path),
      onchange: () => this.#change(path, select.value),
    });
    const offered = [...(isOptional ? [["none", "None"]] : []), ...choices];
    this.#watch(path, (value) => {
      const given = spelling(value ?? (usual || "none"));
      const chosen = offered.find(([one]) => spelling(one) === given);
      redraw(select, Boolean(chosen), () => [
        ...optionElements(offered),
        !chosen && element("option", { value: "", disabled: true }, IN_THE_FILE),
      ]);
      select.value = chosen?.[0] ?? "";
    });
    return select;
  }

  #ticks({ choices }, path) {
    const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
    const labels = choices.map(([value, words]) =>
      chip("checkbox", idOf(path), value, words, () => this.#change(path, ticked()), "tick"),
    );
    const boxes = labels.map((label) => label.firstChild);
    this.#watch(path, (value) => {
      const given = [value ?? []].flat().map(spelling);
      for (const box of boxes) box.checked = given.includes(box.value);
    });
    return labels;
  }

  /** Points by face. */
  #table({ label, choices }, path) {
    return choices.map(([face]) => {
      const input = element("input", {
        id: idOf([...path, face]),
        type: "text",
        inputmode: "numeric",
        "aria-label": `${label}: ${face}`,
        oninput: () => this.#change([...path, face], input.value),
      });
      this.#watch([...path, face], (points) => showValue(input, points === "0" ? "" : points));
      const picture = element("img", { src: `pictures/pips-${face}.svg`, alt: "" });
      return element("label", {}, picture, input);
    });
  }

  #rows(field, path, value) {
    return listOf(value).map((row, place) => {
      const name = `${rowName(field)} ${place + 1}`;
      const remove = button("Remove", () => this.#change([...path, place], false), {
        class: "mention",
        "aria-label": `Remove ${name}`,
      });
      const inside = this.#fields(field.fields, [...path, place], row);
      return element("fieldset", { class: "rule-row", "aria-label": name }, inside, remove);
    });
  }

  #adder(field, path, value) {
    const add = () => this.#change([...path, listOf(value).length], true);
    return button(`Add a ${rowName(field)}`, add, { id: `${idOf(path)}-add` });
  }
}

const idOf = (path) => `rule-${path.join("-")}`;
const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const listOf = (value) => (Array.isArray(value) ? value : []);
const spelling = (value) => String(value).toLowerCase().replaceAll(/[\s-]/g, "_");
const rowName = ({ key }) => ROWS_OF[key.replace("more_", "")] ?? "row";

/** A key that only adds to an inherited list is shown if the file uses it. */
const isShown = ({ key, kind }, values) =>
  kind !== "rows" || !key.startsWith("more_") || listOf(values?.[key]).length > 0;

/** What decides which controls there are: the number of rows, and the groups that are on. */
function shapeOf(fields, values) {
  return fields.map(({ key, kind, fields: inner }) => {
    const value = values?.[key];
    if (kind === "rows") return listOf(value).length;
    return kind === "group" && [isMapping(value), shapeOf(inner, value)];
  });
}
