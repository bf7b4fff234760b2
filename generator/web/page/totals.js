// The class's totals: typed, dropped as a file, or called out.

import { button, element } from "./dom.js";
import { field, optionElements, showValue, textField } from "./fields.js";
import { fileButton, readFile } from "./files.js";
import { Projector } from "./projector.js";

export async function openTotals([chosen], settings) {
  const file = await readFile(chosen, settings.catalogue.file_bytes.totals);
  change(settings, { file, encoding: undefined });
}

/** The totals are `text` or else a `file`. Those that are called out come after them. */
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
  const open = (files) => page.attempt(() => openTotals(files, settings), "totals");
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
  };
  const buttons = element(
    "div",
    { class: "buttons" },
    project,
    fileButton("Choose a file…", "", open),
  );
  const made = field("totals", settings, [text, fileRow, encoding, buttons], update);
  return { ...made, alsoFor: ["encoding", "total"], take };
}

/** Those from the projector, or from before a reload. */
export function calledOutField(settings) {
  const made = textField("total", settings);
  const clear = button("Clear them", () => settings.set({ total: undefined }), {
    class: "mention",
  });
  made.root.querySelector(".hint").append(" ", clear);
  const isWanted = () => Boolean(settings.given("total")) || made.root.matches(":focus-within");
  return { ...made, isWanted };
}
