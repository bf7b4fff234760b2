// The class as a table to correct: a row for each line of the list.

import { languageChoices } from "./language-field.js";
import { isPupil, saidOf, withPupil, withPupilLine } from "./corrections.js";
import { element, redraw } from "./dom.js";
import { field, optionElements, showValue } from "./fields.js";
import { hasPractice, pastedLines } from "./request.js";
import { awayBox, teamMenu, teamsOf } from "./teams.js";

export const LARGE_PRINT = ["14", "18", "24", "36"].map((size) => [size, `${size} pt`]);

/** Each column's `cell(pupil, label, id)` gives its elements, and a function to update them. */
function columns(settings) {
  const said = (pupil) => saidOf(settings.corrections, pupil.id);
  const say = (pupil, changes) => settings.correct((all) => withPupil(all, pupil.id, changes));
  const latest = (pupil) => settings.classList.pupils.find(({ id }) => id === pupil.id);

  const box = (key, usualOf, inputmode) => (pupil, label, id) => {
    const input = element("input", {
      id,
      type: "text",
      inputmode,
      dir: "auto",
      spellcheck: "false",
      "aria-label": label,
      oninput: () => say(pupil, { [key]: input.value }),
    });
    const update = () => {
      const usual = usualOf(latest(pupil));
      // A name cannot be blank, so an empty box goes back to the list's.
      showValue(input, key === "age" ? (said(pupil).age ?? usual) : said(pupil)[key] || usual);
    };
    return [input, update];
  };
  const menu = (choices, valueOf, changesFor) => (pupil, label, id) => {
    const onchange = () => say(pupil, changesFor(select.value));
    const value = () => String(valueOf(pupil) || "");
    const odd = choices.some(([one]) => one === value()) ? [] : [[value(), value()]];
    const options = optionElements([...choices, ...odd]);
    const select = element("select", { id, "aria-label": label, onchange }, options);
    return [select, () => (select.value = value())];
  };
  const teamMenus = (pupil, _, id) => {
    const menus = teamsOf(pupil.id, settings).map((team, place) =>
      teamMenu(`${id}-${place}`, pupil, team, settings),
    );
    return [menus.map(([select]) => select), () => menus.forEach(([, update]) => update())];
  };
  const { difficulty } = settings.catalogue.controls;

  return [
    { title: "Name to print", cell: box("print_name", (pupil) => pupil.printedName) },
    { title: "Age", cell: box("age", (pupil) => pupil.age, "numeric") },
    { title: "Team", cell: teamMenus },
    { title: "Away", cell: (pupil, _, id) => awayBox(id, pupil, settings) },
    {
      title: "Print size",
      cell: menu(
        [["", "Usual"], ...LARGE_PRINT],
        (pupil) => said(pupil).text_size ?? pupil.size,
        (size) => ({ text_size: Number(size) }),
      ),
    },
    {
      title: "Language",
      cell: menu(
        [["", "Usual"], ...languageChoices(settings)],
        (pupil) => said(pupil).languages?.join("+") ?? pupil.language,
        (codes) => ({ languages: codes ? codes.split("+") : [] }),
      ),
    },
    hasPractice(settings) && {
      title: "Practice",
      cell: menu(
        [["", "Usual"], ...difficulty.choices],
        (pupil) => said(pupil).difficulty,
        (level) => ({ difficulty: Number(level) || undefined }),
      ),
    },
  ].filter(Boolean);
}

/** The first cell of a row: a tick for being a pupil, and the line's own words. */
function lineHeading(id, words, onchange) {
  const input = element("input", {
    id,
    type: "checkbox",
    "aria-label": `${words} is a pupil`,
    onchange: () => onchange(input.checked),
  });
  const label = element("label", { class: "tick" }, input, element("bdi", {}, words));
  return [element("th", { scope: "row" }, label), input];
}

function pupilRow(pupil, place, shown, settings) {
  const [heading, tick] = lineHeading(`is-pupil-${place}`, pupil.handle, (isTicked) =>
    settings.correct((all) => withPupil(all, pupil.id, { is_pupil: isTicked })),
  );
  const cells = shown.map(({ title, cell }, column) =>
    cell(pupil, `${title} for ${pupil.handle}`, `cell-${place}-${column}`),
  );
  const row = element(
    "tr",
    {},
    heading,
    cells.map(([inside], column) => element("td", { "data-title": shown[column].title }, inside)),
  );
  const update = () => {
    tick.checked = isPupil(settings.corrections, pupil.id);
    row.classList.toggle("is-skipped", !tick.checked);
    for (const [, updateCell] of cells) updateCell();
  };
  return { line: pupil.line, row, update };
}

function skippedRow({ line, text, reason }, width, settings) {
  const [heading] = lineHeading(`is-pupil-on-${line}`, text, () =>
    settings.correct((all) => withPupilLine(all, line, pastedLines(settings)?.[line - 1])),
  );
  const why = element("td", { colspan: width, class: "reason" }, `Skipped: ${reason}`);
  return { line, row: element("tr", { class: "is-skipped" }, heading, why), update() {} };
}

export function classTableField(settings) {
  const table = element("table", { class: "class-table" });
  let rows = [];
  const update = () => {
    if (!table.closest("details").open) return;
    const { pupils, skipped, teams } = settings.classList;
    const shown = columns(settings);
    const titles = ["Pupil, as on the list", ...shown.map(({ title }) => title)];
    const asListed = pupils.map((pupil) => ({ ...pupil, printedName: null }));
    const seats = pupils.map(({ id }) => teamsOf(id, settings).map(({ className }) => className));
    redraw(table, [titles, asListed, skipped, seats, teams.map(({ key }) => key)], () => {
      rows = [
        ...pupils.map((pupil, place) => pupilRow(pupil, place, shown, settings)),
        ...skipped.filter(({ text }) => text).map((one) => skippedRow(one, shown.length, settings)),
      ].sort((one, other) => one.line - other.line);
      for (const row of rows) row.update(); // before the focus comes back to a box
      const headings = titles.map((title) => element("th", { scope: "col" }, title));
      const body = rows.map(({ row }) => row);
      return [element("thead", {}, element("tr", {}, headings)), element("tbody", {}, body)];
    });
    for (const row of rows) row.update();
  };
  const made = field("for", settings, table, update, { isGroup: true });
  const isWanted = () => settings.classList?.pupils.length > 0;
  document.addEventListener("toggle", () => isWanted() && update(), true);
  return { ...made, isWanted };
}
