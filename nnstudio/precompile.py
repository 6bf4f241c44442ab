"""Compiling every rule ahead of need, in a process of its own, the first time that the window opens."""

import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import numpy as np

from nnstudio.analysis.study import Study
from nnstudio.data.reading import table_from_arrays
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.numerics.kernel_cache import cache_folder
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.numerics.transfer import exp
from nnstudio.lessons.samples import all_samples
from nnstudio.support.messages import Problem
from nnstudio.support.processes import dismiss, end_with_parent, launch, lock
from nnstudio.support.settings import specs


def _finished_mark() -> Path:
    # numba keeps apart the code of each installation, of each Python and of each of its own versions.
    makers = f"{__file__} {sys.version} {version('numba')}"
    return cache_folder() / f"complete-{zlib.crc32(os.fsencode(makers)):08x}"


@contextmanager
def compiling_ahead() -> Iterator[None]:
    """Whatever is still to be compiled when this ends waits for the next launch."""
    with ExitStack() as stack:
        # Another window is compiling, or nothing can be kept: kernels are compiled as they are needed.
        with suppress(OSError):
            if not _finished_mark().exists():
                lock(stack.enter_context((cache_folder() / "compiling.lock").open("ab")))
                stack.callback(dismiss, launch(__name__))
        yield


def load_compiler() -> None:
    """The most of a second that the first kernel would otherwise wait, compiled or not."""
    with computing():
        exp(0.0)


def default_experiments() -> Iterator[Experiment]:
    """A table of numbers and one of classes, with nothing set. No lesson trains a committee."""
    a, b, noise = np.random.default_rng(0).normal(size=(3, 80))
    for target in (a * b + noise, np.where(a * b > noise, "high", "low")):
        yield Experiment(table_from_arrays({"a": a, "b": b, "target": target}))


def every_rule() -> Iterator[Experiment]:
    """The first lesson, the default for a table, the other lessons, and each model under each trainer."""
    models: dict[str, Experiment] = {}
    for place, sample in enumerate(all_samples().values()):
        experiment = sample.experiment()
        models.setdefault(sample.model, experiment)
        yield experiment
        if place == 0:
            yield from default_experiments()
    for experiment in models.values():
        for spec in specs(type(experiment.model)).values():
            for part in spec.parts:
                with suppress(Problem):
                    yield experiment.with_values({spec.name: part})


def compile_by_running(experiments: Iterable[Experiment]) -> None:
    for experiment in experiments:
        # Not every trainer suits a lesson's network.
        with suppress(Problem):
            study = Study(experiment)
            while study.plan.has_committee and not study.run.model.learns_in_rounds:
                study.advance(100)
            run = study.run
            run.advance(2)
            snapshot = run.snapshot()
            for view in run.model.views(run.data):
                if not view.extra:
                    view.draw(snapshot)


def serve() -> None:
    end_with_parent()
    if hasattr(os, "nice"):
        os.nice(19)
    compile_by_running(every_rule())
    _finished_mark().touch()
