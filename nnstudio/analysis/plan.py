"""The automatic choices about data, made once: each column's role and each row's part."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from nnstudio.analysis.series.choices import SeriesPlan
from nnstudio.analysis.series.planning import as_series, planned_series, tested_rows
from nnstudio.data.preparing.dataset import Dataset, Preparation, build_dataset, usable_rows
from nnstudio.data.preparing.dependence import (
    Method,
    Way,
    in_order_of_time,
    ways_to_split,
    without_seen_rows,
)
from nnstudio.data.preparing.memory_spans import chosen_spans, drivers_of, may_remember
from nnstudio.data.preparing.outliers import without_outliers
from nnstudio.data.preparing.scaling import for_one_row
from nnstudio.data.preparing.splits import (
    SequenceSplitter,
    Split,
    TimeSplitter,
    marked_split,
    refuse_shuffled,
)
from nnstudio.data.roles.assigning import assign_roles
from nnstudio.data.roles.column_roles import ColumnRoles, Roles
from nnstudio.data.roles.gaps import with_gaps
from nnstudio.data.series.sequences import DelayLine, timing_notes
from nnstudio.data.table import Array, Table
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.imported.supervised import Pretrained
from nnstudio.engine.lags import refuse_lone_series
from nnstudio.engine.training.binary import Binarising, conversion_notes
from nnstudio.engine.training.inner_folds import is_exercise
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Problem, Remedy, listed

# Below this, every row is needed (a truth table). Up to the next, one test set would be too small to trust.
_MIN_TO_TEST = 10
_MAX_TO_CROSS_VALIDATE = 200
_MAX_ROWS_TO_CROSS_VALIDATE = 5000
_USUAL_HOLDOUT = 0.2


@dataclass(frozen=True, eq=False)
class Plan:
    column_roles: ColumnRoles
    preparation: Preparation
    # The rows of the final network, and of each network that only scores it.
    split: Split
    folds: tuple[Split, ...] = ()
    notes: tuple[Message, ...] = ()
    method: Method = "random"
    # By table row: those that share a number stay on one side of any split.
    groups: Array | None = None
    # A second way to test, where the table cannot say whether its rows are independent.
    other_method: Method = "random"
    other_folds: tuple[Split, ...] = ()
    has_committee: bool = False
    # Where the network predicts one numeric series from its own past.
    series: SeriesPlan | None = None

    @property
    def all_folds(self) -> tuple[Split, ...]:
        """Each needs a network of its own."""
        return self.folds + self.other_folds

    @property
    def is_backtest(self) -> bool:
        """Whether the folds test only the end of a series, each learning from the rows before its own."""
        tested = sum(len(fold.test) for fold in self.folds)
        return 0 < tested < len(self.split.train) + len(self.split.validation) and not self.is_refitted

    @property
    def is_refitted(self) -> bool:
        """Whether one set of rows, drawn at random, scores a network that the final one then repeats."""
        return len(self.folds) == 1 and self.method != "later" and not self.preparation.line.in_order

    def dataset(self, table: Table, split: Split) -> Dataset:
        return build_dataset(table, self.column_roles, split, self.preparation, self.groups)


def line_of(experiment: Experiment) -> DelayLine:
    return experiment.model.delay_line() if isinstance(experiment.model, Supervised) else DelayLine()


def _roles_of(experiment: Experiment) -> Roles:
    """Whoever says that the rows are independent wants no subject or time to be found for them."""
    roles, model = experiment.roles, experiment.model
    if isinstance(model, Supervised) and model.rows == "independent":
        return roles.with_values(
            {name: "none" for name in ("subjects", "time") if getattr(roles, name) == "auto"}
        )
    return roles


def column_roles_of(experiment: Experiment) -> ColumnRoles:
    experiment = as_series(experiment)
    model = experiment.model
    supervised = isinstance(model, Supervised)
    # A holdout that the user chose outranks a split column that was only guessed.
    finds_split = isinstance(model, Supervised) and model.holdout == "auto"
    return assign_roles(
        experiment.table,
        _roles_of(experiment),
        supervised=supervised,
        finds_split=finds_split,
        line=line_of(experiment),
        clusters=model.makes_clusters and not supervised,
        finds_gaps=(supervised or model.makes_clusters) and not isinstance(model, Pretrained),
    )


def make_plan(experiment: Experiment, *, needs_groups: bool = False) -> Plan:
    """The search for groups takes time, so it is left out where nothing would use them."""
    refuse_lone_series(experiment.table, experiment.model)
    untouched, experiment = experiment.model, as_series(experiment)
    model, column_roles, line = experiment.model, column_roles_of(experiment), line_of(experiment)
    table, notes = with_gaps(experiment.table, column_roles.gap_marks), list(column_roles.notes)
    if line.follows_on:
        line = _oldest_first(table, replace(line, clock=column_roles.clock), line, notes)
    series, line = planned_series(untouched, table, column_roles, line, notes)
    rows, left_out = usable_rows(
        table,
        column_roles,
        needs_target=isinstance(model, Supervised),
        strays_are_missing=experiment.roles.stray_text == "missing",
        line=line,
    )
    notes += left_out
    plan = Plan(
        column_roles, replace(model.preparation(column_roles), line=line), Split(rows, rows[:0], rows[:0])
    )
    plan = replace(plan, series=series)
    if isinstance(model, Supervised):
        plan = _with_memory(plan, experiment, model, table, notes)
    if isinstance(model, Supervised) and (needs_groups or _is_split(plan, model)):
        plan = _with_tests(plan, experiment, model, table, notes)
    if len(plan.split.train) == 1 and not plan.preparation.given:
        asked = plan.preparation
        methods = {side: for_one_row(getattr(asked, side)) for side in ("input_scaling", "target_scaling")}
        plan = replace(plan, preparation=replace(asked, **methods))  # type: ignore[arg-type]
        if plan.preparation != asked:
            notes.append(Message("One row gives nothing to scale by, so it is used as it is."))
    if isinstance(model, Binarising):
        bits = model.checked_rules(table, column_roles.inputs, rows)
        plan = replace(plan, preparation=replace(plan.preparation, bits=bits))
        notes += conversion_notes(bits)
    plan = replace(plan, notes=tuple(notes), has_committee=model.forms_committee(len(rows)))
    if isinstance(model, Supervised):
        plan = _without_outliers(plan, model, table)
    if plan.has_committee and not _suits_committee(plan, experiment):
        return make_plan(experiment.alone(), needs_groups=needs_groups)
    return plan


def _without_outliers(plan: Plan, model: Supervised, table: Table) -> Plan:
    # A flood is no slip.
    is_dated = plan.column_roles.clock or plan.preparation.line.spans or plan.method == "later"
    if model.outliers == "keep" or (model.outliers == "auto" and (is_dated or not plan.has_committee)):
        return plan
    cleaned = partial(without_outliers, table, plan.column_roles)
    split, notes = cleaned(plan.split), list(plan.notes)
    if len(left_out := np.setdiff1d(plan.split.train, split.train)):
        notes.append(
            Message(
                "Rows whose target is far from all the others are left out of training, but not out of the "
                "test (rows: {rows}). If they are mistakes, correct them or empty their cells.",
                rows=listed([str(table.line(row)) for row in left_out], 5),
                remedy=Remedy(Message("Train on them"), {"outliers": "keep"}),
            )
        )
    folds, others = (tuple(map(cleaned, each)) for each in (plan.folds, plan.other_folds))
    return replace(plan, split=split, folds=folds, other_folds=others, notes=tuple(notes))


def _suits_committee(plan: Plan, experiment: Experiment) -> bool:
    """Enough rows must be left to train on. A truth table is to be fitted, and its rows count 2ⁿ."""
    count = len(plan.split.train)
    if count.bit_count() == 1 and is_exercise(plan.dataset(experiment.table, plan.split)):
        return False
    return experiment.model.forms_committee(count)


def _oldest_first(table: Table, timed: DelayLine, line: DelayLine, notes: list[Message]) -> DelayLine:
    """A line that reads by the clock, so that new rows are put in order too."""
    if not np.array_equal(timed.timeline(table).order, line.timeline(table).order):
        remedy = Remedy(Message("Keep the file's order"), {"time": "none"})
        notes.append(
            Message("The rows are read oldest first, by “{column}”.", column=timed.clock[0], remedy=remedy)
        )
    return timed


def _with_memory(
    plan: Plan, experiment: Experiment, model: Supervised, table: Table, notes: list[Message]
) -> Plan:
    """With the spans of a fading memory, which are chosen on rows that no network will be tested on."""
    column_roles, line = plan.column_roles, plan.preparation.line

    def remembering(spans: tuple[int, ...]) -> Plan:
        timed = replace(line, clock=column_roles.clock, spans=spans)
        return replace(plan, preparation=replace(plan.preparation, line=timed))

    is_free = model.memory == "auto" and not (line.looks_back or line.remembers or plan.preparation.given)
    if is_free and not isinstance(model, Binarising) and may_remember(table, column_roles, line):
        # The split is the same whatever the spans are.
        tried = _with_tests(remembering((1,)), experiment, model, table, [])
        tested = np.concatenate([each.test for each in (tried.split, *tried.all_folds)])
        rows = np.setdiff1d(plan.split.train, tested)
        spans, reason = chosen_spans(table, column_roles, tried.preparation.line, rows)
        if reason:
            notes.insert(1 if spans else len(notes), reason)
        plan = remembering(spans) if spans else plan
    elif line.spans and not drivers_of(table, column_roles):
        raise Problem(
            "A fading memory needs a numeric input other than the time and the target.",
            remedy=Remedy(Message("Use no memory"), {"memory": "none"}),
        )
    if plan.preparation.line.spans and not line.in_order:
        notes += timing_notes(table, plan.preparation.line.timeline(table), breaks=False)
    return plan


def _is_split(plan: Plan, model: Supervised) -> bool:
    """Whether any rows may be held out, or the table names its own parts, subjects or order."""
    holds_out = model.holdout != "none" or model.validation_share(len(plan.split.train)) > 0
    has_structure = plan.column_roles.split or plan.column_roles.subject or plan.preparation.line.in_order
    return bool(holds_out or model.may_cross_validate or has_structure)


def _with_tests(
    plan: Plan, experiment: Experiment, model: Supervised, table: Table, notes: list[Message]
) -> Plan:
    """`plan` trains on every usable row."""
    column_roles, line, rows, roles = (
        plan.column_roles,
        plan.preparation.line,
        plan.split.train,
        _roles_of(experiment),
    )
    marked = marked_split(table, column_roles.split, rows) if column_roles.split else None
    if line.in_order:
        timeline = line.timeline(table)
        splitter = SequenceSplitter(experiment.seed, timeline, rows)
        if marked:
            refuse_shuffled(table, column_roles.split, marked, timeline)
        is_automatic = plan.series and plan.series.is_automatic
        tested = tested_rows(model, table, column_roles) if is_automatic else None
        split, folds = _split(model, Way("random", splitter), rows, marked, notes, tested)
        if len(split.test) and not marked:
            notes.append(
                Message(
                    "Whole sequences are held out for testing: {count} {count:row|rows}.",
                    count=len(split.test),
                )
                if splitter.takes_whole
                else Message(
                    "The last rows in time are held out for testing ({count} in all).", count=len(split.test)
                )
            )
        return replace(plan, split=split, folds=tuple(folds))
    reasons: list[Message] = []
    way, *others = (
        [in_order_of_time(table, column_roles, rows, experiment.seed, reasons)]
        if line.spans and roles.subjects in ("auto", "none")
        else ways_to_split(table, roles, column_roles, rows, experiment.seed, reasons)
    )
    if marked and roles.subjects != "none":
        marked = without_seen_rows(table, column_roles, marked, notes)
    split, folds = _split(model, way, rows, marked, notes)
    plan = replace(plan, split=split, folds=tuple(folds), groups=way.groups)
    if marked or not (folds or len(split.test)):
        # What is said of a subject's role holds, however the rows are split.
        notes += reasons[
            : bool(column_roles.subject and column_roles.subject not in column_roles.inputs and not marked)
        ]
        return plan
    notes += reasons
    if others and model.holdout == "auto":
        split, folds = _split(model, others[0], rows, None, [])
        plan = replace(plan, other_method=others[0].method, other_folds=tuple(folds or [split]))
    return replace(plan, method=way.method)


def _usual_holdout(model: Supervised, way: Way, rows: Array) -> str | float:
    if len(rows) < _MIN_TO_TEST:
        return "none"
    if isinstance(way.splitter, SequenceSplitter):
        # A forecast leans most on the latest rows, so the network that makes it must learn from them.
        forecasts = 0 not in model.delays and not way.splitter.takes_whole
        return "backtest" if forecasts else _USUAL_HOLDOUT
    if way.method == "later":
        return "backtest"
    # A score is as sure as its groups are many, however many rows they hold.
    cases = len(rows if way.groups is None else np.unique(way.groups[rows]))
    return (
        "folds"
        if cases <= _MAX_TO_CROSS_VALIDATE and len(rows) <= _MAX_ROWS_TO_CROSS_VALIDATE
        else _USUAL_HOLDOUT
    )


def _split(
    model: Supervised,
    way: Way,
    rows: Array,
    marked: Split | None,
    notes: list[Message],
    tested: int | None = None,
) -> tuple[Split, list[Split]]:
    """`tested` is the rows to back-test, if not the usual share."""
    splitter = way.splitter

    def validated(rest: Array, test: Array) -> Split:
        count = round(model.validation_share(len(rest) + len(test)) * (len(rest) + len(test)))
        return Split(*splitter.validation(rest, min(count, max(len(rest) - 1, 0))), test)

    if marked:
        return marked if len(marked.validation) else validated(marked.train, marked.test), []
    holdout: str | float = model.holdout
    if holdout == "auto":
        holdout = _usual_holdout(model, way, rows)
        if holdout == "none":
            notes.append(
                Message(
                    "With only {count} {count:row|rows}, all the data is used for training and none for "
                    "testing.",
                    count=len(rows),
                )
            )
    if holdout == "backtest" and len(rows) > 1:
        if not isinstance(splitter, SequenceSplitter | TimeSplitter):
            raise Problem(
                "A back-test needs rows that are steps in time.",
                remedy=Remedy(Message("Take them as a sequence"), {"rows": "sequence"}),
            )
        tested = max(min(tested, len(rows) // 2) if tested else round(_USUAL_HOLDOUT * len(rows)), 1)
        # Without lags, short stretches would let a network pass by repeating the last rows that it learned.
        is_single = model.holdout == "auto" and (len(rows) > _MAX_TO_CROSS_VALIDATE or way.method == "later")
        folds = [
            validated(*each) for each in splitter.backtests(rows, tested, 1 if is_single else model.folds)
        ]
        if way.method != "later":
            notes.append(
                Message(
                    "The last {count} {count:row is|rows are} back-tested, by networks that learned only "
                    "from earlier rows. The final network is refitted on all the rows.",
                    count=tested,
                )
            )
        return validated(rows, rows[:0]), [fold for fold in folds if len(fold.test)]
    if holdout == "folds" and len(rows if way.groups is None else np.unique(way.groups[rows])) > 1:
        folds = [validated(*fold) for fold in splitter.folds(rows, min(model.folds, len(rows)))]
        return validated(rows, rows[:0]), folds
    share = holdout if isinstance(holdout, float) else 0
    split = validated(*splitter.take(rows, min(round(share * len(rows)), len(rows) - 1)))
    if model.holdout == "auto" and len(split.test) and model.forms_committee(len(rows)):
        # The user kept no row back, so once these have given a score they are learned from too.
        return validated(rows, rows[:0]), [split]
    wanted = np.array([holdout != "none", model.validation_share(len(rows)) > 0])
    if np.any(wanted & [len(split.test) == 0, len(split.validation) == 0]):
        notes.append(
            Message(
                "{count} {count:row is|rows are} too few for this split: {train} for training, {validation} "
                "for validation and {test} for testing.",
                count=len(rows),
                train=len(split.train),
                validation=len(split.validation),
                test=len(split.test),
            )
        )
    return split, []
