// The teams as they will be printed: ticking who is away, moving a pupil, and shuffling.

import { button, element, redraw } from "./dom.js";
import { field, optionElements } from "./fields.js";

export function shuffle(settings, otherChanges = {}) {
  const seed = Number.parseInt(settings.get("seed"), 10);
  settings.set({ seed: String(Number.isSafeInteger(seed) ? seed + 1 : 1), ...otherChanges });
}

export function teamsField(settings) {
  const board = element("div", { class: "teams" });
  const shuffler = button("Shuffle the teams", () => shuffle(settings, { move: undefined }), {
    id: "shuffle",
  });
  const undo = button("Undo my moves", () => settings.set({ move: undefined }), {
    id: "undo-moves",
  });
  const update = () => {
    const read = settings.classList ?? { pupils: [], teams: [] };
    shuffler.hidden = !read.areDealt;
    undo.hidden = settings.get("move").length === 0;
    redraw(board, [read.count, read.pupils, read.teams], () => teamElements(read, settings));
    for (const box of board.querySelectorAll("input"))
      box.checked = settings.get("absent").includes(box.value);
  };
  const inside = [board, element("div", { class: "buttons" }, shuffler, undo)];
  const made = field("move", settings, inside, update, { isGroup: true });
  return { ...made, alsoFor: ["absent"], isWanted: () => settings.classList?.count > 0 };
}

function teamElements({ count, pupils, teams }, settings) {
  if (count > pupils.length) {
    return element(
      "p",
      { class: "hint" },
      "That is too many to show here. They are all in the preview.",
    );
  }
  const places = new Map(pupils.map(({ handle }, place) => [handle, place]));
  const inTeams = new Set(teams.flatMap(({ members }) => members));
  const others = pupils.map(({ handle }) => handle).filter((handle) => !inTeams.has(handle));

  const row = (handle, team) => {
    const place = places.get(handle);
    const { name } = pupils[place];
    const away = element("input", {
      type: "checkbox",
      id: `away-${place}`,
      value: handle,
      "aria-label": `${name} is away`,
    });
    away.addEventListener("change", () => settings.toggle("absent", handle, away.checked));
    const menu =
      team &&
      teams.length > 1 &&
      teamMenu(`team-of-${place}`, name, team, teams, (key) => move(handle, key, teams, settings));
    return element("li", {}, element("bdi", {}, name), menu, away);
  };
  const card = (label, handles, team) =>
    element(
      "section",
      { class: team ? "team" : "team away" },
      element(
        "header",
        {},
        element("h3", {}, label),
        element("small", { "aria-hidden": "true" }, "Away"),
      ),
      element(
        "ul",
        {},
        handles.map((handle) => row(handle, team)),
      ),
    );
  return [
    ...teams.map((team) => card(team.label, team.members, team)),
    others.length > 0 && card(teams.length > 0 ? "Away today" : "On the list", others, null),
  ];
}

/** It shows only an arrow until it is opened, to leave room for the name. */
function teamMenu(id, name, current, teams, whenChosen) {
  const choices = optionElements(teams.map(({ key, label }) => [key, label]));
  const menu = element(
    "select",
    { id, "aria-label": `Team of ${name}`, title: "Move to another team" },
    choices,
  );
  menu.value = current.key;
  menu.addEventListener("change", () => whenChosen(menu.value));
  return element("span", { class: "mover" }, menu);
}

/** Everybody is then placed by name, so that a later absence moves nobody else. */
function move(handle, key, teams, settings) {
  const shown = teams.flatMap((team) => team.members.map((member) => `${member}:${team.key}`));
  const nameIn = (placing) => placing.split(":")[0];
  const placed = new Set(settings.get("move").map(nameIn));
  const placings = [
    ...settings.get("move"),
    ...shown.filter((placing) => !placed.has(nameIn(placing))),
  ];
  settings.set({
    move: [...placings.filter((placing) => nameIn(placing) !== handle), `${handle}:${key}`],
  });
}
