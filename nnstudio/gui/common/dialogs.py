"""The few dialogs. Each opens without a nested event loop, and calls back with the answer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLayout,
    QMessageBox,
    QPushButton,
    QWidget,
)

from nnstudio.data.saving import protect_sources
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import column
from nnstudio.support.messages import Message, Problem, tr

# Qt forgets a choice that it cannot write to disk once nothing holds the file, so one reader stays.
_readers: dict[str, QSettings] = {}


def preferences() -> QSettings:
    settings = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "nnstudio", "nnstudio")
    _readers.setdefault(settings.fileName(), settings)
    return settings


class Dialog(QDialog):
    """It is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def lay_out(self, *parts: QWidget | QLayout, accept: str, spacing: int = 12) -> QPushButton:
        """The parts in a column, over Cancel and the button that accepts, which is returned."""
        self.buttons = QDialogButtonBox()
        accepting = self.buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self.confirm)
        self.buttons.rejected.connect(self.reject)
        self.setLayout(column(*parts, self.buttons, spacing=spacing, margin=12))
        return accepting

    def confirm(self) -> None:
        self.accept()


def _file_dialog(
    parent: QWidget, title: str, kind: str, suffixes: list[str], chosen: Callable[[Path], None]
) -> QFileDialog:
    def accept(name: str) -> None:
        preferences().setValue("folder", str(Path(name).parent))
        chosen(Path(name))

    dialog = QFileDialog(parent.window(), title, str(preferences().value("folder", str(Path.cwd()))))
    dialog.setNameFilter(f"{kind} ({' '.join('*' + suffix for suffix in suffixes)})")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(accept)
    return dialog


def ask_to_open(
    parent: QWidget, title: str, kind: str, suffixes: list[str], chosen: Callable[[Path], None]
) -> None:
    dialog = _file_dialog(parent, title, kind, suffixes, chosen)
    dialog.setNameFilters([*dialog.nameFilters(), tr("All files") + " (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, chosen: Callable[[Path], None]) -> None:
    dialog = _file_dialog(parent, title, tr("Folders"), [""], chosen)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def ask_to_save(parent: QWidget, title: str, name: str, chosen: Callable[[Path], None]) -> None:
    """`name` is the suggestion, and its suffix the kind of file."""
    suffix = Path(name).suffix
    ask_to_save_as_one_of(parent, title, name.removesuffix(suffix), {suffix: suffix[1:].upper()}, chosen)


def ask_to_save_as_one_of(
    parent: QWidget, title: str, stem: str, kinds: dict[str, str], chosen: Callable[[Path], None]
) -> None:
    """`kinds` gives each suffix its title. A suffix that is typed outranks the kind that is picked."""
    filters, first = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}, next(iter(kinds))
    # Now, because a view can be replaced while its dialog is open.
    session = parent.window().findChild(Session)

    def with_suffix(path: Path) -> None:
        # Qt adds the suffix only to a name with no dot in it. Never let that overwrite a file unasked.
        while path.suffix.lower() not in kinds:
            path = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")
            path = path.with_name(path.name + ".new") if path.exists() else path
        if session and session.version:
            try:
                protect_sources(path, session.experiment.table, by_columns=False)
            except Problem as problem:
                session.complained.emit(problem.message)
                return
        chosen(path)

    dialog = _file_dialog(parent, title, kinds[first], [first], with_suffix)
    dialog.setNameFilters(list(filters))
    dialog.filterSelected.connect(lambda picked: dialog.setDefaultSuffix(filters.get(picked, first)))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(first)
    dialog.selectFile(stem + first)
    dialog.open()


def _offer(
    box: QMessageBox, safe: tuple[str, Callable[[], None]], lossy: tuple[str, Callable[[], None]]
) -> None:
    """Two choices, each a label and what it does, and Cancel."""
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    keeping = box.addButton(safe[0], QMessageBox.ButtonRole.AcceptRole)
    losing = box.addButton(lossy[0], QMessageBox.ButtonRole.DestructiveRole)
    box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(keeping)
    choices: dict[object, Callable[[], None]] = {keeping: safe[1], losing: lossy[1]}
    box.finished.connect(lambda: choices.get(box.clickedButton(), lambda: None)())
    box.open()


def ask_about_unsaved(parent: QWidget, save: Callable[[], None], discard: Callable[[], None]) -> None:
    box = QMessageBox(QMessageBox.Icon.Question, "nnstudio", tr("Save your work first?"), parent=parent)
    box.setInformativeText(tr("Your settings and the trained network are lost if you don't."))
    _offer(box, (tr("Save"), save), (tr("Don't save"), discard))


def ask_about_changed(
    parent: QWidget, news: Message, other: Path, keep_both: Callable[[], None], overwrite: Callable[[], None]
) -> None:
    box = QMessageBox(QMessageBox.Icon.Warning, "nnstudio", str(news), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(
        tr(
            "Another window or program has saved it. Keep both saves your work beside it, as {file}.",
            file=other.name,
        )
    )
    _offer(box, (tr("Keep both"), keep_both), (tr("Overwrite"), overwrite))
