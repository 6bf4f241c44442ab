"""Records a view as a GIF. The window's thread only paints the frames, one at a time."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL.Image import Image
from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QImage
from PySide6.QtWidgets import QFrame, QProgressBar

from nnstudio.analysis.replay import Replay
from nnstudio.analysis.study import Study
from nnstudio.engine.figures import Figure
from nnstudio.engine.training.model import Model, View
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, button, named, of_kind, row
from nnstudio.render.film import FramePainter, gif_of, with_palette
from nnstudio.support.files import replacing
from nnstudio.support.messages import Message, tr

Moment = tuple[Figure, Message]


class Recording(QFrame):
    """A strip across the window, with the progress and Cancel. It goes when the work ends."""

    written = Signal(str)

    def __init__(self, session: Session, view: View, family: type[Model], path: Path) -> None:
        """`family` is the one that the view draws. Training may since have gone on to another."""
        super().__init__()
        self._session, self._view, self._path = session, view, path
        self._label = tr("Recording {file}…", file=path.name)
        self._job: Job | None = None
        self._is_wanted = True
        self._painter = FramePainter(view.title)
        self._moments: Iterator[Moment] = iter(())
        self._frames: list[Image] = []
        self._captions: list[str] = []
        self.progress = named(QProgressBar(maximum=0, textVisible=False), self._label)
        line = row(ShortLabel(self._label), self.progress, button(tr("Cancel"), self.hide), margin=6)
        line.setContentsMargins(14, 4, 10, 4)
        line.setStretch(0, 1)
        line.setStretch(1, 2)
        self.setLayout(line)
        of_kind(self, "strip")
        experiment, training = session.experiment, session.training()
        self._do(
            lambda: Replay(Study(experiment, training.result().record), family, lambda: self._is_wanted),
            self._begin,
        )

    def hideEvent(self, event: QHideEvent) -> None:
        """The work ends with the strip, or with its window. A window that is only minimised goes on."""
        if not event.spontaneous():
            self._is_wanted = False
            self._session.abandon(self._job)
            self.deleteLater()

    def _do(self, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        self._job = self._session.run_job(self._label, work, then, self._fail)

    def _fail(self, message: Message) -> None:
        self.hide()
        self._session.complained.emit(message)

    def _begin(self, replay: Replay) -> None:
        self.progress.setRange(0, len(replay.steps) + 1)
        self._moments = replay.figures(self._view)
        self._do(lambda: next(self._moments, None), self._paint)

    def _paint(self, moment: Moment | None) -> None:
        self.progress.setValue(len(self._frames))
        if moment is None:
            self._do(lambda: gif_of(self._frames, "\n".join(self._captions)), self._write)
            return
        image = self._painter.paint(*moment)
        self._captions.append(str(moment[1]))
        self._do(lambda: self._keep(image), self._paint)

    def _keep(self, image: QImage) -> Moment | None:
        self._frames.append(with_palette(image))
        return next(self._moments, None)

    def _write(self, content: bytes) -> None:
        def write() -> None:
            with replacing(self._path) as stream:
                stream.write(content)

        self.setEnabled(False)  # It is too late to cancel.
        self._do(write, self._finish)

    def _finish(self, _: None) -> None:
        self.hide()
        self.written.emit(self._path.name)
