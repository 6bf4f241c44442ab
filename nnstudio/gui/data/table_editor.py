"""The table that can be typed into. Every change is one step of the undo history."""

import csv
import io
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from nnstudio.data import editing
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.table_edits import with_table
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets.tables import EditableGrid, Grid, copied_text
from nnstudio.support.messages import Message, Problem, tr

# More cells than this are read or written off the window's thread.
_MAX_AT_ONCE = 20_000
_MAX_RANGES = 2000


def pasted_block(text: str, names: tuple[str, ...]) -> list[list[str]]:
    """Cells as a spreadsheet copies them, without a first line that only repeats the `names`."""
    try:
        block = [cells or [""] for cells in csv.reader(io.StringIO(text, newline=""), delimiter="\t")]
    except csv.Error as error:
        raise Problem("The clipboard holds no cells that can be pasted.") from error
    if not block:
        raise Problem("The clipboard holds no cells that can be pasted.")
    return block[1:] if len(block) > 1 and tuple(block[0]) == names[: len(block[0])] else block


class TableEditor(EditableGrid):
    refused = Signal(object)  # a Message

    def __init__(self, session: Session) -> None:
        super().__init__(tr("The table"), Grid.CursorAction.MoveDown)
        self._session = session

    @property
    def table(self) -> Table:
        return self._session.experiment.table

    @property
    def column(self) -> Column:
        return self.table.columns[min(max(self.currentIndex().column(), 0), len(self.table.columns) - 1)]

    def apply(
        self,
        text: str,
        change: Callable[[Table], Table],
        *,
        cells: int = 0,
        renamed: Mapping[str, str] | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> bool:
        """`cells` says how much work it is. Returns False if it was refused at once."""
        session, before = self._session, self.table

        def finish(table: Table) -> None:
            if self.table is not before:
                self.refused.emit(
                    Message("The table changed meanwhile, so “{edit}” was not done.", edit=text)
                )
                return
            experiment: Experiment = with_table(session.experiment, table, renamed)
            session.edit(experiment.with_values(settings or {}), text)

        if cells > _MAX_AT_ONCE:
            session.run_job(text + "…", partial(change, before), finish, self.refused.emit)
            return True
        try:
            finish(change(before))
        except Problem as problem:
            self.refused.emit(problem.message)
            return False
        return True

    def type_cell(self, row: int, place: int, text: str) -> None:
        self.apply(tr("Edit a cell"), lambda table: editing.with_texts(table, row, place, [[text]]))

    def add_row(self) -> None:
        if self.apply(tr("Add a row"), lambda table: editing.with_rows(table, [{}])):
            self.setCurrentIndex(self.model().index(self.table.rows - 1, 0))
            self.setFocus()

    def delete_rows(self) -> None:
        rows = self.selected_rows()
        if len(rows) == self.table.rows:
            self.refused.emit(Message("Every row is selected, and a table needs at least one."))
        elif len(rows):
            change = partial(editing.without_rows, rows=rows)
            self.apply(tr("Delete rows"), change, cells=self.table.rows)
            self.clearSelection()

    def delete_column(self) -> None:
        self.apply(tr("Delete a column"), partial(editing.without_columns, names=[self.column.name]))

    def convert_column(self) -> None:
        """Numbers become labels, and labels numbers."""
        column, column_roles = self.column, self._session.design.column_roles
        is_text = column.kind == "text"
        is_target = column_roles is not None and column.name in column_roles.targets
        self.apply(
            tr("Treat as numbers") if is_text else tr("Treat as labels"),
            partial(editing.treated_as_numbers if is_text else editing.treated_as_labels, name=column.name),
            cells=self.table.rows,
            # Else a few whole numbers would be taken for classes again.
            settings={"task": "numbers" if is_text else "auto"} if is_target else {},
        )

    def empty_cells(self) -> None:
        marked: dict[int, Array] = {}
        for rows, places in self.selected_blocks():
            for place in places:
                if place not in marked:
                    marked[place] = np.zeros(self.table.rows, dtype=bool)
                marked[place][rows.start : rows.stop] = True
        if marked:
            self.apply(tr("Empty the cells"), partial(editing.emptied, rows=marked))

    def paste(self) -> None:
        text, blocks = QGuiApplication.clipboard().text(), self.selected_blocks()
        top = min((rows.start for rows, _ in blocks), default=max(self.currentIndex().row(), 0))
        left = min((places.start for _, places in blocks), default=max(self.currentIndex().column(), 0))

        def change(table: Table) -> Table:
            return editing.with_texts(table, top, left, pasted_block(text, table.names[left:]))

        self.apply(tr("Paste"), change, cells=len(text))

    def copy(self) -> None:
        rows, places = self.selected_rows(), self.selected_places()
        if len(rows) * len(places) <= _MAX_AT_ONCE:
            super().copy()
        else:
            work = partial(copied_text, self.cells, rows, places)
            self._session.run_job(tr("Copying…"), work, QGuiApplication.clipboard().setText)

    def select_rows(self, rows: Array) -> None:
        model, selection, rows = self.model(), QItemSelection(), np.unique(rows)
        breaks = np.flatnonzero(np.diff(rows) > 1)
        firsts, lasts = (
            rows[np.append(0, breaks + 1)][:_MAX_RANGES],
            rows[np.append(breaks, -1)][:_MAX_RANGES],
        )
        for first, last in zip(firsts.tolist(), lasts.tolist(), strict=True):
            selection.select(model.index(first, 0), model.index(last, model.columnCount() - 1))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.scrollTo(model.index(int(rows[0]), 0), Grid.ScrollHint.PositionAtCenter)
        if lasts[-1] < rows[-1]:
            self.refused.emit(
                Message(
                    "Only the first {count:,} of these {all:,} rows are selected.",
                    count=np.sum(rows <= lasts[-1]),
                    all=len(rows),
                )
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif event.matches(QKeySequence.StandardKey.Delete) or event.key() == Qt.Key.Key_Backspace:
            self.empty_cells()
        else:
            super().keyPressEvent(event)
