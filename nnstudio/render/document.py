"""A document in no format: headings, paragraphs, tables and pictures. All its text is plain, never markup."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from nnstudio.engine.figures import Figure

# The text of an A4 page, in millimetres; and in ems of a table's type.
PAGE_WIDTH, MARGIN = 170, 20
TABLE_POINTS = 8.5
PAGE_EMS = PAGE_WIDTH / 25.4 * 72 / TABLE_POINTS
_PADDING_EMS, _WIDEST_EMS, _WIDEST_HEADER_EMS = 1.5, 24, 9
_NUMBER = re.compile(r"[-−–+\d.,e%\s]*")


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    kind: Literal["plain", "lead", "note", "item", "code"] = "plain"


@dataclass(frozen=True)
class Grid:
    """A table of text. The first column names the rows."""

    caption: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""

    def is_numeric(self, place: int) -> bool:
        return place > 0 and all(_NUMBER.fullmatch(row[place]) for row in self.rows)

    def widths(self) -> list[float]:
        """What each column wants, in ems. Longer text wraps."""
        wanted = []
        for place, name in enumerate(self.header):
            longest_word = max(map(_ems, name.split()), default=0)
            head = max(longest_word, min(_ems(name), _WIDEST_HEADER_EMS))
            widest = max([1.1 * head, *(_ems(row[place]) for row in self.rows)])
            wanted.append(min(widest, _WIDEST_EMS) + _PADDING_EMS)
        return wanted

    def shares(self) -> list[float]:
        """Each column's share of the page's width."""
        widths = self.widths()
        return [width / sum(widths) for width in widths]

    def bands(self) -> Iterator[Grid]:
        """Tables that fit the page, one under another, each with the first column again."""
        widths, groups = self.widths(), [[0]]
        for place in range(1, len(widths)):
            if sum(widths[each] for each in groups[-1]) + widths[place] > PAGE_EMS:
                groups.append([0])
            groups[-1].append(place)
        for group in groups:
            yield replace(
                self,
                caption=self.caption if group is groups[0] else "",
                header=tuple(self.header[place] for place in group),
                rows=tuple(tuple(row[place] for place in group) for row in self.rows),
                note=self.note if group is groups[-1] else "",
            )


@dataclass(frozen=True, eq=False)
class Picture:
    caption: str
    figure: Figure
    # In pixels at 96 to the inch. The file has more.
    width: int = 640
    height: int = 340


Part = Heading | Paragraph | Grid | Picture


@dataclass(frozen=True, eq=False)
class Document:
    title: str
    parts: tuple[Part, ...]

    @property
    def pictures(self) -> list[Picture]:
        return [part for part in self.parts if isinstance(part, Picture)]


# Each picture as a PNG file.
Images = dict[Picture, bytes]


def _ems(text: str) -> float:
    """A generous guess, as the reader's font is unknown."""
    return sum(
        1 if unicodedata.east_asian_width(letter) in "WF" or letter in "%MW" else 0.6 for letter in text
    )
