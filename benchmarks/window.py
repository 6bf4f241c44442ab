"""The window while each family trains at full speed, beside the same steps with no window."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from benchmarks.watching import FrameCounter, Pulse, own_window, spin_until, step_of
from nnstudio.analysis.study import Study
from nnstudio.data.reading import table_from_arrays
from nnstudio.data.table import Array
from nnstudio.engine.experiment import Experiment
from nnstudio.gui.session.document import Opened, Version
from nnstudio.gui.session.session import Session
from nnstudio.gui.window import MainWindow
from nnstudio.lessons.samples import all_samples

COLUMNS = ("Training", "Frames a second", "99% of events wait under", "Pause", "Of headless speed", "Verdict")
SECONDS = 2.0
MAX_WAIT, MAX_PAUSE, LEAST_SHARE = 25, 100, 0.8
_LONG = {"epochs": 10_000_000}
_ENDLESS = _LONG | {"goal": 0, "patience": 0, "holdout": "none", "restarts": 1}


@dataclass(frozen=True)
class Case:
    name: str
    make: Callable[[], Experiment]
    least_frames: int = 50
    # Steps taken before the measuring begins.
    lead: int = 2


def _synthetic(values: Array, settings: dict[str, Any]) -> Experiment:
    return Experiment(replace(table_from_arrays(values), name="synthetic")).with_values(settings)


def _classes(rows: int, inputs: int, classes: int, **settings: Any) -> Callable[[], Experiment]:
    """Classes that overlap, so that training never ends by itself."""
    rng = np.random.default_rng(0)
    x = rng.normal(size=(rows, inputs))
    labels = (x @ rng.normal(size=(inputs, classes)) + rng.normal(size=(rows, classes))).argmax(axis=1)
    return lambda: _synthetic(np.column_stack([x, labels]), settings | {"task": "classes"})


def _backprop(rows: int, inputs: int, hidden: int, classes: int, trainer: str) -> Callable[[], Experiment]:
    return _classes(rows, inputs, classes, hidden=hidden, trainer=trainer, min_gradient=0, **_ENDLESS)


def _smudged_letters() -> Experiment:
    """So many, because ART1 is through a classroom's patterns within one frame."""
    rng = np.random.default_rng(0)
    letters = rng.random((12, 35)) < 0.5
    rows = letters[rng.integers(12, size=300_000)] | (rng.random((300_000, 35)) < 0.002)
    return _synthetic(rows.astype(float), {"model": "art1", "vigilance": 0.7})


def _lesson(name: str, **settings: Any) -> Callable[[], Experiment]:
    return lambda: all_samples()[name].experiment().with_values(settings)


CASES = (
    Case("Perceptron, 200 rows", _classes(200, 2, 2, model="perceptron", **_ENDLESS)),
    Case("Adaline, 200 rows", _classes(200, 2, 2, model="adaline", mode="incremental", **_ENDLESS)),
    Case("`online`, 2-8-2, 200 rows", _backprop(200, 2, 8, 2, "online")),
    Case("`traingdm`, 2-8-2, 200 rows", _backprop(200, 2, 8, 2, "traingdm")),
    Case("`trainlm`, 8-10-3, 1,000 rows", _backprop(1000, 8, 10, 3, "trainlm")),
    Case("Elman, 300 rows", _lesson("elman-memory", trainer="traingdm", min_gradient=0, **_ENDLESS)),
    Case(
        "Radial, grown on 600 rows",
        _classes(600, 8, 2, model="rbf", design="grown", spread=1, goal=0, max_units=600, holdout="none"),
    ),
    Case("Hopfield, continuous", _lesson("hopfield-contours", gain=1, time_step=1e-4, epochs=100_000)),
    Case("Annealing, ten cities, one start", _lesson("annealing-tour", epochs=1_000_000, restarts=1)),
    Case("Annealing, ten cities, starts on every core", _lesson("annealing-tour", epochs=1_000_000)),
    Case("Boltzmann learning, 4-2-4", _lesson("boltzmann-encoder", epochs=1_000_000)),
    Case("Competitive, 60 rows", _lesson("competitive-wells", tolerance=0, epochs=1_000_000)),
    Case("SOM, 8×8", _lesson("som-unfolding", epochs=1_000_000)),
    Case("LVQ, 70 rows", _lesson("lvq-batches", epochs=1_000_000)),
    Case("Counter-propagation, 46 rows", _lesson("counterprop-throw", epochs=1_000_000)),
    Case("ART1, 12 letters in 300,000 copies", _smudged_letters),
    Case("`online`, 5,120 links", _backprop(2000, 70, 64, 10, "online"), least_frames=30),
    Case("`online`, a million epochs drawn", _backprop(20, 2, 1, 4, "online"), 30, lead=20_000_000),
)


def _headless(case: Case, experiment: Experiment) -> tuple[int, float]:
    """The step that it reaches, and its steps a second on the way."""
    study = Study(experiment)
    study.advance(case.lead)
    began = time.perf_counter()
    study.run.advance(seconds=SECONDS)
    return study.run.furthest, (study.run.furthest - case.lead) / (time.perf_counter() - began)


def _pausing(session: Session) -> float:
    """Seconds from the click until the window has the frame at which training stopped."""
    arrivals: list[float] = []

    def note() -> None:
        if not session.is_playing:
            arrivals.append(time.perf_counter())

    session.framed.connect(note)
    began = time.perf_counter()
    session.toggle_training()
    spin_until(lambda: arrivals)
    session.framed.disconnect(note)
    return arrivals[0] - began


def _measure(window: MainWindow, case: Case) -> tuple[str, ...]:
    session, experiment = window.session, case.make()
    last, headless = _headless(case, experiment)
    session.open(Opened(Version(experiment), {}))
    window.files.arrived.emit({"tab": "train"})
    session.seek(case.lead)
    spin_until(lambda: session.is_idle)
    spin_until(lambda: False, 0.3)
    session.set_speed(math.inf)
    counter, pulse = FrameCounter(window), Pulse()
    session.play()
    seconds = spin_until(lambda: step_of(window) >= 0.9 * last)
    frames, wait = min(counter.frames.values()) / seconds, pulse.waits(99)
    share = (step_of(window) - case.lead) / seconds / headless
    assert session.is_playing, f"{case.name} ended before it was measured"
    pause = _pausing(session) * 1000
    is_met = frames >= case.least_frames and wait <= MAX_WAIT and pause <= MAX_PAUSE and share >= LEAST_SHARE
    verdict = "met" if is_met else "short"
    return case.name, f"{frames:.0f}", f"{wait:.0f} ms", f"{pause:.0f} ms", f"{share:.0%}", verdict


def lines(wanted: str = "") -> Iterator[tuple[str, ...]]:
    with own_window() as window:
        yield from (_measure(window, case) for case in CASES if wanted in case.name)
