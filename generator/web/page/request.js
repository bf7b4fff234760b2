// Which controls apply, and the request that they make. A hidden control is never sent.

import { forRequest, without } from "./corrections.js";
import { inWords } from "./dom.js";

export const PASTED_LIST = "your list";
// These name pupils on the command line. The page sends corrections in their place.
const BY_NAME = ["absent", "present", "move", "apart", "together", "for"];
const NO_RIVAL = "(nothing)";
const READING = ["name_column", "name_order", "header_row", "tab", "encoding", "class"];

export function hasClassList(settings) {
  const roster = settings.get("roster");
  return Boolean(roster?.file || roster?.text?.trim());
}

const isPasted = (settings) => hasClassList(settings) && !settings.get("roster").file;
const isAsTyped = (settings) => isPasted(settings) && settings.given("name") === true;
const isRead = (settings) => hasClassList(settings) && !isAsTyped(settings);

export const hasSeveralClasses = (settings) =>
  isEachClass(settings) && settings.get("class").length !== 1;

const isEachClass = (settings) => applies("each_class", settings) && settings.get("each_class");

export const pastedLines = (settings) =>
  isPasted(settings) ? settings.get("roster").text.split("\n") : null;

const hasOwnTeams = (settings) => hasClassList(settings) && settings.classList?.hasOwnTeams;

const keepsOwnTeams = (settings) => hasOwnTeams(settings) && !settings.get("mixes_own_teams");

export const hasPractice = (settings) =>
  applies("course", settings) ||
  (applies("practice", settings) && Boolean(settings.get("practice")));

function correctionsOf(settings) {
  const { corrections } = settings;
  const inUse = hasPractice(settings) ? corrections : without(corrections, "difficulty");
  return {
    ...forRequest(inUse, pastedLines(settings)),
    given_names: isOn("given_names", settings),
    keeps_own_teams: !settings.get("mixes_own_teams"),
  };
}

export function partsOf(settings) {
  const parts = settings.get("part").filter((part) => settings.game.debrief_parts.includes(part));
  return parts.length > 0 ? parts : ["questions"];
}

export function diceOf(settings) {
  const dice = settings.get("die").slice(0, mayTakeSeveralDice(settings) ? undefined : 1);
  return dice.join() === ownDie(settings) ? [] : dice;
}

const isOfNoGame = (settings) => settings.printable.dice === "any";

const mayTakeSeveralDice = (settings) => settings.printable.dice !== "one";

export const ownDie = (settings) => (isOfNoGame(settings) ? "d6" : settings.game.own_die);

function hasBigDie(settings) {
  const small = settings.catalogue.dice.filter((die) => !die.is_big).map((die) => die.name);
  return applies("die", settings) && diceOf(settings).some((die) => !small.includes(die));
}

export const isOn = (name, settings) => applies(name, settings) && settings.get(name) === true;

const makesTeams = (settings) =>
  hasClassList(settings)
    ? !keepsOwnTeams(settings)
    : Boolean(settings.get("players")) || applies("minutes", settings);

const hasPicks = (settings) => applies("pick", settings) && Boolean(settings.given("pick"));

// What only the page knows: what has been typed or dropped, and which choices would be empty.
const CONDITIONS = {
  game: (settings) => !isOfNoGame(settings),
  variant: (settings) => Object.keys(settings.game.variants).length > 0,
  die: (settings) =>
    settings.printable.dice === "kept"
      ? diceOf(settings).length > 0
      : settings.printable.dice !== "own",
  several_dice: (settings) => applies("die", settings) && mayTakeSeveralDice(settings),
  one_side: (settings) => hasBigDie(settings) && !settings.get("rounds"),
  against: (settings) =>
    (!settings.usesOwnRules || Boolean(settings.ownSummary)) &&
    !(applies("hold_at", settings) && settings.get("hold_at").length > 0),
  slide: (settings) => !totalsOf(settings) && settings.get("total").length === 0,
  seed: (settings) => !["odds", "results", "paper-dice"].includes(settings.printable.command),
  name: isPasted,
  players: (settings) => !hasClassList(settings),
  given_names: isRead,
  mixes_own_teams: hasOwnTeams,
  team_size: makesTeams,
  team_count: (settings) => makesTeams(settings) && !settings.get("team_size"),
  new_teams: (settings) =>
    hasClassList(settings) && !keepsOwnTeams(settings) && !applies("course", settings),
  week: (settings) =>
    isOn("new_teams", settings) ||
    (settings.printable.command !== "worksheet" && !hasPicks(settings)),
  theme: (settings) => !hasPicks(settings),
  count: (settings) =>
    !hasPicks(settings) && !(applies("level", settings) && settings.get("exit_ticket")),
  ...Object.fromEntries(BY_NAME.map((name) => [name, hasClassList])),
  each_class: (settings) => isRead(settings) && settings.classList?.sections.length > 1,
  team: (settings) => hasClassList(settings) && !hasSeveralClasses(settings),
  ...Object.fromEntries(READING.map((name) => [name, isRead])),
  encoding: (settings) =>
    applies("roster", settings)
      ? isRead(settings) && !isPasted(settings)
      : applies("totals", settings) && Boolean(settings.get("totals")?.file),
  tab: (settings) =>
    isRead(settings) && !(isEachClass(settings) && settings.classList.classes.length < 2),
};

/** One of those in jobs/dependencies.py, which the catalogue brings. */
function isMet({ on, needs, values, or_unset: orUnset }, settings) {
  if (!Object.hasOwn(settings.printable.options, on)) return true;
  const chosen = applies(on, settings) ? [valueOf(on, settings)].flat().filter(Boolean) : [];
  const isListed = (one) => values.includes(one);
  const outcomes = {
    "one of": chosen.some(isListed),
    "none of": !chosen.some(isListed),
    "other than": !chosen.every(isListed),
    several: chosen.length > 1,
    nothing: chosen.length === 0,
  };
  return outcomes[needs] || (orUnset && chosen.length === 0);
}

export function applies(name, settings) {
  if (!Object.hasOwn(settings.printable.options, name)) return false;
  if (settings.game.unused_options.includes(name) && !isOfNoGame(settings)) return false;
  const own = settings.catalogue.dependencies.filter(({ options }) => options.includes(name));
  return own.every((one) => isMet(one, settings)) && (CONDITIONS[name]?.(settings) ?? true);
}

export function gameOf(settings) {
  return settings.usesOwnRules ? settings.shared.rules : settings.gameName;
}

export function variantsOf(settings) {
  return settings.get("variant").filter((name) => Object.hasOwn(settings.game.variants, name));
}

/** What the rules in force can be compared with: a variant more or less, or a game as it comes. */
export function rivalsOf(settings) {
  const changed = Object.keys(settings.game.variants).map((name) => [
    name,
    `The same, ${variantsOf(settings).includes(name) ? "without" : "with"} “${inWords(name)}”`,
  ]);
  const plain = Object.entries(settings.catalogue.games).filter(
    ([, game]) =>
      game.family === settings.game.family && game.has_rounds === settings.game.has_rounds,
  );
  return [
    ...plain.map(([name, { title }]) => [name, `${title}, with its usual rules`]),
    ...changed,
    [NO_RIVAL, "Nothing"],
  ];
}

function rivalOf(settings) {
  const chosen = settings.get("against");
  if (chosen === NO_RIVAL) return null;
  if (rivalsOf(settings).some(([name]) => name === chosen)) return chosen;
  if (settings.usesOwnRules)
    return rivalsOf(settings).find(([name]) => name === settings.game.extends)?.[0] ?? null;
  return variantsOf(settings).length > 0 ? settings.gameName : null;
}

/** None for English alone. A link may hold codes that are not ours. */
export function languagesOf(settings) {
  const ours = settings.catalogue.languages.map(([code]) => code);
  const codes = [...new Set(settings.get("language"))].filter((code) => ours.includes(code));
  return codes.join() === ours[0] ? [] : codes.slice(0, 2);
}

export function totalsOf(settings) {
  const { file, text } = settings.get("totals") ?? {};
  return file ?? (text?.trim() ? { name: "your totals", text } : null);
}

const hasNoneTicked = (settings) => settings.given("pick")?.length === 0;

// The options whose controls hold something other than what the request takes.
const VALUES = {
  game: gameOf,
  variant: variantsOf,
  die: diceOf,
  part: partsOf,
  language: languagesOf,
  roster(settings) {
    if (!isRead(settings)) return null;
    const { file, text } = settings.get("roster");
    return file ?? { name: PASTED_LIST, text };
  },
  name: (settings) =>
    isAsTyped(settings) ? pastedLines(settings).filter((line) => line.trim()) : null,
  questions(settings) {
    const text = settings.get("questions");
    return text?.trim() ? { name: "your questions", text } : null;
  },
  totals: totalsOf,
  encoding: (settings) =>
    applies("totals", settings)
      ? (settings.get("totals").encoding ?? null)
      : settings.get("encoding"),
  slide: () => true, // until there is a total, the page is the empty chart
  house_rule: (settings) => settings.get("house_rule").filter((line) => line.trim()),
  against: rivalOf,
  same_dice: (settings) => applies("against", settings) && rivalOf(settings) !== null,
  only_mine: hasNoneTicked,
  ages: (settings) => (hasNoneTicked(settings) ? null : settings.get("ages")),
};

const valueOf = (name, settings) => (VALUES[name] ? VALUES[name](settings) : settings.get(name));

export function requestFor(settings) {
  const options = {};
  for (const [name, declared] of Object.entries(settings.printable.options)) {
    if (declared.is_of_the_page || !applies(name, settings)) continue;
    const value = valueOf(name, settings);
    if (value !== null && value.length !== 0 && value !== declared.default) options[name] = value;
  }
  if (options.roster || options.name) options.corrections = correctionsOf(settings);
  return { command: settings.printable.command, options };
}

/** Those of a request's options that a smaller request also has. */
export function only(names, { options }) {
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));
}
