"""The buttons and menus that change the table, and saving it."""

from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from nnstudio.data.formulas.derived import Derived
from nnstudio.data.writing import write_csv
from nnstudio.gui.common.dialogs import ask_to_save
from nnstudio.gui.data.formula_bar import FormulaBar
from nnstudio.gui.data.table_editor import TableEditor
from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, button, row, with_menu
from nnstudio.support.file_kinds import TABLE
from nnstudio.support.files import replacing
from nnstudio.support.messages import Message, tr


class TableTools(QWidget):
    def __init__(self, session: Session, files: ProjectFiles, editor: TableEditor, bar: FormulaBar) -> None:
        super().__init__()
        self._session, self._files, self._editor = session, files, editor
        self.size_note = ShortLabel("", "subheading")
        self.menu = QMenu(self)
        self._on_cells: list[QAction] = [
            self.menu.addAction(tr("Copy"), editor.copy),
            self.menu.addAction(tr("Empty the cells"), editor.empty_cells),
        ]
        self.menu.addAction(tr("Paste"), editor.paste)
        self.menu.addSeparator()
        self.menu.addAction(tr("Add a row"), editor.add_row)
        self._on_cells.append(self.menu.addAction(tr("Delete the selected rows"), editor.delete_rows))
        self.menu.addSeparator()
        self._rename = self.menu.addAction("", lambda: bar.begin(editor.column))
        self._convert = self.menu.addAction("", editor.convert_column)
        self._delete = self.menu.addAction("", editor.delete_column)
        self.menu.aboutToShow.connect(self._word_menu)

        self.edit = with_menu(button(tr("Edit"), kind="menu"), self.menu)
        derive = button(tr("New column…"), bar.begin, tip=tr("Compute a column from others, by a formula."))
        self.setLayout(
            row(
                self.size_note,
                self.edit,
                derive,
                button(tr("Save as CSV…"), self._choose_destination),
                grow=0,
            )
        )

        across, down = editor.horizontalHeader(), editor.verticalHeader()
        across.sectionDoubleClicked.connect(lambda: bar.begin(editor.column))
        for part in (editor, across, down):
            part.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        editor.customContextMenuRequested.connect(
            lambda at: self.menu.popup(editor.viewport().mapToGlobal(at))
        )
        across.customContextMenuRequested.connect(self._column_menu)
        down.customContextMenuRequested.connect(self._row_menu)

    def _column_menu(self, at: QPoint) -> None:
        header = self._editor.horizontalHeader()
        self._editor.selectColumn(header.logicalIndexAt(at))
        self.menu.popup(header.mapToGlobal(at))

    def _row_menu(self, at: QPoint) -> None:
        header = self._editor.verticalHeader()
        if header.logicalIndexAt(at) not in self._editor.selected_rows():
            self._editor.selectRow(header.logicalIndexAt(at))
        self.menu.popup(header.mapToGlobal(at))

    def _word_menu(self) -> None:
        column = self._editor.column
        name, is_derived = column.name[:30].replace("&", "&&"), isinstance(column, Derived)
        self._rename.setText(
            tr("Change the formula or name of “{column}”…", column=name)
            if is_derived
            else tr("Rename “{column}”…", column=name)
        )
        self._convert.setText(
            tr("Treat “{column}” as numbers", column=name)
            if column.kind == "text"
            else tr("Treat “{column}” as labels", column=name)
        )
        self._convert.setVisible(column.kind != "date" and not is_derived)
        self._delete.setText(tr("Delete the column “{column}”", column=name))
        for action in self._on_cells:
            action.setEnabled(bool(self._editor.selected_blocks()))

    def _choose_destination(self) -> None:
        session, table = self._session, self._editor.table
        source = session.version.source if session.version else None

        def write(path: Path) -> None:
            with replacing(path, TABLE) as stream:
                write_csv(table, stream, bom=True)

        def chosen(path: Path) -> None:
            if source and source.path and source.path.resolve() == path.resolve():
                session.complained.emit(
                    Message("{file} is where the table came from. Choose another name.", file=path.name)
                )
                return
            label = tr("Saving {file}…", file=path.name)
            session.run_job(label, lambda: write(path), lambda _: self._files.written.emit(path.name))

        ask_to_save(self, tr("Save the table"), f"{session.file_stem}_edited.csv", chosen)
