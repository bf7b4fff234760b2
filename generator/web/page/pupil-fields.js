// Keeping pupils apart or together, and copies for one pupil: lists that are built by choosing names.

import { button, element, redraw } from "./dom.js";
import { field, optionElements } from "./fields.js";
import { languageChoices } from "./language-field.js";
import { isAboutListed } from "./request.js";

const LARGE_PRINT = ["14", "18", "24", "36"].map((size) => [
  `text-size=${size}`,
  `Large print, ${size} pt`,
]);

function pupilChoices(settings) {
  const pupils = (settings.classList?.pupils ?? []).map(({ handle }) => [handle, handle]);
  return pupils.sort(([, one], [, other]) => one.localeCompare(other));
}

/** Two menus and an Add button. A value is their two values, with `joint` between them. */
function pairsField(name, settings, { joint, second, secondLabel, between }) {
  const { label } = settings.catalogue.controls[name];
  const onchange = () => (adder.disabled = menus.some((menu) => !menu.value));
  const menus = [`${label}: a pupil`, `${label}: ${secondLabel}`].map((words, place) =>
    element("select", { id: `${name}-${place}`, "aria-label": words, onchange }),
  );
  const add = () => {
    settings.toggle(name, menus.map((menu) => menu.value).join(joint), true);
    for (const menu of menus) menu.value = "";
    adder.disabled = true;
    menus[0].focus();
  };
  const adder = button("Add", add, { disabled: true, "aria-label": `Add to: ${label}` });
  const list = element("ul", { class: "pairs" });

  const update = () => {
    const choices = [pupilChoices(settings), second()];
    const prompts = ["Pupil…", `${secondLabel}…`];
    menus.forEach((menu, place) =>
      redraw(menu, choices[place], () => optionElements([["", prompts[place]], ...choices[place]])),
    );
    const words = new Map(choices.flat());
    redraw(list, [settings.get(name), choices], () =>
      settings.get(name).map((value) => {
        const text = value
          .split(joint)
          .map((part) => words.get(part) ?? part)
          .join(between);
        const remove = () => {
          settings.toggle(name, value, false);
          menus[0].focus();
        };
        return element(
          "li",
          {},
          element(
            "span",
            {},
            text,
            !isAboutListed(name, value, settings) && " (not used: not on this list)",
          ),
          button("Remove", remove, { class: "mention", "aria-label": `Remove ${text}` }),
        );
      }),
    );
  };
  const inside = [list, element("div", { class: "pair-menus" }, menus, adder)];
  const made = field(name, settings, inside, update, { isGroup: true });
  return { ...made, isWanted: () => settings.classList?.pupils.length > 0 };
}

/** Above what is chosen here, it shows what the class list says: `listed()` gives the phrases. */
function withFromList(made, listed) {
  const fromList = element("p", { class: "hint" });
  made.root.querySelector(".pairs").before(fromList);
  const update = () => {
    made.update();
    fromList.hidden = listed().length === 0;
    fromList.textContent = `From your list: ${listed().join("; ")}`;
  };
  return { ...made, update };
}

export function apartOrTogetherField(name, settings) {
  const second = () => pupilChoices(settings);
  const made = pairsField(name, settings, {
    joint: "+",
    second,
    secondLabel: "and",
    between: " and ",
  });
  return withFromList(made, () =>
    (settings.classList?.constraints ?? [])
      .filter(({ kind }) => kind === name)
      .map(({ pupils }) => pupils.join(" and ")),
  );
}

export function ownCopiesField(settings) {
  const languages = languageChoices(settings).map(([code, ...rest]) => [
    `language=${code}`,
    ...rest,
  ]);
  const names = new Map(settings.catalogue.languages);
  const made = pairsField("for", settings, {
    joint: ":",
    second: () => [...LARGE_PRINT, ...languages],
    secondLabel: "needs",
    between: ": ",
  });
  return withFromList(made, () =>
    (settings.classList?.pupils ?? [])
      .filter(({ size, language }) => size || language)
      .map(({ name, size, language }) =>
        [name, size && `${size} pt`, ...(language?.split("+") ?? []).map((code) => names.get(code))]
          .filter(Boolean)
          .join(", "),
      ),
  );
}
