"""Making class lists, and reading them."""

import io

import openpyxl

from generator.classroom.options import PupilOptions, with_options
from generator.classroom.read_report import ReadReport
from generator.classroom.reading.class_lists import read_class_list
from generator.classroom.reading.tables import Choices
from generator.sources import DiskFile, Source

FOUR = ["Ava Marlow", "Ben Okafor", "Cara Wind", "Eli Fenn"]


class Found:
    def __init__(self, file, **choices):
        self.report = ReadReport(file.name)
        self.classroom = read_class_list(file, Choices(**choices), self.report)
        self.pupils = self.classroom.present

    def names_without(self, *absent):
        (classroom,) = with_options({"": self.classroom}, PupilOptions(absent)).values()
        return [pupil.name for pupil in classroom.present]


def read_roster(path, **choices):
    return Found(DiskFile(path), **choices)


def read(content, name="class.txt", beside=None, **choices):
    data = content.encode() if isinstance(content, str) else content
    return Found(Source(name, data, beside), **choices)


def names_of(found):
    return [pupil.name for pupil in found.pupils]


def printed_of(found):
    return list(found.classroom.printed_names.values())


def doubts_of(found):
    return [(doubt.place.line, doubt.message) for doubt in found.report.doubts]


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
