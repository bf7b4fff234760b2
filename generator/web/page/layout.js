// Which controls stand where.

import { apartOrTogetherField } from "./apart-or-together.js";
import {
  asTypedField,
  columnsField,
  readingFields,
  rosterField,
  whichClassFields,
} from "./class-fields.js";
import { LARGE_PRINT, classTableField } from "./class-table.js";
import { button, element, inWords } from "./dom.js";
import {
  chipsField,
  field,
  linesField,
  menuField,
  switchField,
  textField,
  ticksField,
} from "./fields.js";
import { fileButton, readFile } from "./files.js";
import { dieField, houseRuleField, severalDiceField, variantField } from "./game-fields.js";
import { gameField } from "./game-gallery.js";
import { languageField } from "./language-field.js";
import { pickField } from "./question-fields.js";
import { applies, isOn, partsOf, rivalsOf } from "./request.js";
import { oneTeamField, shuffle, teamsField, withNewTeams } from "./teams.js";
import { calledOutField, totalsField } from "./totals.js";

/** A group's `title` is a heading, or with `isFolded` the words that open it. */
export function groups(settings, page) {
  const { controls } = settings.catalogue;
  const themes = () => settings.questions.themes.map((theme) => [theme, inWords(theme)]);
  const parts = () =>
    controls.part.choices.filter(([part]) => settings.game.debrief_parts.includes(part));
  const fold = (title, ...members) => ({ title, isFolded: true, members });
  const row = (...members) => ({ members });
  const forNewTeams = (others) => (changes) => withNewTeams(settings, { ...changes, ...others });
  return [
    {
      title: "The game",
      members: [
        gameField(settings, page),
        chipsField("course", settings),
        dieField(settings),
        severalDiceField(settings),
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
    { title: "What happened", members: [totalsField(settings, page), calledOutField(settings)] },
    {
      title: "Who is playing",
      members: [
        rosterField(settings, page),
        ...whichClassFields(settings),
        switchField("given_names", settings),
        {
          ...fold(
            "Class table: correct names, or give a pupil large print",
            columnsField(settings),
            classTableField(settings),
            row(...readingFields(settings)),
            asTypedField(settings),
          ),
          id: "class-table",
        },
        { ...switchField("mixes_own_teams", settings, forNewTeams()), alsoFor: ["new_teams"] },
        row(
          textField("players", settings),
          textField("team_size", settings, forNewTeams({ team_count: undefined })),
          textField("team_count", settings, forNewTeams({ team_size: undefined })),
        ),
        switchField("new_teams", settings, forNewTeams()),
        teamsField(settings, page),
        fold(
          "Keep pupils apart or together",
          apartOrTogetherField("apart", settings),
          apartOrTogetherField("together", settings),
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
        chipsField("ages", settings, (changes) => settings.set({ ...changes, pick: undefined })),
        row(textField("count", settings), weekField(settings)),
        linesField("questions", settings, "What would you do differently next time?"),
        pickField(settings),
        fold("Only some themes", {
          ...ticksField("theme", settings, { choices: themes }),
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
        chipsField("paper", settings),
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

/** A move that was made for one week's teams is not for the next's. */
function weekField(settings) {
  return textField("week", settings, (changes) =>
    applies("course", settings) || isOn("new_teams", settings)
      ? withNewTeams(settings, changes)
      : settings.set(changes),
  );
}

function seedField(settings) {
  const made = textField("seed", settings, (changes) => withNewTeams(settings, changes));
  made.root.querySelector("input").after(
    " ",
    button("Shuffle again", () => shuffle(settings)),
  );
  return made;
}

function fontField(settings, page) {
  const open = async (files) => {
    const limit = settings.catalogue.file_bytes.font;
    settings.set({ font: await Promise.all(files.map((file) => readFile(file, limit))) });
  };
  const choose = (files) => page.attempt(() => open(files), "font");
  const names = element("span");
  const remove = button("Remove", () => settings.set({ font: undefined }));
  const inside = element(
    "div",
    { class: "buttons" },
    fileButton("Choose a font…", ".ttf,.ttc", choose),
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
