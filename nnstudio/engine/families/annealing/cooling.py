"""Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983): what every problem that is annealed shares."""

from __future__ import annotations

import math
from abc import abstractmethod
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.annealing.chains import Chains
from nnstudio.engine.families.annealing.landscape import MOST_LISTED, Landscape
from nnstudio.engine.families.annealing.task import Task
from nnstudio.engine.families.annealing.views import annealing_views
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.training.model import Block, Snapshot, View, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, known, setting

if TYPE_CHECKING:
    from nnstudio.engine.families.annealing.boltzmann import Boltzmann

Temperature = Annotated[float, Field(gt=0, le=1e100)]
SCHEDULES = ("geometric", "logarithmic", "inverse", "linear", "constant", "drawn")
GEOMETRIC, LOGARITHMIC, INVERSE, LINEAR, CONSTANT, DRAWN = range(6)
# Updates in a run left automatic, over all its starts: about two seconds on two cores.
_BUDGET = 1.6e8
_MOST_VALUES = 50_000_000
_MOST_SHOWN_WEIGHTS = 400


@kernel
def _cool(kind: int, knots: Array, sweeps: int, temperatures: Array) -> None:
    """Replace each count of sweeps since the cooling began by its temperature."""
    for place in range(len(temperatures)):
        k = temperatures[place]
        along = min(k / max(sweeps - 1, 1), 1.0) * (len(knots) - 1)
        knot = min(int(along), len(knots) - 2)
        high, low, share = knots[knot], knots[knot + 1], along - knot
        if kind == LOGARITHMIC:
            temperatures[place] = high / math.log(k + 2)
        elif kind == INVERSE:
            temperatures[place] = high / (k + 1)
        elif kind == LINEAR:
            temperatures[place] = high + (low - high) * share
        else:
            temperatures[place] = high if kind == CONSTANT else high * (low / high) ** share


class Annealed(Task):
    cooling: Literal["geometric", "logarithmic", "inverse", "linear", "constant", "drawn"] = setting(
        "geometric",
        N_("Cooling"),
        N_(
            "How the temperature falls, sweep by sweep. Drag the rings in the Schedule view to draw your own."
        ),
        live=True,
        words={
            "geometric": N_("Geometric"),
            "logarithmic": N_("T₀ / ln(k + 1)"),
            "inverse": N_("T₀ / (k + 1)"),
            "linear": N_("Linear"),
            "constant": N_("Constant"),
            "drawn": N_("Drawn by hand"),
        },
    )
    temperature: Auto | Temperature = setting(
        "auto",
        N_("Initial T"),
        N_("T₀. Hot enough, and the units flip freely and forget their initial state."),
        live=True,
    )
    final_temperature: Auto | Temperature = setting(
        "auto",
        N_("Final T"),
        N_("Cooling ends here. Cold enough, and no step goes uphill any more."),
        live=True,
    )
    epochs: Auto | Annotated[int, Field(ge=1, le=10**9)] = setting(
        "auto",
        N_("Sweeps"),
        N_("A sweep is as many updates as there are units. Slower cooling finds deeper minima."),
    )
    rule: Literal["boltzmann", "metropolis", "random-level", "fixed-level", "greedy"] = setting(
        "boltzmann",
        N_("Firing rule"),
        N_(
            "The first two give the Boltzmann distribution. The course's shortcuts turn a unit on when H > "
            "0, or when its probability beats a level; they do not. Greedy never goes uphill."
        ),
        more=True,
        live=True,
        words={
            "boltzmann": N_("Boltzmann"),
            "metropolis": N_("Metropolis"),
            "random-level": N_("Shortcut: random level"),
            "fixed-level": N_("Shortcut: fixed level"),
            "greedy": N_("Greedy descent"),
        },
    )
    level: float = setting(
        0.25,
        N_("Fixed level"),
        N_("What the probability must beat, in the second shortcut."),
        more=True,
        gt=0,
        le=0.5,
    )
    order: Literal["random", "turn"] = setting(
        "random",
        N_("Unit order"),
        N_("At random, a sweep misses about a third of the units. In turn it misses none, and is quicker."),
        more=True,
        live=True,
        words={"random": N_("At random"), "turn": N_("In turn")},
    )
    restarts: Auto | Annotated[int, Field(ge=1, le=1000)] = setting(
        "auto",
        N_("Restarts"),
        N_(
            "Random restarts, annealed side by side on all cores. The first is the one you watch; the best "
            "is kept."
        ),
        more=True,
    )
    knots: tuple[Temperature, ...] = setting(
        (),
        N_("Drawn schedule"),
        N_("The temperatures between the initial and the final, evenly spaced."),
        section="none",
        live=True,
    )
    reheats: tuple[Annotated[int, Field(ge=1, le=10**10)], ...] = setting(
        (), N_("Reheats"), N_("The sweeps at which the cooling starts over."), section="none", live=True
    )

    @abstractmethod
    def build(self, data: Dataset) -> Landscape:
        """Raises a Problem if the table does not describe this kind of problem."""

    @abstractmethod
    def outcome(self, state: Array, data: Dataset) -> tuple[float, list[Any]] | None:
        """The objective and the solution in the user's terms, or None if the state is no solution."""

    @abstractmethod
    def told(self, objective: float) -> Message: ...

    @abstractmethod
    def picture(self, data: Dataset) -> View: ...

    def landscape(self, data: Dataset) -> Landscape:
        return _landscape(
            type(self)(**{name: value for name, value in self if name not in Annealed.model_fields}), data
        )

    def usual(self, land: Landscape) -> dict[str, float]:
        """The temperatures, starts and most sweeps that suit the problem."""
        scale, is_large = land.scale(), land.units > 200
        # Cold against the weakest link too. A large problem has no sweeps to spare for melting.
        weakest = (1 - land.off) * float(np.abs(land.weights.data).min(initial=scale))
        final = max(min(scale / 11, 0.3 * weakest), scale / 40)
        first = (0.45 if is_large else 0.7) * scale
        return {
            "temperature": first,
            "final_temperature": final,
            "restarts": 2 if is_large else 4,
            "epochs": 200 * land.units,
        }

    def resolved(self, data: Dataset) -> Self:
        land = self.landscape(data)
        usual, given = self.usual(land), {name: value for name, value in self if value != "auto"}
        first = given.get("temperature", float(f"{usual['temperature']:.3g}"))
        final = given.get("final_temperature", float(f"{min(usual['final_temperature'], first / 2):.3g}"))
        if "temperature" not in given:
            first = max(first, 2 * final)
        if final > first and self.cooling not in ("constant", "drawn"):
            raise Problem(
                "The final temperature is above the initial one, so nothing would cool.",
                remedy=Remedy(Message("Choose it for me"), {"final_temperature": "auto"}),
            )
        restarts = given.get("restarts", int(usual["restarts"]))
        if restarts * land.units > _MOST_VALUES:
            raise Problem(
                "{count} restarts of so many units would not fit in memory. Use fewer.", count=restarts
            )
        sweeps = float(f"{min(usual['epochs'], max(_BUDGET / restarts / land.units, 100)):.2g}")
        chosen = {"temperature": first, "final_temperature": final, "restarts": restarts}
        return self.with_values(chosen | {"epochs": given.get("epochs", int(sweeps))})

    def advice(self, data: Dataset) -> list[Message]:
        if "level" not in self.rule:
            return []
        return [
            Message(
                "The course's shortcut does not give the Boltzmann distribution. It is a variant to compare."
            )
        ]

    @property
    def last_sweep(self) -> int:
        """A cooling ends at the final temperature or at the sweep limit, whichever comes first."""
        ratio = known(self.temperature) / known(self.final_temperature)
        needed = {"inverse": ratio, "logarithmic": math.expm1(min(ratio, 50))}.get(self.cooling, math.inf)
        return max(self.reheats, default=0) + max(math.ceil(min(needed, known(self.epochs))), 1)

    def temperatures(self, sweeps: Array) -> Array:
        """During each of these sweeps, counted from 0."""
        begins = np.sort([0, *self.reheats])
        temperatures = (sweeps - begins[np.searchsorted(begins, sweeps, side="right") - 1]).astype(float)
        knots = np.array([self.temperature, *self.knots * (self.cooling == "drawn"), self.final_temperature])
        _cool(SCHEDULES.index(self.cooling), knots, known(self.epochs), temperatures)
        return temperatures

    def limits(self) -> Limits:
        # The chains end by themselves, with a reason of their own.
        return Limits(self.last_sweep + 1)

    def learner(self, model: Boltzmann, data: Dataset, rng: np.random.Generator) -> Chains:
        land = self.landscape(data)
        return Chains(model, data, land, land.random_states(known(self.restarts), rng), rng)

    def solution(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        """All None unless a valid solution has been found."""
        state = weights["best"]
        found = self.outcome(state, data)
        if found is None:
            return dict.fromkeys(("objective", "solution", "energy"))
        energy = float(self.landscape(data).energies(state[None])[0])
        return {"objective": found[0], "solution": found[1], "energy": energy}

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        return self.solution(weights, data)

    def findings(self, snapshot: Snapshot[Any]) -> list[Message]:
        if not snapshot.stop or self.outcome(snapshot.weights["best"], snapshot.data):
            return []
        slower = Remedy(Message("Cool more slowly"), {"epochs": min(4 * known(self.epochs), 10**9)})
        return [
            Message("No valid solution was found. Cool more slowly, or raise any penalty.", remedy=slower)
        ]

    def progress(self, snapshot: Snapshot[Any]) -> Message:
        found = self.outcome(snapshot.weights["best"], snapshot.data)
        return self.told(found[0]) if found else Message("no valid solution")

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        names = tuple(str(unit + 1) for unit in range(len(weights["best"])))
        if self.landscape(data).holds_tours:
            return (Block("best", Message("Best order of the cities"), weights["best"] + 1, names, ("row",)),)
        return (
            *([Block("W", Message("Weights"), weights["W"], names, names)] if "W" in weights else []),
            Block("theta", Message("Thresholds"), weights["theta"], names, ("θ",)),
            Block("best", Message("Best state"), weights["best"], names, ("best",)),
        )

    def fixed_weights(self, land: Landscape) -> dict[str, Array]:
        """A large problem's weights are its table, and are not spelled out a second time."""
        is_shown = land.units <= _MOST_SHOWN_WEIGHTS and not land.holds_tours
        return {"theta": land.theta} | ({"W": land.weights.toarray()} if is_shown else {})

    def views(self, data: Dataset) -> tuple[View, ...]:
        land = self.landscape(data)
        is_listed = land.units <= MOST_LISTED and not land.holds_tours
        return self.picture(data), *annealing_views(is_listed=is_listed, is_steady=self.cooling == "constant")


@lru_cache(maxsize=4)
def _landscape(task: Annealed, data: Dataset) -> Landscape:
    return task.build(data)
