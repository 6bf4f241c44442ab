"""A network's answer as a program, and why a format may be unable to hold it."""

from nnstudio.analysis.network import Trained
from nnstudio.export.families.base import Writing
from nnstudio.export.families.layered import LayeredWriting
from nnstudio.export.families.memories import HopfieldWriting
from nnstudio.export.families.prototypes import PrototypesWriting
from nnstudio.export.families.radial import RadialWriting
from nnstudio.export.families.resonance import Art1Writing
from nnstudio.export.families.single_layer import SingleLayerWriting
from nnstudio.export.preparing import input_obstacle, inputs_of
from nnstudio.export.program import Program
from nnstudio.support.messages import Message

# The first that suits a model writes it.
_WRITINGS: tuple[type[Writing], ...] = (
    HopfieldWriting,
    Art1Writing,
    RadialWriting,
    PrototypesWriting,
    SingleLayerWriting,
    LayeredWriting,
)


def _writing_for(network: Trained) -> type[Writing] | None:
    return next((each for each in _WRITINGS if each.suits(network.model)), None)


def obstacle(network: Trained, *, carries: bool = True, repeats: bool = True) -> Message | None:
    """Why a format cannot hold the program. It may carry values from row to row, and repeat steps."""
    writing, line = _writing_for(network), network.data.inputs.line
    if writing is None:
        return Message("{model} can be exported only as weights.", model=network.model.name)
    if reason := writing.obstacle(network, repeats=repeats):
        return reason
    if (line.looks_back or line.remembers) and not carries:
        return Message("This network reads earlier rows, so it needs Python, C or MATLAB.")
    return input_obstacle(network.data)


def workbook_obstacle(network: Trained) -> Message | None:
    writing = _writing_for(network)
    if writing and writing.is_on_an_edge(network):
        return Message(
            "A training row lies on a unit's threshold, where a spreadsheet's rounding could change its "
            "prediction. Export code, or train with a learning rate such as 1 or 0.5 on unscaled inputs."
        )
    return obstacle(network, carries=False, repeats=False)


def program_of(network: Trained, *, is_guarded: bool = True) -> Program:
    """Only for a network that has no `obstacle`."""
    writing, program = _writing_for(network), Program(inputs_of(network.data), is_guarded)
    assert writing
    writing(network, program).write()
    return program
