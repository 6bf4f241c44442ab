"""The intervals as plots and a table, for Results and the report."""

import numpy as np

from nnstudio.analysis.intervals.calibration import LEVELS, USUAL_LEVEL
from nnstudio.analysis.intervals.coverage import coverage_note
from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.figures import Plot, Series
from nnstudio.support.messages import Message, Text, listed, tr

_MAX_ROWS = 80


def interval_plot(network: Trained, target: int = 0, level: float = USUAL_LEVEL) -> ResultItem:
    """Some held-out rows, from the lowest prediction to the highest. Raises a Problem if there is none."""
    calibration, name = network.calibration, network.data.output_names[target]
    order = np.argsort(calibration.outputs[:, target], kind="stable")
    shown = order[np.linspace(0, len(order) - 1, min(len(order), _MAX_ROWS)).round().astype(int)]
    ends = calibration.bounds(calibration.raw[shown], calibration.outputs[shown], level)
    low, high = (each[:, target] for each in ends)
    x, measured = np.arange(len(shown)) + 1.0, calibration.measured[shown, target]
    # Each row has a step of the band to itself.
    edges = np.column_stack([x - 0.5, x + 0.5]).ravel()
    band = np.r_[edges, edges[::-1]], np.r_[np.repeat(low, 2), np.repeat(high, 2)[::-1]]
    series = (
        Series(Message("{level:g}% interval", level=100 * level), *band, "band"),
        Series(Message("predicted"), x, calibration.outputs[shown, target], "line"),
        Series(Message("measured"), x, measured, "points", 1, calibration.rows[shown]),
    )
    across = Message("{count} held-out {count:row|rows}, in order of prediction", count=len(shown))
    about = _joined([calibration.basis(level), _widths(network, target), *_on_test_rows(network, level)])
    title = Message("Prediction intervals for {name}", name=name)
    return ResultItem("intervals", title, Plot(across, name, series, whole_x=True), about)


def width_table(network: Trained) -> ResultItem:
    calibration, names = network.calibration, network.data.output_names
    lines, widths = [], list[Array]()
    for level in filter(calibration.reaches, LEVELS):
        low, high = calibration.bounds(calibration.raw, calibration.outputs, level)
        lines += [f"{level:.0%} {name if len(names) > 1 else ''}".strip() for name in names]
        widths += list(np.quantile(high - low, [0, 0.5, 1], axis=0).T)
    titles = tr("Narrowest"), tr("Median"), tr("Widest")
    columns = [
        Column(title, "number", each) for title, each in zip(titles, np.transpose(widths), strict=True)
    ]
    return ResultItem(
        "widths",
        Message("Widths of the prediction intervals"),
        Table("", (Column.of_labels(tr("Level"), lines), *columns)),
        Message("From the lower end to the upper, on the held-out rows. The method is conformal prediction."),
    )


def _joined(sentences: list[Message]) -> Text:
    first, *rest = sentences
    return Message("{first} {second}", first=first, second=_joined(rest)) if rest else first


def _widths(network: Trained, target: int) -> Message:
    calibration = network.calibration
    names = [*network.data.inputs.unit_names, tr("the prediction")]
    spans = {names[place]: np.ptp(heights) for place, _, heights in calibration.scales[target].curves}
    # Those that change the width by under a quarter are not worth naming.
    if notable := [name for name in sorted(spans, key=lambda name: -spans[name]) if spans[name] > 0.2]:
        return Message("Their width varies with {names}.", names=listed(notable, 3))
    return Message("No change in the size of the errors was found, so the width is even.")


def _on_test_rows(network: Trained, level: float) -> list[Message]:
    """Only where other rows than these calibrated the intervals."""
    data, test = network.data, network.predictions.get("test")
    if test is None or np.isin(test.rows, network.calibration.rows).any():
        return []
    assert data.targets
    raw, measured = (
        raw_matrix(each.variables, data.table, test.rows) for each in (data.inputs, data.targets)
    )
    return coverage_note(measured, *network.calibration.bounds(raw, test.outputs, level))
