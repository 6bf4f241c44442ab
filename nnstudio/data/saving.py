"""Writing a table to a file, and keeping every output off the files that a table was read from."""

import codecs
import io
from pathlib import Path

from nnstudio.data.table import Table
from nnstudio.data.workbook_writing import write_workbook
from nnstudio.data.writing import write_csv
from nnstudio.support.file_kinds import PREDICTIONS, TABLE, column_names, kind_of
from nnstudio.support.files import digest, has_content, overwrites_input, replacing, unopened
from nnstudio.support.messages import SettingProblem

# Endings that promise no other format than plain text.
_TEXT_SUFFIXES = (".csv", ".txt", ".dat", ".data", ".out", ".tmp")


def protect_sources(path: Path, table: Table, *, by_columns: bool = True) -> None:
    """Refuse a file that the table was read from, or a copy of one.

    One that has been edited since, or whose project holds no hash, is known by its columns. Where the output
    may have just those columns itself, `by_columns` is off, and such a file is known by its name.
    """
    if not has_content(path):
        return
    try:
        if by_columns:
            is_source = set() < set(column_names(path)) <= set(table.names)
        else:
            is_source = path.resolve().name in table.name.split(" + ") and kind_of(path) == TABLE
    except OSError as error:
        raise unopened(path, error) from error
    if is_source or digest(path) in table.sources:
        raise overwrites_input(path)


def check_table_name(path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix[1:2].isalpha() and suffix not in (*_TEXT_SUFFIXES, ".xlsx"):
        raise SettingProblem(
            "A table cannot be saved as {file}. End the name in .csv or .xlsx.", file=path.name
        )


def save_predictions(table: Table, path: Path, *, bom: bool = False) -> None:
    """As a workbook if the name ends in .xlsx, and otherwise as CSV."""
    check_table_name(path)
    if has_content(path) and digest(path) in table.sources:
        raise overwrites_input(path)
    with replacing(path, PREDICTIONS) as stream:
        if path.suffix.lower() == ".xlsx":
            write_workbook(table, stream)
            return
        write_csv(table, text := io.BytesIO(), bom=False)
        # Excel needs a byte-order mark to read Chinese; other tools are spared it where they can be.
        if bom or not text.getvalue().isascii():
            stream.write(codecs.BOM_UTF8)
        stream.write(text.getvalue())
