// Files coming into the page, and going out of it.

import { button, element } from "./dom.js";

/** As the engine takes it. Of a file that is too large, just enough is read to be refused. */
export function readFile(file, limit) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`“${file.name}” could not be read. Choose it again.`));
    reader.readAsDataURL(file.slice(0, limit + 1));
  });
}

/** A button with its file input. iOS may not report a file to one that is not in the document. */
export function fileButton(words, accept, whenChosen, id) {
  const input = element("input", { type: "file", accept, multiple: true, hidden: true });
  input.addEventListener("change", () => {
    const files = [...input.files];
    input.value = ""; // so that the same file can be chosen again
    if (files.length > 0) whenChosen(files);
  });
  return element(
    "span",
    {},
    button(words, () => input.click(), { id }),
    input,
  );
}

/** A file can be dropped anywhere. Left to itself, the browser would leave the page to show it. */
export function catchDroppedFiles(whenDropped) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const highlight = (isOn) => document.body.classList.toggle("is-dragging", isOn);
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    highlight(true);
  });
  document.addEventListener("dragleave", () => highlight(false));
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    highlight(false);
    whenDropped([...event.dataTransfer.files]);
  });
}

export function fromBase64(text) {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

const TYPES = { pdf: "application/pdf", zip: "application/zip", csv: "text/csv" };

export function saveFile(name, contents) {
  const type = TYPES[name.split(".").at(-1)] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([contents], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
