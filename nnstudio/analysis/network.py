"""The trained result, frozen: its weights, its preparation, its scores, and its answers for new rows."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from nnstudio.analysis.baselines import baselines
from nnstudio.analysis.clusters import Clusters
from nnstudio.analysis.findings import findings_of
from nnstudio.analysis.prediction import Prediction, prediction_of
from nnstudio.analysis.scores import Predictions, score
from nnstudio.analysis.study import Study
from nnstudio.analysis.zones import Zones, zones_of
from nnstudio.data.derived import raw_names
from nnstudio.data.table import Column, Table
from nnstudio.engine.model import Block, Model, Weights
from nnstudio.engine.stopping import REASONS
from nnstudio.engine.supervised import Supervised
from nnstudio.engine.threads import computing
from nnstudio.messages import Message


class Trained:
    """A study's network as it stood at one moment. It shares nothing that training goes on to change."""

    def __init__(self, study: Study) -> None:
        self.experiment = study.experiment
        self.record = study.record()
        self.snapshot = study.run.snapshot()
        self.data = study.data
        self.is_finished = study.finished
        stop = self.snapshot.stop
        self.stop_reason = stop.reason if stop else "user"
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
        casting = self.record.plan.casting
        chosen = {"inputs": casting.inputs, "targets": casting.targets}
        return self.experiment.values() | chosen | self.model.values()

    @property
    def stop_message(self) -> Message:
        return Message(REASONS[self.stop_reason])

    @cached_property
    def notes(self) -> tuple[Message, ...]:
        """What was guessed or left out, and what deserves a warning."""
        return (
            *self.data.table.notes,
            *self.record.plan.notes,
            *self.model.advice(self.data),
            *self.model.findings(self.snapshot),
            *self.findings,
        )

    @cached_property
    def findings(self) -> tuple[Message, ...]:
        """What is wrong with the result, such as overfitting. They wait for the end of training."""
        with computing():
            return findings_of(self)

    def blocks(self) -> tuple[Block, ...]:
        return self.model.blocks(self.weights, self.data)

    @cached_property
    def predictions(self) -> dict[str, Predictions]:
        """By part: train, validation and test. Under rotation, test holds each fold's own answers."""
        model, data, folds = self.model, self.data, self.record.plan.folds
        if not isinstance(model, Supervised) or not self.record.plan.preparation.given.get("measured", True):
            return {}
        with computing():
            parts = {
                part: (rows, model.outputs_at(self.weights, data, rows))
                for part, rows in vars(data.split).items()
                if len(rows)
            }
        if folds and self.is_finished and len(self.record.held_out) == len(folds):
            rows = np.concatenate([fold.test for fold in folds])
            parts["test"] = np.sort(rows), np.concatenate(self.record.held_out)[np.argsort(rows)]
        return {
            part: Predictions(rows, outputs, model.decide(outputs, data) if data.classes else None)
            for part, (rows, outputs) in parts.items()
        }

    @cached_property
    def baselines(self) -> dict[str, Predictions]:
        """Simple models' answers for the test rows. With none, they fit and answer the training rows."""
        if not isinstance(self.model, Supervised) or not self.predictions:
            return {}
        split, splits = self.data.split, self.record.plan.folds
        if "test" not in self.predictions:
            splits = (replace(split, validation=split.train[:0], test=split.train),)
        with computing():
            return baselines(self.model, self.data, self.record.plan, splits or (split,))

    @cached_property
    def clusters(self) -> Clusters | None:
        """The groups that its rows fall into, for a family that makes any."""
        if not self.model.makes_clusters:
            return None
        with computing():
            answers = self.model.answer(self.weights, self.data, self.data.x)
        return Clusters(self.data, answers, self.record.plan.casting.label)

    @cached_property
    def zones(self) -> Zones | None:
        """A map of its clusters, or of its predictions of the first target, where rows have coordinates."""
        model, data, coordinates = self.model, self.data, self.record.plan.casting.coordinates
        if coordinates and isinstance(model, Supervised):
            rows = data.answerable_rows
            with computing():
                answers = model.answers_from(model.outputs_at(self.weights, data, rows), data).columns[0]
        elif coordinates and (clusters := self.clusters):
            rows, answers = clusters.rows, Column("cluster", "text", clusters.places, clusters.names)
        else:
            return None
        return zones_of(data.table, coordinates, rows, answers)

    @cached_property
    def scores(self) -> dict[str, Any]:
        """By part. "test" is None where no row was kept from training.

        "baselines", "clusters" and "zones" follow.
        """
        scored = {part: score(self.data, predictions) for part, predictions in self.predictions.items()}
        train = scored.pop("train", None) or self.model.scores(self.weights, self.data)
        if self.baselines:
            scored["baselines"] = {name: score(self.data, each) for name, each in self.baselines.items()}
        if self.clusters:
            train = {"rows": len(self.clusters.rows)} | train | self.clusters.scores()
            scored["clusters"] = self.clusters.summary()
        if self.zones:
            scored["zones"] = self.zones.shares
        return {"train": train, "test": None} | scored

    def testing(self) -> Message:
        """Where the test score comes from."""
        folds, tested = len(self.record.plan.folds), len(self.data.split.test)
        if self.record.plan.preparation.given:
            return Message("The weights were imported, so no row is known to be new to them.")
        if folds and "test" in self.predictions and self.record.plan.is_backtest:
            return Message(
                "The last rows were predicted in {folds} stretches, each by a network that knew "
                "only earlier rows. "
                "The network you keep learned from them all.",
                folds=folds,
            )
        if folds and "test" in self.predictions:
            return Message(
                "Each row was predicted by a network that never saw it, in {folds} folds. "
                "The network you keep learned from them all.",
                folds=folds,
            )
        if folds:
            return Message("The rows are tested in rotation once training has reached its end.")
        if tested:
            return Message("{count} rows were kept out of training and played no part in it.", count=tested)
        if self.data.targets:
            return Message("No row was kept out of training, so these scores say nothing about new data.")
        return Message("This network has no target, so it is described on the rows it was given.")

    @cached_property
    def needed_columns(self) -> tuple[str, ...]:
        """What new rows must hold: the inputs, with a derived one's sources in its place."""
        return raw_names(self.data.table, self.data.inputs.column_names)

    def predict_table(self, table: Table) -> Prediction:
        return prediction_of(self, table)
