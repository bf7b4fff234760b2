"""Where a line may end."""

import re
import unicodedata
from itertools import pairwise

from ...name_caches import name_cache

# Chinese and Japanese, with their punctuation. It is slow to compile, so only such text does that.
_IDEOGRAPH = "[\u3001-\u30ff\u3400-\u9fff\uff01-\uff65]"
_SENTENCE_END = re.compile(r"[.?!؟。？！][\s\"”»)]*$")
_LONGEST_TERM = 4  # so few characters alone are a name or a label, and stay together
# A word ends at a space, or after a hyphen that is between two letters.
_SPACE_OR_WORD = re.compile(r" |[^ ]+?(?:(?<=[^\W\d]-)(?=[^\W\d])|(?![^ ]))")

# Thai has no spaces between words, and uniseg does not break it. These are the places at which a
# syllable is sure to start.
_THAI = re.compile("[\u0e00-\u0e7f]")
_THAI_SYLLABLE = r"""(?x)
    (?=[เแโใไ])  # at a vowel that is written first
    | (?<=์)  # after a silent letter
    | (?<=[ะำๆฯ])(?![ก-ฮ][ิุ]?์|[่-๋ๆ])  # after a last vowel, unless a silent letter follows
    | (?<![เแโใไ])(?=[หผฝฉฮ][งญนมยรลว]?(?:[ัิีึืุู](?!์)|[่-๋]?[าำะอ]))  # at one that ends none
    | (?<=ั[งนมกบด])(?=[ก-ฮ][่-๋]?อ)  # after a closed syllable
    | (?<![เแโใไหอ])(?<![เแโใไ].)  # or at a consonant that bears a vowel,
      (?:(?<![กขคจซดตทบปผพฟศส])|(?![รลว]))  # unless it is the second of two initials
      (?=[ก-ฮ](?:[ัิีึืุู](?!์)|[่-๋]?[าำะ]))"""
_NUMBER = re.compile(r"[−+]?\d+(?:[.,\u202f]\d+)*%?")
_JOINS_NEXT = "\u094d\u09cd\u17d2\u200dเแโใไ"  # viramas, a joiner and Thai's first vowels
_JOINS_PREVIOUS = "\u200c\u200dะาำๆ"


def word_spans(text: str) -> list[tuple[int, int]]:
    """The start and end of each word and each space. In Chinese, a character is such a word."""
    spans = [found.span() for found in _SPACE_OR_WORD.finditer(text)]
    if len(text) <= _LONGEST_TERM or not _has_ideographs(text):
        return spans
    places = {0, *(end for _, end in spans), *_breaks_beside_ideographs(text)}
    return list(pairwise(sorted(places)))


def may_break_between(before: str, after: str) -> bool:
    """Whether a line may end between two texts that have only a tag between them."""
    if before in (" ", "\n") or after in (" ", "\n"):
        return True
    pair = before[-1:] + after[:1]
    return len(pair) == 2 and _has_ideographs(pair) and bool(_breaks_beside_ideographs(pair))


def _has_ideographs(text: str) -> bool:
    return max(text) >= "\u3001" and bool(re.search(_IDEOGRAPH, text))


@name_cache(maxsize=1024)  # saves a third of a preview in Chinese
def _breaks_beside_ideographs(text: str) -> tuple[int, ...]:
    """Unicode's line breaks, except that a number stays with the measure word after it."""
    from uniseg.linebreak import line_break_boundaries  # whose tables only such text needs

    return tuple(
        at
        for at in line_break_boundaries(text)
        if at < len(text) and _has_ideographs(text[at - 1 : at + 1]) and not text[at - 1].isdigit()
    )


def ends_a_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text))


def is_thai(text: str) -> bool:
    return bool(_THAI.search(text))


def syllables_and_numbers(word: str) -> list[str]:
    """The parts of a word that is too long for a line: letters, numbers and Thai syllables."""
    places = {0, len(word), *_starts_of_letters(word)}
    for number in _NUMBER.finditer(word):
        places -= set(range(number.start() + 1, number.end()))
    places -= {
        at
        for at in range(1, len(word))
        if is_thai(word[at - 1])
        and is_thai(word[at])
        and not re.compile(_THAI_SYLLABLE).match(word, at)
    }
    return [word[start:end] for start, end in pairwise(sorted(places))]


def letters(word: str) -> list[str]:
    """The smallest parts of all: each letter with its marks."""
    return [word[start:end] for start, end in pairwise([0, *_starts_of_letters(word), len(word)])]


def _starts_of_letters(word: str) -> list[int]:
    """uniseg's grapheme clusters would part Thai vowels and Khmer stacks from their consonants."""
    return [
        at
        for at, (before, character) in enumerate(pairwise(word), start=1)
        if before not in _JOINS_NEXT
        and character not in _JOINS_PREVIOUS
        and unicodedata.category(character)[0] != "M"
    ]
