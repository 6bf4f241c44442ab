"""A setting is declared once. The form, `--set`, project files and the reference page all read it here."""

from __future__ import annotations

import difflib
import inspect
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from types import UnionType
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from nnstudio.support.messages import N_, Message, SettingProblem, listed

Auto = Literal["auto"]
Section = Literal["data", "network", "training", "none"]
T = TypeVar("T")

_COMMON_WORDS = {"auto": N_("Automatic"), "none": N_("None")}


def known(value: T | Auto) -> T:
    """A setting that the study has already resolved."""
    assert value != "auto"
    return value


def setting(
    default: Any,
    title: str,
    help: str,
    *,
    section: Section = "training",
    more: bool = False,
    live: bool = False,
    words: Mapping[str, str] | None = None,
    editor: str = "",
    **bounds: Any,
) -> Any:
    """`more` folds it away, `live` lets it change mid-run, and `words` gives each choice its label."""
    extra: dict[str, Any] = {"section": section, "more": more, "live": live, "editor": editor}
    extra["words"] = dict(words or {})
    return Field(default, title=title, description=help, json_schema_extra=extra, **bounds)


@dataclass
class Spec:
    """What a declaration says about one setting."""

    name: str
    title: str
    help: str
    default: Any
    section: Section
    more: bool
    live: bool
    editor: str
    words: dict[str, str]
    choices: dict[str, str] = field(default_factory=dict)
    # Choices that bring settings of their own, such as the trainers.
    parts: dict[str, type[Settings]] = field(default_factory=dict)
    free: type | None = None  # what may be typed beside the choices: int, float, bool, str or dict
    is_list: bool = False
    bounds: dict[str, float] = field(default_factory=dict)

    @property
    def is_method(self) -> bool:
        """Whether every choice is a part, whose name says enough without the setting's."""
        return bool(self.parts) and self.choices.keys() <= {"auto", *self.parts}

    def allowed(self) -> Message:
        choices = listed(list(self.choices), 20)
        if self.free is bool:
            return Message("true or false")
        if self.free not in (int, float):
            return (
                Message("one of {choices}", choices=choices) if choices else Message("the form in its help")
            )
        signs = {"ge": "≥", "gt": ">", "le": "≤", "lt": "<"}
        limits = ", ".join(f"{signs[key]} {limit:g}" for key, limit in self.bounds.items())
        number = (
            Message("a whole number ({limits})", limits=limits)
            if self.free is int
            else Message("a number ({limits})", limits=limits)
        )
        return Message("{number}, or one of {choices}", number=number, choices=choices) if choices else number

    def parsed(self, value: Any) -> Any:
        """Accept a value as the command line, a form or Python would give it."""
        value = _plain(value)
        if value is None:
            value = "" if self.free is str else "none"
        if isinstance(value, str) and (self.free is not str or value in self.choices):
            value = value.strip().lower()
        if not self.is_list or (value == "auto" and self.default == "auto"):
            return value
        if isinstance(value, str) and self.free is not str:
            value = re.split(r"[\s,，;]+", value)
        if isinstance(value, list) and self.free is str:
            return tuple(value)  # A column may be called "none".
        items = value if isinstance(value, list) else [value]
        return () if items in (["none"], [""]) else tuple(items)

    def _read_type(self, annotation: Any) -> None:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Literal:
            self.choices |= {word: (_COMMON_WORDS | self.words).get(word, word) for word in arguments}
        elif origin is Annotated:
            self._read_type(arguments[0])
            self._read_bounds(arguments[1].metadata)
        elif origin in (Union, UnionType, tuple):
            self.is_list |= origin is tuple
            for argument in arguments:
                if argument is not Ellipsis:
                    self._read_type(argument)
        elif origin is None and issubclass(annotation, Settings):
            self.parts[annotation.name] = annotation
            self.choices[annotation.name] = annotation.title
        else:
            self.free = origin or annotation

    def _read_bounds(self, constraints: list[Any]) -> None:
        keys = ("ge", "gt", "le", "lt")
        self.bounds |= {key: getattr(each, key) for key in keys for each in constraints if hasattr(each, key)}


def _plain(value: Any) -> Any:
    """NumPy arrays and tuples as lists, at any depth."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple | range) else value


@cache
def specs(owner: type[Settings]) -> dict[str, Spec]:
    found = {}
    for name, info in owner.model_fields.items():
        extra: Any = info.json_schema_extra
        spec = found[name] = Spec(name, info.title or name, info.description or "", info.default, **extra)
        if isinstance(spec.default, Settings):
            spec.default = spec.default.name
        spec._read_type(info.annotation)
        spec._read_bounds(info.metadata)
    # A class's own settings come before those it inherits: they are what the user came for.
    order = [name for base in owner.__mro__ for name in inspect.get_annotations(base)]
    return dict(sorted(found.items(), key=lambda item: order.index(item[0])))


def with_default(owner: type[Settings], name: str, default: Any, **bounds: Any) -> Any:
    """An inherited setting, declared again with another default."""
    spec = specs(owner)[name]
    looks = {key: getattr(spec, key) for key in ("section", "more", "live", "words", "editor")}
    return setting(default, spec.title, spec.help, **looks, **bounds)


class Settings(BaseModel):
    """A frozen group of settings. Users see one flat list of names, whichever part holds each."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    name: ClassVar[str] = ""
    title: ClassVar[str] = ""

    def entries(self) -> Iterator[tuple[Spec, Any]]:
        """Each setting with its value. A part appears by name, followed by its own settings."""
        for name, spec in specs(type(self)).items():
            value = getattr(self, name)
            if isinstance(value, Settings):
                yield spec, value.name
                yield from value.entries()
            else:
                yield spec, value

    def values(self) -> dict[str, Any]:
        return {spec.name: value for spec, value in self.entries()}

    def unused(self) -> tuple[str, ...]:
        """The settings that its other settings leave with no effect, which a form need not show."""
        return ()

    def with_values(self, changes: Mapping[str, Any]) -> Self:
        """A validated copy with these settings changed."""
        declared = specs(type(self))
        own = {name: declared[name].parsed(value) for name, value in changes.items() if name in declared}
        others = {name: value for name, value in changes.items() if name not in declared}
        merged = dict(self) | own
        for name, spec in declared.items():
            if spec.parts:
                merged[name] = _part(spec, getattr(self, name), merged[name], others)
        if others:
            raise self._unknown(next(iter(others)), merged)
        try:
            return type(self)(**merged)
        except ValidationError as error:
            name = str(error.errors()[0]["loc"][0])
            raise SettingProblem(
                "The setting {name} cannot be “{value}”. It takes {allowed}.",
                name=name,
                value=str(changes.get(name))[:60],
                allowed=declared[name].allowed(),
            ) from None

    def switched_to(self, other: type[T]) -> T:
        """Another kind of settings, keeping what the user chose wherever it still applies."""
        switched: Any = other()
        for spec, value in self.entries():
            if value != spec.default and spec.section != "none" and spec.name in switched.values():
                try:
                    switched = switched.with_values({spec.name: value})
                except SettingProblem:
                    continue
        return switched

    def _unknown(self, name: str, merged: Mapping[str, Any]) -> SettingProblem:
        parts = [value for value in merged.values() if isinstance(value, Settings)]
        names = [*merged, *(each for part in parts for each in part.values())]
        owner = " + ".join([self.name, *(part.name for part in parts)])
        # While a part is automatic, the settings of all its kinds are on offer.
        undecided = [spec for spec in specs(type(self)).values() if merged[spec.name] == "auto"]
        offered = [each for spec in undecided for part in spec.parts.values() for each in specs(part)]
        if close := difflib.get_close_matches(name, names + offered, 1, 0.75):
            return SettingProblem(
                "{owner} has no setting “{name}”. Did you mean {close}?",
                owner=owner,
                name=name,
                close=close[0],
            )
        return SettingProblem(
            "{owner} has no setting “{name}”. Its settings are: {names}.",
            owner=owner,
            name=name,
            names=listed(names, 40),
        )


def _part(spec: Spec, old: Any, wanted: Any, offered: dict[str, Any]) -> Any:
    """The part that `wanted` names, having taken its own settings out of `offered`."""
    if wanted == "auto" and offered:
        # Whoever sets a learning rate is owed a trainer that has one.
        shared = {name: len(offered.keys() & specs(part).keys()) for name, part in spec.parts.items()}
        wanted = max(shared, key=shared.__getitem__) if any(shared.values()) else wanted
    if isinstance(wanted, str) and wanted in spec.parts:
        part = spec.parts[wanted]
        wanted = old.switched_to(part) if isinstance(old, Settings) else part()
    if isinstance(wanted, Settings):
        return wanted.with_values({name: offered.pop(name) for name in wanted.values() if name in offered})
    if not (isinstance(wanted, str) and wanted in spec.choices):
        offered.clear()  # Validation names the wrong choice, which is the real fault.
    return wanted
