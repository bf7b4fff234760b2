"""Making class lists, and reading them."""

import io

import openpyxl

from generator.classroom import roster
from generator.classroom.account import Choices
from generator.sources import DiskFile, Source

FOUR = ["Ava Marlow", "Ben Okafor", "Cara Wind", "Eli Fenn"]


def read_roster(path, **choices):
    return roster.read_roster(DiskFile(path), Choices(**choices))


def read(content, name="class.txt", beside=None, **choices):
    data = content.encode() if isinstance(content, str) else content
    return roster.read_roster(Source(name, data, beside), Choices(**choices))


def names_of(found):
    return [pupil.name for pupil in found.pupils]


def doubts_of(found):
    return [(doubt.line, doubt.message) for doubt in found.account.doubts]


def filled(pattern):
    """A line for each of the four pupils, from a pattern such as "{n},{last},{first}"."""
    return "".join(
        pattern.format(n=n, name=name, first=name.split()[0], last=name.split()[1]) + "\n"
        for n, name in enumerate(FOUR, start=1)
    )


def workbook(*sheets, change=None, **tabs):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in [*((None, rows) for rows in sheets), *tabs.items()]:
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(data)
    return data.getvalue()
