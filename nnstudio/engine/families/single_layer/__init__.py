"""Networks of one layer, from McCulloch and Pitts to Widrow and Hoff."""

from nnstudio.engine.model import Model

FAMILIES: tuple[type[Model], ...] = ()
