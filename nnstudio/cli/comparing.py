"""Running a comparison to its end on the command line, and printing its ranking."""

import sys
from pathlib import Path

import click

from nnstudio.analysis.comparison.methods.runner import MethodsRunner
from nnstudio.analysis.comparison.runner import ComparisonRunner
from nnstudio.api.comparison import MethodComparison, result_of
from nnstudio.cli.listings import print_json
from nnstudio.support.messages import Problem, tr


def finish_comparison(runner: ComparisonRunner | MethodsRunner, output: Path | None, as_json: bool) -> None:
    """Ctrl+C ends it, and the runs that have finished are reported."""
    try:
        with click.progressbar(length=runner.total, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            while runner.is_running:
                runner.wait(0.2)
                bar.update(sum(bool(trial.ending) for trial in runner.trials().values()) - bar.pos)
    except KeyboardInterrupt:
        click.echo(tr("Stopped early."), err=True)
    finally:
        runner.stop()
    comparison = result_of(runner)
    for note in comparison.notes:
        click.echo(note, err=True)
    if as_json:
        print_json(
            {
                "model": runner.experiment.model.name,
                "seeds": runner.seeds,
                "curve": comparison.curve,
                "ranked_by": comparison.ranked_by,
                "entrants": comparison.entrants,
                "notes": comparison.notes,
            }
            | ({"score": comparison.score} if isinstance(comparison, MethodComparison) else {})
        )
    else:
        click.echo(str(comparison))
    if not any(each["lowest"] is not None for each in comparison.entrants):
        raise Problem("No configuration finished a run without failing or diverging.")
    if output:
        comparison.network().save(output)
