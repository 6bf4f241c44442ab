"""How far a sheet's values reach, from its XML.

calamine makes room for every cell between them, and ends the whole process if there is none.
"""

import re
import zipfile
from collections.abc import Iterator

from nnstudio.data.reading.grid import column_number
from nnstudio.data.unpacking import member_bytes

_PIECE_BYTES = 2**22
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,9})([0-9]{1,12})"[^<>/]*>\s*<(?!/)')
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*|/?)>")
_REPEATED = re.compile(rb'-repeated="([0-9]{1,18})"')


def xlsx_span(archive: zipfile.ZipFile, sheet: str) -> tuple[int, int]:
    """Rows and columns. A cell that is only formatted does not count."""
    rows = columns = 0
    for member in _members_of(archive, sheet):
        for piece in _pieces(archive, member, b"row>"):
            cells = _FILLED_CELL.findall(piece)
            rows = max([rows, *map(int, {row for _, row in cells})])
            columns = max([columns, *(column_number(each.decode()) for each in {left for left, _ in cells})])
    return rows, columns


def _members_of(archive: zipfile.ZipFile, sheet: str) -> list[str]:
    def entries(ending: str) -> list[dict[str, str]]:
        from xml.etree.ElementTree import fromstring

        parts = [fromstring(member_bytes(archive, name)) for name in names if name.endswith(ending)]
        return [element.attrib for part in parts for element in part.iter()]

    names = archive.namelist()
    named = [each for each in entries("/workbook.xml") if each.get("name") == sheet]
    links = {value for each in named for key, value in each.items() if key.endswith("}id")}
    targets = [each["Target"] for each in entries("/workbook.xml.rels") if each.get("Id") in links]
    return [name for name in names if f"/{name}".endswith(tuple(targets))]


def ods_spans(archive: zipfile.ZipFile) -> list[tuple[int, int]]:
    """Of every sheet, since calamine reads them all at once."""
    spans, row, column = [(0, 0)], 0, 0
    for piece in _pieces(archive, "content.xml", b">"):
        for tag, attributes in _ODS_TAG.findall(piece):
            repeated = _REPEATED.search(attributes)
            count = int(repeated[1]) if repeated else 1
            if tag == b"table":
                spans.append((0, 0))
                row = 0
            elif tag == b"table-row":
                row, column = row + count, 0
            else:
                column += count
                if b"office:value" in attributes:
                    spans[-1] = row, max(spans[-1][1], column)
    return spans


def _pieces(archive: zipfile.ZipFile, member: str, end: bytes) -> Iterator[bytes]:
    """The member in pieces that are cut after `end`."""
    rest = b""
    with archive.open(member) as stream:
        while more := stream.read(_PIECE_BYTES):
            piece, cut, rest = (rest + more).rpartition(end)
            yield piece + cut
            rest = rest[-_PIECE_BYTES:]
    yield rest
