// The class list: pasting or dropping it, the account of how it was read, and correcting that.

import { button, counted, element, redraw } from "./dom.js";
import {
  field,
  menuField,
  optionElements,
  showValue,
  switchField,
  textField,
  ticksField,
} from "./fields.js";
import { chooseFiles, readFile } from "./files.js";
import { remarkElement, selectLine } from "./remarks.js";
import { BY_NAME, applies, hasClassList, isAway } from "./request.js";

const forget = (...names) => Object.fromEntries(names.map((name) => [name, undefined]));
export const NEW_TEAMS = forget("move");
// What was chosen for a pupil by name stays, in case this list was a mistake.
const NEW_LIST = forget(
  "name",
  "class",
  "each_class",
  "team",
  "tab",
  "name_column",
  "name_order",
  "header_row",
  "encoding",
);
const NO_LIST = { ...NEW_LIST, ...forget(...BY_NAME) };
const NEW_TAB = forget("move", "class", "name_column", "header_row");

/** With several files, as from a OneRoster export, the list is users.csv and the rest are beside it. */
export async function openClassList(files, settings) {
  const read = await Promise.all(
    files.map((file) => readFile(file, settings.catalogue.file_bytes.roster)),
  );
  const list = read.find(({ name }) => name.toLowerCase() === "users.csv") ?? read[0];
  const file = { ...list, beside: read.filter((other) => other !== list) };
  settings.set({ ...NEW_LIST, roster: { text: settings.get("roster")?.text, file } });
}

export function rosterField(settings, page) {
  const text = element("textarea", {
    id: "roster",
    rows: 6,
    dir: "auto",
    spellcheck: "false", // some browsers send what is typed to be checked
    placeholder:
      "Paste the names here, or drop a file on the page.\nLeave it empty for blank sheets.",
    oninput: () =>
      settings.set({ ...(text.value.trim() ? {} : NO_LIST), roster: { text: text.value } }),
  });
  const choose = () =>
    chooseFiles("", (files) => page.attempt(() => openClassList(files, settings), "roster"));
  const remove = () => {
    settings.set({ ...NEW_LIST, roster: { text: settings.get("roster").text } });
    text.focus();
  };
  const fileName = element("b");
  const fileRow = element(
    "p",
    { class: "file" },
    fileName,
    button("Remove", remove, { id: "remove-roster" }),
  );
  const chooser = element(
    "p",
    { class: "hint" },
    button("Choose a file…", choose, { id: "choose-roster" }),
    " Excel, CSV or plain text",
  );
  const account = element("div", { id: "account", "aria-live": "polite" });

  const update = () => {
    const { file, text: pasted } = settings.get("roster") ?? {};
    text.hidden = Boolean(file);
    fileRow.hidden = !file;
    fileName.textContent = file?.name ?? "";
    showValue(text, pasted);
    const read = hasClassList(settings) ? settings.classList : null;
    const goToLine = file ? null : (line) => selectLine(text, line);
    const unread =
      file?.beside.map(({ name }) => name).filter((name) => name.toLowerCase() !== "roles.csv") ??
      [];
    const shown = read && {
      ...read,
      teams: null,
      pupils: null,
      away: read.pupils.filter((pupil) => isAway(pupil, settings)).length,
      unread,
    };
    redraw(account, [shown, !file], () => shown && accountElements(shown, page, goToLine));
  };
  const made = field("roster", settings, [text, fileRow, chooser], update);
  made.root.append(account);
  return made;
}

function accountElements(read, page, goToLine) {
  const columns = ["name", "given", "family", "preferred"]
    .map((kind) => read.readAs.columns[kind])
    .filter(Boolean);
  const where = [
    read.readAs.tab && `on the tab “${read.readAs.tab}”`,
    columns.length > 0 && `under “${columns.join("” and “")}”`,
  ].filter(Boolean);
  const away = read.away > 0 ? ` ${read.away} away.` : "";
  const summary = [
    element("b", {}, `Read ${counted(read.count, "pupil")}`),
    `${where.map((part) => ` ${part}`).join(",")}.${away}`,
  ];
  const more = read.skippedCount - read.skipped.length;
  const skipped = element(
    "details",
    { id: "skipped", open: read.skippedCount <= 3 },
    element("summary", {}, `${counted(read.skippedCount, "line")} skipped`),
    element(
      "ul",
      {},
      read.skipped.map(({ line, reason }) =>
        element("li", {}, line ? `Line ${line}: ${reason}` : reason),
      ),
      more > 0 && element("li", {}, `and ${more.toLocaleString("en")} more`),
    ),
  );
  return [
    read.count > 0 && element("p", { class: "read" }, summary),
    read.unread.length > 0 &&
      element(
        "p",
        { class: "remark doubt" },
        `One list is read at a time, so ${read.unread.join(" and ")} is not.`,
      ),
    ...read.doubts.map((doubt) => remarkElement(doubt, "doubt", page.follow, goToLine)),
    read.skippedCount > 0 && skipped,
  ];
}

const pairs = (names) => names.map((name) => [name, name]);

/** A field that is only shown while there is something to choose, or while it has a value. */
function onlyIf(settings, hasChoice, made) {
  const isWanted = () =>
    Boolean(
      settings.given(made.name)?.length || (settings.classList && hasChoice(settings.classList)),
    );
  return { ...made, isWanted };
}

export function whichClassFields(settings) {
  const listed = (kind) => () => pairs(settings.classList?.[kind] ?? []);
  const classes = () =>
    pairs([
      ...new Set([
        ...(settings.classList?.[settings.get("each_class") ? "sections" : "classes"] ?? []),
        ...settings.get("class"),
      ]),
    ]);
  return [
    switchField("each_class", settings, { team: undefined }),
    onlyIf(
      settings,
      (read) => read.classes.length > 1 || settings.get("each_class"),
      ticksField("class", settings, { choices: classes }),
    ),
    onlyIf(
      settings,
      (read) => read.tabs.length > 1,
      menuField("tab", settings, { choices: listed("tabs"), alsoSets: NEW_TAB }),
    ),
  ];
}

export function correctionFields(settings) {
  const couldBeText = (read) => read.readAs.encoding || read.count === 0;
  const encoding = onlyIf(settings, couldBeText, menuField("encoding", settings));
  return [
    onlyIf(settings, (read) => read.columns.length > 1, nameColumnField(settings)),
    menuField("name_order", settings),
    textField("header_row", settings),
    { ...encoding, isWanted: () => applies("roster", settings) && encoding.isWanted() },
    switchField("name", settings, NEW_TEAMS),
  ];
}

/** "2" is a column of names. "2+3" has surnames in the next, and "2,3" has more pupils there. */
function nameColumnField(settings) {
  const onchange = () =>
    settings.set({ name_column: first.value ? first.value + second.value : undefined });
  const first = element("select", { id: "name_column", onchange });
  const second = element("select", {
    id: "second-column",
    "aria-label": "A second column",
    onchange,
  });
  const update = () => {
    const titles = settings.classList?.columns ?? [];
    const columns = titles.map((title, place) => [
      `${place + 1}`,
      `column ${place + 1}${title ? ` (${title.slice(0, 30)})` : ""}`,
    ]);
    const firsts = [
      ["", settings.catalogue.controls.name_column.unset],
      ...columns.map(([number, words]) => [number, `Names in ${words}`]),
    ];
    const seconds = [
      ["", "No second column"],
      ...columns.map(([number, words]) => [`+${number}`, `Surnames in ${words}`]),
      ...columns.map(([number, words]) => [`,${number}`, `More pupils in ${words}`]),
    ];
    redraw(first, firsts, () => optionElements(firsts));
    redraw(second, seconds, () => optionElements(seconds));
    [, first.value, second.value] = /^(\d*)(.*)$/.exec(settings.get("name_column") ?? "");
    second.hidden = !first.value;
  };
  return field("name_column", settings, [first, second], update);
}
