// The class list: pasting or dropping it, the account of how it was read, and correcting that.

import { NO_CORRECTIONS, isAway, withColumn, withoutPlacings } from "./corrections.js";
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
import { fileButton, readFile } from "./files.js";
import { remarkElement, selectLine } from "./remarks.js";
import { applies, hasClassList } from "./request.js";

const ABOUT_ONE_LIST = [
  "name",
  "class",
  "each_class",
  "mixes_own_teams",
  "team",
  "tab",
  "name_order",
  "header_row",
  "encoding",
];

/** Nothing that was said of the last list holds for this one. */
function withNewList(settings, changes) {
  const forgotten = Object.fromEntries(ABOUT_ONE_LIST.map((name) => [name, undefined]));
  settings.classList = null;
  settings.correct(() => NO_CORRECTIONS, { ...forgotten, ...changes });
}

/** With several files, as from a OneRoster export, the list is users.csv and the rest are beside it. */
export async function openClassList(files, settings) {
  const read = await Promise.all(
    files.map((file) => readFile(file, settings.catalogue.file_bytes.roster)),
  );
  const list = read.find(({ name }) => name.toLowerCase() === "users.csv") ?? read[0];
  const file = { ...list, beside: read.filter((other) => other !== list) };
  const before = settings.get("roster");
  const changes = { roster: { text: before?.text, file } };
  // The same file again has most likely been mended. Its own teams still come before any moves.
  if (before?.file?.name !== file.name) return withNewList(settings, changes);
  settings.correct((said) => ({ ...withoutPlacings(said), columns: {}, pupil_lines: [] }), changes);
}

export function rosterField(settings, page) {
  const text = element("textarea", {
    id: "roster",
    rows: 6,
    dir: "auto",
    spellcheck: "false", // some browsers send what is typed to be checked
    placeholder:
      "Paste the names here, or drop a file on the page.\nLeave it empty for blank sheets.",
    oninput() {
      const changes = { roster: { text: text.value } };
      if (text.value.trim()) settings.set(changes);
      else withNewList(settings, changes);
    },
  });
  const open = (files) => page.attempt(() => openClassList(files, settings), "roster");
  const remove = () => {
    withNewList(settings, { roster: { text: settings.get("roster").text } });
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
    fileButton("Choose a file…", "", open, "choose-roster"),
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
      away: read.pupils.filter((pupil) => isAway(settings.corrections, pupil)).length,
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
    switchField("each_class", settings, (changes) => settings.set({ ...changes, team: undefined })),
    onlyIf(
      settings,
      (read) => read.classes.length > 1 || settings.get("each_class"),
      ticksField("class", settings, { choices: classes }),
    ),
    onlyIf(
      settings,
      (read) => read.tabs.length > 1,
      menuField("tab", settings, {
        choices: listed("tabs"),
        set: (changes) => withNewList(settings, changes),
      }),
    ),
  ];
}

export function readingFields(settings) {
  const couldBeText = (read) => read.readAs.encoding || read.count === 0;
  const encoding = onlyIf(settings, couldBeText, menuField("encoding", settings));
  return [
    menuField("name_order", settings),
    textField("header_row", settings),
    { ...encoding, isWanted: () => applies("roster", settings) && encoding.isWanted() },
  ];
}

export function asTypedField(settings) {
  return switchField("name", settings, (changes) => withNewList(settings, changes));
}

export function columnsField(settings) {
  const menus = element("div", { class: "columns" });
  const hint = element(
    "p",
    { class: "hint" },
    "This is read as a plain list. If it has columns, say what they are.",
  );
  const fields = () =>
    settings.classList.columnFields.map((read, at) => settings.corrections.columns[at] ?? read);
  const menu = (title, column) => {
    const onchange = ({ target }) =>
      settings.correct((said) => withColumn(said, fields(), column, target.value));
    const choices = optionElements(settings.catalogue.column_fields);
    const words = `Column ${column + 1}${title ? `: ${title}` : ""}`;
    const select = element("select", { id: `column-${column}`, onchange }, choices);
    return element("div", {}, element("label", { for: select.id }, words), select);
  };
  const update = () => {
    const { columns } = settings.classList;
    redraw(menus, columns, () => columns.map(menu));
    hint.hidden = fields().some(Boolean) || settings.classList.count === 0;
    menus.querySelectorAll("select").forEach((select, at) => (select.value = fields()[at]));
  };
  const made = field("name_column", settings, [hint, menus], update, { isGroup: true });
  return onlyIf(settings, (read) => read.columns.length > 1, made);
}
