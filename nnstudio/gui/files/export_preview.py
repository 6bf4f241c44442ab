"""Shows what an export will hold before it is saved."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from nnstudio.export.preview import Preview
from nnstudio.gui.widgets import column, label, named
from nnstudio.support.messages import tr


class ExportPreview(QDialog):
    def __init__(self, parent: QWidget, title: str, preview: Preview, save: Callable[[], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.text = named(QPlainTextEdit(readOnly=True), tr("Preview"))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setPlainText(preview.shown)
        buttons = QDialogButtonBox()
        saving = buttons.addButton(tr("Save…"), QDialogButtonBox.ButtonRole.AcceptRole)
        if preview.whole_text:
            copying = buttons.addButton(tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole)
            copying.clicked.connect(lambda: QGuiApplication.clipboard().setText(preview.whole_text))
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(save)
        self.setLayout(column(label(preview.summary, wrap=True), self.text, buttons, spacing=10, margin=12))
        saving.setDefault(True)
        saving.setFocus()
        self.resize(900, 560)
