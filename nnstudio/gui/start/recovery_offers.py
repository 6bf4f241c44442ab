"""On the start page: the unsaved work that a crash left behind, to recover or to discard."""

from functools import partial

from PySide6.QtCore import QDateTime
from PySide6.QtWidgets import QToolButton, QWidget

from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.files.recovery import UnsavedWork, recoverable_work
from nnstudio.gui.widgets import ShortLabel, boxed, button, clear, column, label, named, row, tooltip
from nnstudio.support.messages import tr

# The older ones come up as these go.
_MAX_SHOWN = 3


class RecoveryOffers(QWidget):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__()
        self._files = files
        self._box = column()
        self.setLayout(self._box)

    def refresh(self) -> None:
        clear(self._box)
        found = recoverable_work()
        if found:
            offers = column(
                label(tr("The studio closed before this work was saved."), "strong", wrap=True),
                *map(self._offer, found[:_MAX_SHOWN]),
                margin=12,
            )
            self._box.addWidget(boxed(offers, "warning"))
        self.setVisible(bool(found))

    def _offer(self, work: UnsavedWork) -> QWidget:
        name = ShortLabel(work.name)
        name.setToolTip(tooltip(str(work.origin or work.name)))
        when = QDateTime.fromSecsSinceEpoch(int(work.kept_at)).toString("yyyy-MM-dd HH:mm")
        recover, discard = (
            button(tr("Recover"), partial(self._recover, work), "primary"),
            button(tr("Discard")),
        )
        discard.clicked.connect(lambda: self._discard(work, discard))
        for each in (recover, discard):
            each.setAccessibleDescription(work.name)
        return boxed(row(name, label(when, "muted"), recover, discard, spacing=10, grow=0))

    def _recover(self, work: UnsavedWork) -> None:
        # Another studio may have taken it since it was offered.
        if present := work.slot.look():
            self._files.recover(present)
        else:
            self.refresh()

    def _discard(self, work: UnsavedWork, pressed: QToolButton) -> None:
        """It cannot be undone, so it takes a second press."""
        if pressed.text() == tr("Discard"):
            pressed.setText(tr("Discard for good"))
            named(pressed, pressed.text())
            return
        if work.slot.take():
            work.slot.clear()
        self.refresh()
