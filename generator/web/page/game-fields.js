// The game, its variants and its dice.

import { button, element, inWords, redraw } from "./dom.js";
import { chip, field, showValue, switchElement, tick } from "./fields.js";
import { LatestResult } from "./latest-result.js";
import { diceOf, only, ownDie, requestFor } from "./request.js";
import { OWN_RULES } from "./settings.js";

const DIE_NOTES = { "d0-9": "0 to 9", "d%": "00 to 90", dF: "+, −, blank" };

export function gameField(settings, editRules) {
  const row = element("div", { class: "chips" });
  const description = element("span");
  const edit = button("", editRules, { class: "mention", id: "edit-rules" });
  const choose = (game) => settings.set({ game, pick: undefined, theme: undefined });
  const update = () => {
    const needsDice = settings.printable.name === "funky-dice";
    const games = Object.entries(settings.catalogue.games)
      .filter(([, game]) => !(needsDice && game.unused_options.includes("die")))
      .map(([name, game]) => [name, game.title]);
    if (settings.shared.rules) games.push([OWN_RULES, "Your own rules"]);
    redraw(row, games, () =>
      games.map(([name, title]) => chip("radio", "game", name, title, () => choose(name))),
    );
    row.hidden = games.length === 1;
    tick(row, (name) => name === settings.get("game"));
    const about = settings.usesOwnRules ? settings.game.title : settings.game.description;
    description.textContent = about ? `${about}. ` : "";
    edit.textContent = settings.shared.rules ? "Edit your own rules…" : "Write your own rules…";
  };
  const inside = [row, element("p", { class: "hint" }, description, edit)];
  return field("game", settings, inside, update, { isGroup: true });
}

/** The mean of the rules in force. It is only worked out while it can be seen. */
function meanElement(settings, page) {
  const line = element("p", { id: "mean", role: "status" });
  const options = () => only(settings.catalogue.game_options, requestFor(settings));
  const means = new LatestResult(
    () => page.ask({ ask: "mean", options: options() }),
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
        const toggle = (isOn) => settings.toggle("variant", name, isOn);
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
  let wantsSeveral = false;
  const mayTakeSeveral = () => ["several", "any"].includes(settings.printable.dice);
  const takesSeveral = () => mayTakeSeveral() && (wantsSeveral || settings.get("die").length > 1);
  const chosen = () => (diceOf(settings).length > 0 ? diceOf(settings) : [ownDie(settings)]);
  const setDice = (names) => settings.set({ die: names });

  const choose = (name, isOn) => {
    const others = takesSeveral() ? chosen().filter((one) => one !== name) : [];
    wantsSeveral = takesSeveral();
    setDice(isOn ? [...others, name] : others);
  };
  const dieChip = (type, { name, picture }) => {
    const note = name in DIE_NOTES && element("small", {}, " ", DIE_NOTES[name]);
    const inside = [element("img", { src: `pictures/${picture}.svg`, alt: "" }), name, note];
    return chip(type, "die", name, inside, (isOn) => choose(name, isOn), "die");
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
  const several = switchElement(
    "several-dice",
    "Several dice at once",
    "Each team gets one of them.",
    (isOn) => {
      wantsSeveral = isOn;
      setDice(isOn ? chosen() : chosen().slice(0, 1));
    },
  );

  const update = () => {
    const type = takesSeveral() ? "checkbox" : "radio";
    redraw(row, type, () => dice.map((die) => dieChip(type, die)));
    tick(row, (name) => chosen().includes(name));
    showValue(
      faces,
      diceOf(settings).find((name) => !isPictured(name)),
    );
    several.hidden = !mayTakeSeveral();
    several.querySelector("input").checked = takesSeveral();
  };
  const ownFaces = element(
    "div",
    { class: "beside" },
    element("label", { for: "faces" }, "Or its own faces"),
    faces,
  );
  return field("die", settings, [row, ownFaces, several], update, { isGroup: true });
}
