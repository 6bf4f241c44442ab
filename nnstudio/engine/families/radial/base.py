"""What the radial networks share: the spread, its choice by leave-one-out, and the names of their weights.

An automatic spread is chosen by the learner, a step for each one tried. It is never written into the
settings, so each fold of a cross-validation chooses its own and no test row has a say.
"""

from abc import abstractmethod
from typing import Annotated, Any, ClassVar, Self, TypeVar

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, shown
from nnstudio.engine.families.radial.units import activations, squared_distances, usual_distances
from nnstudio.engine.training.inner_folds import is_exercise
from nnstudio.engine.training.model import EPOCH, STEP, Block, Learner, Snapshot, State, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import N_, Message, Problem, Remedy, Text
from nnstudio.support.settings import Auto, setting

AUTOMATIC_SPREAD = Remedy(Message("Choose the spread for me"), {"spread": "auto"})


class Radial(Supervised):
    # How the outputs follow from the activations a, for a program that has only the exported file.
    output_rule: ClassVar[str]

    spread: Auto | Annotated[float, Field(gt=0)] = setting(
        "auto",
        N_("Spread"),
        N_(
            "How far from its centre a unit falls to one half, in scaled inputs. Narrow units memorise and "
            "wide ones blur. Automatic tries several, and keeps the one that best predicts rows left out."
        ),
        section="network",
    )

    def searches(self, data: Dataset) -> bool:
        return self.spread == "auto" and not is_exercise(data)

    def unit_outputs(self, weights: Weights, x: Array) -> Array:
        return activations(squared_distances(x, weights["centres"]), weights["spread"].item())

    def check_rows(self, data: Dataset, most: int) -> None:
        if len(data.x) > most:
            raise Problem(
                "This network takes at most {most} training rows of this width, and there are {rows}. "
                "Back-propagation has no such limit.",
                most=most,
                rows=len(data.x),
                remedy=Remedy(Message("Use back-propagation"), {"model": "backprop"}),
            )

    def limits(self) -> Limits:
        # The learners end by themselves.
        return Limits(epochs=2**31)

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        if self.spread == "auto" or is_exercise(snapshot.data):
            return []
        near, far = usual_distances(snapshot.data.x)
        if near / 10 <= self.spread <= 10 * far:
            return []
        return [
            Message(
                "The spread {spread} is out of proportion to the scaled rows, which lie about {near} from "
                "their nearest neighbour and {far} from the rest.",
                spread=shown(self.spread),
                near=f"{near:.2g}",
                far=f"{far:.2g}",
                remedy=AUTOMATIC_SPREAD,
            )
        ]

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        return Message(
            "spread {spread}, units: {units}, cross-validation error {error}",
            spread=shown(snapshot.weights["spread"].item()),
            units=len(snapshot.weights["centres"]),
            error=f"{snapshot.state['errors'][1]:.3g}",
        )

    def structure(self) -> dict[str, Any]:
        return {
            "unit_rule": "a[j] = 2 ** -(sum((scaled - centres[j]) ** 2) / spread ** 2)",
            "output_rule": self.output_rule,
        }

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        units = tuple(f"a{unit + 1}" for unit in range(len(weights["centres"])))
        inputs, outputs = data.inputs.unit_names, data.output_names
        described = {
            "centres": (Message("Centres of the units, {toolbox}", toolbox="IW{1,1}"), units, inputs),
            "spread": (Message("Spread of every unit"), ("spread",), ("",)),
            "W": (Message("Weights into the outputs, {toolbox}", toolbox="LW{2,1}"), outputs, units),
            "b": (Message("Biases of the outputs, {toolbox}", toolbox="b{2}"), outputs, ("b",)),
        }
        return tuple(
            Block(name, title, weights[name], rows, columns)
            for name, (title, rows, columns) in described.items()
            if name in weights and weights[name].size
        )


R = TypeVar("R", bound=Radial)


class SpreadLearner(Learner[R]):
    """Tries each of state["spreads"], widest first, and then builds the network with the best.

    state["trials"] holds the training and leave-one-out error of each, and state["missed"] marks those
    that fell short of what was asked: the goal, or an exact fit.
    """

    curves = ("error", "leave_one_out")
    # A spread that missed is chosen only if its leave-one-out error is this many times lower.
    miss_penalty = np.inf

    def __init__(self, model: R, data: Dataset) -> None:
        super().__init__(model, data)
        spreads, spread = np.empty(0), model.spread
        if spread == "auto":
            near, far = usual_distances(data.x)
            if model.searches(data):
                # Two figures, so that the one chosen can be typed back in.
                spreads = np.unique([float(f"{each:.2g}") for each in self.candidate_spreads(near, far)])[
                    ::-1
                ].copy()
            spread = spreads[0] if len(spreads) else float(f"{self.usual_spread(near):.2g}")
        self.state |= {
            "spread": np.array([spread], dtype=float),
            "spreads": spreads,
            "trials": np.zeros((len(spreads), 2)),
            "missed": np.zeros(len(spreads), dtype=np.int64),
            "errors": np.full(2, data.t.var(axis=0).mean()),
        }

    @property
    def spread(self) -> float:
        return float(self.state["spread"][0])

    @property
    def built(self) -> int:
        """The steps taken since the last spread was tried; below 0 until then."""
        return int(self.state["clock"][STEP]) - len(self.state["spreads"])

    def verify(self, state: State) -> None:
        super().verify(state)
        if not (np.all(state["spread"] > 0) and np.all(state["spreads"] > 0)):
            raise ValueError("a spread is not above zero")

    def measure(self) -> list[float]:
        return self.state["errors"].tolist()

    def ending(self) -> str | None:
        if self.built <= 0:
            return None
        return "spread" if len(self.state["spreads"]) else "designed"

    def learn(self, steps: int) -> Array:
        state, rows = self.state, list[list[float]]()
        while len(rows) < steps and not self.ending():
            if self.built < 0:
                trial = state["clock"][STEP]
                state["spread"][0] = state["spreads"][trial]
                state["missed"][trial] = not self.try_spread()
                state["trials"][trial] = state["errors"]
            else:
                if self.built == 0 and len(state["spreads"]):
                    state["spread"][0] = state["spreads"][self._best_trial()]
                self.build()
            state["clock"][[STEP, EPOCH]] += 1
            rows.append(self.row())
        return np.array(rows).reshape(-1, 2 + len(self.curves))

    def _best_trial(self) -> int:
        errors, missed = self.state["trials"][:, 1], self.state["missed"] > 0
        best, best_met = int(errors.argmin()), int(np.where(missed, np.inf, errors).argmin())
        return best if missed.all() or errors[best] < errors[best_met] / self.miss_penalty else best_met

    def step_name(self) -> Text:
        return Message("Design stage")

    def spread_stages(self) -> tuple[Stage, ...]:
        """Where this step's spread came from, if that is news."""
        spreads, sums = self.state["spreads"], (Sum("spread", "", self.spread),)
        if self.built <= 0:
            title = Message(
                "Try spread {number} of {count}", number=len(spreads) + self.built, count=len(spreads)
            )
            return (Stage(title, "", sums, after=True),)
        if self.built > 1 or self.model.spread != "auto":
            return ()
        if not len(spreads):
            rule = Message("Too few rows to leave one out, so it follows the distance between neighbours.")
        elif self._best_trial() == self.state["trials"][:, 1].argmin():
            rule = Message(
                "It had the lowest cross-validation error of the {count} tried.", count=len(spreads)
            )
        else:
            rule = Message(
                "It had the lowest cross-validation error of those that fit as closely as you asked."
            )
        return (Stage(Message("Choose the spread"), rule, sums),)

    @abstractmethod
    def candidate_spreads(self, near: float, far: float) -> Array:
        """The spreads worth trying on rows that are `near` to a neighbour and `far` from the rest."""

    def usual_spread(self, near: float) -> float:
        return near

    @abstractmethod
    def try_spread(self) -> bool:
        """Make the whole network at the present spread, set state["errors"], and say if it fits as asked."""

    def build(self) -> None:
        """One step of making the network that is delivered."""
        self.try_spread()
