"""Boltzmann learning (Ackley, Hinton and Sejnowski, 1985).

    Δw = η (⟨u u⟩ clamped − ⟨u u⟩ free)

The table's rows are the patterns that the visible units should show by themselves. Both averages are
sampled, each time after annealing from a random state to T = 1. A step is one such change.
W is [units, units] and θ is [units], the visible units first.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column
from nnstudio.engine.explain.trace import Stage, Sum, Trace, largest, numbered, shown, term
from nnstudio.engine.families.annealing.firing import BOLTZMANN, update_units
from nnstudio.engine.families.annealing.landscape import all_states
from nnstudio.engine.families.annealing.task import States, Task, off_of, states_setting
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.figures.matrices import Matrices, Matrix
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.numerics.rng import new_rng_state, uniform
from nnstudio.engine.training.model import EPOCH, STEP, Block, Learner, Snapshot, State, View, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.views.curves import curve_plot
from nnstudio.engine.views.patterns import on_off
from nnstudio.support.messages import N_, Message, Problem
from nnstudio.support.settings import setting

if TYPE_CHECKING:
    from nnstudio.engine.families.annealing.boltzmann import Boltzmann

# The divergence is exact, summed over every state.
MOST_UNITS = 16
_WARMING_DOWN = (4.0, 3.0, 2.3, 1.8, 1.5, 1.25, 1.1, 1.0)
_SWEEPS_AT_EACH, _SWEEPS_COUNTED = 2, 8


@kernel
def _sample(net: tuple, theta: Array, chain: tuple, patterns: Array, how: tuple, products: Array) -> None:
    """Average u uᵀ, with the patterns' columns clamped. A last unit that is always on gives ⟨u⟩."""
    chains, noise = how
    u, fields, chance = chain[0], chain[1], chain[2]
    weights, off, units, held = net[2], net[3], len(u), patterns.shape[1]
    products[:] = 0
    for run in range(chains):
        for i in range(units):
            is_on = i < held and patterns[run % len(patterns), i] > 0
            u[i] = 1.0 if is_on != (uniform(chance) < (noise if i < held else 0.5)) else off
        for i in range(units):
            fields[i] = -theta[i]
            for j in range(units):
                fields[i] += weights[i * units + j] * u[j]
        for temperature in _WARMING_DOWN:
            update_units(net, chain, (temperature, BOLTZMANN, 0.0), held, _SWEEPS_AT_EACH * (units - held))
        for _ in range(_SWEEPS_COUNTED):
            update_units(net, chain, (1.0, BOLTZMANN, 0.0), held, units - held)
            for i in range(units):
                for j in range(units + 1):
                    products[i, j] += u[i] * (u[j] if j < units else 1.0) / (chains * _SWEEPS_COUNTED)


@kernel
def _find_chances(weights: Array, theta: Array, off: float, chances: Array) -> None:
    """exp(−E) / Z for every state, in the order of binary numbers."""
    units, energies = len(theta), chances
    energies[0] = lowest = total = 0.0
    # Each state is an earlier one with one more unit on, which saves (1 − off) H of energy.
    for digit in range(units):
        unit = units - 1 - digit
        for earlier in range(1 << digit):
            field = -theta[unit]
            for j in range(units):
                field += weights[unit, j] * (1.0 if earlier >> (units - 1 - j) & 1 else off)
            energies[earlier + (1 << digit)] = energy = energies[earlier] - (1 - off) * field
            lowest = min(lowest, energy)
    for code in range(len(chances)):
        chances[code] = math.exp(lowest - energies[code])
        total += chances[code]
    for code in range(len(chances)):
        chances[code] /= total


@kernel
def _divergence_from(target: tuple, chances: Array, hidden_states: int) -> float:
    """Σ P ln(P / P′), where P′ is a pattern's chance whatever the hidden units hold."""
    codes, wanted = target
    divergence = 0.0
    for k in range(len(codes)):
        seen = 0.0
        for hidden in range(hidden_states):
            seen += chances[codes[k] * hidden_states + hidden]
        divergence += wanted[k] * math.log(wanted[k] / max(seen, 1e-300))
    return divergence


@kernel
def _learn(
    net: tuple, state: tuple, chain: tuple, phases: tuple, rule: tuple, exact: tuple, rows: Array
) -> None:
    """Take a step for each of `rows`. `net` holds the same weights as `state`, laid out flat."""
    (clock, weights, theta), (rate, linked), (target, chances, hidden_states) = state, rule, exact
    clamped, free, units = phases[0][2], phases[1][2], len(theta)
    for step in range(len(rows)):
        for patterns, how, products in phases:
            _sample(net, theta, chain, patterns, how, products)
        for i in range(units):
            for j in range(units):
                if linked[i, j]:
                    weights[i, j] += rate * (clamped[i, j] - free[i, j])
            theta[i] -= rate * (clamped[i, units] - free[i, units])
        clock[STEP] += 1
        clock[EPOCH] += 1
        _find_chances(weights, theta, net[3], chances)
        rows[step, 0], rows[step, 1] = clock[STEP], clock[EPOCH]
        rows[step, 2] = _divergence_from(target, chances, hidden_states)


class Learning(Task):
    name = "learning"
    title = N_("Learn the patterns")

    hidden_units: int = setting(
        2,
        N_("Hidden units"),
        N_("Units that no pattern clamps, free to carry a code."),
        section="network",
        ge=0,
        le=MOST_UNITS,
    )
    groups: int = setting(
        1,
        N_("Visible groups"),
        N_("Visible units in different groups are not linked, so all must pass through the hidden units."),
        section="network",
        ge=1,
        le=MOST_UNITS,
    )
    states: States = states_setting("bipolar")
    learning_rate: float = setting(
        0.05,
        N_("Learning rate"),
        N_("η: how much of the difference between the two phases is learned."),
        live=True,
        ge=0,
        le=100,
    )
    noise: float = setting(
        0.02,
        N_("Noise"),
        N_(
            "The probability that a clamped unit is flipped. It keeps the weights finite, and frees a stuck "
            "code."
        ),
        more=True,
        live=True,
        ge=0,
        le=1,
    )
    epochs: int = setting(
        2000, N_("Max epochs"), N_("How many times both phases are run."), live=True, ge=0, le=10**6
    )
    samples: int = setting(
        40,
        N_("Samples"),
        N_("Annealings in each phase. More give steadier averages."),
        more=True,
        live=True,
        ge=1,
        le=10_000,
    )

    def resolved(self, data: Dataset) -> Self:
        visible = on_off(data.x, data).shape[1]
        if visible + self.hidden_units > MOST_UNITS:
            raise Problem(
                "Learning takes at most {most} units, and this would have {count}. Use fewer "
                "columns or hidden units.",
                most=MOST_UNITS,
                count=visible + self.hidden_units,
            )
        if visible % self.groups:
            raise Problem(
                "{count} {count:column does|columns do} not divide into {groups} equal groups.",
                count=visible,
                groups=self.groups,
            )
        return self

    def size(self, data: Dataset) -> Message:
        return Message(
            "{visible} visible and {hidden} hidden {hidden:unit|units}",
            visible=data.x.shape[1],
            hidden=self.hidden_units,
        )

    def limits(self) -> Limits:
        return Limits(self.epochs)

    def learner(self, model: Boltzmann, data: Dataset, rng: np.random.Generator) -> TwoPhases:
        return TwoPhases(model, data, rng)

    def chances(self, weights: Weights) -> Array:
        """The exact chance of every state at T = 1, indexed [visible state, hidden state]."""
        chances = np.empty(2 ** len(weights["theta"]))
        # Copies, since a snapshot's arrays are read-only and would have the kernel compiled again.
        _find_chances(weights["W"].copy(), weights["theta"].copy(), off_of(self.states), chances)
        return chances.reshape(-1, 2**self.hidden_units)

    def divergence(self, weights: Weights, data: Dataset) -> float:
        return _divergence_from(_target(data), self.chances(weights).ravel(), 2**self.hidden_units)

    def predict(self, weights: Weights, data: Dataset, x: Array) -> Column:
        return Column("probability", "number", self.chances(weights).sum(axis=1)[_codes(on_off(x, data))])

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        return {"rows": len(data.x), "divergence": self.divergence(weights, data)}

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        names = (*data.inputs.unit_names, *(f"h{unit + 1}" for unit in range(self.hidden_units)))
        return (
            Block("W", Message("Weights"), weights["W"], names, names),
            Block("theta", Message("Thresholds"), weights["theta"], names, ("θ",)),
        )

    def progress(self, snapshot: Snapshot[Any]) -> Message:
        return Message("divergence {value:.3g}", value=snapshot.curves.at("divergence", snapshot.step))

    def views(self, data: Dataset) -> tuple[View, ...]:
        return (
            View("answer", Message("Running free"), _running_free),
            *[View("codes", Message("Hidden codes"), _hidden_codes)] * (self.hidden_units > 0),
            View("divergence", Message("Divergence from the patterns"), _divergence, wide=True),
        )


def _codes(patterns: Array) -> Array:
    return (patterns > 0) @ 2 ** np.arange(patterns.shape[1])[::-1]


def _target(data: Dataset) -> tuple[Array, Array]:
    """The different patterns as binary numbers, and each one's share of the rows."""
    codes, counts = np.unique(_codes(data.x), return_counts=True)
    return codes, counts / counts.sum()


class TwoPhases(Learner["Boltzmann"]):
    curves = ("divergence",)

    def __init__(self, model: Boltzmann, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data)
        task, visible = self._task, data.x.shape[1]
        units = visible + task.hidden_units
        self._patterns = np.ascontiguousarray(np.where(data.x > 0, 1.0, off_of(task.states)))
        group = np.append(np.arange(visible) // (visible // task.groups), np.full(task.hidden_units, -1))
        self._linked = ((group[:, None] == group) | (group[:, None] < 0) | (group < 0)) & ~np.eye(
            units, dtype=bool
        )
        if task.groups > 1:
            # As in the encoder: linked hidden units would too easily learn the same code.
            self._linked[visible:, visible:] = False
        self._clamped, self._free = np.zeros((2, units, units + 1))
        self._exact = (_target(data), np.empty(2**units), 2**task.hidden_units)
        self.state |= {
            "W": np.zeros((units, units)),
            "theta": np.zeros(units),
            "chance": new_rng_state(rng),
        }

    @property
    def _task(self) -> Learning:
        assert isinstance(self.model.problem, Learning)
        return self.model.problem

    def weights(self, state: State) -> Weights:
        return {"W": state["W"], "theta": state["theta"]}

    def measure(self) -> list[float]:
        return [self._task.divergence(self.weights(self.state), self.data)]

    def learn(self, steps: int) -> Array:
        state, task, units, rows = self.state, self._task, len(self._linked), self.blank_rows(steps)
        net = (np.arange(units + 1) * units, np.empty(0, np.int32), state["W"].ravel(), off_of(task.states))
        chain = (np.empty(units), np.empty(units), state["chance"], np.zeros(3), np.zeros(4))
        # Every pattern is clamped equally often.
        rounds = -(-task.samples // len(self._patterns)) * len(self._patterns)
        phases = (
            (self._patterns, (rounds, float(task.noise)), self._clamped),
            (np.empty((1, 0)), (task.samples, 0.0), self._free),
        )
        arrays, rule = (state["clock"], state["W"], state["theta"]), (float(task.learning_rate), self._linked)
        _learn(net, arrays, chain, phases, rule, self._exact, rows)
        return rows

    def explain(self, before: State) -> Trace:
        new, rate = self.state["W"], term(self._task.learning_rate)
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


def _divergence(snapshot: Snapshot[Any]) -> Plot:
    return curve_plot(snapshot, {"divergence": ""}, "Σ P ln(P / P′)", by="epoch", log=True)


def _running_free(snapshot: Snapshot[Any]) -> Plot:
    codes, wanted = _target(snapshot.data)
    seen = snapshot.model.problem.chances(snapshot.weights).sum(axis=1)[codes]
    places = np.arange(1.0, len(codes) + 2)
    series = (
        Series(Message("the machine"), places, np.append(seen, 1 - seen.sum()), "bars"),
        Series(Message("the table"), places, np.append(wanted, 0), "points", 1),
    )
    return Plot(Message("pattern, then all other states"), Message("probability"), series, whole_x=True)


def _hidden_codes(snapshot: Snapshot[Any]) -> Matrices:
    task, (codes, _) = snapshot.model.problem, _target(snapshot.data)
    chances = task.chances(snapshot.weights)[codes]
    means = (
        chances @ all_states(task.hidden_units, -1) / np.maximum(chances.sum(axis=1, keepdims=True), 1e-300)
    )
    patterns = tuple(f"{code:0{snapshot.data.x.shape[1]}b}" for code in codes)
    units = tuple(f"h{unit + 1}" for unit in range(task.hidden_units))
    return Matrices(
        (Matrix(Message("on (+) or off (−), with each pattern clamped"), means, patterns, units),)
    )
