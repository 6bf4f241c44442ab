"""A race: every entrant trained from every seed, in one process for each core.

Threads will not do: they cannot be killed, and short runs spend much of their time under Python's lock.
The processes report on their pipes while they train.
"""

from __future__ import annotations

import os
import pickle
import threading
from collections import deque
from typing import Any

from nnstudio.analysis.comparison.configurations import Entrant
from nnstudio.analysis.comparison.ranking import Standings, standings_of
from nnstudio.analysis.comparison.trials import Heat
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.numerics.kernels import cache_folder
from nnstudio.support.messages import Message
from nnstudio.support.processes import Process, dismiss, launch


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _send(process: Process, value: Any) -> None:
    assert process.stdin
    pickle.dump(value, process.stdin)
    process.stdin.flush()


class Race:
    """It starts at once, and its methods may be called from any thread."""

    def __init__(
        self,
        experiment: Experiment,
        entrants: tuple[Entrant, ...],
        seeds: tuple[int, ...],
        cores: int | None = None,
        *,
        ended: dict[tuple[Entrant, int], Heat] | None = None,
    ) -> None:
        """With `ended` it is a race of the past, and nothing runs."""
        self.experiment, self.entrants, self.seeds = experiment, entrants, seeds
        # Seed by seed, so that a race which is stopped early has still tried every entrant.
        self._waiting = deque((entrant, seed) for seed in seeds for entrant in entrants)
        self.total = len(self._waiting)
        self._heats: dict[tuple[Entrant, int], Heat] = ended or {}
        self._processes: set[Process] = set()
        self._lock = threading.Lock()
        self._stopped = False
        self._lanes = [
            threading.Thread(target=self._drive, name="nnstudio-race", daemon=True)
            for _ in range(min(cores or usable_cores(), self.total) if ended is None else 0)
        ]
        for lane in self._lanes:
            lane.start()

    @property
    def is_running(self) -> bool:
        return any(lane.is_alive() for lane in self._lanes)

    def wait(self, seconds: float) -> None:
        """Until the end, or about this long."""
        if lane := next((lane for lane in self._lanes if lane.is_alive()), None):
            lane.join(seconds)

    def stop(self) -> None:
        """Finished heats are kept. When this returns, no process or thread of the race is left."""
        with self._lock:
            self._stopped = True
            for process in self._processes:
                process.kill()
        for lane in self._lanes:
            lane.join()
        self._heats = {key: heat for key, heat in self._heats.items() if heat.ending}

    def standings(self) -> Standings:
        with self._lock:
            heats = dict(self._heats)
        return standings_of(self.entrants, self.seeds, heats)

    def speaks_for(self, experiment: Experiment) -> bool:
        """Whether the experiment differs from what was raced only in the seed and the varied settings."""
        varied = {"seed", *(name for entrant in self.entrants for name in entrant.values)}

        def rest(each: Experiment) -> dict[str, Any]:
            return {name: value for name, value in each.values().items() if name not in varied}

        raced = (self.experiment, *(entrant.experiment for entrant in self.entrants))
        return experiment.table is self.experiment.table and rest(experiment) in map(rest, raced)

    def _drive(self) -> None:
        process = None
        try:
            while key := self._next():
                try:
                    if process is None:
                        process = self._enlist()
                        _send(process, self.experiment.table)
                    self._follow(process, key)
                except (EOFError, OSError, MemoryError, pickle.UnpicklingError):
                    self._dismiss(process)
                    process = None
                    lost = Message("Its process ended early, perhaps for lack of memory.")
                    self._report(key, Heat("failed", lost))
        finally:
            self._dismiss(process)

    def _next(self) -> tuple[Entrant, int] | None:
        with self._lock:
            return self._waiting.popleft() if self._waiting and not self._stopped else None

    def _enlist(self) -> Process:
        cache_folder()  # Where it has to be a temporary one, the children inherit ours.
        process = launch(Heat.__module__)
        with self._lock:
            self._processes.add(process)
            if self._stopped:
                process.kill()
        return process

    def _follow(self, process: Process, key: tuple[Entrant, int]) -> None:
        assert process.stdout
        experiment = key[0].seeded(key[1])
        _send(process, (experiment.roles, experiment.model, experiment.seeding))
        heat = Heat()
        while not heat.ending:
            heat = pickle.load(process.stdout)
            self._report(key, heat)

    def _report(self, key: tuple[Entrant, int], heat: Heat) -> None:
        with self._lock:
            if not self._stopped:
                self._heats[key] = heat

    def _dismiss(self, process: Process | None) -> None:
        if process is None:
            return
        with self._lock:
            self._processes.discard(process)
        dismiss(process)
