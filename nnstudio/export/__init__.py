"""Files that carry a trained network elsewhere. The name's extension picks the format."""

import io
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

from nnstudio.analysis.network import Trained
from nnstudio.data.saving import protect_sources
from nnstudio.export.computing import obstacle, workbook_obstacle
from nnstudio.export.description import Description, describe
from nnstudio.export.formats.c_code import c_code
from nnstudio.export.formats.equation import equation_latex, equation_text
from nnstudio.export.formats.matlab_code import matlab_code
from nnstudio.export.formats.matlab_weights import write_mat
from nnstudio.export.formats.onnx_graph import write_onnx
from nnstudio.export.formats.python_code import python_code
from nnstudio.export.formats.weights import write_csv, write_json, write_npz
from nnstudio.export.formats.workbook import write_workbook
from nnstudio.export.tables import export_table, table_named_by
from nnstudio.support.files import replacing
from nnstudio.support.messages import N_, Message, Problem, SettingProblem, in_english, listed


@dataclass(frozen=True)
class Format:
    suffix: str
    title: str
    write: Callable[[Description, BinaryIO], None]
    # Why a network cannot take this form, if it cannot. Weights suit them all.
    obstacle: Callable[[Trained], Message | None] | None = None
    is_text: bool = False
    # For a committee, it holds the small network.
    is_equation: bool = False

    def refusal(self, network: Trained) -> Message | None:
        return self.obstacle(network) if self.obstacle else None

    def contents(self, network: Trained, name: str) -> bytes:
        if reason := self.refusal(network):
            raise Problem("{form}: {reason}", form=Message(self.title), reason=reason)
        stream = io.BytesIO()
        # Programs read the names in a weight file.
        with nullcontext() if self.obstacle else in_english():
            self.write(describe(network, name), stream)
        return stream.getvalue()


def _text(
    suffix: str, title: str, text: Callable[[Description], str], why_not: Callable[[Trained], Message | None]
) -> Format:
    def write(description: Description, stream: BinaryIO) -> None:
        stream.write(text(description).encode())

    return Format(suffix, title, write, why_not, is_text=True)


_NO_LOOP = partial(obstacle, repeats=False)
_ONE_PASS = partial(obstacle, repeats=False, carries=False)


FORMATS = (
    Format(".csv", N_("Weights as CSV"), write_csv, is_text=True),
    Format(".json", N_("Weights as JSON"), write_json, is_text=True),
    Format(".npz", N_("Weights for NumPy"), write_npz),
    Format(".mat", N_("Weights for MATLAB"), write_mat),
    Format(".xlsx", N_("Excel workbook with formulas"), write_workbook, workbook_obstacle),
    replace(_text(".txt", N_("Equation as text"), equation_text, _NO_LOOP), is_equation=True),
    replace(_text(".tex", N_("Equation as LaTeX"), equation_latex, _NO_LOOP), is_equation=True),
    _text(".py", N_("Python code"), python_code, obstacle),
    _text(".c", N_("C code"), c_code, obstacle),
    _text(".m", N_("MATLAB or Octave function"), matlab_code, obstacle),
    Format(".onnx", N_("ONNX model"), write_onnx, _ONE_PASS),
)


def format_of(path: Path) -> Format:
    for each in FORMATS:
        if each.suffix == path.suffix.lower():
            return each
    raise SettingProblem(
        "The name {file} picks no export format. End it with one of {suffixes}.",
        file=path.name,
        suffixes=listed([each.suffix for each in FORMATS], 20),
    )


def export(network: Trained, path: Path) -> None:
    protect_sources(path, network.experiment.table)
    if kind := table_named_by(path):
        export_table(network, kind, path)
        return
    contents = format_of(path).contents(network, path.stem)
    with replacing(path) as stream:
        stream.write(contents)
