// The games, each as its picture with its ages and minutes.

import { button, element, redraw } from "./dom.js";
import { chip, field, tick } from "./fields.js";
import { OWN_RULES } from "./settings.js";

export function gameField(settings, page) {
  const gallery = element("div", { class: "gallery" });
  const description = element("span");
  const write = button("Write your own rules…", page.writeRules, { class: "mention" });
  const edit = button("Edit your own rules…", page.editRules, {
    class: "mention",
    id: "edit-rules",
  });
  const card = ([name, { title, scene, ages, minutes }]) => {
    const inside = [
      element("img", { src: `pictures/scene-${scene || "pencil"}.svg`, alt: "" }),
      element("b", {}, name === OWN_RULES ? "Your own rules" : title),
      " ",
      ages && element("small", {}, `Ages ${ages.replace("-", "–")} · ${minutes}\u00a0min`),
    ];
    return chip("radio", "game", name, inside, () => settings.set({ game: name }), "game");
  };
  const update = () => {
    const games = [...Object.keys(settings.catalogue.games), settings.shared.rules && OWN_RULES]
      .filter((name) => name && settings.canPrint(name))
      .map((name) => [name, settings.summaryOf(name)]);
    redraw(gallery, games, () => games.map(card));
    tick(gallery, (name) => name === settings.gameName);
    const about = settings.usesOwnRules ? settings.game.title : settings.game.description;
    description.textContent = about ? `${about}. ` : "";
    write.hidden = settings.usesOwnRules;
    edit.hidden = !settings.shared.rules;
  };
  const inside = [gallery, element("p", { class: "hint" }, description, write, " ", edit)];
  return field("game", settings, inside, update, { isGroup: true });
}
