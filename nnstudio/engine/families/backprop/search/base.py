"""What a search is. It knows no network, only a function that gives each individual's error.

An individual is a whole set of weights, and a population is [individuals, weights]. The error is the
fitness, so lower is fitter.
"""

from abc import abstractmethod
from collections.abc import Callable

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, shown
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_
from nnstudio.support.settings import Settings, setting

# It may also put right, in place, the weights that are not the search's to change.
Fitness = Callable[[Array], Array]


def lower_error(name: str, one: float, other: float) -> Sum:
    """Errors are often equal, so the result is rounded as they are shown."""
    return Sum(name, f"min({shown(one)}, {shown(other)})", float(shown(min(one, other)).replace("−", "-")))


class Search(Settings):
    population: int = setting(
        30,
        N_("Population"),
        N_("How many sets of weights are tried in each generation. They are scored on the training rows."),
        section="network",
        more=True,
        ge=2,
        le=1000,
    )
    generations: int = setting(
        50,
        N_("Generations"),
        N_("After this many, back-propagation starts from the best weights that were found."),
        section="network",
        more=True,
        ge=1,
        le=10_000,
    )

    def first(self, individuals: Array, errors: Array) -> State:
        """Its memory before the first generation."""
        return {"individuals": individuals, "errors": errors}

    def remembered(self, state: State) -> tuple[Array, Array]:
        """A population that holds the best individual so far, and its errors."""
        return state["individuals"], state["errors"]

    @abstractmethod
    def advance(self, state: State, fitness: Fitness, rng: np.random.Generator) -> State:
        """Move the state on by one generation, and return the intermediate values."""

    @abstractmethod
    def explain(self, before: State, work: State, place: int, name: str) -> tuple[Stage, ...]:
        """What the generation did to one individual's weight, which has that place and name."""
