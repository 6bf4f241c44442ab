"""The thread that owns the study. It takes orders from a queue, and leaves its newest frame to be polled."""

import math
import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import replace

from nnstudio.analysis.plan import column_roles_of
from nnstudio.analysis.scoring.trees import BoostedTrees
from nnstudio.analysis.study import Study
from nnstudio.engine.earlier_curves import Branch, branches_after
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.model import StepUnit
from nnstudio.engine.training.run import SLICE_SECONDS
from nnstudio.engine.training.stepping import SlicedWork
from nnstudio.gui.session.document import Training, Version
from nnstudio.gui.session.frame import Design, Frame, FrameBuilder, Wanted
from nnstudio.support.error_log import error_message

# At this many steps a second or fewer, a class can follow the arithmetic of each.
_READABLE_SPEED = 10


class Worker:
    """Only `send`, `take_frame` and `close` are for other threads. The other methods are the orders."""

    def __init__(self) -> None:
        self._orders: queue.SimpleQueue[tuple[Callable[[], None], bool] | None] = queue.SimpleQueue()
        self._orders_done = 0
        self._frame: Frame | None = None
        self._frame_taken = True
        self._is_stale = False
        self._version: Version | None = None
        self._training = Training()
        self._study: Study | None = None
        self._frame_builder: FrameBuilder | None = None
        self._trees: BoostedTrees | None = None
        self._is_lesson = False
        self._design = Design()
        self._wanted: Wanted = {}
        self._playing = False
        self._moves: deque[SlicedWork] = deque()
        self._speed = math.inf
        self._next_step_at = 0.0
        self._held = ExitStack()
        self._thread = threading.Thread(target=self._serve, name="nnstudio-worker", daemon=True)
        self._thread.start()

    def send(self, order: Callable[[], None], *, only_reads: bool = False) -> None:
        """One that only reads is not counted, and leaves the frame as it is."""
        self._orders.put((order, only_reads))

    def take_frame(self) -> Frame | None:
        self._frame_taken = True
        return self._frame

    def close(self) -> None:
        """Orders already sent, a save among them, are carried out first."""
        self._orders.put(None)
        self._thread.join()

    def show(self, version: Version, resumed: Future[Training] | None) -> None:
        """`resumed` is what an earlier order took of this version's training, if it has been shown before."""
        if self._version is None:
            # Held between slices too, for the sake of the threads that draw and predict.
            self._held.enter_context(computing())
        study, kept = self._study, self._training.branches or ()
        self._study, self._version, self._moves = None, version, deque()
        self._training = version.training  # Never another version's, even if taking `resumed` failed.
        record, branches = self._training = resumed.result() if resumed else version.training
        carries_on = not record and not version.restarts
        # A committee's curves measure something else than one network's.
        is_comparable = study and study.run.furthest and not study.run.model.learns_in_rounds
        left = Branch(study.experiment, study.run.curves) if study and is_comparable else None
        experiment = version.experiment
        self._design = Design()  # In case not even the roles can be found.
        self._design = Design(column_roles_of(experiment))
        if study and carries_on and study.follow(experiment):
            self._study = study
            if left and left.curves["step"][-1] <= study.run.furthest:
                left = None  # It goes on from its end, so none of its curve is given up.
        else:
            # An edit made while it trains starts the training over, and goes on.
            self._playing &= carries_on
            if study is None:
                # The first study may have to compile its kernels: show the columns' roles meanwhile.
                self._frame = Frame(version, self._design, self._orders_done)
            self._study = Study(experiment, record)
        if branches is None:
            branches = branches_after(kept, left, experiment, restarted=self._study is not study)
            self._training = Training(record, branches)
        if self._is_lesson or not (self._trees and self._trees.serves(self._study)):
            self._replace_trees(None if self._is_lesson else BoostedTrees(self._study))
        self._frame_builder = FrameBuilder(version, self._study, self._trees)

    def set_lesson(self, is_lesson: bool) -> None:
        """A lesson has no baseline of trees, and so never waits for their library."""
        self._is_lesson = is_lesson

    def _replace_trees(self, trees: BoostedTrees | None) -> None:
        if self._trees:
            self._trees.abandon()
        self._trees = trees

    def training(self) -> Training:
        if self._study:
            self._training = self._training._replace(record=self._study.record())
        return self._training

    def want(self, wanted: Wanted) -> None:
        self._wanted = wanted

    def set_speed(self, steps_a_second: float) -> None:
        self._speed, self._next_step_at = steps_a_second, time.perf_counter()

    def play(self) -> None:
        if self._study and self._frame_builder:
            if self._study.finished:
                self._study.run.seek(0)
            self._frame_builder.stepper.phase = None
        self._playing, self._moves = self._study is not None, deque()
        self._next_step_at = time.perf_counter()

    def pause(self) -> None:
        self._playing, self._moves = False, deque()

    def seek(self, step: int) -> None:
        if self._study and self._frame_builder:
            self._playing, self._moves = False, deque([self._frame_builder.stepper.go_to(step)])

    def move(self, count: int, unit: StepUnit) -> None:
        """It sets out from where the moves before it end."""
        if self._study and self._frame_builder:
            self._playing = False
            self._moves.append(self._frame_builder.stepper.move(count, unit))

    def clear_earlier_curves(self) -> None:
        self._training = self._training._replace(branches=())

    def _serve(self) -> None:
        while True:
            try:
                sent = self._orders.get(timeout=self._patience())
            except queue.Empty:
                self._guarded(self._work)
            else:
                if sent is None:
                    self._replace_trees(None)
                    self._held.close()
                    return
                order, only_reads = sent
                self._guarded(order)
                if not only_reads:
                    self._orders_done += 1
                    self._is_stale = True
            is_moving = self._playing or bool(self._moves)
            if self._is_stale and self._orders.empty() and (self._frame_taken or not is_moving):
                self._guarded(self._publish)

    def _patience(self) -> float | None:
        """How long to wait for an order before going on with the work."""
        if self._moves:
            return 0
        if self._playing:
            return min(max(self._next_step_at - time.perf_counter(), 0), 0.02)
        return 0 if self._is_stale else None

    def _guarded(self, job: Callable[[], None]) -> None:
        try:
            job()
        except Exception as error:
            self._design = replace(self._design, problem=error_message(error))
            # What training there is stays with its version, to be saved or undone to.
            with suppress(Exception):
                self.training()
            self._study, self._playing, self._moves, self._is_stale = None, False, deque(), True

    def _work(self) -> None:
        study = self._study
        if study is None:
            self._moves.clear()
        elif self._moves:
            self._continue_move(study)
        elif self._playing and (now := time.perf_counter()) >= self._next_step_at:
            if self._speed == math.inf or study.is_scoring:
                study.advance(seconds=SLICE_SECONDS)
            else:
                # Steps that could not be taken in time are not owed.
                steps = 1 + int(min(now - self._next_step_at, 0.05) * self._speed)
                study.advance(steps, SLICE_SECONDS)
                self._next_step_at = max(self._next_step_at + steps / self._speed, now + 0.004)
            self._playing, self._is_stale = not study.finished, True
            if self._trees:
                self._trees.start()

    def _continue_move(self, study: Study) -> None:
        had_stopped = study.run.stop is not None
        try:
            next(self._moves[0])
        except StopIteration:
            self._moves.popleft()
            self._is_stale = True
        # Stepping to the end earns the same scores as training to it.
        self._playing |= not had_stopped and study.run.finished and not study.finished

    def _publish(self) -> None:
        if self._moves:
            return
        self._is_stale = self._frame_taken = False
        if self._study and self._frame_builder:
            slow = self._speed <= _READABLE_SPEED and not self._study.is_scoring
            self._frame = self._frame_builder.frame(
                self._wanted,
                self._training.branches or (),
                self._orders_done,
                playing=self._playing,
                slow=slow,
            )
        elif self._version:
            self._frame = Frame(self._version, self._design, self._orders_done)
