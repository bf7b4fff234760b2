// The plain kinds of control. Each is an element, and an `update` that shows the settings in it.

import { button, byId, element, redraw } from "./dom.js";

/** A control with its label and hint, and room for the engine's remarks about it. */
export function field(name, settings, inside, update, { isGroup = false, kind = "" } = {}) {
  const { label, hint } = settings.catalogue.controls[name];
  const remarks = element("div", { id: `${name}-remarks`, "aria-live": "polite" });
  const hintElement = hint && element("p", { class: "hint", id: `${name}-hint` }, hint);
  const attributes = { class: `field ${kind}`, "data-control": name };
  const caption = isGroup ? element("legend", {}, label) : element("label", { for: name }, label);
  const root = element(
    isGroup ? "fieldset" : "div",
    attributes,
    caption,
    inside,
    hintElement,
    remarks,
  );
  const described = isGroup ? root : root.querySelector(`#${name}`);
  described.setAttribute("aria-describedby", `${hint ? `${name}-hint ` : ""}${name}-remarks`);
  return { name, root, remarks, update };
}

/** Never while it is being typed in, or a half-typed value would be lost. */
export function showValue(input, value) {
  if (document.activeElement !== input) input.value = value ?? "";
}

/** Seen only by somebody who is using the keyboard. */
export function skipButton() {
  return button("Go to Download", () => byId("download-0").focus(), { class: "skip" });
}

/**
 * `set(changes)` takes a new value, in place of `settings.set`. A list has spaces or commas in it.
 * The box is empty until she types, so that her digits are never added to ours.
 */
export function textField(name, settings, set = (changes) => settings.set(changes)) {
  const { kind } = settings.declared(name);
  const typed = () =>
    kind === "list" ? input.value.match(/[^\s,;]+/g) : input.value.trim() && input.value;
  const input = element("input", {
    id: name,
    type: "text",
    inputmode: kind === "number" && "numeric",
    oninput: () => set({ [name]: typed() || undefined }),
  });
  const update = () => {
    const { unset } = settings.catalogue.controls[name];
    input.placeholder = settings.printable.unset[name] ?? unset;
    showValue(input, [settings.given(name)].flat().join(" "));
  };
  return field(name, settings, input, update, { kind: kind === "number" ? "number" : "" });
}

export function linesField(name, settings, placeholder) {
  const oninput = () => settings.set({ [name]: input.value || undefined });
  const input = element("textarea", { id: name, rows: 3, placeholder, oninput, dir: "auto" });
  return field(name, settings, input, () => showValue(input, settings.get(name)));
}

export function switchElement(id, label, hint, onchange) {
  const input = element("input", { id, type: "checkbox", role: "switch" });
  input.addEventListener("change", () => onchange(input.checked));
  const words = element(
    "span",
    {},
    element("b", {}, label),
    hint && element("small", {}, " ", hint),
  );
  return element("label", { class: "switch" }, input, words);
}

export function switchField(name, settings, set = (changes) => settings.set(changes)) {
  const { label, hint } = settings.catalogue.controls[name];
  const control = switchElement(name, label, hint, (isOn) => set({ [name]: isOn }));
  const remarks = element("div", { id: `${name}-remarks`, "aria-live": "polite" });
  const input = control.querySelector("input");
  input.setAttribute("aria-describedby", remarks.id);
  const root = element("div", { class: "field", "data-control": name }, control, remarks);
  return { name, root, remarks, update: () => (input.checked = settings.get(name) === true) };
}

/** The words for having no value, and for each choice. A value from elsewhere is listed too. */
function choicesOf(name, settings, choices = settings.catalogue.controls[name].choices) {
  const { unset } = settings.catalogue.controls[name];
  const value = settings.get(name);
  const isOdd = value && !choices.some(([choice]) => choice === value);
  return [...(unset ? [["", unset]] : []), ...choices, ...(isOdd ? [[value, value]] : [])];
}

/** A choice is a value and its words, and then their language if it is not English. */
export function optionElements(choices) {
  return choices.map(([value, words, lang]) => element("option", { value, lang }, words));
}

/** `choices()` gives pairs of a value and its words, if they are not the catalogue's. */
export function menuField(
  name,
  settings,
  { choices = () => undefined, set = (changes) => settings.set(changes) } = {},
) {
  const onchange = () => set({ [name]: select.value || undefined });
  const select = element("select", { id: name, onchange });
  return field(name, settings, select, () => {
    const listed = choicesOf(name, settings, choices());
    redraw(select, listed, () => optionElements(listed));
    select.value = settings.get(name) ?? "";
  });
}

export function chip(type, name, value, inside, onchange, kind = "chip") {
  const input = element("input", {
    type,
    name,
    value,
    id: `${name}-${value}`.replaceAll(/\s/g, "_"),
  });
  input.addEventListener("change", () => onchange(input.checked));
  return element("label", { class: kind }, input, element("span", {}, inside));
}

export function tick(parent, isTicked) {
  for (const input of parent.querySelectorAll("input[type=checkbox], input[type=radio]")) {
    input.checked = isTicked(input.value);
  }
}

/** One choice of a few, all in view. */
export function chipsField(name, settings, set = (changes) => settings.set(changes)) {
  const row = element("div", { class: "chips" });
  const choose = (value) => set({ [name]: value || undefined });
  const update = () => {
    const listed = choicesOf(name, settings);
    redraw(row, listed, () =>
      listed.map(([value, words]) => chip("radio", name, value, words, () => choose(value))),
    );
    tick(row, (value) => value === (settings.get(name) ?? ""));
  };
  return field(name, settings, row, update, { isGroup: true });
}

/** Any number of choices. With `isInverted`, the option lists those that are not ticked. */
export function ticksField(name, settings, { choices, current, isInverted = false } = {}) {
  const list = element("div", { class: "ticks" });
  const toggle = (value, isTicked) => settings.toggle(name, value, isTicked !== isInverted);
  const update = () => {
    const listed = choices?.() ?? settings.catalogue.controls[name].choices;
    const values = current?.() ?? settings.get(name);
    redraw(list, listed, () =>
      listed.map(([value, words]) =>
        chip("checkbox", name, value, words, (isOn) => toggle(value, isOn), "tick"),
      ),
    );
    tick(list, (value) => values.includes(value) !== isInverted);
  };
  return field(name, settings, list, update, { isGroup: true });
}
