"""The status bar: where training stands, why it stopped, the seed, and any slow work under way."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.session.frame import Frame
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, button, label, named
from nnstudio.support.messages import Message, tr


class StatusBar(QStatusBar):
    def __init__(self, session: Session, files: ProjectFiles) -> None:
        super().__init__()
        self._session, self._files = session, files
        self.setSizeGripEnabled(False)
        self.setContentsMargins(10, 2, 10, 2)
        self.text, self.state = ShortLabel(kind="muted"), label(kind="muted")
        self._busy = named(QProgressBar(maximum=0, textVisible=False), tr("Working"))
        self._busy.setMaximumWidth(90)
        self.progress = named(QProgressBar(textVisible=False, maximum=100), tr("Progress"))
        self.progress.setFixedWidth(160)
        self._cancel = button(tr("Cancel"), lambda: session.abandon(files.opening), "link")
        self.addWidget(self.text, 1)
        for widget in (self.progress, self._busy, self._cancel, self.state):
            self.addPermanentWidget(widget)
        # Quick work would only make the bar flicker.
        self._slow = QTimer(self, singleShot=True, interval=400)
        self._slow.timeout.connect(self._show_busy)
        for signal in (
            session.framed,
            session.edited,
            session.status_changed,
            session.undo_stack.cleanChanged,
        ):
            signal.connect(self._refresh)
        files.written.connect(self._tell_written)
        self._refresh()

    def _tell_written(self, name: str) -> None:
        self.showMessage(tr("Saved {file}", file=name), 4000)

    def _is_waiting(self) -> bool:
        return not self._session.is_idle and (bool(self._session.jobs) or not self._session.is_playing)

    def _show_busy(self) -> None:
        self._busy.setVisible(self._is_waiting())
        self._cancel.setVisible(self._files.opening in self._session.jobs)

    def _refresh(self) -> None:
        session = self._session
        if not self._is_waiting():
            self._slow.stop()
            self._show_busy()
        elif not self._slow.isActive():
            self._slow.start()
        self.text.setText(
            session.jobs[-1].label if session.jobs else " · ".join(progress_words(session.frame))
        )
        # One run may stop at any epoch, so only work of several runs has a share that is known.
        frame = session.frame
        self.progress.setVisible(bool(frame and frame.playing and frame.stage))
        self.progress.setValue(int(100 * frame.share_done) if frame else 0)
        parts = [tr("Seed {seed}", seed=session.experiment.seed)] if session.version else []
        if session.has_unsaved_work or session.path:
            parts.append(tr("not saved") if session.has_unsaved_work else tr("saved"))
        self.state.setText(" · ".join(parts))


def progress_words(frame: Frame | None) -> list[str]:
    if frame is None or frame.snapshot is None:
        return []
    snapshot = frame.snapshot
    where = frame.moment(snapshot)
    if frame.playing and snapshot.model.learns_in_rounds:
        moment = tr("Training")  # Its stage tells the round.
    elif frame.playing:
        moment = tr("Training, {moment}", moment=where)
    elif snapshot.step == 0 and not snapshot.stop:
        moment = tr("Ready")
    else:
        moment = tr("Showing {moment}", moment=where)
    ending = snapshot.stop.message if snapshot.stop and not frame.stage else frame.stage
    if frame.network and frame.network.snapshot.step != snapshot.step:
        ending = Message("The result is {moment}.", moment=frame.moment(frame.network.snapshot))
    return [str(part) for part in (moment, frame.progress, ending) if part]
