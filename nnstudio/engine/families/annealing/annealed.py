"""What every annealed problem shares: the settings of the cooling, and what a problem must define."""

import math
from abc import abstractmethod
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column
from nnstudio.engine.families.annealing.landscape import Landscape
from nnstudio.engine.families.annealing.rule import RULES, SCHEDULES, UNIT, Firing, cool
from nnstudio.engine.training.model import Model, Snapshot, View
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, Settings, known, setting

Temperature = Annotated[float, Field(gt=0, le=1e100)]
States = Literal["binary", "bipolar"]
OFF = {"binary": 0.0, "bipolar": -1.0}
# Updates in a run left automatic, over all its restarts: about two seconds on two cores.
_BUDGET = 1.6e8
_MAX_VALUES = 50_000_000


def states_setting(default: States) -> Any:
    return setting(
        default,
        N_("States"),
        N_("What a unit holds when it is off. With −1, the firing rule uses 2H."),
        section="network",
        words={"binary": N_("0 and 1"), "bipolar": N_("−1 and 1")},
    )


class Defaults(NamedTuple):
    temperature: float
    final_temperature: float
    restarts: int
    max_sweeps: int


class Annealed(Settings):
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
    def describe(self, objective: float) -> Message: ...

    @abstractmethod
    def size(self, data: Dataset) -> Message: ...

    @abstractmethod
    def read_out(self, state: Array, data: Dataset, x: Array) -> Column:
        """What a state says of each row of x."""

    @abstractmethod
    def picture(self, data: Dataset) -> View: ...

    def landscape(self, data: Dataset) -> Landscape:
        own = {name: value for name, value in self if name not in Annealed.model_fields}
        return _landscape(type(self)(**own), data)

    def defaults(self, landscape: Landscape) -> Defaults:
        scale, is_large = landscape.scale(), landscape.units > 200
        # Cold against the weakest link too. A large problem has no sweeps to spare for melting.
        weakest = (1 - landscape.off) * float(np.abs(landscape.weights.data).min(initial=scale))
        final = max(min(scale / 11, 0.3 * weakest), scale / 40)
        first, restarts = (0.45 * scale, 2) if is_large else (0.7 * scale, 4)
        return Defaults(first, final, restarts, 200 * landscape.units)

    def resolved(self, data: Dataset) -> Self:
        landscape = self.landscape(data)
        defaults, given = self.defaults(landscape), {name: value for name, value in self if value != "auto"}
        first = given.get("temperature", float(f"{defaults.temperature:.3g}"))
        final = given.get("final_temperature", float(f"{min(defaults.final_temperature, first / 2):.3g}"))
        if "temperature" not in given:
            first = max(first, 2 * final)
        if final > first and self.cooling not in ("constant", "drawn"):
            raise Problem(
                "The final temperature is above the initial one, so nothing would cool.",
                remedy=Remedy(Message("Choose it for me"), {"final_temperature": "auto"}),
            )
        restarts = given.get("restarts", defaults.restarts)
        if restarts * landscape.units > _MAX_VALUES:
            raise Problem(
                "{count} restarts of so many units would not fit in memory. Use fewer.", count=restarts
            )
        sweeps = float(f"{min(defaults.max_sweeps, max(_BUDGET / restarts / landscape.units, 100)):.2g}")
        chosen = {"temperature": first, "final_temperature": final, "restarts": restarts}
        return self.with_values(chosen | {"epochs": given.get("epochs", int(sweeps))})

    @property
    def last_sweep(self) -> int:
        """A cooling ends at the final temperature or at the sweep limit, whichever comes first."""
        ratio = known(self.temperature) / known(self.final_temperature)
        needed = {"inverse": ratio, "logarithmic": math.expm1(min(ratio, 50))}.get(self.cooling, math.inf)
        return max(self.reheats, default=0) + max(math.ceil(min(needed, known(self.epochs))), 1)

    def temperatures(self, sweeps: Array) -> Array:
        """During each of these sweeps, counted from 0."""
        begins = np.sort([0, *self.reheats])
        k, T = sweeps - begins[np.searchsorted(begins, sweeps, side="right") - 1], np.empty(len(sweeps))
        knots = np.array([self.temperature, *self.knots * (self.cooling == "drawn"), self.final_temperature])
        cool(SCHEDULES.index(self.cooling), knots, known(self.epochs), k.astype(float), T)
        return T

    def firing(self, temperature: float) -> Firing:
        return Firing(RULES.index(self.rule), float(temperature), self.level)


@lru_cache(maxsize=4)
def _landscape(problem: Annealed, data: Dataset) -> Landscape:
    return problem.build(data)


def marked_unit(snapshot: Snapshot[Model]) -> int | None:
    return int(snapshot.state["notes"][0, UNIT]) if snapshot.step and not snapshot.stop else None


def shown_state(snapshot: Snapshot[Model]) -> Array:
    """The chain that is being watched and, at the end, the best that any chain found."""
    return snapshot.weights["best"] if snapshot.stop else snapshot.state["u"][0]
