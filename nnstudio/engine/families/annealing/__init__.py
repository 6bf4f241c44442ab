"""Networks whose units fire by chance, at a temperature."""

from nnstudio.engine.families.annealing.boltzmann import Boltzmann
from nnstudio.engine.training.model import Model

FAMILIES: tuple[type[Model], ...] = (Boltzmann,)
