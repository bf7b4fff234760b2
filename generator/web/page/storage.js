// Keeping settings over a reload, and sharing them as a link. Both are read back only as data.

import { fromBase64, toBase64 } from "./files.js";
import { totalsOf } from "./request.js";
import { OWN_RULES } from "./settings.js";

const KEY = "dicepress";
const LINK_START = "#settings=";
const LONGEST_LINK = 1_000_000;

/** Load the settings, and store each change. Returns false for a link that cannot be read. */
export function loadAndStore(settings) {
  // A tab that a link opened keeps to itself, so that it overwrites nobody's own work.
  const isFromLink = location.hash.startsWith(LINK_START);
  const linked = isFromLink ? attempt(() => readLink(location.hash, settings)) : null;
  if (isFromLink) history.replaceState(null, "", location.pathname + location.search);
  const storage = attempt(() =>
    linked || sessionStorage.getItem(KEY) ? sessionStorage : localStorage,
  );
  const read = () => attempt(() => checked(JSON.parse(storage.getItem(KEY)), settings));
  const write = (shared) => attempt(() => storage.setItem(KEY, JSON.stringify(shared)));
  settings.shared = linked ?? read() ?? settings.shared;
  if (linked) write(linked);

  let last = toStore(settings);
  settings.onChange(() => {
    const now = toStore(settings);
    if (!isSame(last, now)) write(withChanges(read() ?? last, last, now));
    last = now;
  });
  // There is one rule file, whichever tab it is edited in.
  addEventListener("storage", ({ storageArea }) => {
    const rules = storageArea === storage && read()?.rules;
    if (!rules || isSame(rules, settings.shared.rules)) return;
    last = { ...last, rules };
    settings.keepRules(rules);
  });
  addEventListener("hashchange", () => location.hash.startsWith(LINK_START) && location.reload());
  return !isFromLink || linked !== null;
}

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Typed totals may have teams' names beside them, so only the numbers on the chart are stored. */
function toStore(settings) {
  const total = totalsOf(settings) ? settings.chartedTotals : settings.given("total");
  return { ...settings.shared, values: { ...settings.shared.values, total } };
}

/** Only what this tab has changed is written, since another tab may have stored the rest. */
function withChanges(stored, before, now) {
  const changes = (old, current) =>
    Object.fromEntries(
      Object.keys({ ...old, ...current })
        .filter((key) => !isSame(old[key], current[key]))
        .map((key) => [key, current[key]]),
    );
  const values = { ...stored.values, ...changes(before.values, now.values) };
  return { ...stored, ...changes(before, now), values };
}

export function linkTo(settings) {
  const isLinked = ([key]) => settings.catalogue.controls[controlIn(key)].kept !== "unlinked";
  const shared = {
    printable: settings.shared.printable,
    values: Object.fromEntries(Object.entries(settings.shared.values).filter(isLinked)),
    rules: settings.usesOwnRules ? settings.shared.rules : null,
  };
  const encoded = toBase64(new TextEncoder().encode(JSON.stringify(shared)));
  const safe = encoded.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.origin + location.pathname + LINK_START + safe; // no server is sent what follows #
}

function readLink(hash, settings) {
  if (hash.length > LONGEST_LINK) return null;
  const encoded = hash.slice(LINK_START.length).replaceAll("-", "+").replaceAll("_", "/");
  return checked(JSON.parse(new TextDecoder().decode(fromBase64(encoded))), settings);
}

/** Storage may be switched off, and what it holds may be anything. */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** Only values of the right kind, for controls that are shared. The engine checks their limits. */
function checked({ printable, values, rules }, settings) {
  const { controls, games } = settings.catalogue;
  const ownRules = isTextFile(rules)
    ? { ...asTextFile(rules), beside: [rules.beside].flat().filter(isTextFile).map(asTextFile) }
    : null;
  const fits = ([key, value]) => {
    const name = controlIn(key);
    if (!Object.hasOwn(controls, name) || controls[name].kept === "private") return false;
    if (name === "game")
      return value === OWN_RULES ? ownRules : isText(value) && Object.hasOwn(games, value);
    const { kind } = settings.declared(name);
    if (kind === "list") return Array.isArray(value) && value.every(isText);
    return kind === "flag" ? typeof value === "boolean" : isText(value);
  };
  const fitting = Object.entries(values).filter(fits);
  // Released settings have one value for all games. It was chosen for the game that is in force.
  const game = Object.fromEntries(fitting).game ?? Object.keys(games)[0];
  const withItsGame = ([key, value]) => [
    controls[key]?.kept === "for each game" ? `${game}.${key}` : key,
    value,
  ];
  return {
    printable: isText(printable) ? printable : "",
    values: Object.fromEntries(fitting.map(withItsGame)),
    rules: ownRules,
  };
}

const controlIn = (key) => key.split(".").at(-1);
const isText = (value) => typeof value === "string";
const isTextFile = (file) => isText(file?.name) && isText(file?.text);
const asTextFile = ({ name, text }) => ({ name, text });
