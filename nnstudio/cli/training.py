"""Running a study to its end on the command line, and telling the result."""

import json
import shlex
import signal
import sys
from pathlib import Path

import click

from nnstudio.analysis.plots_and_tables import score_table
from nnstudio.analysis.results import offer_of
from nnstudio.analysis.scoring.trees import BoostedTrees
from nnstudio.analysis.study import Study
from nnstudio.api.network import Network
from nnstudio.cli.listings import print_json
from nnstudio.engine.layered.members import has_members
from nnstudio.support.messages import Problem, Remedy, listed, tr, translated

# A remedy can list thousands of inputs.
_LONGEST_REMEDY = 1000
_BAR_STEPS = 1000


def check_folder(output: Path | None) -> None:
    if output and not output.resolve().parent.is_dir():
        raise Problem("The folder of {file} does not exist. Make it, or choose another.", file=str(output))


def finish(study: Study, output: Path | None, as_json: bool, *, is_lesson: bool = False) -> None:
    check_folder(output)
    trees = None if is_lesson else BoostedTrees(study)
    _advance(study, trees)
    network = Network(study, trees)
    # The summary holds the note on how it was tested.
    for note in (each for each in network.notes if as_json or each != network.testing()):
        click.echo(str(note), err=True)
        if note.remedy and len(options := _options(note.remedy)) <= _LONGEST_REMEDY:
            click.echo(f"  {note.remedy.label}: {options}", err=True)
    if output:
        network.save(output)
    if as_json:
        print_json(
            {
                "model": network.experiment.model.name,
                "committee": _members(network) or None,
                "verdict": network.verdict and str(network.verdict),
                "small_network": network.offer and dict(network.offer.settings),
                "seed": network.experiment.seed,
                "epochs": network.epochs,
                "stop_reason": network.stop_reason,
                "stop_message": str(network.stop_message),
                "status": str(network.model.progress(network.snapshot)),
                "scores": network.scores,
                "settings": network.settings,
                "notes": [str(note) for note in network.notes],
                "findings": [
                    {"text": str(each), "remedy": dict(each.remedy.settings) if each.remedy else None}
                    for each in network.findings
                ],
            }
        )
    else:
        _print_result(network)
    if network.stop_reason == "diverged":
        click.echo(str(network.stop_message), err=True)
        sys.exit(1)


def _members(network: Network) -> list[dict[str, object]]:
    members = network.members if has_members(network.model) else ()
    return [{"name": each.name, "kind": each.group, "share": each.share} for each in members]


def _options(remedy: Remedy) -> str:
    def word(value: object) -> str:
        if isinstance(value, dict):
            return json.dumps(value, ensure_ascii=False)
        return ",".join(map(str, value)) or "[]" if isinstance(value, tuple | list) else str(value)

    return " ".join(
        f"--set {shlex.quote(f'{name}={word(value)}')}" for name, value in remedy.settings.items()
    )


def _advance(study: Study, trees: BoostedTrees | None) -> None:
    """Ctrl+C is a stop like any other: what has been learned is reported and saved."""
    # The stage comes last, so that its length does not move the bar.
    template = "[%(bar)s]  %(info)s  %(label)s"
    bar = click.progressbar(
        length=_BAR_STEPS, width=20, bar_template=template, file=sys.stderr, hidden=not sys.stderr.isatty()
    )
    interrupted = []
    previous = signal.signal(signal.SIGINT, lambda *_: interrupted.append(True))
    try:
        with bar:
            while not study.finished and not interrupted:
                study.advance(seconds=0.1)
                if trees and not study.finished:
                    trees.start()
                bar.label = str(study.stage() or "")
                bar.update(round(_BAR_STEPS * study.progress()) - bar.pos)
    finally:
        if trees and not study.finished:
            trees.abandon()
        signal.signal(signal.SIGINT, previous)


def _print_result(network: Network) -> None:
    model, column_roles = network.model, network.record.plan.column_roles
    if column_roles.targets:
        click.echo(tr("Target: {names}", names=listed(column_roles.targets)))
    click.echo(tr("Inputs: {names}", names=listed(column_roles.inputs, 20)))
    method = [network.settings["trainer"]] if "trainer" in model.values() else []
    seed = tr("seed {seed}", seed=network.experiment.seed)
    click.echo(", ".join([translated(model.title), str(model.size(network.data)), *method, seed]))
    progress = model.progress(network.snapshot)
    click.echo(tr("Epochs: {epochs} · {progress}", epochs=network.epochs, progress=progress))
    for sentence in filter(None, (network.stop_message, network.verdict, network.testing())):
        click.echo(str(sentence))
    is_imported = bool(network.record.plan.preparation.given)
    names, *columns = score_table(
        network.scores, is_imported=is_imported, is_cross_validated=network.is_cross_validated
    ).columns
    lines = range(len(names.values))
    width = max(12, *(len(names.text(line)) + 2 for line in lines))
    for line in lines:
        cells = [f"{each.name} {each.text(line)}" for each in columns if each.text(line)]
        click.echo(f"  {names.text(line):{width}}" + "   ".join(cells))
    if (offer := offer_of(network)) and offer.remedy:
        click.echo(f"{offer}\n  {offer.remedy.label}: {_options(offer.remedy)}")
