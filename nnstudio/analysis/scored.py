"""The trained result, frozen: its weights, its preparation and its scores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from nnstudio.analysis.clustering.clusters import Clusters
from nnstudio.analysis.clustering.zones import Zones, zones_of
from nnstudio.analysis.scoring.baselines import baselines
from nnstudio.analysis.scoring.horizon import horizon_scores, horizon_testing
from nnstudio.analysis.scoring.out_of_fold import most_errors
from nnstudio.analysis.scoring.scores import Predictions, score
from nnstudio.analysis.scoring.testing import Test, both_ways, lower_first
from nnstudio.analysis.scoring.trees import BoostedTrees
from nnstudio.analysis.series.horizon import trial_forecasts
from nnstudio.analysis.series.planning import chosen_settings
from nnstudio.analysis.study import PlainRestarts, Study
from nnstudio.data.formulas.derived import raw_names
from nnstudio.data.preparing.splits import Split
from nnstudio.data.table import Array, Column
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.model import Block, Model, Weights
from nnstudio.engine.training.schedule import Offer
from nnstudio.engine.training.stopping import REASONS
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message


class Scored:
    """A study's network as it stood at one moment. It shares nothing that training goes on to change."""

    def __init__(self, study: Study, trees: BoostedTrees | None = None) -> None:
        """Without `trees`, as in a lesson, its baselines are the simple ones alone."""
        self.experiment, self._trees = study.experiment, trees
        self.record = study.record()
        self.snapshot = study.final()
        # Where that is a committee, the one small network beside it.
        self.offer = study.offer()
        self._verdict = study.verdict()
        self._out_of_fold = study.out_of_fold()
        self.data = study.data
        self.is_finished = study.finished
        stop = self.snapshot.stop
        self.stop_reason = stop.reason if stop and study.run.stop else "user"
        self.epochs = int(self.snapshot.curves.at("epoch", stop.last_step)) if stop else self.snapshot.epoch

    @property
    def model(self) -> Model:
        return self.snapshot.model

    @property
    def weights(self) -> Weights:
        """The weight arrays by name, one row a neuron. They act on scaled inputs."""
        return self.snapshot.weights

    @property
    def settings(self) -> dict[str, Any]:
        """Every setting, with the automatic ones as they were chosen."""
        column_roles = self.record.plan.column_roles
        chosen = {"inputs": column_roles.inputs, "targets": column_roles.targets}
        settings = self.experiment.values() | chosen | ({} if self.offer else self.model.values())
        settings |= chosen_settings(self.record.plan.series, self.data.inputs.line)
        return settings | ({"memory": self.data.inputs.line.spans} if "memory" in settings else {})

    @property
    def stop_message(self) -> Message:
        return Message(REASONS[self.stop_reason])

    def blocks(self) -> tuple[Block, ...]:
        return self.model.blocks(self.weights, self.data)

    def _predictions(self, rows: Array, outputs: Array) -> Predictions:
        assert isinstance(self.model, Supervised)
        return Predictions(
            rows, outputs, self.model.decide(outputs, self.data) if self.data.classes else None
        )

    def _predicted(self, rows: Array) -> Predictions:
        assert isinstance(self.model, Supervised)
        with computing():
            return self._predictions(rows, self.model.outputs_at(self.weights, self.data, rows))

    @cached_property
    def tests(self) -> list[Test]:
        """None, or one for each way that the rows were split. The lower score comes first."""
        plan, held_out = self.record.plan, self.record.held_out
        if plan.has_committee and self.offer is None:
            held_out = self.record.small_held_out
        if not isinstance(self.model, Supervised) or (plan.other_folds and not self.is_finished):
            return []
        tests = []
        if len(plan.split.test):
            tests.append(Test(plan.method, (plan.split,), self._predicted(plan.split.test)))
        if self.is_finished and len(held_out) == len(plan.all_folds):
            for method, folds, outputs in (
                (plan.method, plan.folds, held_out[: len(plan.folds)]),
                (plan.other_method, plan.other_folds, held_out[len(plan.folds) :]),
            ):
                if folds:
                    tests.append(Test(method, folds, self._gathered(folds, outputs)))
        return lower_first(self.data, tests)

    def _gathered(self, folds: Sequence[Split], outputs: Sequence[Array]) -> Predictions:
        rows = np.concatenate([fold.test for fold in folds])
        return self._predictions(np.sort(rows), np.concatenate(outputs)[np.argsort(rows)])

    def _small_predictions(self, offer: Offer, splits: Sequence[Split]) -> Predictions:
        """The small network's, for the test rows of those splits."""
        plan, small = self.record.plan, offer.snapshot
        if splits[0] is plan.split:
            rows = plan.split.test
            return self._predictions(rows, small.model.outputs_at(small.weights, self.data, rows))
        return self._gathered(splits, self.record.small_held_out[self._among_folds(splits)])

    def _among_folds(self, splits: Sequence[Split]) -> slice:
        folds = self.record.plan.folds
        first = 0 if folds and splits[0] is folds[0] else len(folds)
        return slice(first, first + len(splits))

    @property
    def plain_restarts(self) -> tuple[PlainRestarts, ...]:
        """Beside a search for initial weights: its rival on each split that gives the main score."""
        made = self.record.plain_restarts if self.is_finished else ()
        if not self.tests or self.tests[0].splits[0] is self.record.plan.split:
            return made[:1]
        return made[1:][self._among_folds(self.tests[0].splits)]

    @cached_property
    def plain_predictions(self) -> Predictions | None:
        """Theirs, for the test rows or, with none, for the training rows."""
        if not (outputs := [each.outputs for each in self.plain_restarts]):
            return None
        if not self.tests:
            return self._predictions(self.data.split.train, outputs[0])
        return self._gathered(self.tests[0].splits, outputs)

    @cached_property
    def held_out(self) -> Predictions | None:
        """Rows predicted by networks that did not learn from them. Intervals are calibrated on these."""
        tested = self.tests[0].predictions if self.tests else None
        if self._out_of_fold is None or self.data.classes:
            return tested
        return most_errors(self.data, self.record.plan, tested, Predictions(*self._out_of_fold, None))

    @cached_property
    def predictions(self) -> dict[str, Predictions]:
        """By part: train, validation and test. Under cross-validation, test holds each fold's own."""
        split, is_measured = self.data.split, self.record.plan.preparation.given.get("measured", True)
        if not isinstance(self.model, Supervised) or not is_measured:
            return {}
        parts = {"train": split.train, "validation": split.validation}
        found = {part: self._predicted(rows) for part, rows in parts.items() if len(rows)}
        return (found | {"test": self.tests[0].predictions}) if self.tests else found

    @cached_property
    def baselines(self) -> dict[str, Predictions]:
        """Simple models' predictions for the test rows. With none, they fit and predict the training rows."""
        if not isinstance(self.model, Supervised) or not self.predictions:
            return {}
        split = self.data.split
        on_itself = replace(split, validation=split.train[:0], test=split.train)
        splits = self.tests[0].splits if self.tests else (on_itself,)
        # A pause must show its scores at once, so the trees wait for the end of training.
        trees = self._trees.outputs(splits) if self._trees and self.tests and self.is_finished else None
        with computing():
            found = baselines(self.model, self.data, self.record.plan, splits, trees)
            if self.offer and self.tests:
                found = {"small_network": self._small_predictions(self.offer, splits)} | found
        return ({"plain_restarts": self.plain_predictions} if self.plain_predictions else {}) | found

    @cached_property
    def forecast_scores(self) -> dict[str, Any] | None:
        """Of a series that is predicted from its own past, over its horizon."""
        series, trials = self.record.plan.series, self.record.forecasts
        if not (series and series.horizon and self.tests):
            return None
        if len(self.data.split.test):
            trials = (trial_forecasts(self.snapshot, series),)
        return horizon_scores(self.data, series, trials) if trials else None

    @cached_property
    def clusters(self) -> Clusters | None:
        """The groups that its rows fall into, for a family that makes any."""
        if not self.model.makes_clusters:
            return None
        with computing():
            predictions = self.model.predict(self.weights, self.data, self.data.x)
        return Clusters(self.data, predictions, self.record.plan.column_roles.label)

    @cached_property
    def zones(self) -> Zones | None:
        """A map of its clusters, or of its predictions of the first target, where rows have coordinates."""
        model, data, coordinates = self.model, self.data, self.record.plan.column_roles.coordinates
        if coordinates and isinstance(model, Supervised):
            rows = data.predictable_rows
            with computing():
                predictions = model.output_from(model.outputs_at(self.weights, data, rows), data).columns[0]
        elif coordinates and (clusters := self.clusters):
            rows, predictions = clusters.rows, Column("cluster", "text", clusters.places, clusters.names)
        else:
            return None
        return zones_of(data.table, coordinates, rows, predictions)

    @cached_property
    def scores(self) -> dict[str, Any]:
        """By part. "test" is None where no row was kept from training.

        "other_test" is the higher score, where the rows were split in two ways.
        "baselines", "forecast", "clusters" and "zones" follow.
        """
        scored = {part: score(self.data, predictions) for part, predictions in self.predictions.items()}
        train = scored.pop("train", None) or self.model.scores(self.weights, self.data)
        for other in self.tests[1:]:
            scored["other_test"] = score(self.data, other.predictions)
        if self.baselines:
            scored["baselines"] = {name: score(self.data, each) for name, each in self.baselines.items()}
        if self.forecast_scores:
            scored["forecast"] = self.forecast_scores
        if self.clusters:
            train = {"rows": len(self.clusters.rows)} | train | self.clusters.scores()
            scored["clusters"] = self.clusters.summary()
        if self.zones:
            scored["zones"] = self.zones.shares
        return {"train": train, "test": None} | scored

    @property
    def is_cross_validated(self) -> bool:
        if not self.tests or self.record.plan.is_backtest:
            return False
        return len(self.tests[0].splits) > 1 and self.tests[0].method != "later"

    def testing(self) -> Message:
        """Where the test score comes from."""
        folds, tested = len(self.record.plan.folds), len(self.data.split.test)
        if self.record.plan.preparation.given:
            return Message("The weights were imported, so no row is known to be new to them.")
        if self.forecast_scores:
            roles = self.record.plan.column_roles
            return horizon_testing(self.forecast_scores, {*roles.inputs} - {*roles.targets, *roles.clock})
        if len(self.tests) > 1:
            return both_ways(self.data, self.tests)
        if self.record.plan.is_refitted and self.tests:
            return Message(
                "{count} test {count:row was|rows were} predicted after training, stopping and choosing "
                "without them. The final network then learned from all the rows.",
                count=len(self.tests[0].predictions.rows),
            )
        if self.record.plan.is_refitted:
            return Message("The test rows are scored once training has reached its end.")
        if folds == 1 and self.tests:
            return Message(
                "The latest rows were predicted by a network that knew only earlier rows. The final network "
                "learned from them all."
            )
        if folds and "test" in self.predictions and self.record.plan.is_backtest:
            return Message(
                "The last rows were predicted in {folds} blocks, each by a network that knew only earlier "
                "rows. The final network learned from them all.",
                folds=folds,
            )
        if folds and "test" in self.predictions:
            return Message(
                "Cross-validation in {folds} folds: each row was predicted by a network that was not "
                "trained on it. The final network learned from them all.",
                folds=folds,
            )
        if self.record.plan.all_folds:
            return Message("Cross-validation runs once training has reached its end.")
        if tested:
            return Message(
                "{count} test {count:row was|rows were} held out and played no part in training.",
                count=tested,
            )
        if self.data.targets:
            return Message("No row was held out for testing, so these scores say nothing about new data.")
        return Message("This network has no target, so it is described on the rows it was given.")

    @cached_property
    def needed_columns(self) -> tuple[str, ...]:
        """What new rows must hold: the inputs, with a derived one's sources in its place."""
        inputs = self.data.inputs
        # Rows with no time are taken as they come.
        optional = set(inputs.line.clock) - {each.name for each in inputs.variables}
        return raw_names(self.data.table, [name for name in inputs.column_names if name not in optional])
