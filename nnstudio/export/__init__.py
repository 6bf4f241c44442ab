"""Files that carry a trained network elsewhere. The name's extension picks the format."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from nnstudio.analysis.network import Trained
from nnstudio.export.description import Description, describe
from nnstudio.export.tables import export_table, table_named_by
from nnstudio.export.weights import write_csv, write_json, write_npz
from nnstudio.files import replacing
from nnstudio.messages import N_, SettingProblem, listed


@dataclass(frozen=True)
class Format:
    suffix: str
    title: str
    write: Callable[[Description, BinaryIO], None]


FORMATS = (
    Format(".csv", N_("Weights as CSV"), write_csv),
    Format(".json", N_("Weights as JSON"), write_json),
    Format(".npz", N_("Weights for NumPy"), write_npz),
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
    if kind := table_named_by(path):
        export_table(network, kind, path)
        return
    write = format_of(path).write
    with replacing(path) as stream:
        write(describe(network), stream)
