"""Mapping an image on the command line."""

from pathlib import Path

import click

from nnstudio.analysis.image_map import check_png, map_image
from nnstudio.analysis.network import Trained
from nnstudio.cli.output import standard_output
from nnstudio.cli.training import check_folder
from nnstudio.data.saving import protect_sources
from nnstudio.data.writing import write_csv


def print_map(network: Trained, image: Path, output: Path | None, pixel_size: float | None) -> None:
    """The areas go to standard output as CSV, and the overlay to `output`."""
    if output:
        check_png(output)
        check_folder(output)
        protect_sources(output, network.experiment.table)
    mapped = map_image(network, image)
    areas = mapped.table(pixel_size)
    for note in mapped.notes:
        click.echo(str(note), err=True)
    if output:
        mapped.save(output)
    write_csv(areas, standard_output(), bom=False)
