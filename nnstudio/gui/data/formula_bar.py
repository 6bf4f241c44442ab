"""A line above the table for a column's name and, if it is derived, its formula."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from nnstudio.data import editing
from nnstudio.data.formulas.derived import Derived, new_name, with_formula
from nnstudio.data.formulas.parsing import FUNCTIONS, FormulaProblem, quoted
from nnstudio.data.table import Column, Table
from nnstudio.gui.data.table_editor import TableEditor
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import button, column, label, named, of_kind, row
from nnstudio.support.messages import Problem, Text, tr


class FormulaBar(QWidget):
    def __init__(self, session: Session, editor: TableEditor) -> None:
        super().__init__()
        self._editor = editor
        self._old: Column | None = None
        self.name = named(QLineEdit(placeholderText=tr("Name")), tr("Column name"))
        functions = tr("Functions: {names}", names=", ".join(sorted(FUNCTIONS)))
        self.formula = named(QLineEdit(), tr("Formula"), functions)
        self._equals, self.hint = label("="), label(wrap=True)
        self.done = button(tr("OK"), self._enter, "primary")
        line = row(self.name, self._equals, self.formula, self.done, button(tr("Cancel"), self._leave))
        line.setStretch(0, 1)
        line.setStretch(2, 3)
        self.setLayout(column(line, self.hint, spacing=3))
        self.name.returnPressed.connect(self._enter)
        self.formula.returnPressed.connect(self._enter)
        # After an undo, say, the column may be gone.
        session.edited.connect(self._check_column)
        session.opened.connect(self.hide)
        self.hide()

    def begin(self, old: Column | None = None) -> None:
        """With no column, a new one is made."""
        self._old = old
        has_formula = old is None or isinstance(old, Derived)
        numbers = [quoted(each.name) for each in self._editor.table.columns if each.kind == "number"]
        self.name.setText(old.name if old else "")
        self.formula.setText(old.formula if isinstance(old, Derived) else "")
        self.formula.setPlaceholderText(" / ".join([*numbers, "2"][:2]))
        self._say(
            tr('Use column names, + - * / ^, sqrt(x), ln(x), if(x > 0, x, 0), soil = "clay", or lag(x, 1).'),
            "muted",
        )
        for part in (self._equals, self.formula, self.hint):
            part.setVisible(has_formula)
        self.show()
        first = self.formula if isinstance(old, Derived) else self.name
        first.setFocus()
        first.selectAll()

    def _check_column(self) -> None:
        if self._old and self._old.name not in self._editor.table.names:
            self.hide()

    def _say(self, text: Text, kind: str) -> None:
        of_kind(self.hint, kind).setText(str(text))
        self.hint.show()

    def _enter(self) -> None:
        editor, old, text = self._editor, self._old, self.formula.text()
        if self.formula.isVisible() and not text and self.name.hasFocus():
            self.formula.setFocus()
            return
        try:
            name = new_name(editor.table, self.name.text() or ("" if old else text), old.name if old else "")
            table = self._changed(editor.table, name, text)
        except FormulaProblem as problem:
            self._say(
                tr("At character {place}: {fault}", place=problem.place + 1, fault=problem.fault), "danger"
            )
            self.formula.setFocus()
            self.formula.setSelection(min(problem.place, len(text)), 1)
            return
        except Problem as problem:
            self._say(problem.message, "danger")
            return
        if table is not editor.table:
            editor.apply(
                tr("Change a column") if old else tr("Add a column"),
                lambda _: table,
                renamed={old.name: name} if old else None,
            )
        self._leave()
        editor.setCurrentIndex(editor.model().index(max(editor.rowAt(0), 0), table.names.index(name)))

    def _changed(self, table: Table, name: str, text: str) -> Table:
        old = self._old
        if old is None:
            return with_formula(table, name, text)
        if isinstance(old, Derived) and text != old.formula:
            table = with_formula(table, old.name, text)
        return table if name == old.name else editing.renamed(table, old.name, name)

    def _leave(self) -> None:
        self._editor.setFocus()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            super().keyPressEvent(event)
