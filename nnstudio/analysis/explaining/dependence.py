"""Partial dependence (Friedman, 2001): PD(v) = the mean over the training rows of f(row with v put in).

v is a value of one input, or a value for each of two.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.analysis.sensitivity import Input, Progress, Sensitivity, unwatched
from nnstudio.data.table import Array
from nnstudio.engine.figures import Plot, Series, Shading
from nnstudio.engine.numerics.threads import computing
from nnstudio.support.messages import Message, Problem, SettingProblem, Text, listed

_CURVE_POINTS, _CONTOUR_POINTS = 41, 21
_MAX_ROWS, _MAX_GRID = 500, 5000


@dataclass(frozen=True, eq=False)
class Dependence:
    inputs: tuple[Input, ...]
    # The targets' names, or the classes.
    targets: tuple[str, ...]
    # The values that each input took: numbers, or places among its labels.
    grid: tuple[Array, ...]
    # [targets, first input] or [targets, first input, second input].
    values: Array
    # The rows that were averaged over, as each input's own values there.
    rows: tuple[Array, ...]
    is_probability: bool

    def as_dict(self) -> dict[str, dict[str, Any]]:
        grid = {
            each.name: list(each.labels) or values.tolist()
            for each, values in zip(self.inputs, self.grid, strict=True)
        }
        values = np.where(np.isfinite(self.values), self.values, np.array(None)).tolist()
        return {"inputs": grid, "predictions": dict(zip(self.targets, values, strict=True))}

    def item(self, target: int = 0) -> ResultItem:
        """A curve; for two numbers a contour; beside an input with labels, a curve for each label."""
        name = self.targets[target]
        label = f"p({name})" if self.is_probability else name
        is_contour = len(self.inputs) == 2 and not any(each.labels for each in self.inputs)
        plot = (self._contour if is_contour else self._curves)(self.values[target], label)
        title = Message("Partial dependence on {names}", names=listed([each.name for each in self.inputs]))
        about = Message(
            "Mean prediction over {count} training {count:row|rows}. It shows no cause, and is a guess "
            "where rows are few or inputs are correlated.",
            count=len(self.rows[0]),
        )
        return ResultItem("dependence", title, plot, about)

    def _contour(self, values: Array, label: Text) -> Plot:
        across, up = self.inputs
        # Each value stands in the middle of its cell.
        x_range, y_range = ((1.5 * v[0] - 0.5 * v[1], 1.5 * v[-1] - 0.5 * v[-2]) for v in self.grid)
        return Plot(
            across.name,
            up.name,
            (Series(Message("training rows"), self.rows[0], self.rows[1], "points", None),),
            Shading(values.T, x_range, y_range, "level", label, banded=True),
            dates_x=across.is_date,
            dates_y=up.is_date,
        )

    def _curves(self, values: Array, label: Text) -> Plot:
        # A number goes along the axis, if there is one.
        along = int(len(self.inputs) == 2 and bool(self.inputs[0].labels) and not self.inputs[1].labels)
        varied, x = self.inputs[along], self.grid[along]
        names, curves = [""], values[None]
        if len(self.inputs) == 2:
            other = self.inputs[1 - along]
            names = [f"{other.name}={each}" for each in other.labels]
            curves = values if along else values.T
        style: Any = "points" if varied.labels else "line"
        series = [
            Series(name, x, y, style, k, labels=() if k else varied.labels)
            for k, (name, y) in enumerate(zip(names, curves, strict=True))
        ]
        if len(self.inputs) == 1 and not varied.labels:
            deciles = np.quantile(self.rows[0], np.arange(1, 10) / 10)
            on_curve = np.interp(deciles, x, values)
            series.append(Series(Message("deciles of the rows"), deciles, on_curve, "points", None))
        return Plot(
            varied.name,
            label,
            tuple(series),
            whole_x=bool(varied.labels),
            x_range=(-0.5, len(x) - 0.5) if varied.labels else None,
            dates_x=varied.is_date,
        )


def dependence_of(
    sensitivity: Sensitivity, names: Sequence[str], progress: Progress = unwatched
) -> Dependence:
    sensitivity.check_rows_stand_alone()
    varied = _named(sensitivity, names)
    points = _CURVE_POINTS if len(varied) == 1 else _CONTOUR_POINTS
    grid = tuple(np.linspace(each.low, each.high, len(each.labels) or points) for each in varied)
    places = np.array([*product(*grid)])
    if len(places) > _MAX_GRID:
        raise Problem("These two inputs have too many labels to draw together. Choose one of them.")
    raw = sensitivity.training_sample(len(places), _MAX_ROWS)
    rows = tuple(
        raw[:, each.units].argmax(axis=1) if each.labels else raw[:, each.units.stop - 1].copy()
        for each in varied
    )
    means = []
    with computing():
        for done, place in enumerate(places):
            progress(done / len(places))
            for each, value in zip(varied, place, strict=True):
                raw[:, each.units] = each.coded(np.array([value]))
            means.append(sensitivity.outputs_from(raw).mean(axis=0))
    values, data = np.transpose(means).reshape(-1, *map(len, grid)), sensitivity.data
    return Dependence(varied, data.learned_names, grid, values, rows, bool(data.classes))


def _named(sensitivity: Sensitivity, names: Sequence[str]) -> tuple[Input, ...]:
    if len(names) not in (1, 2) or len(set(names)) < len(names):
        raise SettingProblem("Partial dependence takes one input, or two different ones.")
    inputs = {each.name: each for each in sensitivity.inputs}
    for name in names:
        if name not in inputs:
            raise SettingProblem(
                "The network has no input “{name}”. Choose from {names}.",
                name=name,
                names=listed([*inputs], 20),
            )
        if inputs[name].low == inputs[name].high:
            raise Problem("“{name}” is constant in the training rows. Choose another input.", name=name)
    return tuple(inputs[name] for name in names)
