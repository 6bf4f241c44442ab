"""On the start page: the unsaved work that a crash left behind, to recover or to discard."""

from functools import partial

from PySide6.QtCore import QDateTime
from PySide6.QtWidgets import QToolButton, QWidget

from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.files.recovery import Leftover, leftovers
from nnstudio.gui.widgets import ShortLabel, boxed, button, clear, column, label, named, row, tooltip
from nnstudio.support.messages import tr

# The older ones come up as these go.
_MOST_SHOWN = 3


class RecoveryOffers(QWidget):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__()
        self._files = files
        self._box = column()
        self.setLayout(self._box)

    def refresh(self) -> None:
        clear(self._box)
        found = leftovers()
        if found:
            offers = column(
                label(tr("The studio closed before this work was saved."), "strong", wrap=True),
                *map(self._offer, found[:_MOST_SHOWN]),
                margin=12,
            )
            self._box.addWidget(boxed(offers, "warning"))
        self.setVisible(bool(found))

    def _offer(self, leftover: Leftover) -> QWidget:
        name = ShortLabel(leftover.name)
        name.setToolTip(tooltip(str(leftover.origin or leftover.name)))
        when = QDateTime.fromSecsSinceEpoch(int(leftover.kept_at)).toString("yyyy-MM-dd HH:mm")
        recover, discard = (
            button(tr("Recover"), partial(self._recover, leftover), "primary"),
            button(tr("Discard")),
        )
        discard.clicked.connect(lambda: self._discard(leftover, discard))
        for each in (recover, discard):
            each.setAccessibleDescription(leftover.name)
        line = row(name, label(when, "muted"), recover, discard, spacing=10)
        line.setStretch(0, 1)
        return boxed(line)

    def _recover(self, leftover: Leftover) -> None:
        # Another studio may have taken it since it was offered.
        if present := leftover.shelf.look():
            self._files.recover(present)
        else:
            self.refresh()

    def _discard(self, leftover: Leftover, pressed: QToolButton) -> None:
        """It cannot be undone, so it takes a second press."""
        if pressed.text() == tr("Discard"):
            pressed.setText(tr("Discard for good"))
            named(pressed, pressed.text())
            return
        if leftover.shelf.take():
            leftover.shelf.clear()
        self.refresh()
