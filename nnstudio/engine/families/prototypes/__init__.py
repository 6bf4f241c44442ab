"""Networks whose units compete to stand for the data."""

from nnstudio.engine.model import Model

FAMILIES: tuple[type[Model], ...] = ()
