// Making elements. Text only ever goes in as text, so nothing that is typed can become markup.

export const byId = (id) => document.getElementById(id);

/** `attributes` may hold listeners, such as `onclick`. False and null are left out. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      made.addEventListener(name.slice(2), value);
    } else if (value !== false && value !== null && value !== undefined) {
      made.setAttribute(name, value === true ? "" : value);
    }
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function button(words, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, words);
}

const shownIn = new WeakMap();

/** Fill `parent` with `build()` if `data` has changed. The focus stays on the same id. */
export function redraw(parent, data, build) {
  const signature = JSON.stringify(data);
  if (shownIn.get(parent) === signature) return;
  shownIn.set(parent, signature);
  const focused = parent.contains(document.activeElement) ? document.activeElement.id : "";
  parent.replaceChildren(...[build()].flat().filter(Boolean));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

/** Open whatever folds hide the element. */
export function unfold(target) {
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
}

export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** "second-chance" as "Second chance". */
export function inWords(name) {
  const spaced = name.replaceAll(/[-_]/g, " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}
