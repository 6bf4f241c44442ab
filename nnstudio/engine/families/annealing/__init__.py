"""Networks whose units fire by chance, at a temperature."""

from nnstudio.engine.model import Model

FAMILIES: tuple[type[Model], ...] = ()
