"""Networks of one layer, from McCulloch and Pitts to Widrow and Hoff."""

from nnstudio.engine.families.single_layer.adaline import Adaline
from nnstudio.engine.families.single_layer.hebb import Hebb
from nnstudio.engine.families.single_layer.mp import McCullochPitts
from nnstudio.engine.families.single_layer.perceptron import Perceptron
from nnstudio.engine.families.single_layer.reward import RewardPenalty
from nnstudio.engine.training.model import Model

FAMILIES: tuple[type[Model], ...] = (McCullochPitts, Hebb, Perceptron, Adaline, RewardPenalty)
