"""Networks whose units compete to stand for the data."""

from nnstudio.engine.families.prototypes.competitive import Competitive
from nnstudio.engine.families.prototypes.counterprop import Counterprop
from nnstudio.engine.families.prototypes.inhibition import Inhibition
from nnstudio.engine.families.prototypes.lvq import Lvq
from nnstudio.engine.families.som.model import Som
from nnstudio.engine.training.model import Model

FAMILIES: tuple[type[Model], ...] = (Competitive, Inhibition, Som, Lvq, Counterprop)
