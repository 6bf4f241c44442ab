"""The options that several commands share, and what their values mean."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from nnstudio.support.messages import SettingProblem, tr

if TYPE_CHECKING:
    from nnstudio.data.table import Table
    from nnstudio.engine.experiment import Experiment

Command = Callable[..., None]
FILE = click.Path(path_type=Path)


def _options(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


json_option = click.option(
    "--json", "as_json", is_flag=True, help=tr("Print one JSON value and nothing else.")
)
reading_options = _options(
    click.option("--sheet", help=tr("The workbook sheet, by name or number.")),
    click.option("--range", "cell_range", help=tr("The cells that hold the table, such as A3:G27.")),
    click.option("--encoding", help=tr("The text file's encoding, such as gb18030.")),
    click.option("--header/--no-header", default=None, help=tr("Whether the first row names the columns.")),
    click.option("--samples", type=click.Choice(["rows", "columns"]), help=tr("Which way the samples lie.")),
    click.option(
        "--dates", type=click.Choice(["day-first", "month-first"]), help=tr("How to read 01/02/2024.")
    ),
    click.option(
        "--variable",
        "variables",
        multiple=True,
        metavar="NAME",
        help=tr("An array of a .mat or .npz file. Repeat it, with the target last."),
    ),
    click.option("--size", metavar="WxH", help=tr("The size to scale a folder's images to, such as 16x16.")),
    click.option("--colour/--grey", default=None, help=tr("Whether images keep their colours.")),
    click.option("--mask", type=FILE, metavar="IMAGE", help=tr("The class of each pixel, as a colour.")),
    click.option(
        "--neighbourhood", type=int, metavar="N", help=tr("Classify a pixel from the N×N around it.")
    ),
    click.option("--pixels", type=int, metavar="N", help=tr("How many of a mask's pixels become rows.")),
)


def _formulas(ctx: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> dict[str, str] | None:
    parts = [text.partition("=") for text in texts]
    formulas = {name.strip(): formula for name, equals, formula in parts if equals}
    if len(formulas) < len(parts):
        raise click.BadParameter(tr("Give NAME=FORMULA, and each name once."))
    return formulas or None


derive_option = click.option(
    "--derive",
    multiple=True,
    metavar="NAME=FORMULA",
    callback=_formulas,
    help=tr('A column to compute from others, such as "ratio=a/b".'),
)
role_options = _options(
    click.option("--model", help=tr("The kind of network. The default is backprop.")),
    click.option("--target", "targets", multiple=True, metavar="COL", help=tr("A column to predict.")),
    click.option("--input", "inputs", multiple=True, metavar="COL", help=tr("A column to learn from.")),
)
training_options = _options(
    click.option(
        "--set", "assignments", multiple=True, metavar="NAME=VALUE", help=tr("A setting; see `models`.")
    ),
    click.option("--seed", type=int, help=tr("The same seed gives the same result.")),
    click.option("-o", "--output", type=FILE, metavar="PROJECT", help=tr("Save the trained project (.nns).")),
    json_option,
)


def table_of(path: Path, reading: dict[str, Any]) -> Table:
    from nnstudio.data.reading import ReadOptions, read_table

    return read_table(path, ReadOptions(**reading))


def experiment_of(path: Path, reading: dict[str, Any], settings: dict[str, Any]) -> Experiment:
    from nnstudio.data.reading import evident_roles
    from nnstudio.engine.experiment import Experiment

    table = table_of(path, reading)
    return Experiment(table).as_asked(evident_roles(table) | settings)


def settings_of(assignments: tuple[str, ...], **named: Any) -> dict[str, Any]:
    import json

    settings: dict[str, Any] = {}
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        try:
            if not equals:
                raise ValueError
            settings[name.strip()] = json.loads(value) if value.startswith(("[", "{")) else value
        except ValueError:
            raise SettingProblem(
                "--set takes NAME=VALUE, and cannot read “{text}”.", text=assignment
            ) from None
    return settings | {name: value for name, value in named.items() if value not in (None, ())}


def keep_apart(output: Path | None, *sources: Path | None) -> None:
    """Refuse an output that is one of the command's inputs, by any name or link."""
    from nnstudio.support.files import has_content, is_stream, overwrites_input

    if output is None or is_stream(output):
        return
    for source in filter(None, sources):
        if source.resolve() == output.resolve() or (
            has_content(output) and has_content(source) and source.samefile(output)
        ):
            raise overwrites_input(output)


def check_project_output(output: Path | None, *sources: Path | None) -> None:
    """A project that could not be saved is refused before the training, not after it."""
    from nnstudio.cli.training import check_folder
    from nnstudio.project import check_project_path

    if output:
        keep_apart(output, *sources)
        check_folder(output)
        check_project_path(output)
