"""Shows what an export will hold before it is saved."""

from collections.abc import Callable

from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QWidget

from nnstudio.export.preview import Preview
from nnstudio.gui.common.dialogs import Dialog
from nnstudio.gui.widgets import label, named
from nnstudio.support.messages import tr


class ExportPreview(Dialog):
    def __init__(self, parent: QWidget, title: str, preview: Preview, save: Callable[[], None]) -> None:
        super().__init__(parent, title)
        self.text = named(QPlainTextEdit(readOnly=True), tr("Preview"))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setPlainText(preview.shown)
        saving = self.lay_out(label(preview.summary, wrap=True), self.text, accept=tr("Save…"), spacing=10)
        if preview.whole_text:
            copying = self.buttons.addButton(tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole)
            copying.clicked.connect(lambda: QGuiApplication.clipboard().setText(preview.whole_text))
        self.accepted.connect(save)
        saving.setDefault(True)
        saving.setFocus()
        self.resize(900, 560)
