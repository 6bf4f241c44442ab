"""Every model of the studio. A new family is one file and one line in a FAMILIES tuple."""

from nnstudio.engine.families import (
    annealing,
    memories,
    prototypes,
    radial,
    recurrent,
    resonance,
    single_layer,
)
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.engine.families.imported.supervised import Imported
from nnstudio.engine.families.imported.unsupervised import ImportedClusters, ImportedUntaught
from nnstudio.engine.training.model import Model
from nnstudio.support.messages import SettingProblem, listed

FAMILIES: tuple[type[Model], ...] = (
    *single_layer.FAMILIES,
    Backprop,
    *recurrent.FAMILIES,
    *radial.FAMILIES,
    *memories.FAMILIES,
    *annealing.FAMILIES,
    *prototypes.FAMILIES,
    *resonance.FAMILIES,
)


def family(name: str) -> type[Model]:
    # An imported network is not designed here, so no list offers it.
    known: tuple[type[Model], ...] = (*FAMILIES, Imported, ImportedUntaught, ImportedClusters)
    for each in known:
        if str(name).lower() == each.name:
            return each
    raise SettingProblem(
        "There is no model “{name}”. Choose one of {names}.",
        name=name,
        names=listed([each.name for each in FAMILIES], 30),
    )
