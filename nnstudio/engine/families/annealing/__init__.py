"""Networks of stochastic units, which fire at a temperature."""

from nnstudio.engine.families.annealing.boltzmann import Boltzmann
from nnstudio.engine.training.model import Model

FAMILIES: tuple[type[Model], ...] = (Boltzmann,)
