"""Networks that store patterns as valleys of energy."""

from nnstudio.engine.families.memories.bam import Bam
from nnstudio.engine.families.memories.hopfield import Hopfield
from nnstudio.engine.families.memories.loading import Capacity, capacity
from nnstudio.engine.training.model import Model

__all__ = ["FAMILIES", "Capacity", "capacity"]

FAMILIES: tuple[type[Model], ...] = (Hopfield, Bam)
