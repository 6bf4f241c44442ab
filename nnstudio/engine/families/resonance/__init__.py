"""Adaptive resonance."""

from nnstudio.engine.families.resonance.art1 import Art1
from nnstudio.engine.training.model import Model

FAMILIES: tuple[type[Model], ...] = (Art1,)
