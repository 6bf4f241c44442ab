"""What `lvq` and `counterprop` share: the prediction is the winner's column of V."""

from abc import abstractmethod
from dataclasses import replace
from typing import Annotated, Self
from weakref import WeakKeyDictionary

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.base import MAX_UNITS, Prototypes, unit_numbers
from nnstudio.engine.families.prototypes.rules.winners import nearest_units
from nnstudio.engine.training.inner_folds import inner_folds, is_exercise
from nnstudio.engine.training.model import Block, Weights
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import Auto, known, setting

# Past this many numbers in x, each unit has rows enough to average out their noise, and trials are slow.
_MAX_TO_TRY = 5000
# With a smaller lead, cross-validation cannot tell two sizes apart.
_LEAD = 0.85
# An error below this share of the variance leaves little noise to average out.
_NOISY = 0.25
_FOLDS, _TRIAL_EPOCHS = 5, 20
# Settings are resolved again at every live change, which must not change the size.
_CHOSEN: WeakKeyDictionary[Dataset, dict[tuple[object, ...], int]] = WeakKeyDictionary()


class SupervisedPrototypes(Prototypes, Supervised):
    tuned = ("units",)

    units: Auto | Annotated[int, Field(ge=1, le=MAX_UNITS)] = setting(
        "auto",
        N_("Units"),
        N_("How many units compete. Each gives one output for its whole region, so more draw finer detail."),
        section="network",
    )

    @abstractmethod
    def usual_units(self, data: Dataset) -> int: ...

    def winners_for(self, weights: Weights, x: Array) -> Array:
        return nearest_units(weights["W"], x)

    def unit_count(self) -> int:
        return known(self.units)

    def resolved(self, data: Dataset) -> Self:
        units = self.units
        if units == "auto":
            units = len(self.weights.get("W", ())) or self._cross_validated_units(data)
        return super(SupervisedPrototypes, self.with_values({"units": units})).resolved(data)

    def _cross_validated_units(self, data: Dataset) -> int:
        """The usual number, unless cross-validation prefers fewer, which average out more noise."""
        usual = self.usual_units(data)
        if is_exercise(data) or data.x.size > _MAX_TO_TRY:
            return usual
        fixed = {spec.name: spec.default for spec, _ in self.entries() if spec.live}
        model, chosen = self.with_values(fixed), _CHOSEN.setdefault(data, {})
        if (key := (self.name, repr(model))) not in chosen:
            sizes = {max(round(usual / 1.5**k), len(data.classes), 2) for k in range(1, 6)}
            errors = {usual: model._held_out_error(usual, data)}
            if errors[usual] > _NOISY * data.t.var(axis=0).sum() * len(data.t):
                errors |= {size: model._held_out_error(size, data) for size in sorted(sizes) if size < usual}
            best = min(errors, key=errors.__getitem__)
            chosen[key] = best if errors[best] < _LEAD * errors[usual] else usual
        return chosen[key]

    def _held_out_error(self, units: int, data: Dataset) -> float:
        rng, error = np.random.default_rng(0), 0.0
        for held in inner_folds(data, _FOLDS, rng):
            split = replace(data.split, train=data.split.train[~held])
            part = replace(data, x=data.x[~held], t=data.t[~held], split=split)
            if np.any(np.ptp(part.t, axis=0) == 0) and data.classes:
                continue  # A class is missing, so it could be given no unit.
            model = self.with_values({"units": units, "epochs": _TRIAL_EPOCHS})
            learner = model.learner(part, rng)
            learner.learn(_TRIAL_EPOCHS * len(part.x))
            outputs = model.forward(learner.weights(learner.state), data.x[held])
            error += float(np.square(outputs - data.t[held]).sum())
        return error

    def winners(self, weights: Weights, data: Dataset, x: Array) -> Array:
        return self.winners_for(weights, x)

    def forward(self, weights: Weights, x: Array) -> Array:
        return weights["V"].T[self.winners_for(weights, x)]

    def unit_classes(self, weights: Weights, data: Dataset) -> Array:
        return self.decide(self.unscaled(weights["V"].T, data), data)

    def unit_colours(self, weights: Weights, data: Dataset) -> Array:
        return self.unit_classes(weights, data) if data.classes else super().unit_colours(weights, data)

    def unit_titles(self, weights: Weights, data: Dataset) -> tuple[str, ...]:
        numbers = unit_numbers(weights)
        if not data.classes:
            return numbers
        classes = self.unit_classes(weights, data)
        return tuple(f"{number} · {data.classes[k]}" for number, k in zip(numbers, classes, strict=True))

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        (layer,) = super().blocks(weights, data)
        return layer, Block("V", Message("Output weights"), weights["V"], data.output_names, layer.row_names)
