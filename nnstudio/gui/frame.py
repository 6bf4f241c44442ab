"""A frame is all that the window shows at one moment, frozen, made on the worker's thread."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from nnstudio.analysis.network import Trained
from nnstudio.analysis.results import Results, results_of
from nnstudio.analysis.study import Study
from nnstudio.data.roles import Casting
from nnstudio.engine.figures import Figure
from nnstudio.engine.model import Snapshot, View
from nnstudio.engine.threads import computing
from nnstudio.engine.trace import Trace
from nnstudio.gui.document import Version
from nnstudio.messages import Message, Text

# What can be wanted beside the views, whose keys are the others.
TRACE, RESULTS = "trace", "results"
# While training runs, one view may take about this share of the worker's time.
_DRAWING_SHARE = 0.1


@dataclass(frozen=True, eq=False)
class Design:
    """What follows from the experiment alone."""

    casting: Casting | None = None
    # The settings with the automatic ones resolved.
    chosen: Mapping[str, Any] = field(default_factory=dict)
    size: Text = ""
    views: tuple[View, ...] = ()
    notes: tuple[Message, ...] = ()
    advice: tuple[Message, ...] = ()
    problem: Message | None = None


@dataclass(frozen=True, eq=False)
class Frame:
    version: Version
    design: Design
    # How many orders the worker had carried out.
    orders_done: int
    playing: bool = False
    snapshot: Snapshot[Any] | None = None
    furthest: int = 0
    steps_per_epoch: int = 1
    finished: bool = False
    stage: Message | None = None
    progress: Text = ""
    findings: tuple[Message, ...] = ()
    figures: Mapping[str, Figure] = field(default_factory=dict)
    trace: Trace = ()
    # These two wait for a pause.
    network: Trained | None = None
    results: Results | None = None


def design_of(study: Study) -> Design:
    model, data, plan = study.run.log[max(study.run.log)], study.data, study.plan
    chosen = model.values() | {"task": "classes" if plan.casting.classes else "numbers"}
    rows = sum(len(part) for part in vars(plan.split).values())
    for name, part in (("holdout", plan.split.test), ("validation", plan.split.validation)):
        chosen[name] = round(len(part) / rows, 2) or "none"
    if plan.folds:
        chosen["holdout"] = "folds"
    chosen["target_scaling"] = plan.preparation.target_scaling
    return Design(
        plan.casting, chosen, model.size(data), model.views(data), plan.notes, tuple(model.advice(data))
    )


class Camera:
    """Makes frames of one study. A slow view is made less often, so that training keeps its pace."""

    def __init__(self, version: Version, study: Study) -> None:
        self._version, self._study = version, study
        self.design = design_of(study)
        self._figures: dict[str, Figure] = {}
        self._due: dict[str, float] = {}

    def frame(self, wanted: frozenset[str], orders_done: int, *, playing: bool, slow: bool) -> Frame:
        study, run = self._study, self._study.run
        snapshot = run.snapshot()
        with computing():
            for view in self.design.views:
                began, worked = time.perf_counter(), time.thread_time()
                if view.key in wanted and (slow or not playing or began >= self._due.get(view.key, 0)):
                    self._figures[view.key] = view.draw(snapshot)
                    self._due[view.key] = began + (time.thread_time() - worked) / _DRAWING_SHARE
            network = None if playing or not run.can_answer else Trained(study)
            return Frame(
                self._version,
                self.design,
                orders_done,
                playing,
                snapshot,
                run.furthest,
                run.steps_per_epoch,
                study.finished,
                study.stage(),
                run.model.progress(snapshot),
                tuple(run.model.findings(snapshot)) if not playing else (),
                dict(self._figures),
                run.explain() if TRACE in wanted and (slow or not playing) else (),
                network,
                results_of(network) if network and RESULTS in wanted else None,
            )
