"""The Python interface: `nnstudio.train`, `nnstudio.load` and the `Network` they return."""

import os
import warnings
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from nnstudio.analysis.explaining.dependence import Dependence, dependence_of
from nnstudio.analysis.explaining.importance import importance_of
from nnstudio.analysis.forecast.forecaster import USUAL_LEVEL, Forecast, Forecaster, usual_steps
from nnstudio.analysis.image_map import ImageMap, image_rows, map_image
from nnstudio.analysis.intervals import calibration
from nnstudio.analysis.intervals.conformal import check_level
from nnstudio.analysis.network import Trained
from nnstudio.analysis.optimising.optimum import Optimum, optimise
from nnstudio.analysis.optimising.request import request_of
from nnstudio.analysis.optimising.search import Progress
from nnstudio.analysis.prediction import Prediction
from nnstudio.analysis.scoring.trees import BoostedTrees
from nnstudio.analysis.sensitivity import Sensitivity
from nnstudio.analysis.study import Study
from nnstudio.data.formulas.derived import raw_names, with_formulas
from nnstudio.data.images.files import is_image
from nnstudio.data.reading import ReadOptions, evident_roles, read_table, table_from_arrays
from nnstudio.data.table import Array, Table
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.layered.members import MemberNetwork, has_members, members_of
from nnstudio.engine.training.model import Weights
from nnstudio.engine.training.supervised import Supervised
from nnstudio.export import export
from nnstudio.export.report import report
from nnstudio.project import Project, open_project, save_project
from nnstudio.support.messages import Problem

PathLike = str | os.PathLike[str]


class _MemberWeights(dict[str, Array]):
    def __missing__(self, name: str) -> Array:
        raise KeyError(
            f"{name}: this network is a committee, and its arrays are named like {next(iter(self))}. Walk "
            "through network.members, or train one network with committee=False or any setting of the "
            "network, such as hidden=10."
        )


class Network(Trained):
    """A trained network with its preparation. It takes raw inputs and predicts in the target's units."""

    @property
    def weights(self) -> Weights:
        """The arrays by name, one row a neuron. A committee's are member1_W1, member1_share and so on."""
        return _MemberWeights(super().weights) if has_members(self.model) else super().weights

    @property
    def members(self) -> tuple[MemberNetwork, ...]:
        """A committee's, each with its `share` and `layers`. One plain layered network is its only member."""
        return members_of(self.model, self.weights)

    def predict(self, rows: Any) -> Array:
        """One prediction a row. Named columns are matched by name, and an array's by their order.

        A network that looks back reads the rows as a sequence of their own, the earliest first.
        """
        return self._prediction(rows).values

    def predict_interval(self, rows: Any, level: float = calibration.USUAL_LEVEL) -> tuple[Array, Array]:
        """The lower and upper ends, each shaped as `predict` gives. They hold this share of new values."""
        check_level(level)
        interval = self._prediction(rows, level).interval
        assert interval
        return interval

    def probabilities(self, rows: Any) -> Array:
        """For a classifier, each row's share for each of `classes`."""
        if not self.classes:
            raise Problem("This network does not predict classes, so it has no probabilities.")
        table = self._prediction(rows).table
        return np.column_stack([table.column(f"p({label})").values for label in self.classes])

    def outside_range(self, rows: Any) -> Array:
        """For each row, whether an input lies beyond all that training saw."""
        return self._prediction(rows).outside

    def explain(self, method: str = "shuffle") -> dict[str, dict[str, Any]]:
        """Each input's importance, as {target: {input: value}}, by shuffle, garson, olden, miv or sobol.

        For sobol, a value is {"first": …, "total": …}.
        """
        return importance_of(Sensitivity(self), method).as_dict()

    def partial_dependence(self, *inputs: str) -> Dependence:
        """The mean prediction for the training rows, as one input or two cross their ranges."""
        return dependence_of(Sensitivity(self), inputs)

    def optimise(self, *, progress: Progress = lambda _: None, **asked: Any) -> Optimum:
        """The best inputs, as in `optimise(maximise="y", bounds={"a": (0, 1)}, subject_to="a + b <= 1")`.

        It also takes minimise, reach, fix, whole, near_data, level and seed. Two aims give a `front`.
        """
        return optimise(self, request_of(**asked), progress)

    def forecast(self, steps: int | None = None, level: float | None = USUAL_LEVEL) -> Forecast:
        """The steps after the last known value, each predicted from those before it. None is the horizon.

        The band holds this share of the errors in a back-test, which trains more networks. None skips it.
        """
        return self._forecaster.forecast(usual_steps(self) if steps is None else steps, level)

    @cached_property
    def _forecaster(self) -> Forecaster:
        return Forecaster(self)

    @property
    def classes(self) -> tuple[str, ...]:
        return self.data.classes

    def map_image(self, path: PathLike) -> ImageMap:
        """Every pixel's class, from a network that learned from an image with a mask."""
        return map_image(self, Path(path))

    def save(self, path: PathLike) -> None:
        save_project(Project(self.experiment, self.record), Path(path))

    def export(self, path: PathLike) -> None:
        """The weights; or a table, for a name that ends .clusters, .profiles, .agreement or .zones + .csv."""
        export(self, Path(path))

    def report(self, path: PathLike) -> None:
        """A report that can be handed in: .docx, .pdf or .html."""
        report(self, Path(path))

    def _prediction(self, rows: Any, level: float | None = None) -> Prediction:
        if isinstance(rows, str | os.PathLike) and (is_image(Path(rows)) or Path(rows).is_dir()):
            return self.predict_table(image_rows(self, Path(rows)), level)
        if isinstance(rows, str | os.PathLike):
            rows = read_table(Path(rows), ReadOptions(new_rows=True))
        inputs = len(raw_names(self.data.table, [each.name for each in self.data.inputs.variables]))
        if isinstance(rows, int | float | np.number | np.ndarray):
            rows = np.atleast_1d(rows)
        is_one_row = (
            isinstance(rows, list | tuple | np.ndarray) and len(rows) == inputs > 1 and np.ndim(rows[0]) == 0
        )
        table = table_of([list(rows)] if is_one_row else rows, "X", "x")
        # Rows with no names hold the inputs alone, or all the columns of a training table that had none.
        is_whole = table.names == raw_names(self.data.table, self.data.table.names) or set(
            table.names
        ) == set(self.needed_columns)
        if not table.has_header and len(table.columns) != inputs and not is_whole:
            raise Problem(
                "The network takes {needed} {needed:input|inputs} a row, and these rows have {count}.",
                needed=inputs,
                count=len(table.columns),
            )
        return self.predict_table(table, level)

    def __repr__(self) -> str:
        size = self.model.size(self.data)
        return f"<Network {self.model.name}: {size}; {self.epochs} epochs, {self.stop_reason}>"


def read(path: PathLike, **options: Any) -> Table:
    """A file or a folder of images, for `train` or `predict`. docs/files.md lists the options."""
    if isinstance(variables := options.get("variables", ()), str):
        variables = [variables]
    options |= {name: str(options[name]) for name in ("sheet", "size") if options.get(name) is not None}
    options |= {"variables": tuple(variables), "mask": Path(options["mask"]) if options.get("mask") else None}
    return read_table(Path(path), ReadOptions(**options))


def table_of(values: Any, name: str, prefix: str) -> Table:
    """A file or an array as a table. Columns without names are numbered after `prefix`."""
    if isinstance(values, Table):
        return values
    if isinstance(values, str | os.PathLike):
        return read_table(Path(values))
    return table_from_arrays(values, name, prefix)


def experiment_of(X: Any, y: Any, settings: dict[str, Any]) -> Experiment:
    """The experiment that the arguments of `train` describe."""
    table = table_of(X, "X", "x")
    if y is not None:
        targets = table_of(y, "y", "y")
        if targets.rows != table.rows:
            raise Problem(
                "X has {rows} {rows:row|rows} and y has {count}. Give one row for each sample in both.",
                rows=table.rows,
                count=targets.rows,
            )
        if shared := set(table.names) & set(targets.names):
            raise Problem(
                "“{column}” is both an input and a target. Choose one role for it.", column=shared.pop()
            )
        if "derive" in settings:
            whole = with_formulas(
                replace(table, columns=table.columns + targets.columns), settings.pop("derive")
            )
            table = replace(
                table, columns=tuple(each for each in whole.columns if each not in targets.columns)
            )
        marks = table.find(str(settings.get("sequences") or ""))
        inputs = [column.name for column in table.columns if column is not marks]
        settings = {"inputs": inputs, "targets": targets.names} | settings
        table = replace(
            table, columns=table.columns + targets.columns, sources=table.sources + targets.sources
        )
    experiment = Experiment(table).as_asked(evident_roles(table) | settings)
    if y is not None and not isinstance(experiment.model, Supervised):
        if experiment.model.makes_clusters:
            raise Problem(
                "{model} is unsupervised and takes no target. Leave out y, or make it a column of X and "
                "name it as label.",
                model=experiment.model.name,
            )
        raise Problem(
            "{model} is unsupervised and takes no target. Leave out y.", model=experiment.model.name
        )
    return experiment


def train(X: Any, y: Any = None, **settings: Any) -> Network:
    """Train on arrays, DataFrames or a file, one row a sample. `nnstudio models` lists the settings.

    With `y`, every column of `X` is an input. Without it, `targets` and `inputs` name columns of `X`.
    A date and one target make a series. `lags=4` predicts any series from its last four values.
    `derive={"ratio": "a / b"}` adds columns that are worked out afresh for the rows to predict.
    """
    study = Study(experiment_of(X, y, settings))
    trees = BoostedTrees(study)
    with trees.beside(study):
        study.advance()
    network = Network(study, trees)
    if network.stop_reason == "diverged":
        warnings.warn(f"{network.stop_message} {network.notes[-1]}", RuntimeWarning, stacklevel=2)
    return network


def load(path: PathLike) -> Network:
    """The network of a saved project, at its result if training ended, and otherwise as it stood."""
    project = open_project(Path(path))
    study = Study(project.experiment, project.record)
    if study.run.stop:
        study.run.seek(study.run.stop.kept_step)
    if not study.run.can_predict:
        raise Problem("{file} has not been trained yet. Train it and save it first.", file=Path(path).name)
    return Network(study, None if project.lesson else BoostedTrees(study))
