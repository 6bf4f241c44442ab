"""Slow work, done off the window's thread. It knows nothing of the document."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from nnstudio.support.error_log import error_message
from nnstudio.support.messages import Message, Problem

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Job:
    label: str
    future: Future[Any]
    done: Callable[[Any], None]
    failed: Callable[[Message], None]


def fulfil(future: Future[T], work: Callable[[], T]) -> None:
    try:
        future.set_result(work())
    except Exception as error:
        future.set_exception(error)


class JobRunner(QObject):
    # The jobs under way; in a session also the speed, the unit of a step, or whether there is unsaved work.
    status_changed = Signal()
    complained = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs: list[Job] = []

    def run_job(
        self,
        label: str,
        work: Callable[[], T],
        done: Callable[[T], None],
        failed: Callable[[Message], None] | None = None,
    ) -> Job:
        """Do slow work off the window's thread. `done` or `failed` is then called on the window's."""
        future: Future[T] = Future()
        threading.Thread(target=fulfil, args=(future, work), name="nnstudio-job", daemon=True).start()
        return self._watch(Job(label, future, done, failed or self.complained.emit))

    def abandon(self, job: Job | None) -> None:
        """Its result, when it comes, is dropped."""
        if job in self.jobs:
            self.jobs.remove(job)
            self.status_changed.emit()

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """A Problem raised inside is shown in the window's banner."""
        try:
            yield
        except Problem as problem:
            self.complained.emit(problem.message)

    def _watch(self, job: Job) -> Job:
        self.jobs.append(job)
        self.status_changed.emit()
        return job

    def _finish_jobs(self) -> None:
        for job in [job for job in self.jobs if job.future.done()]:
            if job not in self.jobs:
                continue  # What followed an earlier one has abandoned it.
            self.jobs.remove(job)
            try:
                if error := job.future.exception():
                    job.failed(error_message(error))
                else:
                    job.done(job.future.result())
            finally:
                self.status_changed.emit()
