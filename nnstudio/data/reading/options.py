"""What the user can say about a source, in place of the reader's guesses."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Literal

from nnstudio.support.messages import Message, SettingProblem, listed

Source = Literal["text", "workbook", "arrays", "folder", "image"]

_CELLS = ("cell_range", "header", "samples", "dates")
OPTIONS_OF: dict[Source, tuple[str, ...]] = {
    "text": ("encoding", *_CELLS),
    "workbook": ("sheet", *_CELLS),
    "arrays": ("variables", "samples"),
    "folder": ("size", "colour"),
    "image": ("mask", "neighbourhood", "colour", "pixels"),
}
_CHOICES = {"samples": ("rows", "columns"), "dates": ("day-first", "month-first")}


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left out is guessed."""

    sheet: str | None = None  # a name, or a number counted from 1
    cell_range: str | None = None  # such as "A3:G27", the header included
    encoding: str | None = None
    header: bool | None = None
    samples: str | None = None  # whether each is one of the "rows" or of the "columns"
    dates: str | None = None  # "day-first" or "month-first"
    variables: tuple[str, ...] = ()  # set side by side, the target last
    size: str | None = None  # of a folder's images: "16", or "24x16" with the width first
    colour: bool | None = None
    mask: Path | None = None
    neighbourhood: int | None = None  # the side of the square around a pixel
    pixels: int | None = None  # how many of a mask's pixels become rows
    # Rows to predict or to test on. A column in doubt waits, as text, to be read as it was in training.
    new_rows: bool | None = None

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            if getattr(self, name) not in (None, *choices):
                raise SettingProblem("“{name}” is one of: {choices}.", name=name, choices=listed(choices))

    def unused(self, source: Source) -> list[Message]:
        given = [each.name for each in fields(self) if getattr(self, each.name) not in (None, ())]
        if idle := [name for name in given if name not in (*OPTIONS_OF[source], "new_rows")]:
            return [Message("These options mean nothing for such a file: {names}.", names=listed(idle))]
        return []
