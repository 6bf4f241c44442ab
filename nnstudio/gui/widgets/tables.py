"""Tables that read their cells on demand, so that a million rows cost nothing until they are seen."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    QTimer,
)
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTableView, QWidget

from nnstudio.data.table import Array, Column, Table, Verbatim, number_text
from nnstudio.data.writing import inert
from nnstudio.gui.widgets import named
from nnstudio.support.messages import Text

Index = QModelIndex | QPersistentModelIndex
_ROLE = Qt.ItemDataRole
_MAX_COLUMNS_FITTED = 60


@dataclass(frozen=True)
class Cells:
    """What a table shows. A cell is text, or a number that is shown short and copied whole."""

    headers: Sequence[str] = ()
    rows: int = 0
    row_name: Callable[[int], str] = str
    value: Callable[[int, int], str | float] = lambda row, column: ""
    tint: Callable[[int, int], QColor | None] | None = None
    edit: Callable[[int, int, str], None] | None = None
    digits: int = 5
    centred: bool = False


def stray_text(column: Column, row: int) -> str:
    """Strays are in the order of their rows, and there may be very many."""
    place = bisect_left(column.strays, (row,))
    return next((text for line, text in column.strays[place : place + 1] if line == row), "")


def _whole(value: str | float) -> str:
    return number_text(value) if isinstance(value, float) else str(value)


def copied_text(cells: Cells, rows: Array, places: list[int]) -> str:
    lines = ("\t".join(inert(str(cells.value(row, place))) for place in places) for row in map(int, rows))
    return "\n".join(lines)


def table_cells(
    table: Table, tint: Callable[[int, int], QColor | None] | None = None, digits: int = 10
) -> Cells:
    def value(row: int, place: int) -> str | float:
        column = table.columns[place]
        if isinstance(column, Verbatim):
            return column.text(row)
        number = float(column.values[row])
        if number != number:
            return stray_text(column, row)
        return number if column.kind == "number" else column.text(row)

    return Cells(table.names, table.rows, lambda row: str(table.line(row)), value, tint, digits=digits)


def faint(colour: str, strength: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(strength)
    return tint


class _Model(QAbstractTableModel):
    cells = Cells()

    def follow(self, cells: Cells) -> None:
        """More or fewer rows under the same columns, which leaves the user where they were."""
        if cells.rows == self.cells.rows:
            self.cells = cells
            return
        grows = cells.rows > self.cells.rows
        first, end = sorted((self.cells.rows, cells.rows))
        (self.beginInsertRows if grows else self.beginRemoveRows)(QModelIndex(), first, end - 1)
        self.cells = cells
        (self.endInsertRows if grows else self.endRemoveRows)()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return self.cells.rows

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.cells.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if role != _ROLE.DisplayRole:
            return None
        return (
            self.cells.headers[section]
            if orientation == Qt.Orientation.Horizontal
            else self.cells.row_name(section)
        )

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if role == _ROLE.BackgroundRole:
            return self.cells.tint(index.row(), index.column()) if self.cells.tint else None
        if role not in (_ROLE.DisplayRole, _ROLE.EditRole, _ROLE.TextAlignmentRole):
            return None
        value = self.cells.value(index.row(), index.column())
        if role == _ROLE.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignLeft if isinstance(value, str) else Qt.AlignmentFlag.AlignRight
            return (
                Qt.AlignmentFlag.AlignHCenter if self.cells.centred else side
            ) | Qt.AlignmentFlag.AlignVCenter
        if isinstance(value, str) or role == _ROLE.EditRole:
            return _whole(value)
        return str(value) if isinstance(value, int) else f"{value + 0.0:.{self.cells.digits}g}"

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsEditable if self.cells.edit else Qt.ItemFlag.NoItemFlags
        )

    def setData(self, index: Index, value: Any, role: int = _ROLE.EditRole) -> bool:
        if self.cells.edit and str(value) != self.data(index, _ROLE.EditRole):
            self.cells.edit(index.row(), index.column(), str(value))
        return True


class Grid(QTableView):
    def __init__(self, name: Text) -> None:
        super().__init__()
        self._model = _Model(self)
        self._max_rows = 0
        self.setModel(self._model)
        named(self, name)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._fit_headers()
        self.horizontalHeader().setResizeContentsPrecision(20)
        self.horizontalHeader().setHighlightSections(False)
        # To paint itself, a header asks of every cell below it whether that is selected. Not so with none.
        self.horizontalHeader().setSelectionModel(QItemSelectionModel(self._model, self))

    @property
    def cells(self) -> Cells:
        return self._model.cells

    def show_cells(self, cells: Cells) -> None:
        """New values, and rows added or deleted by editing, keep the selection and the scrolling."""
        stays = cells.rows == self.cells.rows or (cells.edit and self.cells.rows)
        if stays and tuple(cells.headers) == tuple(self.cells.headers):
            self._model.follow(cells)
            for part in (self.viewport(), self.verticalHeader().viewport()):
                part.update()
            return
        self._model.beginResetModel()
        self._model.cells = cells
        self._model.endResetModel()
        self._fit_columns()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            # The headers get their fonts after this.
            QTimer.singleShot(0, self, self._refit)

    def _refit(self) -> None:
        self._fit_headers()
        self._fit_columns()
        if self._max_rows:
            self.fit_height(self._max_rows)

    def _fit_headers(self) -> None:
        line = self.fontMetrics().height()
        self.verticalHeader().setMinimumSectionSize(line)
        self.verticalHeader().setDefaultSectionSize(line + 9)
        self.verticalHeader().setMaximumWidth(15 * line)
        self.horizontalHeader().setMaximumSectionSize(17 * line)

    def _fit_columns(self) -> None:
        cells = self.cells
        least = (
            self.fontMetrics().horizontalAdvance("0" * min(cells.digits + 4, 7 if cells.digits > 6 else 9))
            + 12
        )
        self.horizontalHeader().setDefaultSectionSize(least + 20)
        for place in range(min(len(cells.headers), _MAX_COLUMNS_FITTED)):
            header = self.horizontalHeader().sectionSizeHint(place)
            self.setColumnWidth(place, max(least, header, self.sizeHintForColumn(place) + 8))

    def fit_height(self, max_rows: int) -> None:
        """Be as tall as its rows, up to a point, with room for a scroll bar."""
        self._max_rows = max_rows
        rows = min(self.cells.rows, max_rows) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(rows + self.horizontalHeader().sizeHint().height() + 14)

    def selected_blocks(self) -> list[tuple[range, range]]:
        """The rows and the columns of each rectangle. Listing the cells could take seconds."""
        return [
            (range(part.top(), part.bottom() + 1), range(part.left(), part.right() + 1))
            for part in list(self.selectionModel().selection())  # type: ignore[call-overload]
        ]

    def selected_rows(self) -> Array:
        marked = np.zeros(self.cells.rows, dtype=bool)
        for rows, _ in self.selected_blocks():
            marked[rows.start : rows.stop] = True
        return np.flatnonzero(marked)

    def selected_places(self) -> list[int]:
        return sorted({place for _, places in self.selected_blocks() for place in places})

    def copy(self) -> None:
        text = copied_text(self.cells, self.selected_rows(), self.selected_places())
        QGuiApplication.clipboard().setText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)


class EditableGrid(Grid):
    """Enter goes on to another cell, so that the next value does not overwrite this one."""

    def __init__(self, name: Text, after_enter: QTableView.CursorAction) -> None:
        super().__init__(name)
        self._after_enter, trigger = after_enter, QTableView.EditTrigger
        self.setEditTriggers(trigger.AnyKeyPressed | trigger.DoubleClicked | trigger.EditKeyPressed)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            self.setCurrentIndex(self.moveCursor(self._after_enter, Qt.KeyboardModifier.NoModifier))
