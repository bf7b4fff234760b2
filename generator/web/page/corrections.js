// What she has said of her class, beside what its list says. Each function gives a changed copy.
// The engine's side is classroom/corrections.py, whose names these are.

export const NO_CORRECTIONS = { pupils: {}, constraints: [], columns: {}, pupil_lines: [] };

export const saidOf = (corrections, id) => corrections.pupils[id] ?? {};

export function isAway(corrections, pupil) {
  return saidOf(corrections, pupil.id).is_away ?? pupil.isAway;
}

export const isPupil = (corrections, id) => saidOf(corrections, id).is_pupil !== false;

export function withPupil(corrections, id, changes) {
  const pupils = { ...corrections.pupils, [id]: { ...saidOf(corrections, id), ...changes } };
  return { ...corrections, pupils };
}

/** Her seat is kept, so that nobody else changes team. */
export function withAway(corrections, pupil, isAwayToday) {
  const differs = isAwayToday !== pupil.isAway;
  const changes = {
    is_away: differs ? isAwayToday : undefined,
    keeps_seat: differs && isAwayToday,
  };
  return withPupil(corrections, pupil.id, changes);
}

export function withMove(corrections, id, className, team) {
  const teams = { ...saidOf(corrections, id).teams, [className]: team };
  return withPupil(corrections, id, { teams });
}

export function hasPlacings({ pupils }) {
  return Object.values(pupils).some((said) => said.teams || said.keeps_seat);
}

/** With these things unsaid, of every pupil. */
export function without(corrections, ...keys) {
  const unsaid = Object.fromEntries(keys.map((key) => [key, undefined]));
  const pupils = Object.entries(corrections.pupils).map(([id, said]) => [
    id,
    { ...said, ...unsaid },
  ]);
  return { ...corrections, pupils: Object.fromEntries(pupils) };
}

/** For new teams: nobody is moved, and no seat is kept. */
export const withoutPlacings = (corrections) => without(corrections, "teams", "keeps_seat");

export function withConstraint(corrections, constraint, isKept) {
  const others = corrections.constraints.filter((one) => String(one) !== String(constraint));
  return { ...corrections, constraints: isKept ? [...others, constraint] : others };
}

/** A column's meaning passes to the last one that is given it. Only whole names can be in two. */
export function withColumn(corrections, fields, column, field) {
  const isRival = (other) => other === field && field !== "name";
  const columns = fields.map((other, at) => (at === column ? field : isRival(other) ? "" : other));
  return { ...corrections, columns: { ...columns } };
}

/** A skipped line that is a pupil after all. Its text finds it again if lines are added above. */
export function withPupilLine(corrections, line, text) {
  return { ...corrections, pupil_lines: [...corrections.pupil_lines, { line, text }] };
}

/** As the engine takes them. `lines` are those of a pasted list. */
export function forRequest(corrections, lines) {
  const numberOf = ({ line, text }) =>
    !lines || lines[line - 1] === text ? line : lines.indexOf(text) + 1 || line;
  return { ...corrections, pupil_lines: corrections.pupil_lines.map(numberOf) };
}

/** The corrections for a list that has been edited. Another class keeps none of its pupils'. */
export function carriedOver(corrections, before, now) {
  const newIds = matched(before, now);
  if (newIds.size * 2 <= Math.min(before.length, now.length))
    return { ...NO_CORRECTIONS, columns: corrections.columns };
  const pupils = Object.entries(corrections.pupils)
    .filter(([id]) => newIds.has(id))
    .map(([id, said]) => [newIds.get(id), said]);
  const constraints = corrections.constraints
    .filter(([, ids]) => ids.every((id) => newIds.has(id)))
    .map(([kind, ids]) => [kind, ids.map((id) => newIds.get(id))]);
  return { ...corrections, pupils: Object.fromEntries(pupils), constraints };
}

/** Each pupil's new id, by her old one: the same name, or a name that was respelt where it stood. */
function matched(before, now) {
  const [gone, added, newIds] = [[...before], [...now], new Map()];
  const pair = (oldPlace, newPlace) =>
    newIds.set(gone.splice(oldPlace, 1)[0].id, added.splice(newPlace, 1)[0].id);
  const agreeAt = (end) => gone.length > 0 && gone.at(end).name === added.at(end)?.name;
  // From both ends first, so that two of one name are not mistaken for each other.
  for (const end of [0, -1]) while (agreeAt(end)) pair(end, end);
  for (const pupil of [...gone]) {
    const place = added.findIndex(({ name }) => name === pupil.name);
    if (place >= 0) pair(gone.indexOf(pupil), place);
  }
  for (const pupil of [...gone]) {
    const place = added.findIndex(({ id, name }) => id === pupil.id && isRespelt(pupil.name, name));
    if (place >= 0) pair(gone.indexOf(pupil), place);
  }
  return newIds;
}

/** Whether at least half of the shorter name is left, at its two ends. */
function isRespelt(oldName, newName) {
  const [one, other] = [oldName, newName].map((name) => [...name.toLowerCase()]);
  const shared = (letters, others) => {
    const place = letters.findIndex((letter, at) => letter !== others[at]);
    return place < 0 ? letters.length : place;
  };
  const left = shared(one, other) + shared(one.reverse(), other.reverse());
  return left * 2 >= Math.min(one.length, other.length);
}
