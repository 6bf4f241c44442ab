"""Networks that carry a state along a sequence."""

from nnstudio.engine.families.recurrent.elman import Elman
from nnstudio.engine.training.model import Model

FAMILIES: tuple[type[Model], ...] = (Elman,)
