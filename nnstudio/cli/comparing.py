"""Running a race to its end on the command line, and printing its standings."""

import sys
from pathlib import Path

import click

from nnstudio.analysis.comparison.runner import Race
from nnstudio.api.comparison import Comparison
from nnstudio.cli.listings import print_json
from nnstudio.support.messages import Problem, tr


def finish_race(race: Race, output: Path | None, as_json: bool) -> None:
    """Ctrl+C ends the race, and the runs that have finished are reported."""
    try:
        with click.progressbar(length=race.total, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            while race.is_running:
                race.wait(0.2)
                bar.update(race.standings().done - bar.pos)
    except KeyboardInterrupt:
        click.echo(tr("Stopped early."), err=True)
    finally:
        race.stop()
    comparison = Comparison(race.standings())
    for note in comparison.notes:
        click.echo(note, err=True)
    if as_json:
        print_json(
            {
                "model": race.experiment.model.name,
                "seeds": race.seeds,
                "curve": comparison.curve,
                "ranked_by": comparison.ranked_by,
                "entrants": comparison.entrants,
                "notes": comparison.notes,
            }
        )
    else:
        click.echo(str(comparison))
    if not any(each["lowest"] is not None for each in comparison.entrants):
        raise Problem("No configuration finished a run without failing or diverging.")
    if output:
        comparison.network().save(output)
