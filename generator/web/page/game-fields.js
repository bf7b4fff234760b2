// A game's variants, house rules and dice.

import { element, inWords, redraw } from "./dom.js";
import { chip, field, showValue, switchElement, switchField, tick } from "./fields.js";
import { LatestResult } from "./latest-result.js";
import { diceOf, isOn, only, ownDie, requestFor } from "./request.js";

const DIE_NOTES = { "d0-9": "0 to 9", "d%": "00 to 90", dF: "+, −, blank" };

/** The mean of the rules in force. It is only worked out while it can be seen. */
function meanElement(settings, page) {
  const line = element("p", { id: "mean", role: "status" });
  const options = () => only(settings.catalogue.game_options, requestFor(settings));
  const means = new LatestResult(
    (signal) => page.ask({ ask: "mean", options: options() }, signal),
    ({ mean }) => {
      line.textContent = mean ?? "There is no mean to show for these rules.";
      line.setAttribute("aria-busy", "false");
    },
  );
  let asked = "";
  const update = () => {
    if (!line.checkVisibility() || asked === JSON.stringify(options())) return;
    asked = JSON.stringify(options());
    line.setAttribute("aria-busy", "true");
    means.ask();
  };
  document.addEventListener("toggle", update, true);
  return { line, update };
}

export function houseRuleField(settings) {
  const oninput = () =>
    settings.set({ house_rule: input.value ? input.value.split("\n") : undefined });
  const input = element("textarea", {
    id: "house_rule",
    rows: 2,
    dir: "auto",
    placeholder: "Cheer for every par.",
    oninput,
  });
  return field("house_rule", settings, input, () =>
    showValue(input, settings.get("house_rule").join("\n")),
  );
}

export function variantField(settings, page) {
  const mean = meanElement(settings, page);
  const list = element("div", { class: "switches" });
  const update = () => {
    const variants = Object.entries(settings.game.variants);
    redraw(list, variants, () =>
      variants.map(([name, description], place) => {
        const toggle = (isChosen) => settings.toggle("variant", name, isChosen);
        const made = switchElement(`variant-${place}`, inWords(name), description, toggle);
        made.querySelector("input").value = name;
        return made;
      }),
    );
    tick(list, (name) => settings.get("variant").includes(name));
    mean.update();
  };
  return field("variant", settings, [mean.line, list], update, { isGroup: true });
}

export function dieField(settings) {
  const { dice } = settings.catalogue;
  const isPictured = (name) => dice.some((die) => die.name === name);
  const takesSeveral = () => isOn("several_dice", settings);
  const chosen = () => (diceOf(settings).length > 0 ? diceOf(settings) : [ownDie(settings)]);
  const setDice = (names) => settings.set({ die: names, several_dice: takesSeveral() });

  const choose = (name, isChosen) => {
    const others = takesSeveral() ? chosen().filter((one) => one !== name) : [];
    setDice(isChosen ? [...others, name] : others);
  };
  const dieChip = (type, { name, picture }) => {
    const note = name in DIE_NOTES && element("small", {}, " ", DIE_NOTES[name]);
    const inside = [element("img", { src: `pictures/${picture}.svg`, alt: "" }), name, note];
    const made = chip(type, "die", name, inside, (isChosen) => choose(name, isChosen), "die");
    // A die that was only suggested is ticked already, so choosing it is a click and no change.
    if (type === "radio") made.firstChild.addEventListener("click", () => choose(name, true));
    return made;
  };
  const row = element("div", { class: "dice" });
  const faces = element("input", {
    id: "faces",
    type: "text",
    placeholder: "1, 1, 2, 3, 5, 8",
    oninput() {
      const others = takesSeveral() ? diceOf(settings).filter(isPictured) : [];
      setDice(faces.value.trim() ? [...others, faces.value] : others);
    },
  });

  const update = () => {
    const type = takesSeveral() ? "checkbox" : "radio";
    redraw(row, type, () => dice.map((die) => dieChip(type, die)));
    tick(row, (name) => chosen().includes(name));
    showValue(
      faces,
      diceOf(settings).find((name) => !isPictured(name)),
    );
  };
  const ownFaces = element(
    "div",
    { class: "beside" },
    element("label", { for: "faces" }, "Or its own faces"),
    faces,
  );
  return field("die", settings, [row, ownFaces], update, { isGroup: true });
}

export function severalDiceField(settings) {
  return switchField("several_dice", settings, (changes) => {
    const oneDie = changes.several_dice ? {} : { die: settings.get("die").slice(0, 1) };
    settings.set({ ...changes, ...oneDie });
  });
}
