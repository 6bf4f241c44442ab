"""`nnstudio optimise`: notes go to standard error, and the best inputs to standard output."""

import sys
from pathlib import Path
from typing import Any

import click

from nnstudio.cli.options import FILE, json_option, keep_apart
from nnstudio.support.messages import SettingProblem, tr


def _pairs(texts: tuple[str, ...], form: str, names: tuple[str, ...]) -> dict[str, str]:
    """A name and a label may both hold "=", so a column's name at the start decides."""
    pairs = {}
    for text in texts:
        known = max((name for name in names if text.startswith(name + "=")), key=len, default="")
        name, _, value = (known, "=", text[len(known) + 1 :]) if known else text.rpartition("=")
        if not name.strip():
            raise SettingProblem("Write “{text}” as {form}.", text=text, form=form)
        if name.strip() in pairs:
            raise SettingProblem("“{column}” is given twice. Keep one.", column=name.strip())
        pairs[name.strip()] = value.strip()
    return pairs


@click.command(help=tr("Find the inputs that give a trained project's best predictions."))
@click.argument("project", type=FILE)
@click.option("--maximise", multiple=True, metavar="COL", help=tr("A column or a formula to make largest."))
@click.option("--minimise", multiple=True, metavar="COL", help=tr("A column or a formula to make smallest."))
@click.option("--reach", multiple=True, metavar="COL=VALUE", help=tr("A value or a class to reach."))
@click.option("--bound", multiple=True, metavar="COL=LOW:HIGH", help=tr("The default is the training range."))
@click.option("--fix", multiple=True, metavar="COL=VALUE", help=tr("Hold an input at a value or a label."))
@click.option("--whole", multiple=True, metavar="COL", help=tr("Keep an input to whole numbers."))
@click.option("--subject-to", multiple=True, metavar="FORMULA", help=tr("A constraint, such as a + b <= 1."))
@click.option(
    "--near-data", is_flag=True, help=tr("Keep as near to a training row as those lie to each other.")
)
@click.option(
    "--level", default=0.9, show_default=True, help=tr("The share of new values that an interval holds.")
)
@click.option("--seed", default=0, show_default=True, help=tr("The same seed gives the same search."))
@click.option("-o", "--output", type=FILE, metavar="OUT", help=tr("Write every point here (.csv, .xlsx)."))
@json_option
def optimise(project: Path, output: Path | None, as_json: bool, **asked: Any) -> None:
    from nnstudio.api.network import load
    from nnstudio.cli.listings import print_json
    from nnstudio.cli.predicting import check_output
    from nnstudio.data.saving import save_predictions

    keep_apart(output, project)
    network = load(project)
    check_output(network, output)
    names = network.data.table.names
    bounds = _pairs(asked.pop("bound"), "COL=LOW:HIGH", names)
    asked |= {key: _pairs(asked[key], "COL=VALUE", names) for key in ("reach", "fix")}
    with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        found = network.optimise(
            bounds={name: ends.split(":") for name, ends in bounds.items()},
            progress=lambda done: bar.update(int(100 * done) - bar.pos),
            **asked,
        )
    notes = [str(note) for note in found.notes]
    for note in notes:
        click.echo(note, err=True)
    if output:
        save_predictions(found.table, output)
    if as_json:
        keys = ("best", "intervals", "distance", "usual_distance", "nearest_row", "front")
        print_json({key: getattr(found, key) for key in keys} | {"level": asked["level"], "notes": notes})
    else:
        click.echo(str(found))
