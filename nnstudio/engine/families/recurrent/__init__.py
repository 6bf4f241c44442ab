"""Networks that carry a state along a sequence."""

from nnstudio.engine.model import Model

FAMILIES: tuple[type[Model], ...] = ()
