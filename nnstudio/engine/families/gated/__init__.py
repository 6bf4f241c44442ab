"""Networks whose gates decide what their state keeps."""

from nnstudio.engine.families.gated.gru import Gru
from nnstudio.engine.families.gated.lstm import Lstm
from nnstudio.engine.training.model import Model

FAMILIES: tuple[type[Model], ...] = (Lstm, Gru)
