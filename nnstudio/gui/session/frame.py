"""A frame is all that the window shows at one moment, frozen, made on the worker's thread."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from nnstudio.analysis.network import Trained
from nnstudio.analysis.results import Results, results_of
from nnstudio.analysis.scoring.trees import BoostedTrees
from nnstudio.analysis.series.planning import chosen_settings
from nnstudio.analysis.study import Study
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.engine.earlier_curves import Branch, named_curves
from nnstudio.engine.explain.highlight import lit
from nnstudio.engine.explain.trace import Spot, Trace, turning_point
from nnstudio.engine.figures import Figure
from nnstudio.engine.layered.members import has_members
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.model import Model, Snapshot, StepUnit, View
from nnstudio.engine.training.run import Run
from nnstudio.engine.training.stepping import Stepper
from nnstudio.engine.training.trail import RETRACE_SECONDS, Trail
from nnstudio.engine.views.members import member_map_view
from nnstudio.engine.views.weight_maps import weight_map_view
from nnstudio.gui.session.document import Version
from nnstudio.support.messages import Message, Text, language

# What can be wanted beside the views, whose keys are the others.
TRACE, RESULTS = "trace", "results"
# Its picks are the stage under the mouse, and the sum in it if there is one.
POINTED = "pointed"
# Each wanted part, with the options picked for it.
Wanted = dict[str, tuple[int, ...]]
# While training runs, a view that is not cheap may take about this share of the worker's time.
_DRAWING_SHARE = 0.1
_CHEAP_SECONDS = 0.004
_RETIME_SECONDS = 0.5
# Pause is to be felt at once. Later frames fill in the rest of a trail.
_RETRACE_AT_PAUSE_SECONDS = 0.03


@dataclass(frozen=True, eq=False)
class Design:
    """What follows from the experiment, and from which family's run is on show."""

    column_roles: ColumnRoles | None = None
    # The settings with the automatic ones resolved.
    chosen: Mapping[str, Any] = field(default_factory=dict)
    size: Text = ""
    views: tuple[View, ...] = ()
    notes: tuple[Message, ...] = ()
    advice: tuple[Message, ...] = ()
    problem: Message | None = None
    # What Step can move by, with the model's own name for each.
    step_units: Mapping[StepUnit, Text] = field(default_factory=dict)
    trains: bool = True
    has_committee: bool = False
    # Whether the table would have one, with the network and its training left automatic.
    suits_committee: bool = False
    # Whether one numeric series is predicted from its own past.
    is_series: bool = False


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
    # The last stage of `trace` to reveal, while stepping by phase.
    phase: int | None = None
    has_earlier_curves: bool = False
    # Of all the runs that the result needs, from 0 to 1.
    share_done: float = 0

    @property
    def has_begun(self) -> bool:
        return self.design.trains and (self.furthest > 0 or self.finished or self.phase is not None)

    @property
    def is_midway(self) -> bool:
        """Whether a step has phases still to show."""
        return self.phase is not None and self.phase < len(self.trace) - 1

    @property
    def current_stage(self) -> int | None:
        return next((place for place, stage in enumerate(self.trace) if stage.active), self.phase)

    @property
    def counts_epochs(self) -> bool:
        """A short run of small steps is told in steps."""
        return self.steps_per_epoch == 1 or self.furthest >= 10_000

    def moment(self, snapshot: Snapshot[Any]) -> Message:
        if snapshot.model.learns_in_rounds:
            return Message("round {round}", round=snapshot.step)
        if snapshot.is_searching:
            return Message("generation {generation}", generation=snapshot.step)
        if self.counts_epochs:
            return Message("epoch {epoch}", epoch=snapshot.epoch)
        return Message("step {step}", step=snapshot.step)


@contextmanager
def _at_result(run: Run) -> Iterator[None]:
    assert run.stop
    here = run.step
    run.seek(run.stop.kept_step)
    yield
    run.seek(here)


def _size(study: Study, shown: Model) -> Text:
    """Until a committee has been judged, nobody knows which network there will be."""
    if not study.plan.has_committee or (study.is_decided and not study.offer()):
        return shown.size(study.data)
    if study.is_decided:
        with _at_result(study.run):
            return Message("Committee of {members}", members=study.final().model.size(study.data))
    if shown.learns_in_rounds:
        return Message("Trying a committee of {members}", members=shown.size(study.data))
    return Message("One small network, then a committee")


def _suits_committee(study: Study) -> bool:
    asked = study.experiment.model
    if study.plan.has_committee or not (changes := asked.for_committee()):
        return study.plan.has_committee
    return asked.with_values(changes).forms_committee(len(study.data.x) + len(study.data.x_validation))


def design_of(study: Study) -> Design:
    """The views are those of the run on show. The values are those of the experiment's own family."""
    own, data, plan = study.run_of(type(study.experiment.model)), study.data, study.plan
    model, shown = (run.log[max(run.log)] for run in (own, study.run))
    maps = member_map_view(shown) if has_members(shown) else weight_map_view()
    chosen = model.values() | {"task": "classes" if plan.column_roles.classes else "numbers"}
    rows = sum(len(part) for part in vars(plan.split).values())
    for name, part in (("holdout", plan.split.test), ("validation", plan.split.validation)):
        chosen[name] = round(len(part) / rows, 2) or "none"
    if plan.is_refitted:
        chosen["holdout"] = round(len(plan.folds[0].test) / rows, 2)
    elif plan.folds:
        chosen["holdout"] = "backtest" if plan.is_backtest else "folds"
    chosen["rows"] = "sequence" if plan.preparation.line.in_order else "independent"
    if plan.groups is not None:
        del chosen["rows"]
    chosen["memory"] = plan.preparation.line.spans
    chosen["empty_inputs"] = "fill" if plan.column_roles.filled else "drop"
    chosen["missing_marks"] = tuple(sorted({*chain(*plan.column_roles.gap_marks.values())}))
    chosen["target_scaling"] = plan.preparation.target_scaling
    chosen |= chosen_settings(plan.series, data.inputs.line)
    return Design(
        plan.column_roles,
        chosen,
        _size(study, shown),
        (*shown.views(data), maps),
        plan.notes,
        tuple(shown.advice(data)),
        step_units=study.run.step_units,
        trains=bool(study.run.step_units),
        has_committee=plan.has_committee,
        suits_committee=_suits_committee(study),
        is_series=plan.series is not None,
    )


class Figures(Mapping[str, Figure]):
    """Each view's figure. One that is left undrawn is made from the snapshot when it is first read."""

    def __init__(
        self, snapshot: Snapshot[Any], entries: Mapping[str, Figure | View], spots: tuple[Spot, ...]
    ) -> None:
        self._snapshot, self._spots = snapshot, spots
        self._entries = {
            key: each if isinstance(each, View) else lit(each, spots) for key, each in entries.items()
        }

    def __getitem__(self, key: str) -> Figure:
        entry = self._entries[key]
        if isinstance(entry, View):
            with computing():
                entry = self._entries[key] = lit(entry.draw(self._snapshot), self._spots)
        return entry

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


class FrameBuilder:
    """Makes frames of one study, and keeps the views from slowing its training.

    A view that has proved cheap is left for the window's thread to make. A slow one is made here, less often.
    """

    def __init__(self, version: Version, study: Study, trees: BoostedTrees | None) -> None:
        self._version, self._study, self._trees = version, study, trees
        self.design, self._designed_for = design_of(study), self._turn()
        self._drawn_at: object = None
        self._entries: dict[str, Figure | View] = {}
        self._trail: Trail | None = None
        self._was_hurried = False
        self._result: tuple[object, Trained] | None = None
        self._cheap: dict[str, bool] = {}
        self._due: dict[str, float] = {}
        self._stepper = Stepper(study.run)

    @property
    def stepper(self) -> Stepper:
        """Of the run on show, which another restart may have replaced."""
        if self._stepper.run is not self._study.run:
            self._stepper = Stepper(self._study.run)
        return self._stepper

    def _turn(self) -> object:
        """What the design depends on, beside the experiment."""
        study = self._study
        return study.plan.has_committee and (type(study.run.model), study.is_decided)

    def _spots(self, trace: Trace, pointed: tuple[int, ...]) -> tuple[Spot, ...]:
        """What is under the mouse, or else the present phase, or else the change that the step made."""
        if pointed and pointed[0] < len(trace):
            stage = trace[pointed[0]]
            return (
                stage.sums[pointed[1]].spots if pointed[1:] and pointed[1] < len(stage.sums) else stage.spots
            )
        if self.stepper.phase is not None:
            return trace[self.stepper.phase].spots
        return trace[turning_point(trace)].spots if trace and not self._study.run.finished else ()

    def _update(self, view: View, snapshot: Snapshot[Any], *, hurried: bool) -> None:
        began, worked = time.perf_counter(), time.thread_time()
        if hurried and began < self._due.get(view.key, 0):
            if self._cheap[view.key]:
                self._entries[view.key] = view
            return
        self._entries[view.key] = view.draw(snapshot)
        cost = time.thread_time() - worked
        self._cheap[view.key] = cost < _CHEAP_SECONDS
        self._due[view.key] = began + (_RETIME_SECONDS if self._cheap[view.key] else cost / _DRAWING_SHARE)

    def _with_trail(self, snapshot: Snapshot[Any], *, hurried: bool) -> Snapshot[Any]:
        if self._trail is None or self._trail.run is not self._study.run:
            self._trail = Trail(self._study.run)
        was_hurried, self._was_hurried = self._was_hurried, hurried
        is_pause = was_hurried and not self._study.run.finished
        seconds = 0 if hurried else _RETRACE_AT_PAUSE_SECONDS if is_pause else RETRACE_SECONDS
        return replace(snapshot, trail=self._trail.so_far(seconds))

    def _network(self) -> Trained | None:
        """Looking back along the timeline does not change which network predicts and is exported."""
        study, run = self._study, self._study.run
        if run.stop is None:
            return Trained(study) if run.can_predict else None
        key = run, run.stop, len(study.held_out), language()
        if self._result is None or self._result[0] != key:
            with _at_result(run):
                self._result = key, Trained(study, self._trees)
        return self._result[1]

    def frame(
        self, wanted: Wanted, branches: tuple[Branch, ...], orders_done: int, *, playing: bool, slow: bool
    ) -> Frame:
        study, run = self._study, self._study.run
        if self._turn() != self._designed_for:
            self.design, self._designed_for, self._entries = design_of(study), self._turn(), {}
        snapshot, hurried = run.snapshot(), playing and not slow
        # While the folds are scored, the run on show stands still.
        was_at, self._drawn_at = self._drawn_at, study.is_scoring and (run, wanted, branches, language())
        is_still = hurried and study.is_scoring and was_at == self._drawn_at
        stepper, earlier = self.stepper, named_curves(branches, study.experiment)
        trace = stepper.trace() if stepper.phase is not None or (TRACE in wanted and not hurried) else ()
        drawn = replace(stepper.as_shown(snapshot), earlier=earlier)
        self._entries = {key: entry for key, entry in self._entries.items() if key in wanted}
        self._due = {key: due for key, due in self._due.items() if key in self._entries}
        with computing():
            views = [view.picked(wanted[view.key]) for view in self.design.views if view.key in wanted]
            if any(view.needs_trail for view in views):
                drawn = self._with_trail(drawn, hurried=hurried)
            for view in () if is_still else views:
                self._update(view, drawn, hurried=hurried and not study.is_scoring)
            network = None if playing else self._network()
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
                Figures(drawn, self._entries, self._spots(trace, wanted.get(POINTED, ()))),
                trace,
                network,
                results_of(network) if network and RESULTS in wanted else None,
                stepper.phase,
                bool(earlier),
                study.progress(),
            )
