// The language of the pages, and a second one for bilingual pages.

import { element, redraw } from "./dom.js";
import { field, optionElements } from "./fields.js";
import { languagesOf } from "./request.js";

/** Each language under its own name, marked so that a screen reader says it rightly. */
export function languageChoices(settings) {
  return settings.catalogue.languages.map(([code, name]) => [code, name, code]);
}

export function languageField(settings) {
  const onchange = () => {
    const codes = new Set([first.value, second.value].filter(Boolean));
    settings.set({ language: [...codes] });
  };
  const first = element("select", { id: "language", onchange });
  const second = element("select", { id: "second-language", onchange });
  const update = () => {
    const choices = languageChoices(settings);
    const [main = choices[0][0], other = ""] = languagesOf(settings);
    const others = [["", "No other language"], ...choices.filter(([code]) => code !== main)];
    redraw(first, choices, () => optionElements(choices));
    redraw(second, others, () => optionElements(others));
    first.value = main;
    second.value = other;
  };
  const made = field("language", settings, first, update);
  const label = element("label", { for: second.id }, "Also in");
  const beside = element("div", { class: "field" }, label, second);
  return { ...made, root: element("div", { class: "row" }, made.root, beside) };
}
