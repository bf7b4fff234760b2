// What the user has chosen, and the engine's last account of it.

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
  /** The class list, and all that refers to it. These are forgotten with the page. */
  #private = {};
  #listeners = [];

  /** What the engine last said of the rule file, the class list and the questions. */
  ownSummary = null;
  classList = null;
  questions = { themes: [], offered: [] };

  constructor(catalogue) {
    this.catalogue = catalogue;
  }

  onChange(listener) {
    this.#listeners.push(listener);
  }

  changed() {
    for (const listener of this.#listeners) listener();
  }

  get printable() {
    const { printables } = this.catalogue;
    return printables.find(({ name }) => name === this.shared.printable) ?? printables[0];
  }

  get usesOwnRules() {
    return this.get("game") === OWN_RULES;
  }

  get game() {
    if (this.usesOwnRules) return this.ownSummary ?? NO_SUMMARY;
    return this.catalogue.games[this.get("game")];
  }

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
  toggle(name, item, isIn, otherChanges = {}) {
    const others = this.get(name).filter((one) => one !== item);
    this.set({ [name]: isIn ? [...others, item] : others, ...otherChanges });
  }

  /** Forget all but the user's own rule file. */
  startAgain() {
    this.shared = { printable: "", values: {}, rules: this.shared.rules };
    this.#private = {};
    this.changed();
  }

  declared(name) {
    const declaring = [this.printable, ...this.catalogue.printables];
    return declaring.find(({ options }) => Object.hasOwn(options, name))?.options[name];
  }

  #startingValue(name) {
    if (name === "game") return Object.keys(this.catalogue.games)[0];
    if (name === "die" && this.printable.name === "funky-dice" && !this.usesOwnRules)
      return [FIRST_FUNKY_DIE];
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
    if (this.catalogue.controls[name].kept !== "apart") return name;
    return `${KEPT_WITH[this.printable.name] ?? this.printable.name}.${name}`;
  }
}
