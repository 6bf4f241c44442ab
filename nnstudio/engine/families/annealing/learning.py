"""The learner of `learning_rule`, with its explanation and its views."""

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, largest, numbered, shown, term
from nnstudio.engine.families.annealing.annealed import OFF
from nnstudio.engine.families.annealing.landscape import all_states
from nnstudio.engine.families.annealing.learning_rule import Phase, divergence, learn
from nnstudio.engine.families.annealing.rule import Chain, Net
from nnstudio.engine.families.annealing.settings import BoltzmannSettings, Learning
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.figures.matrices import Matrices, Matrix
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.numerics.rng import new_rng_state
from nnstudio.engine.training.model import Learner, Snapshot, State, View, Weights
from nnstudio.engine.views.curves import curve_plot
from nnstudio.support.messages import Message


def codes_of(patterns: Array) -> Array:
    return (patterns > 0) @ 2 ** np.arange(patterns.shape[1])[::-1]


def _target(data: Dataset) -> Array:
    """P⁺: each visible state's share of the rows, in the order of binary numbers."""
    return np.bincount(codes_of(data.x), minlength=2 ** data.x.shape[1]) / len(data.x)


def divergence_of(problem: Learning, weights: Weights, data: Dataset) -> float:
    return divergence(_target(data), problem.probabilities(weights).ravel())


class TwoPhases(Learner[BoltzmannSettings]):
    curves = ("divergence",)

    def __init__(self, model: BoltzmannSettings, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data)
        problem, visible = self.model.learning, data.x.shape[1]
        units = visible + problem.hidden_units
        self._patterns = np.ascontiguousarray(np.where(data.x > 0, 1.0, OFF[problem.states]))
        group = np.append(
            np.arange(visible) // (visible // problem.groups), np.full(problem.hidden_units, -1)
        )
        self._linked = (group[:, None] == group) | (group[:, None] < 0) | (group < 0)
        np.fill_diagonal(self._linked, False)
        if problem.groups > 1:
            # As in the encoder: linked hidden units would too easily learn the same code.
            self._linked[visible:, visible:] = False
        self._clamped, self._free = np.zeros((2, units, units + 1))
        self._target = _target(data)
        self.state |= {"W": np.zeros((units, units)), "theta": np.zeros(units), "chance": new_rng_state(rng)}

    def weights(self, state: State) -> Weights:
        return {"W": state["W"], "theta": state["theta"]}

    def measure(self) -> list[float]:
        return [divergence_of(self.model.learning, self.weights(self.state), self.data)]

    def learn(self, steps: int) -> Array:
        state, problem, units = self.state, self.model.learning, len(self._linked)
        chain = Chain(np.empty(units), np.empty(units), state["chance"], np.zeros(3), np.zeros(4))
        # Every pattern is clamped equally often.
        runs = -(-problem.samples // len(self._patterns)) * len(self._patterns)
        plus = Phase(self._patterns, runs, float(problem.noise), self._clamped)
        minus = Phase(np.empty((1, 0)), problem.samples, 0.0, self._free)
        net, eta, G = Net(OFF[problem.states], state["W"]), float(problem.learning_rate), np.empty(steps)
        learn(net, state["theta"], self._linked, eta, chain, plus, minus, self._target, np.empty(2**units), G)
        clocks = state["clock"] + np.arange(1, steps + 1)[:, None]
        state["clock"] += steps
        return np.column_stack([clocks, G])

    def explain(self, before: State) -> Trace:
        new, rate = self.state["W"], term(self.model.learning.learning_rate)
        pairs = [divmod(place, len(new)) for place in largest(np.triu(new - before["W"]).ravel(), 3)]
        pairs = [pair for pair in pairs if self._linked[pair]]

        def averages(products: Array) -> tuple[Sum, ...]:
            return tuple(
                Sum(f"⟨{numbered('u', i)} {numbered('u', j)}⟩", "", products[i, j]) for i, j in pairs
            )

        updates = tuple(
            Sum(
                address("W", *pair),
                f"{term(before['W'][pair])} + {rate} × ({shown(self._clamped[pair])} − "
                f"{term(self._free[pair])})",
                new[pair],
                address("W", *pair),
            )
            for pair in pairs
        )
        return (
            Stage(
                Message("Clamped"), Message("The visible units hold each pattern"), averages(self._clamped)
            ),
            Stage(Message("Free"), Message("Every unit runs free"), averages(self._free)),
            Stage(
                Message("Update"),
                "w ← w + η (⟨u u⟩⁺ − ⟨u u⟩⁻)",
                updates,
                gloss=Message("+ is the clamped mean, and − the free one"),
            ),
        )


def _divergence(snapshot: Snapshot[BoltzmannSettings]) -> Plot:
    return curve_plot(snapshot, {"divergence": ""}, "Σ P ln(P / P′)", by="epoch", log=True)


def _running_free(snapshot: Snapshot[BoltzmannSettings]) -> Plot:
    target = _target(snapshot.data)
    codes = np.flatnonzero(target)
    seen = snapshot.model.learning.probabilities(snapshot.weights).sum(axis=1)[codes]
    places = np.arange(1.0, len(codes) + 2)
    series = (
        Series(Message("the machine"), places, np.append(seen, 1 - seen.sum()), "bars"),
        Series(Message("the table"), places, np.append(target[codes], 0), "points", 1),
    )
    return Plot(Message("pattern, then all other states"), Message("probability"), series, whole_x=True)


def _hidden_codes(snapshot: Snapshot[BoltzmannSettings]) -> Matrices:
    problem, codes = snapshot.model.learning, np.flatnonzero(_target(snapshot.data))
    P = problem.probabilities(snapshot.weights)[codes]
    means = P @ all_states(problem.hidden_units, -1) / np.maximum(P.sum(axis=1, keepdims=True), 1e-300)
    patterns = tuple(f"{code:0{snapshot.data.x.shape[1]}b}" for code in codes)
    title = Message("on (+) or off (−), with each pattern clamped")
    return Matrices((Matrix(title, means, patterns, problem.hidden_names),))


def learning_views(problem: Learning) -> tuple[View, ...]:
    return (
        View("answer", Message("Running free"), _running_free),
        *[View("codes", Message("Hidden codes"), _hidden_codes)] * (problem.hidden_units > 0),
        View("divergence", Message("Divergence from the patterns"), _divergence, wide=True),
    )
