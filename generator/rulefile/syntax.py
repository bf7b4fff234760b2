"""YAML syntax: straightening curly quotes, and explaining PyYAML's errors in plain words."""

import re

import yaml

from .unclosed_quotes import find_unclosed_quote

_LOOKED_AT = 500  # characters of a faulty line
USE_QUOTES = "If it is text, put all of it in double quotes."

# The possessive *+ and ++ keep these quick on a line that is nothing but spaces or dashes.
_LEAD = r"(?P<lead>\s*+(?:- +)*+(?:[\w -]++: ++)?)"
_CURLY = r"(?P<curly>[“„”][^“„”]*[”“]|[‘’](?:[^‘’]|’(?=\w))*’)"
_WHOLE_VALUE = re.compile(rf"{_LEAD}{_CURLY}(?=\s*+$|\s++#|:)")
_OPENS_BRACKETS = re.compile(rf"{_LEAD}[\[{{]")
_IN_BRACKETS = re.compile(rf"""(?P<lead>[\[{{,:] *+)(?:"[^"]*"|'[^']*'|{_CURLY}(?= *+[,:\]}}]))""")
_SPECIAL_START = re.compile(r"""\s*(?:- +)?(?:- |[\w -]+: ) *(["'\[{@`%|>*&!,]|[-?] )""")


def straighten_quotes(text: str) -> str:
    """Turn curly quotes around a whole value into YAML's. Those within a sentence stay."""
    if not re.search("[“„”‘]", text):
        return text
    return "\n".join(map(_straighten_line, text.split("\n")))


def _straighten_line(line: str) -> str:
    if _OPENS_BRACKETS.match(line):
        return _IN_BRACKETS.sub(_straighten, line)
    match = _WHOLE_VALUE.match(line)
    return _straighten(match) + line[match.end() :] if match else line


def _straighten(match: re.Match[str]) -> str:
    if not match["curly"]:
        return match[0]
    inside = match["curly"][1:-1].replace("'", "''")
    return f"{match['lead']}'{inside}'"


def explain(error: yaml.YAMLError, lines: list[str]) -> tuple[int, str]:
    """The line of a syntax error, and what to do about it."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return 1, "this cannot be read as text. Save the file again as plain text (UTF-8)."
    complaint = f"{error.context} {error.problem}"
    failed = min(error.problem_mark.line, len(lines) - 1)
    opened = min(error.context_mark.line, failed) if error.context_mark else failed
    line = lines[failed][:_LOOKED_AT]
    previous = _previous_content_line(lines, failed)

    if unclosed := find_unclosed_quote(lines, failed):
        return unclosed[0] + 1, unclosed[1]
    if re.match(r" *\t", line):
        return failed + 1, "this line is indented with a tab. Use two spaces for each step instead."
    if "escape" in complaint or "hexdecimal" in complaint:
        return failed + 1, "between double quotes, \\ starts a code. Use single quotes instead."
    if "unexpected ':'" in complaint:
        return (
            failed + 1,
            f"a colon between brackets needs a space and a value after it. {USE_QUOTES}",
        )
    if "flow" in complaint:
        if re.search(r"\s#", lines[opened]):
            return (
                opened + 1,
                f"a # starts a comment, which hides the rest of the line. {USE_QUOTES}",
            )
        return opened + 1, (
            "the brackets that open here cannot be read. Close each [ and {, put commas between "
            "the values, and put double quotes around text that has a colon or a bracket."
        )
    if "simple key" in complaint:
        return opened + 1, _missing_key_message(lines[opened])
    if "mapping values" in complaint:
        if re.search(r":\s.*:(\s|$)", line):
            return failed + 1, f"a second colon on this line breaks it. {USE_QUOTES}"
        if not re.search(r":(\s|$)", lines[previous]):
            return previous + 1, _missing_key_message(lines[previous])
    start = _SPECIAL_START.match(line)
    if start and error.problem_mark.column >= start.start(1):
        return failed + 1, (
            f"a value that starts with {start[1].strip()} has a special meaning. "
            "If it is text, put all of it in single quotes."
        )
    return failed + 1, _misfit_message(lines, failed)


def _misfit_message(lines: list[str], index: int) -> str:
    """For a line that is sound in itself. Often a # was taken away from it, or from too few."""
    line, previous = lines[index], lines[_previous_content_line(lines, index)]
    if re.match(r" [\w-]+:", line) and not re.match(r" \S", previous):
        return "this line starts with a space. Delete it, as well as any # that was before it."
    if index and re.match(r" *- ", line) and re.fullmatch(r"# ?\w+: *", lines[index - 1]):
        return (
            f"the key for this item, on line {index}, is still a comment. "
            "Take away its # too, and the space after it."
        )
    return (
        "this line does not fit with those above. Start keys of the same level in the same "
        'column, and each item of a list with "- ".'
    )


def _previous_content_line(lines: list[str], index: int) -> int:
    """The nearest line above `index` that is not blank or a comment, or else `index` itself."""
    for earlier in reversed(range(index)):
        text = lines[earlier].strip()
        if text and not text.startswith("#"):
            return earlier
    return index


def _missing_key_message(line: str) -> str:
    if re.match(r"\s*[-–—•*]", line):
        return 'start an item of a list with a plain hyphen and a space, "- ".'
    return 'this line is not "key: value". Put a colon and a space after the key.'
