"""Running a study to its end on the command line, and telling the result."""

import signal
import sys
from pathlib import Path

import click

from nnstudio.analysis.scores import PART_TITLES, SCORE_TITLES, score_text
from nnstudio.analysis.study import Study
from nnstudio.api import Network
from nnstudio.cli.listings import print_json
from nnstudio.messages import Problem, tr, translated


def check_folder(output: Path | None) -> None:
    if output and not output.resolve().parent.is_dir():
        raise Problem("The folder of {file} does not exist. Make it, or choose another.", file=str(output))


def finish(study: Study, output: Path | None, as_json: bool) -> None:
    check_folder(output)
    _advance(study)
    network = Network(study)
    for note in network.notes:
        click.echo(str(note), err=True)
    if output:
        network.save(output)
    if as_json:
        print_json(
            {
                "model": network.model.name,
                "seed": network.experiment.seed,
                "epochs": network.epochs,
                "stop_reason": network.stop_reason,
                "stop_message": str(network.stop_message),
                "status": str(network.model.progress(network.snapshot)),
                "scores": network.scores,
                "settings": network.settings,
                "notes": [str(note) for note in network.notes],
            }
        )
    else:
        _print_result(network)
    if network.stop_reason == "diverged":
        click.echo(str(network.stop_message), err=True)
        sys.exit(1)


def _advance(study: Study) -> None:
    """Ctrl+C is a stop like any other: what has been learned is reported and saved."""
    epochs = study.run.model.limits().epochs
    bar = click.progressbar(length=epochs, file=sys.stderr, hidden=not sys.stderr.isatty())
    interrupted = []
    previous = signal.signal(signal.SIGINT, lambda *_: interrupted.append(True))
    try:
        with bar:
            while not study.finished and not interrupted:
                study.advance(seconds=0.1)
                bar.label = str(study.stage() or "")
                bar.pos = 0  # Each start counts its epochs afresh.
                bar.update(study.run.epoch)
    finally:
        signal.signal(signal.SIGINT, previous)


def _print_result(network: Network) -> None:
    model = network.model
    method = [network.settings["trainer"]] if "trainer" in network.settings else []
    seed = tr("seed {seed}", seed=network.experiment.seed)
    click.echo(", ".join([translated(model.title), str(model.size(network.data)), *method, seed]))
    progress = model.progress(network.snapshot)
    click.echo(tr("Epochs: {epochs} · {progress}", epochs=network.epochs, progress=progress))
    click.echo(f"{network.stop_message}\n{network.testing()}")
    for part, title in PART_TITLES.items():
        if scores := network.scores.get(part):
            cells = [
                f"{translated(SCORE_TITLES[key])} {score_text(key, scores[key])}"
                for key in scores
                if key in SCORE_TITLES
            ]
            click.echo(f"  {translated(title):12}" + "   ".join(cells))
