"""The commands."""

import difflib
import sys
from pathlib import Path
from typing import Any

import click

from nnstudio.cli.optimising import optimise
from nnstudio.cli.options import (
    FILE,
    check_project_output,
    derive_option,
    experiment_of,
    json_option,
    keep_apart,
    reading_options,
    role_options,
    settings_of,
    table_of,
    training_options,
)
from nnstudio.cli.output import telling_output_errors
from nnstudio.support.messages import LANGUAGES, Problem, SettingProblem, tr


class Studio(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command, or with a file or a sample in its place, open the window."""
        if not args or not (args[0] in self.commands or args[0].startswith("-")):
            close = difflib.get_close_matches(args[0], self.commands, 1, 0.75) if args else []
            if close and not Path(args[0]).exists():
                ctx.fail(
                    tr("There is no command “{name}”. Did you mean {close}?", name=args[0], close=close[0])
                )
            args = ["open", *args]
        with telling_output_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with telling_output_errors():
                return super().invoke(ctx)
        except Problem as problem:
            click.echo(str(problem), err=True)
            ctx.exit(2 if isinstance(problem, SettingProblem) else 1)
        except MemoryError:
            words = tr("This needs more memory than there is. Use fewer rows or a smaller network.")
            click.echo(words, err=True)
            ctx.exit(1)


@click.group(
    cls=Studio,
    subcommand_metavar="[FILE | SAMPLE | COMMAND ...]",
    help=tr("Design, train and watch classical neural networks. With no command, the window opens."),
)
@click.version_option(package_name="nnstudio")
def main() -> None:
    pass


@main.command("open", help=tr("Open the window, with a table, a project or a sample in it."))
@click.argument("source", required=False)
def open_window(source: str | None) -> None:
    from nnstudio.lessons.samples import all_samples

    if source and not Path(source).exists() and source not in all_samples():
        if Path(source).suffix:
            raise Problem("{file} was not found. Check its name and folder.", file=source)
        raise SettingProblem(
            "There is no file, sample or command “{name}”. See nnstudio --help.", name=source
        )
    from nnstudio.gui.app import run_window

    sys.exit(run_window(source))


@main.command(help=tr("List each model with its settings."))
@json_option
def models(as_json: bool) -> None:
    from nnstudio.cli.listings import print_models

    print_models(as_json)


@main.command(help=tr("List the samples."))
@json_option
def samples(as_json: bool) -> None:
    from nnstudio.cli.listings import print_samples

    print_samples(as_json)


@main.command(help=tr("Show how a file is read."))
@click.argument("data", type=FILE)
@reading_options
@json_option
def inspect(data: Path, as_json: bool, **reading: Any) -> None:
    from nnstudio.cli.listings import print_table_summary

    print_table_summary(table_of(data, reading), as_json)


@main.command(help=tr("Train a network on a table, and score it on test rows."))
@click.argument("data", type=FILE)
@role_options
@click.option(
    "--test", type=FILE, metavar="DATA", help=tr("A second file, whose rows are used only for testing.")
)
@click.option("--split", metavar="COL", help=tr("A column that holds train, validation or test."))
@derive_option
@click.option("--lags", type=int, metavar="N", help=tr("Predict a series from its last N rows."))
@training_options
@reading_options
def train(data: Path, test: Path | None, output: Path | None, as_json: bool, **options: Any) -> None:
    from nnstudio.analysis.study import Study
    from nnstudio.cli.testing import tested_on
    from nnstudio.cli.training import finish

    check_project_output(output, data, test, options["mask"])
    named = {name: options.pop(name) for name in ("model", "targets", "inputs", "split", "seed", "derive")}
    settings = settings_of(options.pop("assignments"), lags=options.pop("lags"), **named)
    if test and "split" in settings:
        raise SettingProblem("Give --test or --split, not both.")
    if test and options["mask"]:
        raise SettingProblem("The mask belongs to one image, so --test cannot use it. Map the other image.")
    experiment = experiment_of(data, options, settings)
    finish(Study(tested_on(test, experiment, options) if test else experiment), output, as_json)


@main.command(help=tr("Train a saved project or a sample from its start."))
@click.argument("source", metavar="PROJECT|SAMPLE")
@training_options
def run(
    source: str, assignments: tuple[str, ...], seed: int | None, output: Path | None, as_json: bool
) -> None:
    from nnstudio.analysis.study import Study
    from nnstudio.cli.training import finish
    from nnstudio.lessons.samples import all_samples
    from nnstudio.project import Project, open_project

    settings = settings_of(assignments, seed=seed)
    is_sample = source in all_samples() and not Path(source).is_file()
    check_project_output(output, None if is_sample else Path(source))
    if is_sample:
        project = Project(all_samples()[source].experiment())
    elif Path(source).exists():
        project = open_project(Path(source))
    else:
        raise Problem("There is no project or sample “{name}”. See nnstudio samples.", name=source)
    if settings or project.record is None:
        study = Study(project.experiment.as_asked(settings))
    else:
        study = Study(project.experiment, project.record)
        study.replay()
    finish(study, output, as_json, is_lesson=is_sample or project.lesson is not None)


@main.command(
    help=tr(
        "Compare trainers, sizes or rates on the same seeds. -o saves the best run of the top configuration."
    )
)
@click.argument("source", metavar="DATA|PROJECT|SAMPLE")
@click.option(
    "--vary",
    multiple=True,
    metavar="NAME[=A,B,…]",
    help=tr(
        "A setting and its values, such as hidden=4,8,8-4. A name alone compares suggested values, "
        "and model compares methods."
    ),
)
@click.option("--seeds", type=int, help=tr("How many seeds each configuration runs: 5, or 2 for methods."))
@click.option("--cores", type=int, help=tr("How many cores to use. The default is all."))
@role_options
@click.option("--split", metavar="COL", help=tr("A column that holds train, validation or test."))
@derive_option
@training_options
@reading_options
def compare(
    source: str,
    vary: tuple[str, ...],
    seeds: int | None,
    cores: int | None,
    output: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    from nnstudio.api.comparison import start_comparison
    from nnstudio.cli.comparing import finish_comparison
    from nnstudio.lessons.samples import all_samples
    from nnstudio.project import open_project

    path = Path(source)
    check_project_output(output, path, options["mask"])
    named = {name: options.pop(name) for name in ("model", "targets", "inputs", "split", "seed", "derive")}
    settings = settings_of(options.pop("assignments"), **named)
    parsed = [text.partition("=") for text in vary]
    varied = {name.strip(): values if equals else None for name, equals, values in parsed}
    if len(varied) < len(parsed):
        raise SettingProblem("Give each setting to --vary once, with commas between its values.")
    is_sample = source in all_samples() and not path.is_file()
    if not is_sample and path.suffix.lower() != ".nns":
        experiment = experiment_of(path, options, {})
    elif any(value not in (None, ()) for value in options.values()):
        raise SettingProblem("A project or a sample holds its own table, and takes no options for reading.")
    else:
        experiment = all_samples()[source].experiment() if is_sample else open_project(path).experiment
    finish_comparison(
        start_comparison(experiment.with_values(settings), varied, seeds, cores), output, as_json
    )


@main.command(
    help=tr(
        "Predict the rows of a file with a trained project. Columns are matched by name. An image is "
        "classified, or mapped pixel by pixel."
    )
)
@click.argument("project", type=FILE)
@click.argument("data", type=FILE)
@click.option(
    "-o",
    "--output",
    type=FILE,
    metavar="OUT",
    help=tr("Write the predictions (.csv, .xlsx) or the map (.png) here."),
)
@click.option(
    "--level",
    type=float,
    metavar="SHARE",
    help=tr("Add intervals that hold this share of new values, such as 0.9."),
)
@click.option("--pixel-size", type=float, metavar="METRES", help=tr("Give a mapped image's areas in km²."))
@reading_options
def predict(
    project: Path,
    data: Path,
    output: Path | None,
    level: float | None,
    pixel_size: float | None,
    **reading: Any,
) -> None:
    from nnstudio.cli.predicting import write_prediction

    keep_apart(output, project, data, reading["mask"])
    write_prediction(project, data, output, level, pixel_size, reading)


@main.command(help=tr("Tell how much each input matters to a trained project, or how it acts."))
@click.argument("project", type=FILE)
@click.option(
    "--method",
    metavar="shuffle|garson|olden|miv|sobol",
    help=tr("How importance is measured. The default is shuffle."),
)
@click.option(
    "--dependence",
    multiple=True,
    metavar="COL",
    help=tr("Give the partial dependence on this input instead. Repeat it for a second input."),
)
@json_option
def explain(project: Path, method: str | None, dependence: tuple[str, ...], as_json: bool) -> None:
    from nnstudio.cli.explaining import print_dependence, print_importance

    if method and dependence:
        raise SettingProblem("Give --method or --dependence, not both.")
    if dependence:
        print_dependence(project, dependence, as_json)
    else:
        print_importance(project, method or "shuffle", as_json)


main.add_command(optimise)


@main.command("import", help=tr("Make a project of a weight file, or of a MATLAB network."))
@click.argument("file", type=FILE)
@click.option("--data", type=FILE, help=tr("A table of its inputs and targets, to score it on."))
@click.option("-o", "--output", type=FILE, required=True, help=tr("The project to write."))
def import_(file: Path, data: Path | None, output: Path) -> None:
    from nnstudio.api.imported_network import import_weights

    check_project_output(output, file, data)
    network = import_weights(file, data)
    network.save(output)
    click.echo(f"{network.model.size(network.data)}. {network.testing()}")


@main.command(help=tr("Anneal a TSPLIB file, a table of cities, an edge list or a weight matrix."))
@click.argument("problem", type=FILE)
@click.option(
    "--seconds", type=float, help=tr("About how long to cool for. The result then varies from run to run.")
)
@training_options
@reading_options
def anneal(problem: Path, seconds: float | None, output: Path | None, as_json: bool, **options: Any) -> None:
    from nnstudio.api import solution as solving
    from nnstudio.cli.annealing import tell

    check_project_output(output, problem)
    settings = settings_of(options.pop("assignments"), seed=options.pop("seed"))
    tell(solving.anneal(table_of(problem, options), seconds=seconds, **settings), output, as_json)


@main.command(help=tr("Continue a series past its end, with a band from back-testing."))
@click.argument("project", type=FILE)
@click.option(
    "--steps", type=int, metavar="N", help=tr("How many steps to look ahead. The default is the horizon.")
)
@click.option(
    "--level", default=0.8, show_default=True, help=tr("The share of errors that the band holds. 0 omits it.")
)
@click.option(
    "-o", "--output", type=FILE, metavar="OUT", help=tr("Write here (.csv, .xlsx), not to standard output.")
)
def forecast(project: Path, steps: int | None, level: float, output: Path | None) -> None:
    from nnstudio.cli.predicting import write_forecast

    keep_apart(output, project)
    write_forecast(project, steps, level or None, output)


@main.command(
    help=tr(
        "Write a trained project's network to a file. "
        "The extension picks the format: weights (.csv, .json, "
        ".npz, .mat), a workbook (.xlsx), the equation (.txt, .tex), code (.py, .c, .m) or .onnx."
    )
)
@click.argument("project", type=FILE)
@click.argument("out", type=FILE)
def export(project: Path, out: Path) -> None:
    from nnstudio.api.network import load
    from nnstudio.export import format_of

    format_of(out)
    keep_apart(out, project)
    load(project).export(out)


@main.command(help=tr("Write a trained project's report. OUT ends in .docx, .pdf or .html."))
@click.argument("project", type=FILE)
@click.argument("out", type=FILE)
@click.option(
    "--language", type=click.Choice(list(LANGUAGES)), default="en", help=tr("The language of the report.")
)
def report(project: Path, out: Path, language: str) -> None:
    from nnstudio.cli.reporting import report_on

    keep_apart(out, project)
    report_on(project, out, language)


@main.command(help=tr("Add the studio to the system's menu of applications."))
@click.option("--remove", is_flag=True, help=tr("Take it out again."))
def shortcut(remove: bool) -> None:
    from nnstudio.gui.shortcut import set_shortcut

    path = str(set_shortcut(wanted=not remove))
    click.echo(tr("Removed {file}.", file=path) if remove else tr("Added {file}.", file=path))
