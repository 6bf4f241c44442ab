"""What every supervised network shares: scaling, held-out rows, delays, and decoding predictions."""

import math
from abc import abstractmethod
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from pydantic import Field, field_validator

from nnstudio.data.preparing.dataset import Dataset, Preparation
from nnstudio.data.preparing.scaling import METHOD_TITLES, Method
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.table import Array, Column
from nnstudio.engine.explain.trace import shown
from nnstudio.engine.training.forecast_settings import ForecastSettings
from nnstudio.engine.training.model import ModelOutput, Snapshot, Weights
from nnstudio.support.messages import N_, Message, Problem, Remedy, listed
from nnstudio.support.settings import Auto, setting

Share = Annotated[float, Field(gt=0, lt=1)]


class Supervised(ForecastSettings):
    group = N_("Supervised learning")
    # Whether it carries a state from one row to the next.
    remembers: ClassVar[bool] = False
    # Whether its own curve is a leave-one-out error, so that ranking it needs no further folds.
    leaves_one_out: ClassVar[bool] = False
    # Settings whose automatic value is chosen by looking at the targets, so that each fold chooses its own.
    tuned: ClassVar[tuple[str, ...]] = ()

    holdout: Literal["auto", "none", "folds", "backtest"] | Share = setting(
        "auto",
        N_("Test on"),
        N_(
            "The share of rows held out from training, to test the network. With cross-validation every row "
            "is tested once, and the final network learns from them all. Automatic cross-validates small "
            "tables, and back-tests a series: its last rows are predicted from the earlier ones alone."
        ),
        section="data",
        editor="share",
        words={"folds": N_("Cross-validation"), "backtest": N_("Back-test"), "none": N_("Nothing")},
    )
    folds: int = setting(
        5,
        N_("Folds"),
        N_("How many parts the rows are split into for cross-validation."),
        section="data",
        more=True,
        ge=2,
        le=1000,
    )
    outliers: Literal["auto", "drop", "keep"] = setting(
        "auto",
        N_("Wild targets"),
        N_(
            "What to do with a few training rows whose target is far from all the others, for no reason that "
            "the inputs show. Automatic leaves them out if a committee is tried and the rows are not dated."
        ),
        section="data",
        more=True,
        words={"drop": N_("Leave them out"), "keep": N_("Train on them")},
    )
    scaling: Literal[Method, "length"] = setting(
        "minmax",
        N_("Scaling"),
        N_("Brings the columns to like sizes. It is fitted on the training rows only."),
        section="data",
        more=True,
        words=METHOD_TITLES,
    )
    target_scaling: Literal[Auto, Method] = setting(
        "auto",
        N_("Target scaling"),
        N_(
            "Automatic brings the target within reach of the output layer. Predictions come back in your "
            "units."
        ),
        section="data",
        more=True,
        words=METHOD_TITLES,
    )
    factor: float = setting(
        1000.0,
        N_("Fixed factor"),
        N_("What the values are divided by, when the scaling is a fixed factor."),
        section="data",
        more=True,
        gt=0,
    )

    costs: dict[str, Annotated[float, Field(gt=0)]] = setting(
        {},
        N_("Cost of missing"),
        N_(
            'How bad it is to miss each class, such as {"Apf": 5}; the others cost 1. The class with the '
            "largest cost × probability wins. Training is not changed."
        ),
        section="data",
        more=True,
        live=True,
        editor="costs",
    )

    delays: tuple[Annotated[int, Field(ge=0, le=10_000)], ...] = setting(
        (0,),
        N_("Delays"),
        N_(
            "How many rows back each input is read: 0, 1, 2 gives the network x(t), x(t−1) and x(t−2). "
            "Without 0, the target's own past can be an input."
        ),
        section="data",
        more=True,
    )
    earlier: Literal["drop", "zeros"] | tuple[float, ...] = setting(
        "drop",
        N_("Before row 1"),
        N_(
            "What the delays read before a sequence begins. Skipping the first rows invents nothing. "
            "Or take zeros, or type the earlier inputs in your own units, the oldest first."
        ),
        section="data",
        more=True,
        words={"drop": N_("Skip first rows"), "zeros": N_("Zeros")},
    )
    memory: Auto | Annotated[tuple[Annotated[int, Field(ge=1, le=1_000_000)], ...], Field(max_length=20)] = (
        setting(
            "auto",
            N_("Fading memory"),
            N_(
                "Each numeric input is also given as its exponential averages over these many rows, such as "
                "7, 30, 365. Automatic tries that on a dated table, and keeps the spans that help on later "
                "training rows."
            ),
            section="data",
            more=True,
        )
    )
    rows: Literal["auto", "independent", "sequence"] = setting(
        "auto",
        N_("Rows are"),
        N_(
            "Separate cases, or steps in time with the earliest first. A sequence is tested on its end, "
            "never on rows split at random. Automatic takes a sequence if the network looks back."
        ),
        section="data",
        more=True,
        words={"independent": N_("Independent"), "sequence": N_("A sequence")},
    )
    sequences: str = setting(
        "",
        N_("Sequence column"),
        N_("A column that says which sequence each row belongs to. Nothing passes from one to another."),
        section="data",
        more=True,
        editor="column",
    )

    @field_validator("delays")
    @classmethod
    def _in_order(cls, delays: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(set(delays))) or (0,)

    @field_validator("memory")
    @classmethod
    def _shortest_first(cls, memory: Auto | tuple[int, ...]) -> Auto | tuple[int, ...]:
        return memory if memory == "auto" else tuple(sorted(set(memory)))

    @field_validator("earlier", mode="before")
    @classmethod
    def _word_or_values(cls, earlier: Any) -> Any:
        """A word arrives as a list of one, and the values may come row by row."""
        if not isinstance(earlier, tuple):
            return earlier
        if earlier in ((), ("drop",), ("zeros",)):
            return earlier[0] if earlier else "drop"
        return tuple(value for row in earlier for value in (row if isinstance(row, list) else [row]))

    def delay_line(self) -> DelayLine:
        if self.rows == "independent" and (self.remembers or self.sequences):
            raise Problem(
                "A network with a state, or a sequence column, needs rows that are a sequence.",
                remedy=Remedy(Message("Take them as a sequence"), {"rows": "sequence"}),
            )
        spans = () if self.memory == "auto" else self.memory
        if self.rows == "independent" and spans:
            raise Problem(
                "A fading memory needs rows that follow one another.",
                remedy=Remedy(Message("Use no memory"), {"memory": "none"}),
            )
        looks_back = self.delays != (0,) or self.remembers or bool(self.sequences)
        in_order = (
            (looks_back or self.holdout == "backtest") if self.rows == "auto" else self.rows == "sequence"
        )
        return DelayLine(self.delays, self.earlier, in_order, self.sequences, self.remembers, spans=spans)

    def output_range(self, *, classes: bool) -> tuple[float, float]:
        return -math.inf, math.inf

    def preparation(self, column_roles: ColumnRoles) -> Preparation:
        low, high = self.output_range(classes=column_roles.classes)
        method: str = self.target_scaling
        if method == "auto":
            if column_roles.classes:
                method = "minmax" if low == -1 else "none"
            elif self.scaling in ("none", "factor"):
                method = self.scaling
            elif math.isfinite(low) and not (self.scaling == "reversed" and high == 1):
                method = "minmax" if low < 0 else "unit"
            else:
                method = "minmax" if self.scaling == "length" else self.scaling
        return Preparation(self.scaling, method, self.factor)

    def regularising(self, weights: Weights, data: Dataset) -> Remedy | None:
        """Its own remedy for overfitting, other than fewer units."""
        return None

    def fold_weights(self, snapshot: Snapshot[Any]) -> list[tuple[Array, Weights]]:
        """Where a part of it learned without each fold: that fold's table rows, and the part's weights."""
        return []

    def validation_share(self, rows: int) -> float:
        return 0

    @property
    def may_cross_validate(self) -> bool:
        """Whether it may hold out some of its own training rows, and so needs to know their groups."""
        return True

    @abstractmethod
    def forward(self, weights: Weights, x: Array) -> Array:
        """Scaled outputs for scaled inputs, one row a sample."""

    def outputs(self, weights: Weights, data: Dataset, x: Array) -> Array:
        """Outputs in the user's units. For classes, each class's share, summing to 1."""
        return self.unscaled(self.forward(weights, x), data)

    def outputs_at(self, weights: Weights, data: Dataset, rows: Array) -> Array:
        """`outputs` for rows of the data's own table, each with the past that it has there."""
        return data.in_target_units(self.outputs(weights, data, data.scaled_inputs(rows)), rows)

    def unscaled(self, scaled: Array, data: Dataset) -> Array:
        assert data.targets
        outputs = data.targets.scaling.undo(scaled)
        if not data.classes:
            return outputs
        # The tiny term lets the largest output win where none is above zero.
        shares = np.maximum(outputs, 0) + 1e-300 * (outputs == outputs.max(axis=1, keepdims=True))
        return shares / shares.sum(axis=1, keepdims=True)

    def decide(self, shares: Array, data: Dataset) -> Array:
        return self.weighed(shares, data).argmax(axis=1)

    def weighed(self, shares: Array, data: Dataset) -> Array:
        """Each class's share of the expected cost, which is what the decision goes by."""
        weighed = shares * [self.costs.get(label, 1) for label in data.classes]
        return weighed / weighed.sum(axis=-1, keepdims=True)

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        return self.output_from(self.outputs(weights, data, x), data)

    def output_from(self, outputs: Array, data: Dataset) -> ModelOutput:
        assert data.targets
        variables = data.targets.variables
        if not data.classes:
            columns = [
                Column(f"{each.name}_predicted", "number", outputs[:, i]) for i, each in enumerate(variables)
            ]
            return ModelOutput(outputs[:, 0] if len(variables) == 1 else outputs, tuple(columns))
        winners = self.decide(outputs, data)
        labels = np.array(data.classes, dtype=float if variables[0].numbered else object)
        if variables[0].numbered and np.all(labels == np.round(labels)):
            labels = labels.astype(np.int64)
        chosen = Column(f"{variables[0].name}_predicted", "text", winners.astype(float), data.classes)
        shares = [Column(f"p({label})", "number", outputs[:, i]) for i, label in enumerate(data.classes)]
        return ModelOutput(labels[winners], (chosen, *shares))

    def advice(self, data: Dataset) -> list[Message]:
        notes = []
        constant = data.inputs.constant_names()
        if constant and len(data.x) > 1:
            notes.append(
                Message("Constant in the training rows, so of no use: {names}.", names=listed(constant))
            )
        if unknown := [label for label in self.costs if label not in data.classes]:
            notes.append(
                Message(
                    "A cost is set for {names}, which the target does not hold, so it has no effect.",
                    names=listed(unknown),
                    remedy=Remedy(Message("Forget the costs"), {"costs": {}}),
                )
            )
        if self.earlier != "drop" and self.delays == (0,):
            notes.append(
                Message(
                    "Earlier values are set, but there is no delay to read them.",
                    remedy=Remedy(Message("Forget them"), {"earlier": "drop"}),
                )
            )
        if len(data.classes) == 1:
            notes.append(
                Message("The training rows hold one class only, so every prediction will be that class.")
            )
        low, high = self.output_range(classes=bool(data.classes))
        if data.t.min() < low - 1e-9 or data.t.max() > high + 1e-9:
            notes.append(
                Message(
                    "The output layer gives only {low} to {high}, so targets from {least} to {most} "
                    "cannot be reached.",
                    low=shown(low),
                    high=shown(high),
                    least=shown(data.t.min()),
                    most=shown(data.t.max()),
                    remedy=Remedy(
                        Message("Scale the target"), {"target_scaling": "minmax" if low < 0 else "unit"}
                    ),
                )
            )
        return notes

    def error_name(self) -> Message:
        return Message("MSE")

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        return Message("error {error}", error=f"{snapshot.curves.at('error', snapshot.step):.3g}")
