"""What every request can do."""

from collections.abc import Mapping
from dataclasses import Field, FrozenInstanceError, dataclass, fields
from typing import Any, ClassVar, Self, dataclass_transform

from ..problems import InputError, Place, Problem, nearest
from ..sources import Source
from .option_values import checked
from .options import options_of


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Request:
    """All that one command is asked. Making one checks each value, or raises InputError.

    Each subclass is a dataclass with this one `__init__`: generating theirs would slow every start.
    It has no repr, which would show pupils' names.
    """

    command: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        dataclass(cls, init=False, eq=False, repr=False, kw_only=True)

    def __init__(self, **values: object) -> None:
        if unknown := values.keys() - {field.name for field in fields(self)}:
            raise TypeError(f"{type(self).__name__} has no {', '.join(unknown)}")
        vars(self).update(values)  # the defaults are the class's attributes
        problems: list[Problem] = []
        for option in options_of(type(self)):
            try:
                vars(self)[option.attribute] = checked(option, values.get(option.attribute))
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(problems)
        self.check_together()

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"{name} cannot be changed: it has been checked")

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"{name} cannot be deleted: it has been checked")

    def check_together(self) -> None:
        """Refuse options that cannot go together. A group's check calls the next group's."""

    @classmethod
    def from_options(cls, values: Mapping[str, object]) -> Self:
        """The request for values that are named as on the command line, with _ for -."""
        attributes = {
            name: option.attribute
            for option in options_of(cls)
            for name in (option.name, option.attribute, option.about.also_called)
            if name
        }
        given: dict[str, object] = {}
        problems = []
        for name, value in values.items():
            if name not in attributes:
                match = nearest(name, attributes, likeness=0.75)
                fix = f"Did you mean `{match}`?" if match else "Leave it out."
                message = f"this option does not apply to {cls.command}. {fix}"
                problems.append(Problem(message, Place.of_option(name)))
            elif attributes[name] in given:
                message = "this option is given twice, under two names. Keep one."
                problems.append(Problem(message, Place.of_option(name)))
            else:
                given[attributes[name]] = value
        if problems:
            raise InputError(problems)
        return cls(**given)

    @property
    def may_name_pupils(self) -> bool:
        """Whether it has a name, or any file but its rules and templates."""
        files = [option.name for option in options_of(type(self)) if option.kind is Source]
        return bool(self.given("name", *files))

    def given(self, *names: str) -> list[str]:
        """Those of these options that are not at their defaults."""
        return [
            option.name
            for option in options_of(type(self))
            if option.name in names and getattr(self, option.attribute) != option.default
        ]
