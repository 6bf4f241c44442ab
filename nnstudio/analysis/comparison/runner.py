"""A comparison: every configuration trained from every seed, in one process for each core.

Threads will not do: they cannot be killed, and short runs spend much of their time under Python's lock.
The processes report on their pipes while they train.
"""

import os
import pickle
import threading
from collections import deque
from typing import Any

from nnstudio.analysis.comparison.configurations import Configuration
from nnstudio.analysis.comparison.ranking import Ranking, ranking_of
from nnstudio.analysis.comparison.trials import Trial
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.numerics.kernel_cache import cache_folder
from nnstudio.support.messages import Message
from nnstudio.support.processes import Process, dismiss, launch


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _send(process: Process, value: Any) -> None:
    assert process.stdin
    pickle.dump(value, process.stdin)
    process.stdin.flush()


class ComparisonRunner:
    """It starts at once, and its methods may be called from any thread."""

    def __init__(
        self,
        experiment: Experiment,
        configurations: tuple[Configuration, ...],
        seeds: tuple[int, ...],
        cores: int | None = None,
        *,
        ended: dict[tuple[Configuration, int], Trial] | None = None,
    ) -> None:
        """With `ended` it is a comparison of the past, and nothing runs."""
        self.experiment, self.configurations, self.seeds = experiment, configurations, seeds
        # Seed by seed, so that a comparison which is stopped early has still tried every configuration.
        self._waiting = deque((configuration, seed) for seed in seeds for configuration in configurations)
        self.total = len(self._waiting)
        self._trials: dict[tuple[Configuration, int], Trial] = ended or {}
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

    def ranking(self) -> Ranking:
        with self._lock:
            trials = dict(self._trials)
        return ranking_of(self.configurations, self.seeds, trials)

    def is_current_for(self, experiment: Experiment) -> bool:
        """Whether the experiment differs from what was compared only in the seed and the varied settings."""
        varied = {"seed", *(name for configuration in self.configurations for name in configuration.values)}

        def rest(each: Experiment) -> dict[str, Any]:
            return {name: value for name, value in each.values().items() if name not in varied}

        compared = (self.experiment, *(configuration.experiment for configuration in self.configurations))
        return experiment.table is self.experiment.table and rest(experiment) in map(rest, compared)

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
                    self._report(key, Trial("failed", lost))
        finally:
            self._dismiss(process)

    def _next(self) -> tuple[Configuration, int] | None:
        with self._lock:
            return self._waiting.popleft() if self._waiting and not self._stopped else None

    def _launch(self) -> Process:
        cache_folder()  # Where it has to be a temporary one, the children inherit ours.
        process = launch(Trial.__module__)
        with self._lock:
            self._processes.add(process)
            if self._stopped:
                process.kill()
        return process

    def _follow(self, process: Process, key: tuple[Configuration, int]) -> None:
        assert process.stdout
        experiment = key[0].seeded(key[1])
        _send(process, (experiment.roles, experiment.model, experiment.seeding))
        trial = Trial()
        while not trial.ending:
            trial = pickle.load(process.stdout)
            self._report(key, trial)

    def _report(self, key: tuple[Configuration, int], trial: Trial) -> None:
        with self._lock:
            if not self._stopped:
                self._trials[key] = trial

    def _dismiss(self, process: Process | None) -> None:
        if process is None:
            return
        with self._lock:
            self._processes.discard(process)
        dismiss(process)
