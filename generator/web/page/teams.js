// The teams as they will be printed: ticking who is away, moving a pupil, and shuffling.

import { button, element, redraw } from "./dom.js";
import { field, menuField, optionElements } from "./fields.js";
import { hasSeveralClasses, isAway } from "./request.js";

export function shuffle(settings, otherChanges = {}) {
  const seed = Number.parseInt(settings.get("seed"), 10);
  settings.set({ seed: String(Number.isSafeInteger(seed) ? seed + 1 : 1), ...otherChanges });
}

export function teamsField(settings, page) {
  const board = element("div", { class: "teams" });
  const shuffler = button("Shuffle the teams", () => shuffle(settings, { move: undefined }), {
    id: "shuffle",
  });
  const undo = button("Even up the teams", () => settings.set({ move: undefined }), {
    id: "undo-moves",
  });
  const save = button("Save the teams", () => page.saveTeams("xlsx"), {
    id: "save-teams",
    title: "An Excel list of the class, to open here next time",
  });
  const saveCsv = button("Save as CSV", () => page.saveTeams("csv"), { id: "save-teams-csv" });
  const update = () => {
    const read = settings.classList ?? { pupils: [], teams: [] };
    shuffler.hidden = !read.areDealt;
    save.hidden = read.teams.length < 2 || hasSeveralClasses(settings);
    saveCsv.hidden = save.hidden;
    undo.hidden = settings.get("move").length === 0;
    redraw(board, [read.count, read.pupils, read.teams], () => teamElements(read, settings));
    const away = read.pupils.filter((pupil) => isAway(pupil, settings)).map(({ handle }) => handle);
    for (const box of board.querySelectorAll("input")) box.checked = away.includes(box.value);
  };
  const inside = [board, element("div", { class: "buttons" }, shuffler, undo, save, saveCsv)];
  const made = field("move", settings, inside, update, { isGroup: true });
  return { ...made, alsoFor: ["absent", "present"], isWanted: () => settings.classList?.count > 0 };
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
    away.addEventListener("change", () => {
      const staying = settings.classList.areDealt ? { move: placings(teams, settings) } : {};
      const others = (option) => settings.get(option).filter((one) => one !== handle);
      const changes = { absent: others("absent"), present: others("present"), ...staying };
      if (away.checked !== pupils[place].isAway)
        changes[away.checked ? "absent" : "present"].push(handle);
      settings.set(changes);
    });
    const inClass = teams.filter(({ className }) => className === team?.className);
    const menu =
      inClass.length > 1 &&
      teamMenu(`team-of-${place}`, name, team, inClass, (key) =>
        move(handle, key, teams, settings),
      );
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

/** It shows only "Move" until it is opened, to leave room for the name. */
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

/** Everybody as they are shown, placed by name, so that the next change moves nobody else. */
function placings(teams, settings) {
  const shown = teams.flatMap((team) => team.members.map((member) => `${member}:${team.key}`));
  const here = new Set(shown.map(nameIn));
  return [...shown, ...settings.get("move").filter((placing) => !here.has(nameIn(placing)))];
}

const nameIn = (placing) => placing.split(":")[0];

function move(handle, key, teams, settings) {
  const others = placings(teams, settings).filter((placing) => nameIn(placing) !== handle);
  settings.set({ move: [...others, `${handle}:${key}`] });
}

export function oneTeamField(settings) {
  const teams = () => (settings.classList?.teams ?? []).map(({ key, label }) => [key, label]);
  const made = menuField("team", settings, { choices: teams });
  return { ...made, isWanted: () => teams().length > 1 || Boolean(settings.get("team")) };
}
