"""What the learners of one layer share, and the one that steps through `rule`."""

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.families.single_layer.base import SingleLayer
from nnstudio.engine.families.single_layer.explain import Explanation
from nnstudio.engine.families.single_layer.rule import REWARD, WORK_ROWS, Layer, Patterns, learn, mean_errors
from nnstudio.engine.numerics.rng import new_rng_state
from nnstudio.engine.training.model import EPOCH, STEP, State
from nnstudio.engine.training.weight_edits import VectorLearner


class LayerLearner(VectorLearner[SingleLayer]):
    def __init__(self, model: SingleLayer, data: Dataset, start: Array) -> None:
        self.layers = model.layers_for(data)
        starts = self.layers.layout.starts
        start[starts[self.layers.output.bias_name] :] *= model.bias
        super().__init__(model, model.per_unit(data), self.layers.layout, start + 0.0)
        # Where the learning layer's weights begin.
        self._first = starts[self.layers.output.weight_name]
        self.curves = ("error", "validation") if len(data.x_validation) else ("error",)
        self._work = np.zeros((WORK_ROWS, self.layers.sizes[-1]))
        self._fixed_weights: bytes | None = None
        self._patterns: tuple[Patterns, ...] = ()

    def patterns(self) -> tuple[Patterns, ...]:
        """x and t as the learning layer sees them, for training and then for validation."""
        # A fixed layer gives the same outputs in every epoch, until it is edited by hand.
        if (fixed := self.state["w"][: self._first].tobytes()) != self._fixed_weights:
            data, weights = self.data, self.weights(self.state)
            # Scaling can leave a step's target a rounding error away from its level.
            exact = np.round if self.model.is_binary() else np.asarray
            self._patterns = tuple(
                Patterns(
                    np.ascontiguousarray(self.model.features(weights, x)), np.ascontiguousarray(exact(t))
                )
                for x, t in ((data.x, data.t), (data.x_validation, data.t_validation))
            )
            self._fixed_weights = fixed
        return self._patterns

    def layer(self, flat: Array) -> Layer:
        """The learning layer's part of a flat vector, not copied."""
        arrays, output = self.layout.arrays(flat), self.layers.output
        return Layer(arrays[output.weight_name], arrays[output.bias_name])

    def measure(self) -> list[float]:
        f, layer = self.layers.output.code, self.layer(self.state["w"])
        errors = [mean_errors(f, layer, part, self._work) for part in self.patterns() if len(part.x)]
        reward = [1 - errors[0][1]] if "reward" in self.curves else []
        return [squared for squared, _ in errors] + reward

    def explanation(self, before: State) -> Explanation:
        x, t = self.patterns()[0]
        return Explanation(self.model, self.data, self.layers, x, t, before, self.state)


class RuleLearner(LayerLearner):
    """state["outputs"] holds each row's output from before its update."""

    in_hand = ("clock", "order")

    def __init__(self, model: SingleLayer, data: Dataset, start: Array, rng: np.random.Generator) -> None:
        super().__init__(model, data, start)
        self._summed = self.layer(np.zeros(len(start)))
        self.curves += ("reward",) if model.rule().signal == REWARD else ()
        self.steps_per_epoch = 1 if model.rule().is_batch else len(data.x)
        self.state |= {
            "order": np.arange(len(data.x)),
            "chance": new_rng_state(rng),
            "outputs": np.zeros(self.data.t.shape),
        }

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"order": len(self.data.x)}

    def ending(self) -> str | None:
        return self.model.ends_as if self.state["clock"][EPOCH] else None

    def learn(self, steps: int) -> Array:
        state = self.state
        if self.model.ends_as:
            steps = max(min(steps, self.steps_per_epoch - int(state["clock"][STEP])), 0)
        layer, free = self.layer(state["w"]), self.layer(state["free"])
        training, validation = self.patterns()
        rows = self.blank_rows(steps // self.steps_per_epoch + 1)
        written = learn(
            self.layers.output.code,
            self.model.rule(),
            layer,
            free,
            self._summed,
            training,
            validation,
            state["clock"],
            state["order"],
            state["chance"],
            state["outputs"],
            self._work,
            steps,
            rows,
        )
        return rows[:written]

    def explain(self, before: State) -> Trace:
        if self.model.rule().is_batch:
            return self.explanation(before).of_batch()
        pattern = self.state["order"][before["clock"][STEP] % self.steps_per_epoch]
        return self.explanation(before).of_pattern(pattern, self._work)
