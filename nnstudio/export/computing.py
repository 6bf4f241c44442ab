"""A network's prediction as a program, and why a format may be unable to hold it."""

from nnstudio.analysis.network import Trained
from nnstudio.export.families.base import ProgramWriter
from nnstudio.export.families.committee import CommitteeWriter
from nnstudio.export.families.gated import GatedWriter
from nnstudio.export.families.layered import LayeredWriter
from nnstudio.export.families.memories import HopfieldWriter
from nnstudio.export.families.prototypes import PrototypesWriter
from nnstudio.export.families.radial import RadialWriter
from nnstudio.export.families.resonance import Art1Writer
from nnstudio.export.families.single_layer import SingleLayerWriter
from nnstudio.export.preparing import input_obstacle, inputs_of
from nnstudio.export.program import Program
from nnstudio.support.messages import Message

# The first that suits a model writes it.
_WRITERS: tuple[type[ProgramWriter], ...] = (
    HopfieldWriter,
    Art1Writer,
    RadialWriter,
    PrototypesWriter,
    SingleLayerWriter,
    GatedWriter,
    CommitteeWriter,
    LayeredWriter,
)


def _writer_for(network: Trained) -> type[ProgramWriter] | None:
    return next((each for each in _WRITERS if each.suits(network.model)), None)


def obstacle(network: Trained, *, carries: bool = True, repeats: bool = True) -> Message | None:
    """Why a format cannot hold the program. It may carry values from row to row, and repeat steps."""
    writer, line = _writer_for(network), network.data.inputs.line
    if writer is None:
        return Message("{model} can be exported only as weights.", model=network.model.name)
    if reason := writer.obstacle(network, repeats=repeats):
        return reason
    if (line.looks_back or line.remembers or line.spans) and not carries:
        return Message("This network reads earlier rows, so it needs Python, C or MATLAB.")
    return input_obstacle(network.data)


def workbook_obstacle(network: Trained) -> Message | None:
    writer = _writer_for(network)
    if writer and writer.is_on_an_edge(network):
        return Message(
            "A training row lies on a unit's threshold, where a spreadsheet's rounding could change its "
            "prediction. Export code, or train with a learning rate such as 1 or 0.5 on unscaled inputs."
        )
    return obstacle(network, carries=False, repeats=False)


def program_of(network: Trained, *, is_guarded: bool = True) -> Program:
    """Only for a network that has no `obstacle`."""
    writer, program = _writer_for(network), Program(inputs_of(network.data), is_guarded)
    assert writer
    writer(network, program).write()
    return program
