"""From the rows that are pupils to pupils: their names in order, and with no notes."""

import re
from collections import Counter
from dataclasses import replace

from .. import limits
from ..language.languages import find_code, language_choices
from ..problems import quote
from .account import Account, Choices, NameOrder
from .entries import ListEntry
from .headers import NAME_FIELDS, Header
from .names import order_by_capitals, split_age, split_name, surname_is_unclear
from .needs import SIZES, Needs, read_text_size
from .notes import is_a_tag, split_note, without_brackets
from .pupils import Pupil
from .vocabulary import any_of, is_one_of, mentions
from .workbooks import UNCALCULATED

_NO_ID = re.compile(r"(?i)0*|n/?a|new|none|null|tb[cd]|unknown|\W+|#.*|[\d.,]+E\+\d+")
_SPOILT_LETTERS = re.compile("\ufffd|[ÃÅÄ][\x80-\xbf‚‘’“”–—™€]|[^\\W\\d]\\?+[^\\W\\d]")


def make_pupils(
    entries: list[ListEntry], header: Header, choices: Choices, account: Account
) -> list[Pupil]:
    entries = _without_notes(entries, account)
    entries = _with_both_parts(entries)
    whole_names = [entry.get("name") for entry in entries if not entry.get("given")]
    order = choices.name_order or header.order or order_by_capitals(whole_names)
    if order == "given-first" and not choices.name_order:
        order = None  # a comma still turns a name round
    pupils = []
    for entry in entries:
        pupil = _pupil(entry, order, account)
        if choices.name_order == "family-first" and not entry.get("name") and pupil.family:
            pupil = replace(pupil, given=pupil.family, family=pupil.given)
        if not pupil.given:
            account.skip(entry.line, "no name")
            continue
        if _SPOILT_LETTERS.search(pupil.name):
            fix = "Export the list again as UTF-8, or try another `encoding`."
            account.doubt(entry.line, f"letters seem to be spoilt in {quote(pupil.name)}. {fix}")
        pupils.append(pupil)
    pupils = _with_one_spelling_a_class(pupils)
    if any(map(_tells_of_ability, {pupil.team for pupil in pupils})):
        return [replace(pupil, team="", group=pupil.team or pupil.group) for pupil in pupils]
    return pupils


def _with_one_spelling_a_class(pupils: list[Pupil]) -> list[Pupil]:
    """A stray "5b" is in class 5B."""
    commonest_first = Counter(pupil.classes for pupil in pupils).most_common()
    spellings = {text.casefold(): text for text, _ in reversed(commonest_first)}
    if len(spellings) == len(commonest_first):
        return pupils
    return [replace(pupil, classes=spellings[pupil.classes.casefold()]) for pupil in pupils]


def _tells_of_ability(team: str) -> bool:
    return mentions(team, "ability") or any(map(is_a_tag, team.split()))


def _without_notes(entries: list[ListEntry], account: Account) -> list[ListEntry]:
    with_commas = sum("," in entry.get("name") for entry in entries)
    commas_are_usual = with_commas > len(entries) / 3
    bare = []
    for entry in entries:
        fields = {field: text for field, text in entry.fields.items() if text != UNCALCULATED}
        if len(fields) < len(entry.fields):
            message = "a formula here has no stored value. Open the workbook, and save it again."
            account.doubt(entry.line, message)
        for field in ("preferred", "preferred_family"):
            if field in fields and _says_nothing(fields[field]):
                del fields[field]
        if "name" in fields and "age" not in fields:
            fields["name"], age = split_age(fields["name"])
            fields["age"] = "" if age is None else str(age)
        notes, has_comma = {}, "," in entry.get("name") and not commas_are_usual
        for field in fields.keys() & NAME_FIELDS:
            fields[field], notes[field] = split_note(fields[field], commas_are_usual)
        entry = ListEntry(entry.row, fields)
        name = quote(entry.name_text)
        if any(is_one_of(note, "absent", "leaver") for note in notes.values() if note):
            account.skip(entry.line, "absent or has left, by the note beside the name")
            message = f"{name} is skipped, as absent or gone. To have them, take the note out."
            account.doubt(entry.line, message)
            continue
        if any(notes.values()):
            message = f"the words after {name} are taken for a note, and are not printed."
            fix = "If they are part of the name, use `name`."
            if has_comma:
                fix = "If they are another pupil, give that one a line of their own."
            account.doubt(entry.line, f"{message} {fix}")
        bare.append(entry)
    return bare


def _says_nothing(text: str) -> bool:
    is_short_no = text in ("NA", "na", "x", "X")  # Na is a name
    return is_short_no or is_one_of(text, "nothing") or not any(map(str.isalpha, text))


def _with_both_parts(entries: list[ListEntry]) -> list[ListEntry]:
    """A "Name" beside a "Vorname" is a surname, and beside a "Surname" a given name.

    It is the whole name if it mostly repeats that other column.
    """
    for present, missing in (("given", "family"), ("family", "given")):
        pairs = [entry for entry in entries if entry.get("name") and entry.get(present)]
        if not pairs or any(entry.get(missing) for entry in entries):
            continue
        is_whole = sum(_holds(entry, present) for entry in pairs) > len(pairs) / 2
        for entry in pairs:
            name = entry.fields.pop("name")
            if not is_whole:
                entry.fields[missing] = name
            elif rest := _rest_of(name, entry.get(present)):
                entry.fields[missing] = rest
            else:
                entry.fields[missing] = split_name(name)[missing == "family"]
    return entries


def _holds(entry: ListEntry, field: str) -> bool:
    return bool(_rest_of(entry.get("name"), entry.get(field)))


def _rest_of(name: str, part: str) -> str:
    """What is left of a name that starts or ends with this part."""
    name = " ".join(name.replace(",", " ").split())
    if name.casefold().startswith(f"{part.casefold()} "):
        return name[len(part) + 1 :]
    return name[: -len(part) - 1] if name.casefold().endswith(f" {part.casefold()}") else ""


def _pupil(entry: ListEntry, order: NameOrder | None, account: Account) -> Pupil:
    given, family, name = entry.get("given"), entry.get("family"), entry.get("name")
    if name and not (given and family):
        given, family = split_name(name, order)
        if order == "family-first" and surname_is_unclear(name):
            fix = "If the surname is longer, put a comma after it."
            account.doubt(entry.line, f"the surname is read as {quote(family)}. {fix}")
    family = entry.get("preferred_family") or family
    if preferred := entry.get("preferred"):
        preferred = re.sub(f"(?i)^{any_of('before_a_nickname')} ", "", preferred)
        given = _rest_of(preferred, family) or preferred
    if not given:
        given, family = family, ""
    age = re.match(r"\d{1,3}(?!\d|[-/])", entry.get("age"))
    team = without_brackets(entry.get("team"))[: limits.NAME_LENGTH]
    return Pupil(
        given,
        family,
        account.place(entry.line),
        age=int(age[0]) if age else None,
        id="" if _NO_ID.fullmatch(entry.get("id")) else entry.get("id"),
        email=entry.get("email").casefold() if "@" in entry.get("email") else "",
        classes=entry.get("class"),
        team=team,
        group="" if "team" in account.columns else entry.get("group"),
        needs=_needs(entry, account),
    )


def _needs(entry: ListEntry, account: Account) -> Needs:
    """A doubt does not quote the cell, which may say more about a pupil than it should."""
    size, language = _wish(entry, "print_size"), _wish(entry, "print_language")
    needs = Needs(read_text_size(size), find_code(language) if language else None)
    outcome = "this pupil gets no copies of their own" if needs == Needs() else "it is not used"
    if size and needs.text_size is None:
        message = f"the print size here is not understood, so {outcome}. Write {SIZES}."
        account.doubt(entry.line, message)
    if language and needs.language is None:
        message = f"the print language here is not one that Dicepress prints, so {outcome}."
        account.doubt(entry.line, f"{message} Write {language_choices()}.")
    return needs


def _wish(entry: ListEntry, field: str) -> str:
    """The cell, unless it only says that nothing special is wanted."""
    cell = entry.get(field)
    return cell if any(map(str.isalnum, cell)) and not is_one_of(cell, "nothing", "usual") else ""
