"""What a file holds, told by its content and never by its name, so that an output replaces only its like."""

import codecs
import csv
import io
import re
import zipfile
from pathlib import Path

from nnstudio.support.messages import N_

PROJECT = N_("a project")
WEIGHTS = N_("exported weights")
CODE = N_("an exported network")
REPORT = N_("a report")
FIGURE = N_("a figure")
MAP = N_("a map of an image")
ANIMATION = N_("an animation")
PREDICTIONS = N_("predictions")
CLUSTERS = N_("a table of clusters")
METHODS = N_("a comparison of methods")
TABLE = N_("data or text")
OTHER = N_("other content")

# Written into the files whose format would not otherwise say what they are.
FIGURE_MARK, MAP_MARK, PREDICTIONS_MARK = "nnstudio figure", "nnstudio map", "nnstudio predictions"

_HEAD_BYTES = 2**20


def _pdf_creator(name: str) -> bytes:
    return rb"%PDF.{0,2000}/Creator \(\xfe\xff" + re.escape(name.encode("utf-16-be")) + rb"\)"


_OPENINGS = (
    # Even one that has lost its end, and with it the list of its members.
    (rb"PK\x03\x04.{26}(arrays/0\.npy|project\.json)", PROJECT),
    (rb'(\{\s*|MATLAB.{0,300})"format": "nnstudio weights"', WEIGHTS),
    (rb"array,row,column,to,from,value,text\r?\n", WEIGHTS),
    (rb'("""|/\* |function[^\n]*\n% )A trained \S+ network from nnstudio', CODE),
    (rb"x\[0\]: |\[nnstudio\] |% For \\input into a document|\x08.\x12\x08nnstudio", CODE),
    (rb'(?i:<!doctype html>).{0,9000}</h1>\s*<p class="note">[^<]*nnstudio', REPORT),
    (_pdf_creator("nnstudio"), REPORT),
    (_pdf_creator(FIGURE_MARK), FIGURE),
    (rb"\x89PNG.{0,2000}Software\x00" + FIGURE_MARK.encode(), FIGURE),
    (rb"\x89PNG.{0,2000}Software\x00" + MAP_MARK.encode(), MAP),
    (rb"GIF89a", ANIMATION),
)
# Columns that predictions have only when some row needs them.
OCCASIONAL_COLUMNS = ("filled_inputs", "outside_training_range")
# Of the column names, each followed by a tab.
_PREDICTED = r"[^\t]+_(predicted|recalled)(_new)*\t"
_AFTER = rf"(p\([^\t]*\)|[^\t]+_(low|high)|{'|'.join(OCCASIONAL_COLUMNS)})(_new)*\t"
_HEADERS = (
    (rf"([^\t]*\t)+{_PREDICTED}({_PREDICTED}|{_AFTER})*", PREDICTIONS),
    (r"cluster(_new)?\trows(_new)?\t.*|cluster\t([^\t=]*=[^\t]*\t)+|zone\trows\tshare_of_area\t.*", CLUSTERS),
    (r"method\t([^\t]+_(mean|sd)\t)+seconds\tp_against_best\t", METHODS),
    (r"name\t(row\tcolumn|unit\tx\ty)\tvalue\t|tile\ttitle\trow\tcolumn\tname\tvalue\t", FIGURE),
)


def kind_of(path: Path) -> str:
    head = _head(path)
    for opening, kind in _OPENINGS:
        if re.match(opening, head.removeprefix(codecs.BOM_UTF8), re.DOTALL):
            return kind
    if head.startswith(b"PK\x03\x04"):
        try:
            with zipfile.ZipFile(path) as archive:
                return _archive_kind(archive)
        except Exception:  # A damaged archive is read with errors of any kind.
            return OTHER
    if not (names := column_names(path)):
        return OTHER
    if head.startswith(codecs.BOM_UTF8 + b"series,") and names[3:] in ([], ["value"]):
        return FIGURE
    line = "".join(name.replace("\t", " ") + "\t" for name in names)
    return next((kind for header, kind in _HEADERS if re.fullmatch(header, line, re.DOTALL)), TABLE)


def column_names(path: Path) -> list[str]:
    """The first row of a text file, read as CSV."""
    head = _head(path)
    if b"\0" in head:
        return []
    try:
        return next(csv.reader(io.StringIO(head.decode("utf-8-sig", "replace"), newline="")), [])
    except csv.Error:
        return []


def _head(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(_HEAD_BYTES)


def _archive_kind(archive: zipfile.ZipFile) -> str:
    """A workbook or a report that has since been saved by Excel or Word is the user's own work."""
    members = set(archive.namelist())

    def start(name: str) -> bytes:
        if name not in members:
            return b""
        with archive.open(name) as member:
            return member.read(20_000)

    if b'"format": "nnstudio project"' in start("project.json"):
        return PROJECT
    if {"description.npy", "input_gain.npy"} <= members:
        return WEIGHTS
    book, facts = start("xl/workbook.xml"), start("docProps/core.xml")
    # XlsxWriter gives every workbook this build number.
    if b'rupBuild="4505"' in book:
        if re.findall(rb'<sheet name="([^"]*)"', book) == [b"Predict", b"Working", b"Weights", b"Labels"]:
            return CODE
        return PREDICTIONS if PREDICTIONS_MARK.encode() in facts else OTHER
    is_unedited = b"<cp:revision>1<" in facts and not re.search(
        rb"<(dc:creator|cp:lastModifiedBy)>[^<]", facts
    )
    is_ours = re.search(rb'"Note"/></w:pPr><w:r><w:t[^>]*>[^<]*nnstudio', start("word/document.xml"))
    return REPORT if is_unedited and is_ours else OTHER
