"""The Data tab: the table as it was read, each column's role, and what was guessed."""

from typing import Any

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QSplitter,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from nnstudio.data.table import Array, Table
from nnstudio.engine.supervised import Supervised
from nnstudio.gui.filing import Filing
from nnstudio.gui.look import theme_of
from nnstudio.gui.panels.notices import Notices
from nnstudio.gui.panels.reading_bar import ReadingBar
from nnstudio.gui.panels.role_editors import columns_in, with_role
from nnstudio.gui.session import Session
from nnstudio.gui.tables import Grid, faint, table_cells
from nnstudio.gui.widgets import card, column, label, named, tooltip
from nnstudio.messages import tr

_ROLE_COLUMNS = {1: "inputs", 2: "targets"}
_MOST_NOTES = 6


class DataTab(QWidget):
    def __init__(self, session: Session, filing: Filing) -> None:
        super().__init__()
        self._session = session
        self._listed: object = None
        self.reading, self.notes = ReadingBar(session, filing), Notices(session)
        self.preview = Grid(tr("The table"))
        self.roles = named(QTreeWidget(), tr("Columns"))
        self.roles.setRootIsDecorated(False)
        self.roles.setUniformRowHeights(True)
        self.roles.setHeaderLabels([tr("Column"), tr("Input"), tr("Target"), tr("Holds")])
        self.roles.header().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.roles.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.roles.setSelectionBehavior(QTreeWidget.SelectionBehavior.SelectItems)
        self.roles.itemChanged.connect(self._ticked)
        self._split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=10)
        self._split.addWidget(
            card(
                label(tr("Choose the inputs and the target, then press Train"), "subheading", wrap=True),
                self.roles,
                self.notes,
            )
        )
        self._split.addWidget(card(self.reading, self.preview))
        self._split.setStretchFactor(1, 1)
        self.setLayout(column(self._split))
        for signal in (session.designed, session.restyled):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _list_columns(self, table: Table) -> None:
        self.roles.clear()
        for each in table.columns:
            gaps = tr(", {count} missing", count=each.missing) if 0 < each.missing < table.rows else ""
            item = QTreeWidgetItem(self.roles, [each.name, "", "", f"{each.summary()}{gaps}"])
            item.setToolTip(0, tooltip(each.name))
        self.roles.resizeColumnToContents(0)
        self.roles.setColumnWidth(0, min(self.roles.columnWidth(0) + 16, 220))
        for place in _ROLE_COLUMNS:
            self.roles.setColumnWidth(place, self.roles.header().sectionSizeHint(place) + 8)
        height = (min(len(table.columns), 9) + 1) * (self.roles.sizeHintForRow(0) + 1) + 56
        height += self.notes.heightForWidth(self.width() - 20) if self.notes.messages else 0
        self._split.setSizes([height, max(self.height() - height, 100)])

    def _refresh(self) -> None:
        session = self._session
        if session.version is None or not self.isVisible():
            return
        table, theme = session.experiment.table, theme_of(self)
        chosen = {role: set(columns_in(session, role)) for role in _ROLE_COLUMNS.values()}
        is_supervised = isinstance(session.experiment.model, Supervised)
        self.notes.show_messages(
            [(note, "note") for note in (*session.design.notes, *table.notes)[:_MOST_NOTES]]
        )
        self.roles.blockSignals(True)
        if (listing := (table, session.design.casting is None)) != self._listed:
            self._listed = listing
            self._list_columns(table)
        self.roles.setColumnHidden(2, not is_supervised)
        for line, name in enumerate(table.names):
            item: Any = self.roles.topLevelItem(line)
            for place, role in _ROLE_COLUMNS.items():
                item.setCheckState(
                    place, Qt.CheckState.Checked if name in chosen[role] else Qt.CheckState.Unchecked
                )
        self.roles.blockSignals(False)
        strays = [{line for line, _ in each.strays} for each in table.columns]

        def tint(line: int, place: int) -> QColor | None:
            if line in strays[place]:
                return faint(theme.danger, 0.25)
            if is_supervised and table.columns[place].name in chosen["targets"]:
                return faint(theme.negative, 0.14)
            return faint(theme.positive, 0.07) if table.columns[place].name in chosen["inputs"] else None

        self.preview.show_cells(table_cells(table, tint))

    def _ticked(self, item: QTreeWidgetItem, place: int) -> None:
        session, role, name = self._session, _ROLE_COLUMNS[place], item.text(0)
        names = set(columns_in(session, role)) ^ {name}
        if role == "targets" and name in names and session.experiment.roles.targets == "auto":
            names = {name}  # The first choice replaces the guess; later ones add to it.
        session.set_values(with_role(session, role, names), tr("Columns"))

    def select(self, rows: Array) -> None:
        model, selection = self.preview.model(), QItemSelection()
        for line in rows.tolist():
            selection.select(model.index(line, 0), model.index(line, model.columnCount() - 1))
        self.preview.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.preview.scrollTo(model.index(int(rows[0]), 0), Grid.ScrollHint.PositionAtCenter)
