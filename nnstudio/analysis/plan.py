"""The automatic choices about data, made once: each column's role and each row's part."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from nnstudio.data.casting import cast
from nnstudio.data.coding import as_labels
from nnstudio.data.dataset import Dataset, Preparation, build_dataset, usable_rows
from nnstudio.data.one_hot import class_column
from nnstudio.data.roles import Casting
from nnstudio.data.sequences import DelayLine
from nnstudio.data.splits import Dealer, SequenceDealer, Split, marked_split, refuse_shuffled
from nnstudio.data.table import Array, Table
from nnstudio.engine.binary import Binarising, conversion_notes
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.lags import refuse_lone_series
from nnstudio.engine.supervised import Supervised
from nnstudio.messages import Message, Problem, Remedy

# Below this, every row is needed (a truth table). Up to the next, one test set would be too small to trust.
_FEWEST_TO_TEST = 10
_MOST_TO_ROTATE = 200
_USUAL_HOLDOUT = 0.2


@dataclass(frozen=True, eq=False)
class Plan:
    casting: Casting
    preparation: Preparation
    # The rows of the network that is delivered, and of each network that only scores it.
    split: Split
    folds: tuple[Split, ...] = ()
    notes: tuple[Message, ...] = ()

    @property
    def is_backtest(self) -> bool:
        """Whether the folds test only the end of a series, each learning from the rows before its own."""
        tested = sum(len(fold.test) for fold in self.folds)
        return 0 < tested < len(self.split.train) + len(self.split.validation)

    def dataset(self, table: Table, split: Split) -> Dataset:
        return build_dataset(table, self.casting, split, self.preparation)


def line_of(experiment: Experiment) -> DelayLine:
    return experiment.model.delay_line() if isinstance(experiment.model, Supervised) else DelayLine()


def casting_of(experiment: Experiment) -> Casting:
    model = experiment.model
    supervised = isinstance(model, Supervised)
    # A holdout that the user chose outranks a split column that was only guessed.
    finds_split = isinstance(model, Supervised) and model.holdout == "auto"
    return cast(
        experiment.table,
        experiment.roles,
        supervised=supervised,
        finds_split=finds_split,
        line=line_of(experiment),
        clusters=model.makes_clusters and not supervised,
    )


def make_plan(experiment: Experiment) -> Plan:
    refuse_lone_series(experiment.table, experiment.model)
    table, model, casting = experiment.table, experiment.model, casting_of(experiment)
    supervised, line = isinstance(model, Supervised), line_of(experiment)
    rows, notes = usable_rows(
        table,
        casting,
        needs_target=supervised,
        strays_are_missing=experiment.roles.stray_text == "missing",
        line=line,
    )
    split, folds = Split(rows, rows[:0], rows[:0]), list[Split]()
    if isinstance(model, Supervised):
        classes = as_labels(class_column(table, casting.targets)).values if casting.classes else None
        marked = marked_split(table, casting.split, rows) if casting.split else None
        dealer = Dealer(experiment.seed, classes)
        if line.in_order:
            timeline = line.timeline(table)
            dealer = SequenceDealer(experiment.seed, timeline, rows)
            if marked:
                refuse_shuffled(table, casting.split, marked, timeline)
        split, folds = _deal(model, dealer, rows, marked, notes)
        if isinstance(dealer, SequenceDealer) and len(split.test) and not marked:
            notes.append(
                Message("Whole sequences are held back to test: {count} rows.", count=len(split.test))
                if dealer.deals_whole
                else Message(
                    "The last rows in time are held back to test ({count} in all).", count=len(split.test)
                )
            )
    preparation = replace(model.preparation(casting), line=line)
    if isinstance(model, Binarising):
        preparation = replace(preparation, bits=model.checked_rules(table, casting.inputs, rows))
        notes += conversion_notes(preparation.bits)
    return Plan(casting, preparation, split, tuple(folds), (*casting.notes, *notes))


def _usual_holdout(model: Supervised, dealer: Dealer, rows: int) -> str | float:
    if rows < _FEWEST_TO_TEST:
        return "none"
    if isinstance(dealer, SequenceDealer):
        # A forecast leans most on the latest rows, so the network that makes it must learn from them.
        forecasts = 0 not in model.delays and not dealer.deals_whole
        return "backtest" if forecasts else _USUAL_HOLDOUT
    return "folds" if rows <= _MOST_TO_ROTATE else _USUAL_HOLDOUT


def _deal(
    model: Supervised, dealer: Dealer, rows: Array, marked: Split | None, notes: list[Message]
) -> tuple[Split, list[Split]]:
    def validated(rest: Array, test: Array) -> Split:
        count = round(model.validation_share(len(rest) + len(test)) * (len(rest) + len(test)))
        return Split(*dealer.take(rest, min(count, max(len(rest) - 1, 0))), test)

    if marked:
        return marked if len(marked.validation) else validated(marked.train, marked.test), []
    holdout: str | float = model.holdout
    if holdout == "auto":
        holdout = _usual_holdout(model, dealer, len(rows))
        if holdout == "none":
            notes.append(
                Message("With only {count} rows, all of them train and none tests.", count=len(rows))
            )
    if holdout == "backtest" and len(rows) > 1:
        if not isinstance(dealer, SequenceDealer):
            raise Problem(
                "A back-test needs rows that are steps in time.",
                remedy=Remedy(Message("Take them as a sequence"), {"rows": "sequence"}),
            )
        tested = max(round(_USUAL_HOLDOUT * len(rows)), 1)
        count = 1 if model.holdout == "auto" and len(rows) > _MOST_TO_ROTATE else model.folds
        notes.append(
            Message(
                "The last {count} rows are back-tested, by networks that learned only from earlier rows. "
                "The network you keep is refitted on all the rows.",
                count=tested,
            )
        )
        return validated(rows, rows[:0]), [validated(*fold) for fold in dealer.backtests(rows, tested, count)]
    if holdout == "folds" and len(rows) > 1:
        folds = [validated(*fold) for fold in dealer.folds(rows, min(model.folds, len(rows)))]
        return validated(rows, rows[:0]), folds
    share = holdout if isinstance(holdout, float) else 0
    split = validated(*dealer.take(rows, min(round(share * len(rows)), len(rows) - 1)))
    wanted = np.array([holdout != "none", model.validation_share(len(rows)) > 0])
    if np.any(wanted & [len(split.test) == 0, len(split.validation) == 0]):
        notes.append(
            Message(
                "{count} rows are too few for this split: "
                "{train} train, {validation} validate and {test} test.",
                count=len(rows),
                train=len(split.train),
                validation=len(split.validation),
                test=len(split.test),
            )
        )
    return split, []
