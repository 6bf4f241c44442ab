"""Networks of units that answer by their distance from a centre."""

from nnstudio.engine.model import Model

FAMILIES: tuple[type[Model], ...] = ()
