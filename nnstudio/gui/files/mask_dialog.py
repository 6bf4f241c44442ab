"""Choosing an image and the mask that gives its pixels their classes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from nnstudio.data.images.files import IMAGE_SUFFIXES, as_rgb, read_image
from nnstudio.data.reading import ReadOptions, read_table
from nnstudio.data.table import Array, Table
from nnstudio.gui.common.dialogs import Dialog, ask_to_open
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, button, column, label, row
from nnstudio.gui.widgets.picture import Picture
from nnstudio.support.messages import Text, listed, tr

_IMAGE, _MASK = range(2)
_PREVIEW_SIDE = 600


def _abandon(session: Session, jobs: dict[int | None, Job], *_: object) -> None:
    for job in jobs.values():
        session.abandon(job)


class MaskDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, image: Path | None, made: Callable[[Path, ReadOptions], None]
    ) -> None:
        super().__init__(parent, tr("An image with its mask"))
        self._session = session
        self._paths: dict[int, Path] = {}
        self._jobs: dict[int | None, Job] = {}
        hints = (
            tr("A photograph or a satellite image"),
            tr("The same size, with a flat colour for each class"),
        )
        self._titles = (tr("Choose the image…"), tr("Choose the mask…"))
        self.pictures = [Picture(hint, hint, QSize(300, 230)) for hint in hints]
        self._names = [ShortLabel("", "muted") for _ in hints]
        sides = [
            column(row(button(title, partial(self._choose, side)), self._names[side]), self.pictures[side])
            for side, title in enumerate(self._titles)
        ]
        self.status = label(wrap=True)
        self.status.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        about = tr(
            "A network learns each pixel's class from the pixels around it, and then maps other images."
        )
        parts = label(about, wrap=True), row(*sides, spacing=12), self.status
        self.use = self.lay_out(*parts, accept=tr("Use these data"), spacing=10)
        self.use.setEnabled(False)
        # Its parent can take it away without its being closed.
        for signal in (self.finished, self.destroyed):
            signal.connect(partial(_abandon, session, self._jobs))
        self.accepted.connect(lambda: made(self._paths[_IMAGE], ReadOptions(mask=self._paths[_MASK])))
        if image:
            self._take(_IMAGE, image)

    def _choose(self, side: int) -> None:
        title = self._titles[side].rstrip("…")
        ask_to_open(self, title, tr("Images"), list(IMAGE_SUFFIXES), partial(self._take, side))

    def _take(self, side: int, path: Path) -> None:
        def show(rgb: Array) -> None:
            self.pictures[side].show_bytes(rgb)
            self._paths[side] = path
            if len(self._paths) == 2:
                image, options = self._paths[_IMAGE], ReadOptions(mask=self._paths[_MASK])
                self._jobs[None] = run(busy, lambda: read_table(image, options), self._describe, self._tell)

        run, busy = self._session.run_job, tr("Opening {file}…", file=path.name)
        for key in (side, None):
            self._session.abandon(self._jobs.get(key))
        self._paths.pop(side, None)
        self.pictures[side].show_bytes(None)
        self._names[side].setText(path.name)
        self._tell("")
        self._jobs[side] = run(busy, lambda: as_rgb(read_image(path), _PREVIEW_SIDE), show, self._tell)

    def _tell(self, text: Text) -> None:
        self.status.setText(str(text))
        self.use.setEnabled(False)

    def _describe(self, table: Table) -> None:
        self._tell(tr("The classes are: {names}.", names=listed(table.columns[-1].labels, 12)))
        self.use.setEnabled(True)
