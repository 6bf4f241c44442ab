"""The intervals as plots and a table, for Results and the report."""

import numpy as np

from nnstudio.analysis.intervals.calibration import LEVELS, USUAL_LEVEL
from nnstudio.analysis.intervals.coverage import coverage_note
from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.data.likeness import sampled
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.figures import Plot, Series
from nnstudio.support.messages import Message, Text, listed, tr

_MAX_ROWS = 400


def interval_plot(network: Trained, target: int = 0, level: float = USUAL_LEVEL) -> ResultItem:
    """The errors of held-out rows, in a band that widens. Raises a Problem if there are no intervals.

    Around the predictions themselves, the band of a good fit would be too thin to see.
    """
    calibration, name = network.calibration, network.data.output_names[target]
    shown = sampled(np.arange(len(calibration.rows)), _MAX_ROWS)
    predicted = calibration.outputs[shown, target]
    ends = calibration.bounds(calibration.raw[shown], calibration.outputs[shown], level)
    low, high = (each[:, target] - predicted for each in ends)
    # Equal widths differ by rounding, which must not shuffle them.
    order = np.lexsort((predicted, np.round(high / (high.max() or 1), 6)))
    x, errors = np.arange(len(shown)) + 1.0, calibration.measured[shown, target] - predicted
    band = np.r_[x, x[::-1]], np.r_[low[order], high[order][::-1]]
    series = (
        Series(Message("{level:g}% interval", level=100 * level), *band, "band"),
        Series("", x[[0, -1]], np.zeros(2), "dashed", None),
        Series(Message("held-out rows"), x, errors[order], "points", 0, calibration.rows[shown][order]),
    )
    across = Message("rows, from the narrowest interval to the widest")
    if not (calibration.scales[target].curves or calibration.logarithms[target]):
        across = Message("rows, from the lowest prediction to the highest")
    plot = Plot(across, Message("measured − predicted"), series, whole_x=True)
    about = _joined([calibration.basis(level), _widths(network, target), *_on_test_rows(network, level)])
    title = Message("Prediction intervals for {name}", name=name)
    return ResultItem("intervals", title, plot, about)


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
    names = [*(f"“{name}”" for name in network.data.inputs.unit_names), tr("the prediction")]
    spans = {names[place]: np.ptp(heights) for place, _, heights in calibration.scales[target].curves}
    if calibration.logarithms[target]:
        spans[names[-1]] = np.inf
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
