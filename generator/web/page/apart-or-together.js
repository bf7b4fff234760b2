// Keeping two pupils apart, or together.

import { isPupil, withConstraint } from "./corrections.js";
import { button, element, redraw } from "./dom.js";
import { field, optionElements } from "./fields.js";

/** `kind` is "apart" or "together". */
export function apartOrTogetherField(kind, settings) {
  const { label } = settings.catalogue.controls[kind];
  const keep = (ids, isKept) => {
    settings.correct((said) => withConstraint(said, [kind, ids], isKept));
    menus[0].focus();
  };
  const onchange = () => {
    const [one, other] = menus.map((menu) => menu.value);
    adder.disabled = !one || !other || one === other;
  };
  const menus = ["a pupil", "and"].map((words, place) =>
    element("select", { id: `${kind}-${place}`, "aria-label": `${label}: ${words}`, onchange }),
  );
  const add = () => {
    const ids = menus.map((menu) => menu.value);
    for (const menu of menus) menu.value = "";
    adder.disabled = true;
    keep(ids, true);
  };
  const adder = button("Add", add, { disabled: true, "aria-label": `Add to: ${label}` });
  const fromList = element("p", { class: "hint" });
  const list = element("ul", { class: "pairs" });

  const update = () => {
    const pupils = settings.classList.pupils
      .filter(({ id }) => isPupil(settings.corrections, id))
      .map(({ id, handle }) => [id, handle])
      .sort(([, one], [, other]) => one.localeCompare(other));
    ["Pupil…", "and…"].forEach((prompt, place) =>
      redraw(menus[place], pupils, () => optionElements([["", prompt], ...pupils])),
    );
    const names = new Map(pupils);
    const chosen = settings.corrections.constraints
      .filter(([itsKind, ids]) => itsKind === kind && ids.every((id) => names.has(id)))
      .map(([, ids]) => [ids, ids.map((id) => names.get(id)).join(" and ")]);
    const listed = settings.classList.constraints
      .filter((one) => one.kind === kind)
      .map((one) => one.pupils.join(" and "));
    fromList.hidden = listed.length === 0;
    fromList.textContent = `From your list: ${listed.join("; ")}`;
    redraw(list, chosen, () =>
      chosen.map(([ids, words]) => {
        const attributes = { class: "mention", "aria-label": `Remove ${words}` };
        const remove = button("Remove", () => keep(ids, false), attributes);
        return element("li", {}, element("span", {}, words), remove);
      }),
    );
  };
  const inside = [fromList, list, element("div", { class: "pair-menus" }, menus, adder)];
  const made = field(kind, settings, inside, update, { isGroup: true });
  return { ...made, isWanted: () => settings.classList?.pupils.length > 1 };
}
