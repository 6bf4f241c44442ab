"""`nnstudio explain`: how much each input matters, or how the prediction depends on one or two."""

import csv
import sys
from itertools import product
from pathlib import Path

import click

from nnstudio.analysis.explaining.importance import Importance, importance_of
from nnstudio.analysis.sensitivity import Sensitivity
from nnstudio.api.network import load
from nnstudio.cli.listings import print_json
from nnstudio.data.writing import inert


def print_importance(project: Path, method: str, as_json: bool) -> None:
    importance = importance_of(Sensitivity(load(project)), method)
    click.echo(str(importance.about), err=True)
    if as_json:
        print_json(importance.as_dict())
    else:
        _print_tables(importance)


def _print_tables(importance: Importance) -> None:
    width = max(map(len, importance.inputs))
    for place, target in enumerate(importance.targets):
        names, *columns = importance.table(place).columns
        click.echo(target)
        click.echo(" " * (2 + width) + "".join(f"  {each.name:>10}" for each in columns))
        for line in range(len(names.values)):
            cells = (f"  {each.values[line]:>{max(len(each.name), 10)}.4g}" for each in columns)
            click.echo(f"  {names.text(line):{width}}" + "".join(cells))


def print_dependence(project: Path, inputs: tuple[str, ...], as_json: bool) -> None:
    dependence = load(project).partial_dependence(*inputs)
    click.echo(str(dependence.item().about), err=True)
    found = dependence.as_dict()
    if as_json:
        print_json(found)
        return
    values = dependence.values.reshape(len(dependence.targets), -1).T.tolist()
    places = product(*found["inputs"].values())
    lines = [[*inputs, *dependence.targets], *([*at, *own] for at, own in zip(places, values, strict=True))]
    csv.writer(sys.stdout, lineterminator="\n").writerows(
        [inert(cell) if isinstance(cell, str) else cell for cell in line] for line in lines
    )
