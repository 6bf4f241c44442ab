"""The Data tab: each column's role, the selected column's summary, and the table itself."""

from dataclasses import replace

from PySide6.QtCore import QItemSelectionModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from nnstudio.data.formulas.derived import Derived
from nnstudio.engine.training.supervised import Supervised
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.data.column_card import ColumnCard
from nnstudio.gui.data.column_list import ColumnList
from nnstudio.gui.data.formula_bar import FormulaBar
from nnstudio.gui.data.lag_control import LagControl
from nnstudio.gui.data.reading_bar import ReadingBar
from nnstudio.gui.data.table_editor import TableEditor
from nnstudio.gui.data.table_tools import TableTools
from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.session.roles import columns_in
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import card, column, label, scrolled
from nnstudio.gui.widgets.look import theme_of
from nnstudio.gui.widgets.tables import faint, stray_text, table_cells
from nnstudio.support.messages import Message, tr

_MAX_NOTES = 20
_MAX_NOTE_LINES = 8.5


class DataTab(QWidget):
    def __init__(self, session: Session, files: ProjectFiles) -> None:
        super().__init__()
        self._session = session
        self.reading, self.notes = ReadingBar(session, files), Notices(session)
        self.roles, self.lags, self.column = ColumnList(session), LagControl(session), ColumnCard(session)
        self.preview, self.refusal = TableEditor(session), Notices(session)
        self.formula = FormulaBar(session, self.preview)
        self.tools = TableTools(session, files, self.preview, self.formula)

        self._note_area = scrolled(column(self.notes))
        heading = label(tr("Tick the inputs and the target, then Train"), "subheading", wrap=True)
        top = QSplitter(childrenCollapsible=False, handleWidth=10)
        top.addWidget(card(heading, self.roles, self.lags))
        top.addWidget(self.column)
        top.setSizes([1100, 1000])
        split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=10)
        split.addWidget(top)
        split.addWidget(
            card(self.tools, self.formula, self.refusal, self.reading, self.preview, self._note_area)
        )
        split.setSizes([1000, 1400])
        self.setLayout(column(split))

        self.preview.selectionModel().currentColumnChanged.connect(self._show_column)
        self.preview.refused.connect(self._refuse)
        self.roles.selectionModel().currentRowChanged.connect(self._go_to_column)
        session.edited.connect(lambda: self.refusal.show_messages([]))
        # The cells follow an edit at once. Roles and notes wait for the worker's design.
        session.edited.connect(self._show_table)
        for signal in (session.designed, session.restyled):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_notes()

    def _fit_notes(self) -> None:
        """Many notes scroll, and leave the table its room."""
        most = int(_MAX_NOTE_LINES * self.fontMetrics().height())
        self._note_area.setFixedHeight(max(0, min(self.notes.heightForWidth(self.width() - 34), most)))
        self._note_area.setVisible(bool(self.notes.messages))

    def _refuse(self, message: Message) -> None:
        self.refusal.show_messages([(message, "problem")])

    def _refresh(self) -> None:
        session = self._session
        if session.version is None or not self.isVisible():
            return
        notes = (*session.design.notes, *session.experiment.table.notes)
        self.notes.show_messages([(note, "note") for note in notes[:_MAX_NOTES]])
        self._fit_notes()
        self.roles.refresh()
        self.lags.refresh()
        self._show_table()

    def _show_table(self) -> None:
        session = self._session
        if not self.isVisible():
            return
        table, theme = session.experiment.table, theme_of(self)
        inputs = set(columns_in(session, "inputs"))
        targets = set(
            columns_in(session, "targets") if isinstance(session.experiment.model, Supervised) else ()
        )

        def tint(line: int, place: int) -> QColor | None:
            each = table.columns[place]
            if each.strays and stray_text(each, line):
                return faint(theme.danger, 0.25)
            if each.name in targets:
                return faint(theme.negative, 0.14)
            return faint(theme.positive, 0.07) if each.name in inputs else None

        headers = [f"ƒ {each.name}" if isinstance(each, Derived) else each.name for each in table.columns]
        cells = replace(table_cells(table, tint), headers=headers, edit=self.preview.type_cell)
        self.preview.show_cells(cells)
        self.tools.size_note.setText(
            tr(
                "{rows:,} {rows:row|rows}, {columns:,} {columns:column|columns}",
                rows=table.rows,
                columns=len(headers),
            )
        )
        self._show_column()

    def _show_column(self) -> None:
        table, targets = self.preview.table, columns_in(self._session, "targets")
        self.column.show_column(table, self.preview.column, table.find(targets[0]) if targets else None)

    def _go_to_column(self, current: QModelIndex) -> None:
        if current.isValid():
            cell = self.preview.model().index(max(self.preview.rowAt(0), 0), current.row())
            self.preview.selectionModel().setCurrentIndex(
                cell, QItemSelectionModel.SelectionFlag.ClearAndSelect
            )
