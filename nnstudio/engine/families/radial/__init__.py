"""Networks of units that respond to an input's distance from a centre."""

from nnstudio.engine.families.radial.averaging import Grnn, Pnn
from nnstudio.engine.families.radial.rbf import Rbf
from nnstudio.engine.training.model import Model

FAMILIES: tuple[type[Model], ...] = (Rbf, Grnn, Pnn)
