"""The settings of lateral inhibition and of the Hamming network. The rule is in `rules/`."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import shown
from nnstudio.engine.families.prototypes import course
from nnstudio.engine.families.prototypes.base import MAX_UNITS, Win
from nnstudio.engine.families.prototypes.competing import CompetingLayer
from nnstudio.engine.families.prototypes.rules.inhibition import OUTCOME, UNDECIDED
from nnstudio.engine.families.prototypes.rules.position import ROW, WINNER
from nnstudio.engine.families.prototypes.rules.winners import strongest_units
from nnstudio.engine.training.model import Snapshot, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.views.patterns import on_off
from nnstudio.support.messages import N_, Message, Problem, Remedy, Text, listed
from nnstudio.support.settings import Auto, known, setting, specs

# What the Hamming network, which learns nothing, has no use for.
_LEARNING = ("learning_rate", "schedule", "final_share", "order", "start", "tolerance")


class InhibitionSettings(CompetingLayer):
    rule: Literal["course", "hamming"] = setting(
        "course",
        N_("Weights"),
        N_(
            "Learned by the course's competitive rule, or stored: the Hamming network keeps each row as a "
            "unit, and finds the one that differs from the input in the fewest cells."
        ),
        section="network",
        words={"course": N_("Learned"), "hamming": N_("Stored (Hamming)")},
    )
    epsilon: Auto | Annotated[float, Field(ge=1e-9)] = setting(
        "auto",
        N_("Inhibition ε"),
        N_("How hard each unit inhibits the others. Stronger decides sooner; too strong silences them all."),
        section="network",
    )
    excitation: float = setting(
        1.0,
        N_("Self-weight s"),
        N_("The share of its own output that a unit keeps in each round. 1 is MAXNET."),
        section="network",
        more=True,
        ge=0.001,
        le=1000,
    )
    rounds: int = setting(
        10_000,
        N_("Max rounds"),
        N_("If several units are still on after this many rounds, the strongest is taken."),
        more=True,
        ge=1,
        le=1_000_000,
    )
    probe: tuple[Annotated[int, Field(ge=-1, le=1)], ...] = setting(
        (),
        N_("Input"),
        N_("A pattern for the Hamming network to recognise. Without one, it is shown each row in turn."),
        section="none",
    )

    def lies_among_rows(self) -> bool:
        return False

    def resolved(self, data: Dataset) -> Self:
        if self.rule == "hamming":
            model = super(InhibitionSettings, self._storing(data)).resolved(data)
        else:
            model = super().resolved(data)
            course.check_shares(model, data)
        units = model.unit_count()
        safe = float(f"{0.9 * self.excitation / units:.2g}")
        if self.epsilon != "auto" and self.epsilon * (units - 1) >= self.excitation:
            raise Problem(
                "With {units} units, ε = {epsilon} can silence them all at once. Keep it below {limit}.",
                units=units,
                epsilon=shown(self.epsilon),
                limit=shown(self.excitation / (units - 1)),
                remedy=Remedy(Message("Choose ε for me"), {"epsilon": "auto"}),
            )
        return model.with_values({"epsilon": safe}) if self.epsilon == "auto" else model

    def _storing(self, data: Dataset) -> Self:
        rows, inputs = data.x.shape
        if rows > MAX_UNITS:
            raise Problem(
                "The Hamming network needs a unit for each of the {rows} rows, and the limit is {most}.",
                rows=rows,
                most=MAX_UNITS,
                remedy=Remedy(Message("Learn the weights"), {"rule": "course"}),
            )
        if self.units not in ("auto", rows) or self.weights:
            raise Problem(
                "The Hamming network stores one unit for each row, so its units and weights cannot be set.",
                remedy=Remedy(Message("Store the rows"), {"units": "auto", "weights": {}}),
            )
        if self.probe and len(self.probe) != inputs:
            raise Problem(
                "The input to recognise has {cells} {cells:cell|cells}, but the patterns have {inputs}.",
                cells=len(self.probe),
                inputs=inputs,
                remedy=Remedy(Message("Forget that input"), {"probe": ()}),
            )
        return self.with_values({"units": rows, "epochs": 1 if self.epochs == "auto" else self.epochs})

    def presented(self, x: Array, data: Dataset) -> Array:
        bits = on_off(x, data)
        return self.signals(bits) if self.rule == "hamming" else course.shares_of(bits)

    def signals(self, x: Array) -> Array:
        """Rows as they reach the weights: 0 and 1, or for the Hamming network −1 and 1."""
        return np.where(x > 0, 1.0, -1.0 if self.rule == "hamming" else 0.0)

    def winners(self, weights: Weights, data: Dataset, x: Array) -> Array:
        """The rounds never change the order of the outputs, so a prediction needs none of them."""
        return strongest_units(weights["W"], self.signals(on_off(x, data)), rounded=True)

    def initial_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        if self.rule == "hamming":
            return self.signals(data.x)
        return course.summing_to_one(super().initial_weights(data, rng))

    def unit_titles(self, weights: Weights, data: Dataset) -> tuple[Text, ...]:
        if self.rule == "hamming":
            return tuple(map(data.row_name, data.split.train))
        return super().unit_titles(weights, data)

    def last_win(self, snapshot: Snapshot[Self]) -> Win | None:
        state = snapshot.state
        if snapshot.step == 0 or (snapshot.stop and self.rule == "course"):
            return None
        row = -1 if self.rule == "hamming" and self.probe else int(state["turn"][ROW])
        return Win(row, -1 if state["contest"][OUTCOME] == UNDECIDED else int(state["turn"][WINNER]))

    def predicts_untrained(self) -> bool:
        return self.rule == "hamming" or super().predicts_untrained()

    def limits(self) -> Limits:
        """The Hamming network ends by itself, after one pass."""
        limits = super().limits()
        return replace(limits, epochs=2 * limits.epochs) if self.rule == "hamming" else limits

    def advice(self, data: Dataset) -> list[Message]:
        notes = super().advice(data)
        if self.rule == "course":
            idle = ["probe"] if self.probe else []
            notes += course.blank_rows_advice(data)
        else:
            idle = [name for name in _LEARNING if getattr(self, name) != specs(type(self))[name].default]
            idle += ["epochs"] * (known(self.epochs) > 1)
        if idle:
            usual = {name: specs(type(self))[name].default for name in idle}
            remedy = Remedy(Message("Reset them"), usual)
            notes.append(
                Message("Of no effect with these weights: {names}.", names=listed(idle), remedy=remedy)
            )
        return notes

    def structure(self) -> dict[str, Any]:
        return {"winner": "largest product", "off": -1 if self.rule == "hamming" else 0}
