// The settings: which controls stand where, and showing each remark at its control.

import { NEW_TEAMS, correctionFields, rosterField, whichClassFields } from "./class-fields.js";
import { button, byId, element, inWords, redraw, unfold } from "./dom.js";
import {
  chipsField,
  field,
  linesField,
  menuField,
  switchField,
  textField,
  ticksField,
} from "./fields.js";
import { chooseFiles, readFile } from "./files.js";
import { dieField, gameField, houseRuleField, variantField } from "./game-fields.js";
import { languageField } from "./language-field.js";
import { ownCopiesField, apartOrTogetherField } from "./pupil-fields.js";
import { pickField } from "./question-fields.js";
import { remarkElement } from "./remarks.js";
import { applies, partsOf, rivalsOf } from "./request.js";
import { oneTeamField, shuffle, teamsField } from "./teams.js";
import { totalsField } from "./totals.js";

const NEW_QUESTIONS = { pick: undefined };
const LARGE_PRINT = ["14", "18", "24", "36"].map((size) => [size, `${size} pt`]);

/** A group's `title` is a heading, or with `isFolded` the words that open it. */
function groups(settings, page) {
  const { controls } = settings.catalogue;
  const themes = () => settings.questions.themes.map((theme) => [theme, inWords(theme)]);
  const parts = () =>
    controls.part.choices.filter(([part]) => settings.game.debrief_parts.includes(part));
  const fold = (title, ...members) => ({ title, isFolded: true, members });
  const row = (...members) => ({ members });
  return [
    {
      title: "The game",
      members: [
        gameField(settings, page.editRules),
        chipsField("course", settings),
        dieField(settings),
        switchField("spinner", settings),
        switchField("side_by_side", settings),
        switchField("one_side", settings),
        menuField("against", settings, { choices: () => rivalsOf(settings) }),
        textField("hold_at", settings),
        fold(
          "Other ways to play, and your class’s own rules",
          variantField(settings, page),
          houseRuleField(settings),
        ),
      ],
    },
    { title: "What happened", members: [totalsField(settings, page)] },
    {
      title: "Who is playing",
      members: [
        rosterField(settings, page),
        ...whichClassFields(settings),
        fold("Wrong names? Correct how the list is read", ...correctionFields(settings)),
        row(
          textField("players", settings),
          textField("team_size", settings, { ...NEW_TEAMS, team_count: undefined }),
          textField("team_count", settings, { ...NEW_TEAMS, team_size: undefined }),
        ),
        switchField("new_teams", settings, NEW_TEAMS),
        teamsField(settings, page),
        fold(
          "Keep pupils apart or together, or give one large print or a language",
          apartOrTogetherField("apart", settings),
          apartOrTogetherField("together", settings),
          ownCopiesField(settings),
        ),
      ],
    },
    {
      title: "What is in it",
      members: [
        textField("minutes", settings),
        ticksField("without", settings, { isInverted: true }),
        ticksField("with", settings),
        menuField("practice", settings),
        menuField("level", settings),
        chipsField("difficulty", settings),
        switchField("exit_ticket", settings),
        textField("versions", settings),
        chipsField("form", settings),
        switchField("read_aloud", settings),
        chipsField("ages", settings, NEW_QUESTIONS),
        row(
          textField("count", settings, NEW_QUESTIONS),
          textField("week", settings, NEW_QUESTIONS),
        ),
        linesField("questions", settings, "What would you do differently next time?"),
        pickField(settings),
        fold("Only some themes", {
          ...ticksField("theme", settings, { choices: themes, alsoSets: NEW_QUESTIONS }),
          isWanted: () => themes().length > 0,
        }),
        fold(
          "Other cards, notes for home, certificates, or a sheet to write on",
          ticksField("part", settings, { choices: parts, current: () => partsOf(settings) }),
          switchField("sheet", settings),
        ),
      ],
    },
    {
      title: "Printing",
      members: [
        row(textField("copies", settings), chipsField("paper", settings)),
        languageField(settings),
        switchField("colour", settings),
        switchField("two_sided", settings),
        switchField("masters", settings),
        row(menuField("card_size", settings), menuField("backs", settings)),
        textField("nudge", settings),
        fold(
          "Large print, your school’s name, and more",
          menuField("text_size", settings, { choices: () => LARGE_PRINT }),
          textField("school", settings),
          oneTeamField(settings),
          row(textField("rounds", settings), textField("games", settings)),
          seedField(settings),
          fontField(settings, page),
          switchField("tagged", settings),
        ),
      ],
    },
  ];
}

function seedField(settings) {
  const made = textField("seed", settings, NEW_TEAMS);
  made.root.querySelector("input").after(
    " ",
    button("Shuffle again", () => shuffle(settings, NEW_TEAMS)),
  );
  return made;
}

function fontField(settings, page) {
  const open = async (files) => {
    const limit = settings.catalogue.file_bytes.font;
    settings.set({ font: await Promise.all(files.map((file) => readFile(file, limit))) });
  };
  const choose = () => chooseFiles(".ttf,.ttc", (files) => page.attempt(() => open(files), "font"));
  const names = element("span");
  const remove = button("Remove", () => settings.set({ font: undefined }));
  const inside = element(
    "div",
    { class: "buttons" },
    button("Choose a font…", choose),
    names,
    remove,
  );
  const update = () => {
    names.textContent = settings
      .get("font")
      .map(({ name }) => name)
      .join(", ");
    remove.hidden = settings.get("font").length === 0;
  };
  return field("font", settings, inside, update, { isGroup: true });
}

/** Seen only by somebody who is using the keyboard. */
function skipButton() {
  return button("Go to Download", () => byId("download-0").focus(), { class: "skip" });
}

export class Form {
  #settings;
  #page;
  #fields = [];
  #groups = []; // the inner ones first

  constructor(settings, page) {
    this.#settings = settings;
    this.#page = page;
    byId("settings").append(...groups(settings, page).map((group) => this.#build(group)));
    byId("settings").addEventListener("submit", (event) => event.preventDefault());
    settings.onChange(() => this.update());
    this.update();
    for (const { name, root } of this.#fields) {
      if (!root.hidden && settings.given(name)?.length !== 0 && settings.given(name)) unfold(root);
    }
  }

  #build(member) {
    if (member.root) {
      this.#fields.push(member);
      return member.root;
    }
    const inside = member.members.map((inner) => this.#build(inner));
    let root = element("div", { class: "row" }, inside);
    if (member.isFolded)
      root = element("details", {}, element("summary", {}, member.title), inside);
    else if (member.title)
      root = element("section", {}, element("h2", {}, member.title), inside, skipButton());
    this.#groups.push({ root, inside });
    return root;
  }

  update() {
    for (const { name, root, update, isWanted } of this.#fields) {
      root.hidden = !(applies(name, this.#settings) && (isWanted?.() ?? true));
      if (!root.hidden) update();
    }
    for (const { root, inside } of this.#groups)
      root.hidden = inside.every((inner) => inner.hidden);
  }

  /** The field in view that answers for an option, if there is one. */
  fieldFor(option) {
    const shown = this.#fields.filter(({ root }) => !root.hidden);
    const fallback = { name: "roster", rounds: "die" }[option];
    const find = (wanted) =>
      shown.find(({ name, alsoFor }) => name === wanted || alsoFor?.includes(wanted));
    return find(option) ?? find(fallback);
  }

  /** Show remarks at their controls, and return those that have none. */
  showRemarks(problems, notes) {
    const remarks = [
      ...problems.map((one) => [one, "problem"]),
      ...notes.map((one) => [one, "note"]),
    ];
    for (const shown of this.#fields) {
      const own = remarks.filter(([remark]) => this.fieldFor(remark.control) === shown);
      const hasProblem = own.some(([, kind]) => kind === "problem");
      redraw(shown.remarks, own, () =>
        own.map(([remark, kind]) => remarkElement(remark, kind, this.#page.follow)),
      );
      byId(shown.name)?.setAttribute("aria-invalid", String(hasProblem));
      if (own.length > 0) unfold(shown.root);
    }
    return remarks.filter(([remark]) => !this.fieldFor(remark.control));
  }

  goTo(option) {
    const root = this.fieldFor(option)?.root;
    if (!root) return;
    unfold(root);
    root.scrollIntoView({ block: "center" });
    if (option === "absent" || option === "present") {
      root.tabIndex = -1; // no one pupil's box is meant
      return root.focus({ preventScroll: true });
    }
    const inputs = [...root.querySelectorAll("input, select, textarea, button")];
    inputs.find((input) => input.offsetParent)?.focus({ preventScroll: true });
  }
}
