"""Text for users, kept as a template and its values so that it is translated only when shown.

The first argument of `N_`, `tr`, `Message` and `Problem` is always a literal: those calls are what
a translation tool extracts. A plain `str` is the user's own text and is never translated.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from numbers import Real
from string import Formatter
from typing import Any

# Each language's code, and its name in its own script.
LANGUAGES = {"en": "English", "zh_CN": "简体中文", "zh_TW": "繁體中文"}
# The one context of the Qt catalogues.
CONTEXT = "nnstudio"

_language = "en"
_translate: Callable[[str], str] = str
_for_programs = ContextVar("for_programs", default=False)


def set_translator(translate: Callable[[str], str], language: str) -> None:
    global _translate, _language
    _translate, _language = translate, language


def language() -> str:
    """The code of the language in force: a key of `LANGUAGES`."""
    return "en" if _for_programs.get() else _language


@contextmanager
def in_english() -> Iterator[None]:
    """For text that programs read, such as a file's column names. Other threads keep their language."""
    token = _for_programs.set(True)
    try:
        yield
    finally:
        _for_programs.reset(token)


class _Plurals(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        one, bar, many = format_spec.partition("|")
        if bar:
            return one if value in (1, "1") else many
        return format(value, format_spec)


def filled(template: str, values: Mapping[str, Any]) -> str:
    """`str.format`, with plurals: `{count} {count:row|rows}`. A language without them omits the second."""
    # Formatter is written in Python, and few templates need it.
    return _Plurals().vformat(template, (), values) if "|" in template else template.format_map(values)


def N_(template: str) -> str:
    """Mark a template that `translated` is given later."""
    return template


def translated(template: str) -> str:
    return template if _for_programs.get() else _translate(template)


def tr(template: str, /, **values: Any) -> str:
    return filled(translated(template), values)


@dataclass(frozen=True)
class Remedy:
    """Settings that would mend a problem, and the words on the button that applies them."""

    label: Message
    settings: Mapping[str, Any]


@dataclass(frozen=True, init=False)
class Message:
    template: str
    values: Mapping[str, Any]
    remedy: Remedy | None

    def __init__(self, template: str, /, *, remedy: Remedy | None = None, **values: Any) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "values", values)
        object.__setattr__(self, "remedy", remedy)

    def __str__(self) -> str:
        return filled(translated(self.template), self.values)


Text = str | Message


def kept(message: Message) -> dict[str, Any]:
    """A message as plain values for a file, so that it can be read later in another language."""
    with in_english():
        values = {name: _plain(value) for name, value in message.values.items()}
        return {"text": str(message), "template": message.template, "values": values}


def _plain(value: object) -> object:
    if isinstance(value, Message):
        return kept(value)
    return value if isinstance(value, Real) else str(value)


class Restored(Message):
    """What `kept` made, or the bare text of an older file."""

    _english: str

    def __init__(self, saved: Mapping[str, Any] | str) -> None:
        whole: Mapping[str, Any] = (
            saved if isinstance(saved, Mapping) else {"text": saved, "template": saved, "values": {}}
        )
        values = {name: Restored(v) if isinstance(v, Mapping) else v for name, v in whole["values"].items()}
        super().__init__(str(whole["template"]))
        object.__setattr__(self, "values", values)
        object.__setattr__(self, "_english", str(whole["text"]))

    def __str__(self) -> str:
        # Only a template of our catalogue is filled in, never one that a file brought.
        if translated(self.template) != self.template:
            with suppress(LookupError, ValueError, TypeError):
                return super().__str__()
        return self._english


class Problem(Exception):
    """Something the user can mend, told in a sentence or two that name the cause and the remedy."""

    def __init__(self, template: str, /, *, remedy: Remedy | None = None, **values: Any) -> None:
        super().__init__(template)
        self.message = Message(template, remedy=remedy, **values)

    def __str__(self) -> str:
        return str(self.message)


class SettingProblem(Problem):
    """A setting that does not exist or a value it cannot take: a wrong call, not bad data."""


def listed(names: list[str] | tuple[str, ...], most: int = 8) -> str:
    """Join names for a message, cutting a long list short."""
    return ", ".join(names[:most]) + (", …" if len(names) > most else "")
