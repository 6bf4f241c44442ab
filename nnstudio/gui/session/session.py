"""What the panels share: the open document, its training, its comparison and the newest frame."""

import math
from collections import ChainMap
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QUndoStack

from nnstudio.analysis.comparison.ranking import RankingRow
from nnstudio.analysis.network import Trained
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.training.model import Model, Snapshot, StepUnit
from nnstudio.gui.session.comparison import OpenComparison
from nnstudio.gui.session.document import Opened, Source, Swap, Training, Version
from nnstudio.gui.session.frame import Design, Frame, Wanted
from nnstudio.gui.session.jobs import Job, JobRunner, T, fulfil
from nnstudio.gui.session.worker import Worker
from nnstudio.lessons.lesson import Lesson
from nnstudio.lessons.samples import Sample, all_samples
from nnstudio.support.messages import Message, Problem, tr

_POLL_MILLISECONDS = 16
_CARRIED_OVER = Training(branches=None)


class Session(JobRunner):
    opened = Signal()
    lesson_changed = Signal()
    edited = Signal()
    designed = Signal()
    framed = Signal()
    compared = Signal()
    restyled = Signal()
    rows_picked = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(200)
        self.version: Version | None = None
        # The training that each version was left with, so that undo loses none. It is a future because the
        # user may come back before the worker has got there.
        self._left: WeakKeyDictionary[Version, Future[Training]] = WeakKeyDictionary()
        # Coming back to a model brings back its design.
        self._earlier_models: dict[str, Model] = {}
        self.comparison = OpenComparison(self, self.compared.emit, self.note_work)
        self.frame: Frame | None = None
        self.design = Design()
        self.path: Path | None = None
        # Of each file that the document was opened from or saved to, by which another's save is noticed.
        self.digests: dict[Path, str] = {}
        self.sample: Sample | None = None
        self.lesson: Lesson | None = None
        # The experiment that each of the lesson's buttons starts from.
        self.lesson_start: Experiment | None = None
        self.speed = math.inf
        self.step_unit: StepUnit = "step"
        self._worked_since_save = False
        # By these a save knows what has happened while it wrote.
        self._work_done = 0
        self._document = object()
        self._wanted: dict[object, Wanted] = {}
        self._just_refused = False
        self._orders_sent = 0
        self._worker = Worker()
        # A signal for each epoch would flood the window. A timer asks for the newest frame instead.
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    @property
    def experiment(self) -> Experiment:
        assert self.version
        return self.version.experiment

    @property
    def snapshot(self) -> Snapshot[Any] | None:
        return self.frame.snapshot if self.frame else None

    @property
    def network(self) -> Trained | None:
        return self.frame.network if self.frame else None

    @property
    def file_stem(self) -> str:
        return (self.path or Path(self.experiment.table.name)).stem

    @property
    def is_playing(self) -> bool:
        return self.frame is not None and self.frame.playing

    @property
    def is_idle(self) -> bool:
        """Whether the frame on show is the last word on all that has been asked."""
        is_current = self.version is None or (
            self.frame is not None and self.frame.orders_done == self._orders_sent
        )
        return is_current and not self.is_playing and not self.jobs

    @property
    def has_unsaved_work(self) -> bool:
        """A lesson that was only watched is no work: it is there to be opened again."""
        watched = self.lesson is not None and self.path is None
        return not self.undo_stack.isClean() or (self._worked_since_save and not watched)

    def close(self) -> None:
        self._timer.stop()
        self.comparison.replace(None)
        # It would signal once more as it is destroyed, to a window that is half gone.
        self.undo_stack.blockSignals(True)
        self._worker.close()

    def open(self, opened: Opened, path: Path | None = None) -> None:
        lesson, sample = opened.lesson, all_samples().get(str(opened.view.get("sample")))
        self.undo_stack.clear()
        self.digests, self._earlier_models = {}, {}
        self.comparison.replace(opened.comparison)
        self.path, self.sample, self._worked_since_save, self._document = path, sample, False, object()
        self.version, self.frame, self.design = replace(opened.version, restarts=True), None, Design()
        self.set_speed(lesson.speed if lesson and lesson.speed else math.inf)
        self.set_step_unit("step")
        self.show_lesson(lesson, opened.lesson_start)
        self.opened.emit()
        self._show(self.version)
        self.designed.emit()
        self.framed.emit()

    def show_lesson(self, lesson: Lesson | None, start: Experiment | None) -> None:
        self.lesson, self.lesson_start = lesson, start
        self._worker.send(partial(self._worker.set_lesson, lesson is not None), only_reads=True)
        self.lesson_changed.emit()

    def swap(self, new: Version, text: str, *, gesture: object = None) -> None:
        assert self.version
        self.undo_stack.push(Swap(text, self.version, new, self._switch, gesture))

    def revisit(self, version: Version, text: str, *, gesture: object = None) -> None:
        """Bring an earlier version back as a new edit, with the training that it was left with."""
        again = replace(version, restarts=True)
        if version in self._left:
            self._left[again] = self._left[version]
        self.swap(again, text, gesture=gesture)

    def edit(
        self, experiment: Experiment, text: str, *, gesture: object = None, source: Source | None = None
    ) -> None:
        assert self.version
        self.swap(Version(experiment, source or self.version.source, _CARRIED_OVER), text, gesture=gesture)

    def edit_shown(
        self, change: Callable[[Experiment, Snapshot[Any]], Experiment], text: str, *, gesture: object = None
    ) -> bool:
        """An edit made through the network on show. For a moment after a switch, that is another model's."""
        frame, snapshot = self.frame, self.snapshot
        if not (frame and snapshot) or frame.version.experiment.model.name != self.experiment.model.name:
            return False
        with self.complaining():
            self.edit(change(self.experiment, snapshot), text, gesture=gesture)
            return True
        return False

    def choose_model(self, name: str) -> None:
        present = self._earlier_models[self.experiment.model.name] = self.experiment.model
        if name not in self._earlier_models:
            self.set_values({"model": name}, tr("Model"))
        elif name != present.name:
            self.edit(replace(self.experiment, model=self._earlier_models[name]), tr("Model"))

    def adopt(self, row: RankingRow, seed: int) -> None:
        """Make one of the comparison's trials the document, as one edit."""
        assert self.version and self.comparison.ranking
        record = self.comparison.ranking.record(row, seed)
        version = Version(row.configuration.seeded(seed), self.version.source, Training(record))
        text = tr("Adopt {name}, seed {seed}", name=row.configuration.name, seed=seed)
        self.swap(replace(version, restarts=record is None), text)
        if record is None or row.trials[seed].record is None:
            # A project keeps no weights of its trials.
            self.set_speed(math.inf)
            self.play()
            return
        stop = next(iter(record.starts.values())).stop
        is_unscored = len(record.held_out) < len(record.plan.all_folds)
        if (is_unscored or version.experiment.model.generations_first) and stop and stop.reason != "diverged":
            # The folds that score it are still to be trained. They leave its weights alone.
            self.play()

    def set_values(self, changes: Mapping[str, Any], text: str, *, gesture: object = None) -> Message | None:
        """Change settings by name. A bad value changes nothing, and its fault is returned."""
        try:
            experiment = self.experiment.with_values(changes)
        except Problem as problem:
            # If a click on Train is what ended the typing, that click is off too.
            self._just_refused = True
            QTimer.singleShot(0, self, lambda: setattr(self, "_just_refused", False))
            return problem.message
        if experiment.values() != self.experiment.values():
            self.edit(experiment, text, gesture=gesture)
        return None

    def reset(self) -> None:
        if self.version and self.frame and self.frame.has_begun:
            was_clean = self.undo_stack.isClean()
            self.swap(replace(self.version, training=_CARRIED_OVER, restarts=True), tr("Reset"))
            if was_clean and self.path is None:
                self.undo_stack.setClean()

    def toggle_training(self) -> None:
        self._train(self._worker.pause if self.is_playing else self._worker.play)

    def play(self) -> None:
        self._train(self._worker.play)

    def move(self, count: int, unit: StepUnit | None = None) -> None:
        self._train(partial(self._worker.move, count, unit or self.step_unit))

    def set_step_unit(self, unit: StepUnit) -> None:
        """What Step and Back move by. A unit that the model lacks counts as "step"."""
        self.step_unit = unit
        self.status_changed.emit()

    def prepare(self, work: Callable[[], Any]) -> None:
        """Have the worker do something now that the first training would otherwise wait for."""
        self._worker.send(work, only_reads=True)

    def clear_earlier_curves(self) -> None:
        self._send(self._worker.clear_earlier_curves)

    def note_work(self) -> None:
        """Something that a project keeps has changed, outside the undo history."""
        self._worked_since_save, self._work_done = True, self._work_done + 1
        self.status_changed.emit()

    def seek(self, step: int) -> None:
        self._send(partial(self._worker.seek, step))

    def set_speed(self, steps_a_second: float) -> None:
        self.speed = steps_a_second
        self._send(partial(self._worker.set_speed, steps_a_second))
        self.status_changed.emit()

    def want(self, panel: object, wanted: Wanted) -> None:
        """Say what a panel shows at present, so that the worker makes nothing that is hidden."""
        if self._wanted.get(panel) != wanted:
            self._wanted[panel] = wanted
            self._send(partial(self._worker.want, dict(ChainMap(*self._wanted.values()))))

    def training(self) -> Future[Training]:
        """The training so far, once the worker has carried out the orders before this one."""
        return self._ask(self._worker.training)

    def save(
        self,
        path: Path,
        write: Callable[[Training], None],
        then: Callable[[], None],
        failed: Callable[[Message], None] | None = None,
    ) -> None:
        """`write` is given the training so far. What is done while it writes stays unsaved."""
        document, version, lesson = self._document, self.version, self.lesson
        work, was_playing = self._work_done, self.is_playing

        def saved(_: None) -> None:
            if self._document is document:
                self.path = path
                self._worked_since_save = was_playing or self.is_playing or self._work_done != work
                if self.version is version and self.lesson is lesson:
                    self.undo_stack.setClean()
                else:
                    self.undo_stack.resetClean()
            then()

        future = self._ask(lambda: write(self._worker.training()))
        self._watch(Job(tr("Saving {file}…", file=path.name), future, saved, failed or self.complained.emit))

    def _ask(self, question: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self._worker.send(partial(fulfil, future, question), only_reads=True)
        return future

    def _send(self, order: Callable[[], None]) -> None:
        self._orders_sent += 1
        self._worker.send(order)

    def _train(self, order: Callable[[], None]) -> None:
        if not self._just_refused:
            self._send(order)
            self.note_work()

    def _switch(self, version: Version) -> None:
        assert self.version
        self._left[self.version] = self.training()
        self._show(version)

    def _show(self, version: Version) -> None:
        self.version = version
        self._send(partial(self._worker.show, version, self._left.get(version)))
        self.edited.emit()

    def _poll(self) -> None:
        frame = self._worker.take_frame()
        # A frame of an earlier version is stale.
        if frame is not None and frame is not self.frame and frame.version is self.version:
            self.frame = frame
            if frame.design is not self.design:
                self.design = frame.design
                self.designed.emit()
            self.framed.emit()
        self._finish_jobs()
