"""`nnstudio forecast`: the notes go to standard error, and the table to a file or standard output."""

import sys
from pathlib import Path

import click

from nnstudio.api import load
from nnstudio.cli.training import check_folder
from nnstudio.data.writing import write_csv
from nnstudio.files import replacing


def write_forecast(project: Path, steps: int, level: float | None, output: Path | None) -> None:
    check_folder(output)
    forecast = load(project).forecast(steps, level)
    for note in forecast.notes:
        click.echo(str(note), err=True)
    if output is None:
        write_csv(forecast.table, sys.stdout.buffer, bom=False)
        return
    with replacing(output) as stream:
        write_csv(forecast.table, stream, bom=not all(map(str.isascii, forecast.table.names)))
