"""The bar above the table, which overrules what the reader guessed."""

from dataclasses import replace

from PySide6.QtWidgets import (
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from nnstudio.data.reading import ENCODINGS
from nnstudio.gui.fields import Combo
from nnstudio.gui.filing import Filing
from nnstudio.gui.session import Session
from nnstudio.gui.widgets import boxed, label, named, row
from nnstudio.messages import tr


class ReadingBar(QWidget):
    """Overrules what the reader guessed about the file."""

    def __init__(self, session: Session, filing: Filing) -> None:
        super().__init__()
        self._session, self._filing = session, filing
        self.sheet, self.encoding = named(Combo(), tr("Sheet")), named(Combo(), tr("Encoding"))
        self.header = named(Combo(), tr("First row"))
        self.cells = named(
            QLineEdit(placeholderText=tr("Automatic")), tr("Cells"), tr("A range such as A3:G27.")
        )
        for name in (None, *ENCODINGS):
            self.encoding.addItem(name or tr("Automatic"), name)
        for text, value in ((tr("Automatic"), None), (tr("Names"), True), (tr("Data"), False)):
            self.header.addItem(text, value)
        fields = (self.sheet, self.encoding, self.header, self.cells)
        self._pairs = {field: boxed(row(label(field.accessibleName(), "muted"), field)) for field in fields}
        for field, pair in self._pairs.items():
            pair.layout().setStretch(1, 1)  # type: ignore[union-attr]
            field.setMinimumWidth(36)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        box = row(*self._pairs.values(), spacing=12)
        for place in range(len(fields)):
            box.setStretch(place, 1)
        self.setLayout(box)
        for combo in fields[:3]:
            combo.activated.connect(self._read_again)
        self.cells.editingFinished.connect(self._read_again)
        session.edited.connect(self._refresh)
        session.complained.connect(self._refresh)

    def _refresh(self) -> None:
        source = self._session.version.source if self._session.version else None
        self.setVisible(source is not None)
        if source is None:
            return
        self._pairs[self.sheet].setVisible(bool(source.sheets))
        self._pairs[self.encoding].setVisible(not source.sheets)
        self.sheet.clear()
        for name in (None, *source.sheets):
            self.sheet.addItem(name or tr("Automatic"), name)
        options = source.options
        for combo, value in (
            (self.sheet, options.sheet),
            (self.encoding, options.encoding),
            (self.header, options.header),
        ):
            combo.setCurrentIndex(0 if value is None else combo.findData(value))
        self.cells.setText(options.cell_range or "")

    def _read_again(self) -> None:
        source = self._session.version.source if self._session.version else None
        if source is None:
            return
        options = replace(
            source.options,
            sheet=self.sheet.currentData(),
            encoding=self.encoding.currentData(),
            header=self.header.currentData(),
            cell_range=self.cells.text().strip() or None,
        )
        if options != source.options:
            self._filing.read_again(options)
