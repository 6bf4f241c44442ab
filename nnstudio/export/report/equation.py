"""The equation in a report: its key, its steps, and where to find each constant."""

from collections.abc import Iterator

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.export.computing import obstacle, program_of
from nnstudio.export.formats.equation import equation_lines
from nnstudio.export.report.grids import WEIGHT_DIGITS, number, of_lines
from nnstudio.render.document import Paragraph, Part
from nnstudio.support.messages import Text, listed, tr

_MAX_LINES, _MAX_VALUES = 60, 8


def equation_parts(network: Trained) -> Iterator[Part]:
    if obstacle(network, repeats=False):
        yield Paragraph(tr("This network's output cannot be written out as one equation."))
        return
    lines = equation_lines(network)
    gap = lines.index("")
    for block in (lines[:gap], lines[gap + 1 :]):
        half = _MAX_LINES // 2
        yield Paragraph(
            "\n".join(block if len(block) <= _MAX_LINES else [*block[:half], "…", *block[-half:]]), "code"
        )
        if len(block) > _MAX_LINES:
            yield Paragraph(tr("Some lines are left out. Export the equation to have them all."), "note")
    yield of_lines(tr("The constants"), (tr("Symbol"), tr("Stands for")), list(_constants(network)))


def _constants(network: Trained) -> Iterator[tuple[str, Text]]:
    scalings = {
        "input_offset": tr("The offsets of the input scaling"),
        "input_gain": tr("The gains of the input scaling"),
        "target_offset": tr("The offsets of the target scaling"),
        "target_scale": tr("The scales of the target scaling"),
    }
    blocks = {block.name: block for block in network.blocks()}
    for name, values in program_of(network, is_guarded=False).constants.items():
        if name in blocks and np.array_equal(blocks[name].values, values):
            yield name, blocks[name].title
        else:
            first = [number(value, WEIGHT_DIGITS) for value in values.flat[: _MAX_VALUES + 1]]
            yield name, scalings.get(name) or listed(first, _MAX_VALUES)
