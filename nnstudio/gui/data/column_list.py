"""The table's columns, each with its role to tick and what it holds."""

from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from nnstudio.data.formulas.derived import Derived
from nnstudio.data.table import Column, Table
from nnstudio.engine.training.supervised import Supervised
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.roles import columns_in, with_role
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import named, tooltip
from nnstudio.support.messages import tr

_ROLE_COLUMNS = {1: "inputs", 2: "targets"}
_MAX_CELLS_AT_ONCE = 2_000_000


def _holds(column: Column) -> str:
    missing = column.missing
    gaps = tr(", {count} missing", count=missing) if 0 < missing < len(column.values) else ""
    return f"= {column.formula}{gaps}" if isinstance(column, Derived) else f"{column.summary()}{gaps}"


class ColumnList(QTreeWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._names: tuple[str, ...] = ()
        # An edit leaves the other columns as they are, so they are not read again.
        self._summaries: WeakKeyDictionary[Column, str] = WeakKeyDictionary()
        self._job: Job | None = None
        named(self, tr("Columns"))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHeaderLabels([tr("Column"), tr("Input"), tr("Target"), tr("Holds")])
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.header().setDefaultSectionSize(40)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setSelectionBehavior(QTreeWidget.SelectionBehavior.SelectItems)
        self.itemChanged.connect(self._ticked)

    def refresh(self) -> None:
        session, table = self._session, self._session.experiment.table
        chosen = {role: set(columns_in(session, role)) for role in _ROLE_COLUMNS.values()}
        self._describe(table)
        self.blockSignals(True)
        if table.names != self._names:
            self._list(table.names)
        self.setColumnHidden(2, not isinstance(session.experiment.model, Supervised))
        for line, column in enumerate(table.columns):
            item: Any = self.topLevelItem(line)
            if (holds := self._summaries.get(column, "")) != item.text(3):
                item.setText(3, holds)
                item.setToolTip(3, tooltip(holds))
            for place, role in _ROLE_COLUMNS.items():
                is_chosen = column.name in chosen[role]
                item.setCheckState(place, Qt.CheckState.Checked if is_chosen else Qt.CheckState.Unchecked)
        self.blockSignals(False)

    def _describe(self, table: Table) -> None:
        new = [column for column in table.columns if column not in self._summaries]

        def work() -> dict[Column, str]:
            return {column: _holds(column) for column in new}

        def done(summaries: dict[Column, str]) -> None:
            self._summaries.update(summaries)
            self.refresh()

        if len(new) * table.rows <= _MAX_CELLS_AT_ONCE:
            self._summaries.update(work())
        elif self._job not in self._session.jobs:
            self._job = self._session.run_job(tr("Summarising…"), work, done)

    def _list(self, names: tuple[str, ...]) -> None:
        self._names = names
        self.clear()
        for name in names:
            QTreeWidgetItem(self, [name]).setToolTip(0, tooltip(name))
        self.resizeColumnToContents(0)
        self.setColumnWidth(0, min(self.columnWidth(0) + 8, 150))
        for place in _ROLE_COLUMNS:
            self.setColumnWidth(place, self.header().sectionSizeHint(place))

    def _ticked(self, item: QTreeWidgetItem, place: int) -> None:
        session, role, name = self._session, _ROLE_COLUMNS[place], item.text(0)
        names = set(columns_in(session, role)) ^ {name}
        if role == "targets" and name in names and session.experiment.roles.targets == "auto":
            names = {name}  # The first choice replaces the guess; later ones add to it.
        session.set_values(with_role(session, role, names), tr("Columns"))
