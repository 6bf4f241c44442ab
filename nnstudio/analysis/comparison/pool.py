"""A comparison's trials, trained in one process for each core.

Threads will not do: they cannot be killed, and short runs spend much of their time under Python's lock.
The processes report on their pipes while they train.
"""

import os
import pickle
import sys
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from nnstudio.engine.experiment import Experiment
from nnstudio.engine.numerics.kernel_cache import cache_folder
from nnstudio.engine.numerics.threads import computing
from nnstudio.support.messages import Message
from nnstudio.support.processes import Process, dismiss, launch


class Report(Protocol):
    @property
    def ending(self) -> str:
        """Empty while the trial runs."""


Key = TypeVar("Key", bound=tuple[Any, int])
T = TypeVar("T", bound=Report)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _send(process: Process, value: Any) -> None:
    assert process.stdin
    pickle.dump(value, process.stdin)
    process.stdin.flush()


class TrialPool(ABC, Generic[Key, T]):
    """It starts at once, and its methods may be called from any thread."""

    # The module whose `serve` trains the trials.
    server: ClassVar[str]

    def __init__(
        self,
        experiment: Experiment,
        keys: Iterable[Key],
        cores: int | None,
        ended: dict[Key, T] | None = None,
    ) -> None:
        """With `ended` it is a comparison of the past, and nothing runs."""
        self.experiment, self._waiting = experiment, deque(keys)
        self.total = len(self._waiting)
        self._trials: dict[Key, T] = ended or {}
        self._processes: set[Process] = set()
        self._lock = threading.Lock()
        self._stopped = False
        self._threads = [
            threading.Thread(target=self._drive, name="nnstudio-comparison", daemon=True)
            for _ in range(min(cores or usable_cores(), self.total) if ended is None else 0)
        ]
        for thread in self._threads:
            thread.start()

    @property
    def is_running(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def wait(self, seconds: float) -> None:
        """Until the end, or about this long."""
        if thread := next((thread for thread in self._threads if thread.is_alive()), None):
            thread.join(seconds)

    def stop(self) -> None:
        """Finished trials are kept. When this returns, no process or thread of the comparison is left."""
        with self._lock:
            self._stopped = True
            for process in self._processes:
                process.kill()
        for thread in self._threads:
            thread.join()
        self._trials = {key: trial for key, trial in self._trials.items() if trial.ending}

    def trials(self) -> dict[Key, T]:
        with self._lock:
            return dict(self._trials)

    @abstractmethod
    def _order(self, key: Key) -> tuple[Any, ...]:
        """What a process, which has the table, needs to train that trial."""

    @abstractmethod
    def _failed(self, problem: Message) -> T: ...

    def _drive(self) -> None:
        process = None
        try:
            while key := self._next():
                try:
                    if process is None:
                        process = self._launch()
                        _send(process, self.experiment.table)
                    self._follow(process, key)
                except (EOFError, OSError, MemoryError, pickle.UnpicklingError):
                    self._dismiss(process)
                    process = None
                    lost = Message("Its process ended early, perhaps for lack of memory.")
                    self._report(key, self._failed(lost))
        finally:
            self._dismiss(process)

    def _next(self) -> Key | None:
        with self._lock:
            return self._waiting.popleft() if self._waiting and not self._stopped else None

    def _launch(self) -> Process:
        cache_folder()  # Where it has to be a temporary one, the children inherit ours.
        process = launch(self.server)
        with self._lock:
            self._processes.add(process)
            if self._stopped:
                process.kill()
        return process

    def _follow(self, process: Process, key: Key) -> None:
        assert process.stdout
        _send(process, self._order(key))
        while True:
            self._report(key, trial := pickle.load(process.stdout))
            if trial.ending:
                return

    def _report(self, key: Key, trial: T) -> None:
        with self._lock:
            if not self._stopped:
                self._trials[key] = trial

    def _dismiss(self, process: Process | None) -> None:
        if process is None:
            return
        with self._lock:
            self._processes.discard(process)
        dismiss(process)


def serve_trials(train: Callable[..., Iterator[Report]]) -> None:
    """Read the table, then each trial's settings, and send back reports, until the pipe closes."""
    orders, reports = sys.stdin.buffer, os.dup(sys.stdout.fileno())
    # Whatever a library prints must not land among the reports.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    try:
        with computing(), os.fdopen(reports, "wb") as stream:
            table = pickle.load(orders)
            while True:
                for trial in train(table, *pickle.load(orders)):
                    pickle.dump(trial, stream)
                    stream.flush()
    except (EOFError, OSError, pickle.UnpicklingError):
        return
