"""Resident memory while the window trains one network at full speed, for as many minutes as are asked.

The curves keep a row for every epoch, and drawing them takes as much again. Apart from that, memory may
not rise more than a tenth above its level at the first reading, by when the checkpoints have filled up.
"""

import math
from collections.abc import Iterator

from benchmarks import memory
from benchmarks.watching import own_window, spin_until, step_of
from benchmarks.width_inputs import classes
from nnstudio.api.network import experiment_of
from nnstudio.gui.session.document import Opened, Version

COLUMNS = ("Minutes", "Epochs", "Resident memory", "The curves' share", "Verdict")
_READINGS, _MAX_RISE = 12, 1.1
_SETTINGS = {"hidden": 32, "trainer": "online", "epochs": 10_000_000, "restarts": 1, "goal": 0, "patience": 0}


def lines(minutes: float) -> Iterator[tuple[str, ...]]:
    with own_window() as window:
        session, first = window.session, math.inf
        session.open(
            Opened(Version(experiment_of(classes(4000, 24), None, _SETTINGS | {"min_gradient": 0})), {})
        )
        window.files.arrived.emit({"tab": "train"})
        spin_until(lambda: session.is_idle)
        session.set_speed(math.inf)
        session.play()
        # The clock starts once the kernels are compiled.
        spin_until(lambda: step_of(window) > 1)
        for reading in range(1, _READINGS + 1):
            spin_until(lambda: False, 60 * minutes / _READINGS)
            snapshot = session.frame.snapshot if session.frame else None
            assert snapshot and session.is_playing, "training ended before its time"
            held, curves = memory.resident(), snapshot.curves.rows.nbytes / 1e6
            first = held if reading == 1 else first
            verdict = "met" if held - 2 * curves <= _MAX_RISE * first else "short"
            when = f"{minutes * reading / _READINGS:.3g}"
            yield when, f"{snapshot.epoch:,}", f"{held:.0f} MB", f"{curves:.1f} MB", verdict
