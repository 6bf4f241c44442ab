"""The general regression network (Specht, 1991) and the probabilistic network (Specht, 1990).

Every training row j becomes a radial unit, with its inputs as the centre cⱼ and its target as tⱼ:

    dⱼ² = Σ (x − cⱼ)²      aⱼ = 2^(−dⱼ² / spread²)      y = Σ tⱼ aⱼ / Σ aⱼ

Where t is 1 for a row's class and 0 for the others, y is each class's probability; so one rule serves both.
Only the spread is learned: it is the one with the least mean (t − y)², each row left out in turn.
centres is [rows, inputs], and W, the targets, is [outputs, rows].
"""

from typing import Any, ClassVar, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.roles.column_roles import MAX_LABELS
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Spot, Stage, Sum, Trace, largest, numbered, products, shown
from nnstudio.engine.families.radial import explain as arithmetic
from nnstudio.engine.families.radial import units
from nnstudio.engine.families.radial.base import Radial, SpreadLearner
from nnstudio.engine.families.radial.views import radial_views
from nnstudio.engine.training.inner_folds import groups_of, is_grouped
from nnstudio.engine.training.model import Learner, State, View, Weights
from nnstudio.support.messages import N_, Message, Problem, Remedy

_MAX_ROWS = 50_000
_MAX_NUMBERS = 2_000_000
# Distances for one leave-one-out error. A large table leaves out only some of its rows, each against all.
_DISTANCES_A_TRIAL = 2_500_000
_MIN_LEFT_OUT = 200
# Activations below 2 to the minus this are too small to read, and are shown relative to the largest.
_FAINT = 30
# Beyond this many times the reach of the units, rounding makes every centre seem equally far.
HORIZON = 1e7


def weighted_average(x: Array, centres: Array, W: Array, spread: float) -> Array:
    def y(rows: Array) -> Array:
        return units.weighted(_normalised(units.squared_distances(rows, centres), spread), W)

    # Absurdly far rows are drawn in along their own direction, which keeps their nearest centre.
    horizon, size = HORIZON * (float(np.abs(centres).max()) + spread), np.abs(x).max(axis=1, keepdims=True)
    x = x * np.divide(horizon, size, out=np.ones_like(size), where=size > horizon)
    return units.in_batches(y, x, len(centres))


def _normalised(squares: Array, spread: float) -> Array:
    """a / Σa. Dividing each a by the nearest unit's first changes no ratio, and Σa cannot underflow."""
    relative = units.activations(squares - squares.min(axis=1, keepdims=True), spread)
    return relative / relative.sum(axis=1, keepdims=True)


class Averaging(Radial):
    # Nothing but the spread is chosen, so its leave-one-out error does not flatter.
    leaves_one_out: ClassVar[bool] = True
    output_rule = "output = W @ a / sum(a); subtract the least squared distance from each to keep sum(a) > 0"

    def resolved(self, data: Dataset) -> Self:
        self.check_rows(data, min(_MAX_ROWS, _MAX_NUMBERS // max(data.x.shape[1], data.t.shape[1])))
        return self

    def predicts_untrained(self) -> bool:
        return self.spread != "auto"

    def size(self, data: Dataset) -> Message:
        return Message("{count} {count:unit|units}, one for each row", count=len(data.x))

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        return AveragingLearner(self, data)

    def forward(self, weights: Weights, x: Array) -> Array:
        return weighted_average(x, weights["centres"], weights["W"], weights["spread"].item())

    def views(self, data: Dataset) -> tuple[View, ...]:
        return radial_views(self, data)


class Grnn(Averaging):
    name = "grnn"
    title = N_("Regression (GRNN)")
    about = N_("General regression: the average of the stored rows, weighted by how near each one is.")
    toolbox = ("newgrnn",)


class Pnn(Averaging):
    name = "pnn"
    title = N_("Probabilistic (PNN)")
    about = N_("Every stored row votes for its class by its nearness, which gives each class a probability.")
    toolbox = ("newpnn",)

    def resolved(self, data: Dataset) -> Self:
        if not data.classes:
            could_be_labels = data.t.shape[1] == 1 and len(np.unique(data.t)) <= min(
                len(data.t) / 2, MAX_LABELS
            )
            raise Problem(
                "A probabilistic network chooses among classes, and “{column}” is read as numeric. Have it "
                "read as classes, or use GRNN, the same network for regression.",
                column=data.output_names[0],
                remedy=Remedy(Message("Read it as classes"), {"task": "classes"})
                if could_be_labels
                else Remedy(Message("Use GRNN"), {"model": Grnn.name}),
            )
        return super().resolved(data)


class AveragingLearner(SpreadLearner[Averaging]):
    def __init__(self, model: Averaging, data: Dataset) -> None:
        super().__init__(model, data)
        rows = len(data.x)
        self._targets = np.ascontiguousarray(data.t.T)
        self._left_out = units.some_of(rows, max(_DISTANCES_A_TRIAL // rows, _MIN_LEFT_OUT))
        self._squares: Array | None = None
        self._is_grouped = is_grouped(data)
        self.try_spread()

    def weights(self, state: State) -> Weights:
        return {"centres": self.data.x, "spread": state["spread"], "W": self._targets}

    def candidate_spreads(self, near: float, far: float) -> Array:
        return np.geomspace(max(near / 5, far / 2000), far, 20)

    def usual_spread(self, near: float) -> float:
        return near / 2

    def _squares_to_others(self) -> Array:
        """From each row left out to every centre. Its group's are out of reach, unless there is no other."""
        if self._squares is None:
            self._squares = units.squared_distances(self.data.x[self._left_out], self.data.x)
            if len(self.data.x) > 1:
                groups = groups_of(self.data)
                self._squares[groups[self._left_out, None] == groups] = np.inf
        return self._squares

    def try_spread(self) -> bool:
        squares, t = self._squares_to_others(), self.data.t

        def residuals(places: Array) -> Array:
            share = _normalised(squares[places], self.spread)
            left_out = t[self._left_out[places]] - share @ t
            # Put back, the row's own unit adds 1 to Σa and its own target to Σta, which shrinks the error.
            total = units.activations(squares[places].min(axis=1), self.spread) / share.max(axis=1)
            return np.stack([left_out * (total / (total + 1))[:, None], left_out], axis=1)

        errors = units.in_batches(residuals, np.arange(len(squares)), len(t))
        if self._is_grouped:
            # A whole group was left out, so putting one row back does not give the training error.
            outputs = self.model.forward(self.weights(self.state), self.data.x[self._left_out])
            errors[:, 0] = t[self._left_out] - outputs
        self.state["errors"][:] = (errors**2).mean(axis=(0, 2))
        return True

    def explain(self, before: State) -> Trace:
        data, place = self.data, len(self._left_out) // 2
        row, squares = int(self._left_out[place]), self._squares_to_others()[place]
        title = Message(
            "Leave out row {row} (unit {unit})", row=arithmetic.row_label(data, row), unit=row + 1
        )
        distances = arithmetic.distance_stage(title, data.x[row], data.x, squares)
        remark: Message | str = ""
        if squares.min() > _FAINT * self.spread * self.spread:
            squares = squares - squares.min()
            remark = Message("All are tiny, so the least d² is taken from each. That changes no ratio.")
        rule = Message(
            "The mean of (t − y)², with {count} {count:row|rows} left out in turn", count=len(self._left_out)
        )
        return (
            *self.spread_stages(),
            distances,
            arithmetic.activation_stage(squares, self.spread, remark),
            self._average_stage(row, squares),
            arithmetic.left_out_stage(rule, self.state["errors"][1], len(self._left_out) * data.t.shape[1]),
        )

    def _average_stage(self, row: int, squares: Array) -> Stage:
        data, order = self.data, arithmetic.nearest_first(squares)[: max(len(squares) - 1, 1)]
        a, t = units.activations(squares[order], self.spread), data.t[order]
        total, y = a.sum(), a @ t / a.sum()
        sums = [
            Sum("Σa", arithmetic.gathered([shown(each) for each in a[: arithmetic.UNITS_SHOWN]], a), total)
        ]
        for k in largest(y):
            name = f"p({data.classes[k]})" if data.classes else numbered("y", k)
            sums.append(Sum(name, f"({products(t[:, k], a)}) / {shown(total)}", y[k], at=(Spot("W", k),)))
        if data.classes:
            gloss = Message("t is 1 for the units of that class")
            remark = Message("The row's own class is {label}.", label=data.classes[data.t[row].argmax()])
            return Stage(Message("Each class's share"), "p = Σ t a / Σ a", tuple(sums), remark, gloss=gloss)
        target = ", ".join(shown(data.t[row, k]) for k in largest(y))
        remark = Message("The scaled target is {target}.", target=target)
        return Stage(Message("Weighted average"), "y = Σ t a / Σ a", tuple(sums), remark)
