"""What a machine can compare between a message and its translation.

Each check takes the English, the translation and its language's code, and says whether they agree.
"""

import html
import re
from collections import Counter
from dataclasses import dataclass, field
from xml.etree import ElementTree

import pytest


@dataclass(frozen=True)
class Words:
    """A language's small words, as patterns."""

    and_: str
    or_: str
    numbers: list[str]  # from two upwards, since "one" is also an article or a pronoun
    large: tuple[str, str, str]  # million, billion and trillion
    idioms: dict[str, str] = field(default_factory=dict)  # and what the checks read in their place


def whole(words, prefix=""):
    return [rf"\b{prefix}(?:{word})\b" for word in words.split()]


ENGLISH = Words(
    r"\band\b",
    r"\bor\b",
    whole("twos?|twice threes? fours? fives? six|sixes seven eight nine ten eleven twelve"),
    ("million", "billion", "trillion"),
    {", or why not": "", "ten thousand": "10000", r"(?<= )ones$": "1"},
)
ARABIC_DUALS = "(?:اثن|حجر|رميت|لاعب|مرت|عدد|عثرت|ثلاثيت|قائمت|دائرت)(?:ان|ين)"
WORDS = {
    "en": ENGLISH,
    "es": Words(
        r"\b[ye]\b",
        r"\b[ou]\b",
        whole("dos tres cuatro cinco seis siete ocho nueve diez once doce"),
        ("millón|millones", "mil millones", "(?:millón|millones) de millones"),
        {r"\bo sea,": "", "o por qué no": "", "diez mil": "10000", r"\bunos(?= de mil|$)": "1"},
    ),
    "fr": Words(
        r"\bet\b",
        r"\bou\b",
        whole("deux trois quatre|carré(?=.et) cinq six sept huit neuf dix onze douze"),
        ("millions?", "milliards?", "(?:mille|milliers? de) milliards"),
        {
            r"\bou non\b": "",
            "dix mille": "10000",
            "on ajoute ou on enlève 1": "on ajoute 1 ou on enlève 1",
        },
    ),
    "zh": Words(
        "和|与|并|及",
        "或|还是|也可以再",
        ["[两二]", *"三四五六七八九", "十(?![一二])", "十一", "十二"],
        ("×100万", "×10亿", "万亿"),
        {
            "还是(?=由|丢|可以)": "",  # still
            "四舍五入": "",  # to round
            "十(?=位)|(?<=2个)十": "",  # the tens place, and 2 tens
            "整十": "",  # the tens die
            "(?<=两组)三个相同": "",  # triples
            "(?<=把情绪)与": "",  # with
            "分之一": " 1",  # one in
            "一万(?=分)": "10000",
        },
    ),
    "ar": Words(
        r"\bو(?!رقة|احد)",  # it is joined to the next word, but "sheet" and "one" only start so
        r"\b(?:أو|أم)\b",
        whole(
            f"{ARABIC_DUALS} ثلاثة? أربعة? خمسة? ستة? سبعة? ثمانية? تسعة? عشرة?",
            prefix="[وف]?[بلك]?(?:ال|ل)?",
        ),
        ("مليون", "مليار", "تريليون"),
        {
            "الثانية عشرة": "12",
            "عشرة آلاف": "10000",
            "مباراة(?: واحدة من| في) كل": "1",  # one game in
            "واحدات": "1",  # ones
            "حجر[اي] (?:ال)?نرد": "حجرين",  # two dice: a dual drops its last letter before a noun
            "2\u00a0متماثلان": "_",  # the form for two of "%(count)s the same"
        },
    ),
}

# Where a translation rightly says "or" more or less often than its English, and by how many.
OTHER_ORS = {
    "fr": {
        "one or more dice": -1,  # au moins
        "bank 350 or more": -1,  # dès
        "over under": +1,  # plus ou moins
    },
    "zh": {
        "bank must be _ or more": -1,  # 至少
        "bank 350 or more": -1,  # 至少
        "throw, or 0 for a bust": -1,  # a clause of its own
        "rain, perhaps, or": -1,  # 也许…也许
        "say or do that helped": -1,  # 、
    },
    "ar": {  # it stands before each item of a list
        "take a break, keep the score or watch": +1,
        "a slip in adding, a rule": +1,
        "the dice, the scores, or": +1,
        "a throw then gives 0": +4,
    },
}

PLACEHOLDER = r"%\(\w+\)s"
NOT_THE_COUNT = r"%\((?!count\))\w+\)s"  # which a plural form may say in a word


def words_of(code):
    language = code.partition("-")[0]
    if language not in WORDS:
        pytest.skip(f"add the small words of {code} to WORDS in tests/language/faithful.py")
    return WORDS[language]


def plain(text):
    """In lower case, with _ for a placeholder, and with no tags or marks between thousands."""
    text = html.unescape(re.sub("<[^>]*>", "", re.sub(PLACEHOLDER, "_", text))).casefold()
    text = re.sub("[\u064b-\u0652]", "", text)  # Arabic's vowel marks
    return re.sub(r"(?<=\d)[,\s](?=\d{3}(?!\d))", "", text)


def prose(text, code):
    text = plain(text)
    for idiom, meaning in words_of(code).idioms.items():
        text = re.sub(idiom, meaning, text)
    return text


def _numbers(text, code):
    """Those in digits, and those in words."""
    text = prose(text, code)
    for power, word in reversed(list(zip((6, 9, 12), words_of(code).large, strict=True))):
        text = re.sub(word, f" {10**power} ", text)
    digits = Counter(one.replace(",", ".") for one in re.findall(r"[+−]?\d+(?:[.,]\d+)?", text))
    words = enumerate(words_of(code).numbers, 2)
    return digits, Counter({str(number): len(re.findall(word, text)) for number, word in words})


def same_numbers(english, translation, code):
    """A digit may become a word. A word for two may be added, as "both" and "a pair" often are."""
    wanted = sum(_numbers(english, "en"), Counter())
    digits, words = _numbers(translation, code)
    lost, added = wanted - (digits + words), (digits + words) - wanted
    return not lost and not digits - wanted and set(added) <= {"2"}


def same_order_of_numbers(english, translation, code):
    """Of a range or a fraction, whose ends no language turns round."""
    ours = re.findall(r"\d+", prose(translation, code))
    pairs = re.findall(r"(\d+)(?: to |/)(\d+)", prose(english, "en"))
    return all(first in ours and last in ours[ours.index(first) + 1 :] for first, last in pairs)


def same_placeholders(english, translation, code):
    """Each as often as in the English, and no % that would break them."""
    wanted, found = (
        Counter(re.findall(f"{NOT_THE_COUNT}|%%", text)) for text in (english, translation)
    )
    if code == "ar" and "so three %(face)ss are" in english:
        wanted["%(face)s"] -= 1  # "three of them"
    stray = "%" in re.sub(f"{PLACEHOLDER}|%%", "", translation)
    return wanted == found and not (stray and found)


def same_markup(english, translation, code):
    """The same tags, still in pairs, around the same placeholders, and none left empty."""

    def elements(text):
        root = ElementTree.fromstring(f"<message>{text.replace('&', '')}</message>")
        inside = [(one, "".join(one.itertext())) for one in root.iterfind(".//*")]
        return sorted(
            (one.tag, sorted(one.items()), sorted(re.findall(NOT_THE_COUNT, words)), bool(words))
            for one, words in inside
        )

    try:
        return elements(english) == elements(translation)
    except ElementTree.ParseError:
        return False


def _conjunctions(text, code):
    words = words_of(code)
    found = re.finditer(f"(?P<or>{words.or_})|(?P<and>{words.and_})", prose(text, code))
    return [one.lastgroup for one in found]


def same_conjunctions(english, translation, code):
    """An "and" comes and goes with the style, but an "or" does not: so either swap shows in those.

    Two that change places leave the counts as they were, and show in the order.
    """
    wanted, found = _conjunctions(english, "en"), _conjunctions(translation, code)
    exceptions = OTHER_ORS.get(code, {}).items()
    more = sum(change for words, change in exceptions if words in prose(english, "en"))
    if sorted(wanted) == sorted(found) and not more:
        return wanted == found
    return found.count("or") == wanted.count("or") + more


def _pieces(text, separators):
    return [piece for piece in re.split(separators, text) if re.search(r"\w", piece)]


def _sentences(text, code):
    return _pieces(prose(text, code), r"[.?!؟](?=[\s”»]|$)|[。？！]")


def _items(sentence, code):
    words = words_of(code)
    after_any_colon = re.split("[:：]", sentence)[-1]
    return len(_pieces(after_any_colon, f"[,،，、;؛；]|{words.and_}|{words.or_}"))


def is_a_list(sentence):
    """Such as "a, b and c", or four things between commas. A comma after "If…" starts none."""
    if re.match(r"\W*(if|with|as a rule)\b", sentence):
        return False
    item = r"(?!(?:and|or|but|so|then|which|if|as|in|to|perhaps|up or|\w+ first)\b)[^,:;]{1,45}"
    return bool(re.search(rf"\w, {item}(,? (and|or) \w|, {item}, )", sentence))


def same_lists(english, translation, code):
    """A sentence that holds a list has as many parts, between commas and conjunctions."""
    wanted, found = _sentences(english, "en"), _sentences(translation, code)
    spare = abs(len(found) - len(wanted))  # so many sentences were divided or joined
    return all(
        any(
            _items(one, code) == _items(sentence, "en")
            for one in found[max(at - spare, 0) : at + spare + 1]
        )
        for at, sentence in enumerate(wanted)
        if is_a_list(sentence)
    )


CHECKS = [
    same_numbers,
    same_order_of_numbers,
    same_placeholders,
    same_markup,
    same_conjunctions,
    same_lists,
]
