"""The groups of a committee, and how long each may learn. benchmarks/committee.py measures the outcome."""

import math
from dataclasses import dataclass, replace

import numpy as np

from nnstudio.data.likeness import skewness
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.backprop.choices import MANY_ROWS
from nnstudio.engine.layered.layers import Layers
from nnstudio.support.messages import N_

FOLDS, BATCH = 5, 64
# Members are judged after each round. The small networks finish in the first few.
ROUNDS, SMALL_ROUNDS = 30, 10
GROUP_TITLES = {
    "smooth": N_("smooth networks"),
    "ramps": N_("networks on ramps"),
    "screened": N_("networks on the best inputs"),
    "small": N_("small networks"),
    "linear": N_("linear models"),
}
_HIDDEN = (64, 64)
# Past this, a layer of ramps would hold more weights than all the rest.
_MAX_INPUTS_FOR_RAMPS = 200
_RAMPS, _MIN_RAMPS_EACH, _MAX_RAMPS_EACH = 192, 3, 48
# Multiplications, past which the linear model is found by descent.
_MAX_RIDGE_WORK = 2e9
_MIN_INPUTS_TO_SCREEN = 20
# On thousands of inputs a member's first layer narrows, to bound memory and the size of a project.
_MAX_FIRST_WEIGHTS, _MIN_FIRST_UNITS = 400_000, 4
_MIN_STEPS, _USUAL_MIN_STEPS = 5 * ROUNDS, 600
# A step costs as much as its weights and this many more.
_STEP_COST = 2500
_RECORD_EPOCHS, RECORD_DECAYS = 10, {"smooth": 1.0, "ramps": 3.0}


@dataclass(frozen=True)
class Recipe:
    hidden: tuple[int, ...]
    transfer: str
    output: str
    clips: bool
    decay: float
    gain_penalty: float
    # Narrow ramps for each input.
    ramps: int = 0
    # Whether it reads only the few inputs that matter most.
    screens: bool = False
    steps: int = 0
    rate: float = 0.01

    @property
    def learned_transfers(self) -> tuple[str, ...]:
        return *[self.transfer] * len(self.hidden), self.output

    @property
    def transfers(self) -> tuple[str, ...]:
        """With the fixed layers: the ramps, and the one that scales an exponential output."""
        return *["satlins"] * self.clips, *self.learned_transfers, *["purelin"] * (self.output == "exp")


def skewed_targets(data: Dataset) -> Array:
    """For each target, whether it is never negative, and crowds towards zero with a long tail above."""
    assert data.targets
    if data.classes:
        return np.zeros(data.t.shape[1], dtype=bool)
    raw, low = data.targets.scaling.undo(data.t), data.targets.low
    return (low >= 0) & (low < raw.std(axis=0)) & np.array([skewness(each) > 1 for each in raw.T])


def _effort(rows: int) -> float:
    """A member's steps times their cost. A thousand rows then take a few seconds, and no table a minute."""
    return 5e7 * min(max(rows / 1000, 0.15), 20) ** 0.75


def recipes(data: Dataset) -> dict[str, Recipe]:
    """For each group that learns by Adam."""
    (rows, inputs), outputs = data.x.shape, data.t.shape[1]
    plain, clips = "softmax" if data.classes else "purelin", inputs <= _MAX_INPUTS_FOR_RAMPS
    # More rows need less restraint.
    few = 1250 / rows
    usual = Recipe(_HIDDEN, "swish", plain, clips, decay=0.05, gain_penalty=5e-3 * math.sqrt(few))
    # The group on ramps is there for fine detail, so it is held back less.
    fine = replace(usual, transfer="poslin", decay=0.02 * few, gain_penalty=2e-3 * math.sqrt(few))

    def timed(recipe: Recipe, epochs: int, read: int = inputs) -> Recipe:
        widest = max(_MAX_FIRST_WEIGHTS // inputs, _MIN_FIRST_UNITS)
        recipe = replace(
            recipe, hidden=(*(min(each, widest) for each in recipe.hidden[:1]), *recipe.hidden[1:])
        )
        size = Layers((read, *recipe.hidden, outputs), recipe.learned_transfers).layout.size
        wanted = max(epochs * rows * (FOLDS - 1) / FOLDS / BATCH, _USUAL_MIN_STEPS)
        return replace(recipe, steps=round(max(min(wanted, _effort(rows) / (size + _STEP_COST)), _MIN_STEPS)))

    found = {"smooth": timed(replace(usual, output="exp") if skewed_targets(data).all() else usual, 400)}
    if clips:
        ramps = min(max(_RAMPS // inputs, _MIN_RAMPS_EACH), _MAX_RAMPS_EACH)
        found["ramps"] = timed(replace(fine, ramps=ramps), 200, inputs * (1 + ramps))
    if inputs >= max(_MIN_INPUTS_TO_SCREEN, rows / 5):
        found["screened"] = timed(replace(usual, hidden=(32,), clips=False, screens=True), 200, 20)
    if data.classes or rows * inputs * min(rows, inputs) > _MAX_RIDGE_WORK:
        found["linear"] = timed(replace(usual, hidden=(), clips=False), 50)
    return _for_a_record(found, rows) if data.inputs.line.spans else found


def _for_a_record(usual: dict[str, Recipe], rows: int) -> dict[str, Recipe]:
    """Rows with a fading memory are so like their neighbours that their number says little.

    However many there are, they need strong restraint and few steps. benchmarks/wells.py measures this.
    """
    steps = min(max(_USUAL_MIN_STEPS, _RECORD_EPOCHS * rows // BATCH), usual["smooth"].steps)
    return usual | {
        group: replace(usual[group], ramps=0, steps=steps, decay=decay, gain_penalty=1e-3)
        for group, decay in RECORD_DECAYS.items()
        if group in usual
    }


def small_epochs(weights: int, data: Dataset, *, is_quadratic: bool) -> int:
    """As many as cost about what a member does."""
    if is_quadratic:
        cost, fewest, most = data.t.size * weights**2 / 150 + weights**3 / 100, 20, 1000
    else:
        # On many rows an epoch is many steps.
        cost, fewest, most = len(data.x) * weights / 4, 3 if len(data.x) > MANY_ROWS else 50, 300
    return round(min(max(_effort(len(data.x)) / (cost + _STEP_COST), fewest), most))
