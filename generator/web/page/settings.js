// The page's one state: the rules, the class and what to print. Every control is drawn from it, and
// every request is made from it.

import { NO_CORRECTIONS, carriedOver } from "./corrections.js";
import { hasClassList } from "./request.js";

export const OWN_RULES = "own rules";
const FIRST_FUNKY_DIE = "d20";
const NO_SUMMARY = { title: "", variants: {}, unused_options: [], debrief_parts: [], own_die: "" };
// These must be made alike.
const KEPT_WITH = {
  "answer-key": "practice",
  lesson: "debrief-cards",
  "funky-dice": "team-sheets",
};

export class Settings {
  /** These are stored, and shared in a link. They never hold anything about a pupil. */
  shared = { printable: "", values: {}, rules: null };
  /** The class list, and what she has said of its pupils. These are forgotten with the page. */
  #private = {};
  corrections = NO_CORRECTIONS;

  /** What the engine last said of the rule file, the class list, the questions and the totals. */
  ownSummary = null;
  classList = null;
  questions = { themes: [], offered: [] };
  chartedTotals = [];

  #lastRead = null; // the list, and the pupils in it, that the corrections are about
  #listeners = [];

  constructor(catalogue) {
    this.catalogue = catalogue;
  }

  onChange(listener) {
    this.#listeners.push(listener);
  }

  changed() {
    for (const listener of this.#listeners) listener();
  }

  // What to print

  get printable() {
    const { printables } = this.catalogue;
    return printables.find(({ name }) => name === this.shared.printable) ?? printables[0];
  }

  choosePrintable(name) {
    this.shared.printable = name;
    this.changed();
  }

  // The rules

  /** Funky dice need a game that has a die. If hers has none, it waits for the other pages. */
  get gameName() {
    const chosen = this.shared.values.game;
    return chosen && this.canPrint(chosen) ? chosen : Object.keys(this.catalogue.games)[0];
  }

  canPrint(game) {
    const hasDie = !this.summaryOf(game).unused_options.includes("die");
    return hasDie || this.printable.name !== "funky-dice";
  }

  summaryOf(game) {
    return game === OWN_RULES ? (this.ownSummary ?? NO_SUMMARY) : this.catalogue.games[game];
  }

  get game() {
    return this.summaryOf(this.gameName);
  }

  get usesOwnRules() {
    return this.gameName === OWN_RULES;
  }

  keepRules(file) {
    this.shared.rules = file;
    this.changed();
  }

  // The class

  /** `change(corrections)` gives the new ones. */
  correct(change, values = {}) {
    this.corrections = change(this.corrections);
    this.set(values);
  }

  /** Take the engine's account of the list as it now is. Corrections follow their pupils into it. */
  takeClassList(classList) {
    this.classList = classList;
    if (!classList?.pupils.length) return;
    const [before, now] = [this.#lastRead, { list: this.get("roster"), pupils: classList.pupils }];
    if (before && before.list !== now.list)
      this.corrections = carriedOver(this.corrections, before.pupils, now.pupils);
    this.#lastRead = now;
  }

  // The values of controls

  /** The value that the user gave, or undefined. */
  given(name) {
    return this.#store(name)[this.#key(name)];
  }

  /** The value that a control shows. */
  get(name) {
    return this.given(name) ?? this.#startingValue(name);
  }

  /** Set several values at once. Undefined takes one back to how it started. */
  set(changes) {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) delete this.#store(name)[this.#key(name)];
      else this.#store(name)[this.#key(name)] = value;
    }
    this.changed();
  }

  /** Put an item into a list, or take it out. */
  toggle(name, item, isIn) {
    const others = this.get(name).filter((one) => one !== item);
    this.set({ [name]: isIn ? [...others, item] : others });
  }

  /** Forget all but the user's own rule file. */
  startAgain() {
    this.shared = { printable: "", values: {}, rules: this.shared.rules };
    this.#private = {};
    this.corrections = NO_CORRECTIONS;
    this.classList = this.#lastRead = null;
    this.changed();
  }

  declared(name) {
    const declaring = [this.printable, ...this.catalogue.printables];
    return declaring.find(({ options }) => Object.hasOwn(options, name))?.options[name];
  }

  #startingValue(name) {
    if (name === "die" && this.printable.name === "funky-dice" && !this.usesOwnRules)
      return [FIRST_FUNKY_DIE];
    if (name === "several_dice") return this.get("die").length > 1;
    if (name === "side_by_side") return hasClassList(this) || Boolean(this.get("players"));
    if (name === "paper") return this.#usualPaper();
    return this.catalogue.controls[name].starts_as ?? this.declared(name).default;
  }

  #usualPaper() {
    const region = navigator.language.split(/[-@]/).find((part) => /^[A-Z]{2}$/.test(part));
    return this.catalogue.letter_regions.includes(region) ? "letter" : "a4";
  }

  #store(name) {
    return this.catalogue.controls[name].kept === "private" ? this.#private : this.shared.values;
  }

  #key(name) {
    const { kept } = this.catalogue.controls[name];
    const printable = this.printable.name;
    if (kept === "for each game") return `${this.gameName}.${name}`;
    if (kept === "apart") return `${KEPT_WITH[printable] ?? printable}.${name}`;
    return Object.hasOwn(this.printable.unset, name) ? `${printable}.${name}` : name;
  }
}
