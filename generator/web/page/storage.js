// Keeping settings over a reload, and sharing them as a link. Both are read back only as data.

import { fromBase64, toBase64 } from "./files.js";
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
  const stored = attempt(() => checked(JSON.parse(storage.getItem(KEY)), settings));
  settings.shared = linked ?? stored ?? settings.shared;

  const store = () => attempt(() => storage.setItem(KEY, JSON.stringify(settings.shared)));
  if (linked) store();
  settings.onChange(store);
  addEventListener("hashchange", () => location.hash.startsWith(LINK_START) && location.reload());
  return !isFromLink || linked !== null;
}

export function linkTo(settings) {
  const shared = {
    ...settings.shared,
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
    const name = key.split(".").at(-1);
    if (!Object.hasOwn(controls, name) || controls[name].kept === "private") return false;
    if (name === "game")
      return value === OWN_RULES ? ownRules : isText(value) && Object.hasOwn(games, value);
    const { kind } = settings.declared(name);
    if (kind === "list") return Array.isArray(value) && value.every(isText);
    return kind === "flag" ? typeof value === "boolean" : isText(value);
  };
  return {
    printable: isText(printable) ? printable : "",
    values: Object.fromEntries(Object.entries(values).filter(fits)),
    rules: ownRules,
  };
}

const isText = (value) => typeof value === "string";
const isTextFile = (file) => isText(file?.name) && isText(file?.text);
const asTextFile = ({ name, text }) => ({ name, text });
