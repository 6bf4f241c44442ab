"""What a report says, section by section. Nothing here asks which family it tells of."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from nnstudio.analysis.forecast.forecaster import Forecaster, can_forecast, usual_steps
from nnstudio.analysis.forecast.plot import forecast_plot
from nnstudio.analysis.interval_plots import interval_plot, width_table
from nnstudio.analysis.intervals.calibration import predicts_numbers
from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.analysis.results import Results, results_of
from nnstudio.analysis.scoring.baselines import reads_own_past
from nnstudio.data.table import Column, Table
from nnstudio.engine.figures import Blank, Diagram, Figure, Plot, Sheet
from nnstudio.engine.layered.members import has_members
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.model import side_by_side
from nnstudio.export.report.equation import equation_parts
from nnstudio.export.report.grids import of_blocks, of_lines, of_table
from nnstudio.export.report.members import member_parts, weight_count
from nnstudio.export.report.setup import data_parts, scaling_parts, settings_parts
from nnstudio.export.small_network import equation_caveat, for_equation
from nnstudio.export.transforms import WITHOUT_SMOOTHING, is_left_out
from nnstudio.render.document import Document, Grid, Heading, Paragraph, Part, Picture
from nnstudio.support.messages import Problem, Text, tr, translated

_MAX_RESPONSES = 2
_MAX_INTERVAL_PLOTS = 3
_MAX_WEIGHT_TABLES = 12
_PLOT_HEIGHT = 270


def compose(network: Trained) -> Document:
    """Slow for a large network, and safe on any thread."""
    with computing():
        results, views = results_of(network), _views(network)
        diagrams = [each for each in views if isinstance(each.figure, Diagram)]
        sections: list[tuple[str, Iterable[Part]]] = [
            (tr("Data and its preparation"), data_parts(network)),
            (tr("Network"), [*_design(network), *diagrams]),
            (tr("Settings"), settings_parts(network)),
            (tr("Training"), [_ending(network), *(each for each in views if each not in diagrams)]),
            (tr("Results"), _results(results)),
            (tr("Forecast"), _forecast(network)),
            (tr("Findings"), _findings(network)),
            (tr("Weights and scaling"), _weights(network)),
            (tr("Equation of the small network") if network.offer else tr("Equation"), _equation(network)),
            (tr("Predictions"), _predictions(results)),
        ]
        parts: list[Part] = [
            Paragraph(tr("Made with nnstudio, seed {seed}", seed=network.experiment.seed), "note"),
            Paragraph(_sentence(results.headline), "lead"),
        ]
        filled = [(title, content) for title, section in sections if (content := list(section))]
    for count, (title, content) in enumerate(filled, 1):
        parts += [Heading(f"{count}  {title}"), *content]
    title = tr("{model}: {data}", model=translated(network.model.title), data=network.data.table.name)
    return Document(title, tuple(_numbered(parts)))


def _sentence(text: Text) -> str:
    return str(text)[:1].upper() + str(text)[1:]


def _numbered(parts: Iterable[Part]) -> Iterator[Part]:
    tables = figures = 0
    for part in parts:
        if isinstance(part, Grid):
            tables += 1
            caption = tr("Table {number}. {title}", number=tables, title=part.caption)
            yield from replace(part, caption=caption).bands()
        elif isinstance(part, Picture):
            figures += 1
            yield replace(part, caption=tr("Figure {number}. {title}", number=figures, title=part.caption))
        else:
            yield part


def _picture(title: Text, figure: Figure) -> Picture:
    if isinstance(figure, Plot):
        return Picture(str(title), replace(figure, handles=()), height=_PLOT_HEIGHT)
    return Picture(str(title), figure)


def _views(network: Trained) -> list[Picture]:
    """What the Train tab shows at first, and the diagram wherever it waits."""
    views = [view for view in network.model.views(network.data) if not view.extra or view.key == "network"]
    drawn = [(view.title, view.draw(network.snapshot)) for view in views]
    if has_members(network.model):
        # The table of members says more than one member's diagram, and holds the shares.
        drawn = [(title, figure) for title, figure in drawn if not isinstance(figure, Diagram | Sheet)]
    return [_picture(title, figure) for title, figure in drawn if not isinstance(figure, Blank)]


def _design(network: Trained) -> Iterator[Part]:
    yield Paragraph(translated(network.model.about))
    if network.verdict:
        yield Paragraph(str(network.verdict))
    if has_members(network.model):
        yield from member_parts(network)
    elif size := network.model.size(network.data):
        yield Paragraph(tr("Size: {size}.", size=size))


def _ending(network: Trained) -> Paragraph:
    state = network.model.progress(network.snapshot)
    return Paragraph(
        tr(
            "{reason} Epochs: {epochs}. At the end: {state}.",
            reason=network.stop_message,
            epochs=network.epochs,
            state=state,
        )
    )


def _result_parts(item: ResultItem) -> Iterator[Part]:
    if isinstance(item.content, Table):
        yield of_table(item.title, item.content, item.about)
        return
    yield _picture(item.title, item.content)
    if item.about:
        yield Paragraph(str(item.about), "note")


def _results(results: Results) -> Iterator[Part]:
    network = results.network
    yield Paragraph(str(network.testing()))
    if len(results.scores.columns) > 1:
        yield of_table(tr("Scores"), results.scores)
    for item in (*results.exhibits, *results.input_exhibits(_MAX_RESPONSES)):
        yield from _result_parts(item)
    if predicts_numbers(network):
        yield from _intervals(network)
    if clusters := network.clusters:
        names = Column.of_labels(tr("cluster"), clusters.names)
        columns = (names, Column(tr("Rows"), "number", clusters.sizes), *clusters.profiles.columns)
        about = tr("The mean of each input, or its most frequent label.")
        yield of_table(tr("Clusters"), Table("", columns), about)
        if agreement := clusters.agreement:
            counts = (
                Column(name, "number", agreement.counts[:, k]) for k, name in enumerate(agreement.labels)
            )
            about = tr(
                "A row for each cluster, a column for each value of “{column}”.", column=agreement.column
            )
            yield of_table(tr("Agreement"), Table("", (names, *counts)), about)
    if results.map and network.zones:
        yield Picture(tr("Zones, with their shares of the area"), results.map, height=440)
        shares = [(name, f"{share:.1%}") for name, share in network.zones.shares.items()]
        yield of_lines(tr("Areas"), ("", tr("Share")), shares)


def _intervals(network: Trained) -> list[Part]:
    targets = range(min(len(network.data.output_names), _MAX_INTERVAL_PLOTS))
    try:
        items = [*(interval_plot(network, target) for target in targets), width_table(network)]
    except Problem as problem:
        return [Paragraph(str(problem.message), "note")]
    return [part for item in items for part in _result_parts(item)]


def _forecast(network: Trained) -> Iterator[Part]:
    """Of a network that reads its target's past, over its horizon or as far as its other inputs are known."""
    if not (can_forecast(network) and reads_own_past(network.data)):
        return
    try:
        forecast = Forecaster(network).forecast(usual_steps(network), or_fewer=True)
    except Problem:
        return
    for place, name in enumerate(network.data.output_names):
        yield _picture(tr("Forecast of {name}", name=name), forecast_plot(forecast, place))
    yield of_table(tr("Forecast"), forecast.table, rest=tr("The Predict tab has them all."))
    yield from (Paragraph(str(note), "item") for note in forecast.notes)


def _findings(network: Trained) -> list[Part]:
    model = network.model
    found = (*model.advice(network.data), *model.findings(network.snapshot), *network.findings)
    if not network.is_finished:
        return [
            Paragraph(tr("Training was paused before its end, so the result has not been checked.")),
            *(Paragraph(str(each), "item") for each in found),
        ]
    return [Paragraph(str(each), "item") for each in found] or [
        Paragraph(tr("The checks raised no warning."))
    ]


def _weights(network: Trained) -> Iterator[Part]:
    scalings = list(scaling_parts(network))
    yield Paragraph(
        tr("The weights act on scaled values, so they give the network's predictions only with this scaling.")
        if scalings
        else tr("Nothing is scaled: the weights act on the values as they are.")
    )
    if transform := network.data.inputs.line.transform:
        yield Paragraph(
            tr("The network reads and predicts {name}. The equation undoes that.", name=transform.name)
        )
    if is_left_out(network):
        yield Paragraph(str(WITHOUT_SMOOTHING), "note")
    yield from scalings
    yield from [weight_count(network)] if has_members(network.model) else _weight_tables(network)


def _equation(network: Trained) -> Iterator[Part]:
    if network.offer:
        small = for_equation(network)
        yield from map(Paragraph, equation_caveat(network))
        yield from (*equation_parts(small), *_weight_tables(small))
    elif not has_members(network.model):
        yield from equation_parts(network)


def _weight_tables(network: Trained) -> Iterator[Part]:
    groups = side_by_side(network.blocks())
    yield from map(of_blocks, groups[:_MAX_WEIGHT_TABLES])
    if len(groups) > _MAX_WEIGHT_TABLES:
        yield Paragraph(
            tr(
                "The first {shown} of {count} weight tables are shown. Export the weights to have them all.",
                shown=_MAX_WEIGHT_TABLES,
                count=len(groups),
            ),
            "note",
        )


def _predictions(results: Results) -> Iterator[Part]:
    rows = results.rows
    lines = Column(tr("line"), "number", np.arange(1, rows.rows + 1) if rows.lines is None else rows.lines)
    caption = tr("The test rows") if results.part == "test" else tr("The training rows")
    yield of_table(caption, Table("", (lines, *rows.columns)), rest=tr("The Results tab has them all."))
