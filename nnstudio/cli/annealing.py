"""What `anneal` prints."""

import sys
from pathlib import Path

import click

from nnstudio.api.solution import Solution
from nnstudio.cli.listings import print_json


def tell(found: Solution, output: Path | None, as_json: bool) -> None:
    network = found.network
    for note in network.notes:
        click.echo(str(note), err=True)
    if output:
        network.save(output)
    if as_json:
        answer = {"objective": found.objective, "solution": found.solution, "energy": found.energy}
        notes = [str(note) for note in network.notes]
        print_json(answer | {"seed": network.experiment.seed, "settings": network.settings, "notes": notes})
    else:
        click.echo(f"{network.model.size(network.data)} · {network.model.progress(network.snapshot)}")
        click.echo(" ".join(map(str, found.solution or [])))
    if found.solution is None:
        sys.exit(1)
