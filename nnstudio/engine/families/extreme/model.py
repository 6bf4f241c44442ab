"""The extreme learning machine's settings, its steps and its views. The algebra is in `rule`.

An automatic weight range or ridge is chosen by the learner and never written into the settings, so each fold
of a cross-validation chooses its own.
"""

from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import (
    MAX_SUMS,
    OUTPUTS,
    Spot,
    Stage,
    Sum,
    Trace,
    numbered,
    products,
    shown,
    term,
)
from nnstudio.engine.families.extreme.rule import LeastSquares, held_out_errors
from nnstudio.engine.figures import Blank, Diagram, Figure, Plot, Series
from nnstudio.engine.layered.layers import Layers, layers_of
from nnstudio.engine.numerics.layout import address, described_layers
from nnstudio.engine.training.inner_folds import inner_folds, is_exercise, is_grouped
from nnstudio.engine.training.model import EPOCH, STEP, Block, Learner, Snapshot, State, View, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.training.supervised import Supervised
from nnstudio.engine.views.fit import fit_view
from nnstudio.engine.views.wiring import layered_blocks, layered_diagram
from nnstudio.support.messages import N_, Message, Problem, Remedy, Text, tr
from nnstudio.support.settings import Auto, known, setting

_MAX_ACTIVATIONS = 30_000_000
# The ridge keeps many units from memorising, so only time limits them.
_MIN_UNITS, _MAX_UNITS = 20, 300
# Weight ranges to try, over √inputs: from units that are nearly straight to units that are nearly steps.
_RANGES = (0.5, 1, 2, 4, 8, 16, 32)
_USUAL_RANGE = 4
_RIDGES = tuple(10.0**power for power in range(-8, 4))
_TRIAL_ROWS, _FOLDS = 3000, 5


class Elm(Supervised):
    name = "elm"
    title = N_("Extreme learning (ELM)")
    about = N_("A hidden layer that stays random, and output weights that are solved for in one step.")

    hidden: Auto | Annotated[int, Field(ge=1, le=5000)] = setting(
        "auto",
        N_("Hidden units"),
        N_("They do not learn, so it takes many more than back-propagation does."),
        section="network",
    )
    activation: Literal["logsig", "tansig", "radbas", "poslin"] = setting(
        "logsig",
        N_("Transfer function"),
        N_("What each hidden unit does to its weighted sum."),
        section="network",
        more=True,
    )
    weight_range: Auto | Annotated[float, Field(gt=0, le=1e6)] = setting(
        "auto",
        N_("Weight range"),
        N_(
            "The hidden weights and biases are drawn between minus and plus this. Larger ones bend more "
            "sharply. Automatic keeps the range that best predicts rows left out."
        ),
        section="network",
    )
    ridge: Auto | Annotated[float, Field(ge=0, le=1e12)] = setting(
        "auto",
        N_("Ridge"),
        N_(
            "A penalty on the squared output weights, which smooths the fit. 0 gives the plain "
            "pseudoinverse. Automatic keeps the one that best predicts rows left out."
        ),
    )

    def resolved(self, data: Dataset) -> Self:
        rows, most = len(data.x), _MAX_ACTIVATIONS // max(data.x.shape)
        units = max(min(2 * rows, _MAX_UNITS, most), _MIN_UNITS) if self.hidden == "auto" else self.hidden
        if units > most:
            raise Problem(
                "On a table of this size, an extreme learning machine takes at most {most} hidden units.",
                most=most,
                remedy=Remedy(Message("Use back-propagation"), {"model": "backprop"}),
            )
        return self.with_values({"hidden": units})

    def layers(self, inputs: int, outputs: int) -> Layers:
        return layers_of((inputs, known(self.hidden), outputs), (self.activation, "purelin"), False)

    def layers_for(self, data: Dataset) -> Layers:
        return self.layers(data.x.shape[1], data.t.shape[1])

    def advice(self, data: Dataset) -> list[Message]:
        notes = super().advice(data)
        if self.ridge == 0 and 2 * known(self.hidden) > len(data.x) and not is_exercise(data):
            notes.append(
                Message(
                    "With no ridge, {count} hidden units can memorise {rows} rows.",
                    count=self.hidden,
                    rows=len(data.x),
                    remedy=Remedy(Message("Choose the ridge for me"), {"ridge": "auto"}),
                )
            )
        return notes

    def limits(self) -> Limits:
        # The learner ends by itself.
        return Limits(epochs=2**31)

    def size(self, data: Dataset) -> Message:
        layers = self.layers_for(data)
        shape = "-".join(map(str, layers.sizes))
        return Message("{shape}, {count} {count:weight|weights}", shape=shape, count=layers.layout.size)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        return ElmLearner(self, data, rng)

    def forward(self, weights: Weights, x: Array) -> Array:
        return self.layers(x.shape[1], len(weights["b2"])).forward(weights, x)

    def structure(self) -> dict[str, Any]:
        return {"layers": described_layers((self.activation, "purelin"))}

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        return layered_blocks(self.layers_for(data), weights, data)

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        if not snapshot.step:
            return super().progress(snapshot)
        reach, ridge = map(shown, snapshot.state["choice"])
        return Message(
            "weight range {range}, ridge {ridge}, {error}",
            range=reach,
            ridge=ridge,
            error=super().progress(snapshot),
        )

    def views(self, data: Dataset) -> tuple[View, ...]:
        return (
            View("network", Message("Network"), _diagram),
            fit_view(data),
            View("ranges", Message("Weight ranges tried"), _ranges_plot, wide=True),
        )


class ElmLearner(Learner[Elm]):
    """Tries each of state["ranges"] with every ridge, a step for each, and then solves with the best pair.

    state["trials"] holds each range's best ridge, its training error and its cross-validation error.
    state["choice"] is the range and the ridge of the present weights.
    """

    curves = ("error",)

    def __init__(self, model: Elm, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data)
        self._layers, (rows, inputs) = model.layers_for(data), data.x.shape
        units, outputs = self._layers.sizes[1:]
        # Every range stretches the same draw, so that the trials differ by the range alone.
        draw = rng.uniform(-1, 1, (units, inputs + 1))
        self._rows = np.sort(rng.permutation(rows)[:_TRIAL_ROWS])
        is_dependent = is_grouped(data) or data.is_sequential
        folds = [held[self._rows] for held in inner_folds(data, _FOLDS, rng)] if is_dependent else []
        self._folds = [held for held in folds if held.any() and not held.all()]
        searches = "auto" in (model.weight_range, model.ridge) and not is_exercise(data)
        ranges = [float(f"{each / inputs**0.5:.2g}") for each in (_RANGES if searches else [_USUAL_RANGE])]
        ranges = ranges if model.weight_range == "auto" else [model.weight_range]
        self._ridges = (model.ridge,) if model.ridge != "auto" else _RIDGES if searches else (0.0,)
        self.state |= {
            "draw": draw,
            "ranges": np.array(ranges if searches else [], dtype=float),
            "trials": np.zeros((len(ranges) * searches, 3)),
            "choice": np.array([ranges[0], self._ridges[0]], dtype=float),
            "W1": ranges[0] * draw[:, :-1],
            "b1": ranges[0] * draw[:, -1],
            "W2": np.zeros((outputs, units)),
            "b2": data.t.mean(axis=0),
            "error": np.array([data.t.var(axis=0).mean()]),
        }

    def weights(self, state: State) -> Weights:
        return {name: state[name] for name in self._layers.layout.shapes}

    def measure(self) -> list[float]:
        return [float(self.state["error"][0])]

    def step_name(self) -> Text:
        return Message("Design stage")

    def ending(self) -> str | None:
        if self.state["clock"][STEP] <= len(self.state["ranges"]):
            return None
        return "ridge" if len(self.state["ranges"]) else "designed"

    def learn(self, steps: int) -> Array:
        state, rows = self.state, list[list[float]]()
        while len(rows) < steps and not self.ending():
            if (trial := state["clock"][STEP]) < len(state["ranges"]):
                self._try(trial)
            else:
                if len(state["ranges"]):
                    best = _lowest(state["trials"][:, 2])
                    state["choice"][:] = state["ranges"][best], state["trials"][best, 0]
                self._solve(self._hidden_outputs(self.data.x), self.data.t)
            state["clock"][[STEP, EPOCH]] += 1
            rows.append(self.row())
        return np.array(rows).reshape(-1, 2 + len(self.curves))

    def _hidden_outputs(self, x: Array) -> Array:
        """H, once the hidden weights have been stretched to the present range."""
        state = self.state
        stretched = state["choice"][0] * state["draw"]
        state["W1"][:], state["b1"][:] = stretched[:, :-1], stretched[:, -1]
        return layers_of(self._layers.sizes[:2], (self.model.activation,), False).forward(state, x)

    def _try(self, trial: int) -> None:
        state = self.state
        state["choice"][0] = state["ranges"][trial]
        H, T = self._hidden_outputs(self.data.x[self._rows]), self.data.t[self._rows]
        errors = held_out_errors(H, T, self._ridges, self._folds)
        best = _lowest(errors)
        state["choice"][1] = self._ridges[best]
        self._solve(H, T)
        # −1 stands for an error that cannot be known, since a saved state holds finite numbers only.
        state["trials"][trial] = self._ridges[best], state["error"][0], np.nan_to_num(errors[best], nan=-1)

    def _solve(self, H: Array, T: Array) -> None:
        state = self.state
        state["W2"][:], state["b2"][:] = LeastSquares(H, T).solution(state["choice"][1])
        state["error"][0] = np.square(T - H @ state["W2"].T - state["b2"]).mean()

    def explain(self, before: State) -> Trace:
        state, data, row = self.state, self.data, len(self.data.x) // 2
        x, (reach, ridge) = data.x[row], state["choice"]
        h = self._layers.unit_outputs(state, x[None])[self._layers.layers[0].units, 0]
        shown_units, trial = range(min(len(h), 3)), int(before["clock"][STEP])
        title, rule = Message("Draw the hidden weights"), Message("They are random, and never learn.")
        chosen = [Sum(tr("weight range"), "", reach), Sum("λ", "", ridge)]
        if trial < len(state["ranges"]):
            title = Message("Try range {number} of {count}", number=trial + 1, count=len(state["ranges"]))
            if (error := state["trials"][trial, 2]) >= 0:
                chosen.append(Sum(tr("cross-validation error"), "", error, at=(OUTPUTS,)))
        elif len(state["ranges"]):
            title = Message("Keep the best network")
            rule = Message("It had the lowest cross-validation error of the {count} tried.", count=trial)
        solved = [address("W2", 0, j) for j in shown_units]
        nets = [
            Sum(numbered("n", j), f"{products(w, x)} + {term(b)}", w @ x + b, at=(Spot("W1", j),))
            for j, w, b in zip(shown_units, state["W1"], state["b1"], strict=False)
        ]
        outputs = [
            Sum(numbered("y", k), f"{products(w, h)} + {term(b)}", w @ h + b, at=(Spot("W2", k),))
            for k, (w, b) in enumerate(zip(state["W2"][:MAX_SUMS], state["b2"], strict=False))
        ]
        target = ", ".join(map(shown, data.t[row, :MAX_SUMS]))
        return (
            Stage(title, rule, tuple(chosen), after=True),
            Stage(
                Message("Solve for the weights"),
                "E = Σ (t − y)² + λ Σ W²",
                tuple(Sum(name, "", state["W2"][0, j], name) for j, name in enumerate(solved)),
                gloss=Message("Least squares finds the output weights with the lowest E."),
            ),
            Stage(
                Message("Follow row {row}", row=int(data.table.line(int(data.split.train[row])))),
                "n = Σ W x + b,  h = f(n)",
                (*nets, *(Sum(numbered("h", j), "", h[j]) for j in shown_units)),
                after=True,
            ),
            Stage(
                Message("Linear layer"),
                "y = Σ W h + b",
                tuple(outputs),
                Message("The scaled target is {target}.", target=target),
                after=True,
            ),
        )


def _lowest(errors: Array) -> int:
    """Where none is known the last is taken: its sharper units pass through the rows with smaller weights."""
    is_known = errors >= 0
    return int(np.where(is_known, errors, np.inf).argmin()) if is_known.any() else len(errors) - 1


def _diagram(snapshot: Snapshot[Elm]) -> Diagram:
    layers = snapshot.model.layers_for(snapshot.data)
    return layered_diagram(layers, snapshot.weights, np.ones(layers.layout.size), snapshot.data)


def _ranges_plot(snapshot: Snapshot[Elm]) -> Figure:
    ranges, trials = (snapshot.state[name][: snapshot.step] for name in ("ranges", "trials"))
    if not len(snapshot.state["ranges"]):
        return Blank(Message("Nothing is tried: the weights are solved for in one step."))
    if not len(ranges):
        return Blank(Message("Train to try each weight range."))
    series = (
        Series(Message("training"), ranges, trials[:, 1]),
        Series(
            Message("cross-validation"), ranges, np.where(trials[:, 2] < 0, np.nan, trials[:, 2]), colour=1
        ),
    )
    return Plot(Message("weight range"), Message("MSE"), series, log_x=True, log_y=True)
