"""`nnstudio predict` and `forecast`: notes go to standard error, the table to a file or standard output."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from nnstudio.analysis.image_map import image_rows, maps_pixels
from nnstudio.analysis.intervals.conformal import check_level
from nnstudio.api.network import Network, load
from nnstudio.cli.mapping import print_map
from nnstudio.cli.options import table_of
from nnstudio.cli.output import standard_output
from nnstudio.cli.training import check_folder
from nnstudio.data.images.files import is_image
from nnstudio.data.saving import check_table_name, protect_sources, save_predictions
from nnstudio.data.table import Table
from nnstudio.data.writing import write_csv
from nnstudio.support.messages import Message, SettingProblem


def write_prediction(
    project: Path,
    data: Path,
    output: Path | None,
    level: float | None,
    pixel_size: float | None,
    reading: dict[str, Any],
) -> None:
    if level is not None:
        check_level(level)
    network = load(project)
    is_picture = data.is_dir() or (is_image(data) and not reading["mask"])
    if is_picture and any(value not in (None, ()) for value in reading.values()):
        raise SettingProblem("Images are prepared as in training, and take no options for reading.")
    if is_picture and is_image(data) and maps_pixels(network):
        if level is not None:
            raise SettingProblem("A map of pixels has no intervals. Leave out --level.")
        print_map(network, data, output, pixel_size)
        return
    if pixel_size is not None or (output and is_image(output)):
        raise SettingProblem("--pixel-size and -o OUT.png are for mapping the pixels of one image.")
    check_output(network, output)
    table = image_rows(network, data) if is_picture else table_of(data, reading | {"new_rows": True})
    prediction = network.predict_table(table, level)
    _write_predictions(prediction.table, table.notes + prediction.notes + prediction.interval_notes, output)


def write_forecast(project: Path, steps: int | None, level: float | None, output: Path | None) -> None:
    network = load(project)
    check_output(network, output)
    forecast = network.forecast(steps, level)
    _write_predictions(forecast.table, forecast.notes, output)


def check_output(network: Network, output: Path | None) -> None:
    if output:
        protect_sources(output, network.experiment.table)
        check_table_name(output)
        check_folder(output)


def _write_predictions(table: Table, notes: Iterable[Message], output: Path | None) -> None:
    for note in notes:
        click.echo(str(note), err=True)
    if output:
        save_predictions(table, output)
    else:
        write_csv(table, standard_output(), bom=False)
