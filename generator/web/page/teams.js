// The teams as they will be printed: ticking who is away, moving a pupil, and shuffling.

import {
  hasPlacings,
  isAway,
  isPupil,
  saidOf,
  withAway,
  withMove,
  withoutPlacings,
} from "./corrections.js";
import { button, element, redraw } from "./dom.js";
import { field, menuField, optionElements } from "./fields.js";
import { hasSeveralClasses } from "./request.js";

/** For changes after which the teams are made afresh. */
export const withNewTeams = (settings, changes) => settings.correct(withoutPlacings, changes);

export function shuffle(settings) {
  const seed = Number.parseInt(settings.get("seed"), 10);
  withNewTeams(settings, { seed: String(Number.isSafeInteger(seed) ? seed + 1 : 1) });
}

/** A pupil has a team in each class that she is in. */
export const teamsOf = (id, settings) =>
  settings.classList.teams.filter(({ ids }) => ids.includes(id));

/** A box, and the function that updates it. */
export function awayBox(id, pupil, settings) {
  const box = element("input", {
    type: "checkbox",
    id,
    "aria-label": `${pupil.handle} is away`,
    onchange: () => settings.correct((said) => withAway(said, pupil, box.checked)),
  });
  return [box, () => (box.checked = isAway(settings.corrections, pupil))];
}

/** A menu of the teams in one class, and the function that updates it. */
export function teamMenu(id, pupil, { className }, settings) {
  const teams = () => settings.classList.teams.filter((team) => team.className === className);
  const menu = element(
    "select",
    {
      id,
      "aria-label": `Team of ${pupil.handle}`,
      onchange: () => settings.correct((said) => withMove(said, pupil.id, className, menu.value)),
    },
    optionElements(teams().map(({ key, label }) => [key, label])),
  );
  const update = () => {
    const moved = saidOf(settings.corrections, pupil.id).teams?.[className];
    menu.value = moved ?? teams().find(({ ids }) => ids.includes(pupil.id)).key;
  };
  return [menu, update];
}

export function teamsField(settings, page) {
  const board = element("div", { class: "teams" });
  const shuffler = button("Shuffle the teams", () => shuffle(settings), { id: "shuffle" });
  const undo = button("Even up the teams", () => withNewTeams(settings), { id: "undo-moves" });
  const save = button("Save the teams", () => page.saveTeams("xlsx"), {
    id: "save-teams",
    title: "An Excel list of the class, to open here next time",
  });
  const saveCsv = button("Save as CSV", () => page.saveTeams("csv"), { id: "save-teams-csv" });
  let updates = [];
  const update = () => {
    const read = settings.classList;
    shuffler.hidden = !read.areDealt;
    save.hidden = read.teams.length < 2 || hasSeveralClasses(settings);
    saveCsv.hidden = save.hidden;
    undo.hidden = !hasPlacings(settings.corrections);
    undo.textContent = read.areDealt ? "Even up the teams" : "Back to the list’s teams";
    const pupils = read.pupils.filter(({ id }) => isPupil(settings.corrections, id));
    redraw(board, [read.count, pupils, read.teams], () => {
      updates = [];
      return teamCards(pupils, settings, updates);
    });
    for (const updateControl of updates) updateControl();
  };
  const inside = [board, element("div", { class: "buttons" }, shuffler, undo, save, saveCsv)];
  const made = field("move", settings, inside, update, { isGroup: true });
  return {
    ...made,
    alsoFor: ["absent", "present", "new_teams"],
    isWanted: () => settings.classList?.count > 0,
  };
}

/** `updates` is given the function that updates each control. */
function teamCards(pupils, settings, updates) {
  const { count, teams, pupils: listed } = settings.classList;
  if (count > listed.length) {
    const words = "That is too many to show here. They are all in the preview.";
    return element("p", { class: "hint" }, words);
  }
  const control = ([made, update]) => updates.push(update) && made;
  const row = (pupil, team) => {
    // The same wherever she is moved to, so that the keyboard's focus follows her.
    const id = `${pupil.id} ${team?.className ?? ""}`.replaceAll(/\s/g, "_");
    const canMove = teams.filter(({ className }) => className === team?.className).length > 1;
    return element(
      "li",
      {},
      element("bdi", {}, pupil.printedName),
      canMove &&
        element("span", { class: "mover" }, control(teamMenu(`team-${id}`, pupil, team, settings))),
      control(awayBox(`away-${id}`, pupil, settings)),
    );
  };
  const card = (label, members, team) => {
    const away = element("small", { "aria-hidden": "true" }, "Away");
    const rows = members.map((pupil) => row(pupil, team));
    return element(
      "section",
      { class: team ? "team" : "team away" },
      element("header", {}, element("h3", {}, label), away),
      element("ul", {}, rows),
    );
  };
  const byId = new Map(pupils.map((pupil) => [pupil.id, pupil]));
  const membersOf = (team) => team.ids.map((id) => byId.get(id)).filter(Boolean);
  const others = pupils.filter(({ id }) => teamsOf(id, settings).length === 0);
  return [
    ...teams.map((team) => card(team.label, membersOf(team), team)),
    others.length > 0 && card(teams.length > 0 ? "Away today" : "On the list", others, null),
  ];
}

export function oneTeamField(settings) {
  const teams = () => (settings.classList?.teams ?? []).map(({ key, label }) => [key, label]);
  const made = menuField("team", settings, { choices: teams });
  return { ...made, isWanted: () => teams().length > 1 || Boolean(settings.get("team")) };
}
