// The engine's problems, notes and doubts. An option that one names is a button.

import { button, element } from "./dom.js";

/** `follow(mention)` goes to a control. `goToLine(remark)`, if given, makes the line a button. */
export function remarkElement(remark, kind, follow, goToLine = null) {
  const parts = remark.parts.map((part) =>
    typeof part === "string" ? part : button(part.words, () => follow(part), { class: "mention" }),
  );
  return element("p", { class: `remark ${kind}` }, placeElement(remark, goToLine), parts);
}

function placeElement({ file, line }, goToLine) {
  if (!line) return null;
  if (file) return element("b", {}, `${file}, line ${line}: `);
  if (!goToLine) return element("b", {}, `Line ${line}: `);
  return element(
    "b",
    {},
    button(`Line ${line}`, () => goToLine(line), { class: "mention" }),
    ": ",
  );
}

/** A problem that the page found itself, in the engine's form. */
export function ownProblem(text, control = null) {
  return { control, file: null, line: null, parts: [text] };
}

/** Select a line of a text box, and bring it into view. */
export function selectLine(textarea, line) {
  const lines = textarea.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  textarea.focus();
  textarea.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  const lineHeight = parseFloat(getComputedStyle(textarea).lineHeight);
  textarea.scrollTop = (line - 1) * lineHeight - textarea.clientHeight / 3;
}
