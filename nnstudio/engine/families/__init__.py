"""Every model of the studio. A new family is one file and one line in a FAMILIES tuple."""

from nnstudio.engine.families import annealing, gated, memories, radial, recurrent, resonance, single_layer
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.engine.families.extreme.model import Elm
from nnstudio.engine.families.prototypes.competitive import Competitive
from nnstudio.engine.families.prototypes.counterprop import Counterprop
from nnstudio.engine.families.prototypes.inhibition import Inhibition
from nnstudio.engine.families.prototypes.lvq import Lvq
from nnstudio.engine.families.radial.averaging import Grnn
from nnstudio.engine.families.radial.rbf import Rbf
from nnstudio.engine.families.som.model import Som
from nnstudio.engine.training.model import Model
from nnstudio.support.messages import SettingProblem, listed

FAMILIES: tuple[type[Model], ...] = (
    *single_layer.FAMILIES,
    Backprop,
    *recurrent.FAMILIES,
    *gated.FAMILIES,
    *radial.FAMILIES,
    Elm,
    *memories.FAMILIES,
    *annealing.FAMILIES,
    Competitive,
    Inhibition,
    Som,
    Lvq,
    Counterprop,
    *resonance.FAMILIES,
)
# The networks in a comparison of methods, unless others are named.
COMPARED: tuple[type[Model], ...] = (Backprop, Rbf, Grnn, Elm)


def family(name: str) -> type[Model]:
    for each in FAMILIES:
        if str(name).lower() == each.name:
            return each
    raise SettingProblem(
        "There is no model “{name}”. Choose one of {names}.",
        name=name,
        names=listed([each.name for each in FAMILIES], 30),
    )
