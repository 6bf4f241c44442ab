"""Networks that store patterns as valleys of energy."""

from nnstudio.engine.families.memories.hopfield import Hopfield
from nnstudio.engine.model import Model

FAMILIES: tuple[type[Model], ...] = (Hopfield,)
