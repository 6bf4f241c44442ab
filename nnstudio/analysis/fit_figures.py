"""The figures of a regression that papers print: a panel for each part, the errors, and row by row."""

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import ResultItem, part_titles
from nnstudio.analysis.scoring.scores import correlation, score_text
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.table import Array
from nnstudio.engine.figures import Panels, Plot, Series
from nnstudio.engine.views.fit import padded
from nnstudio.support.messages import Message, Text

_MAX_POINTS, _MAX_MARKED, _MAX_BINS = 3000, 120, 20
_COLOURS = {"train": 0, "validation": 2, "test": 1}


class FitFigures:
    """Of one numeric target."""

    def __init__(self, network: Trained, target: int = 0) -> None:
        data = network.data
        assert data.targets
        self._name = data.output_names[target]
        self._titles = part_titles(
            is_imported=bool(network.record.plan.preparation.given),
            is_cross_validated=network.is_cross_validated,
        )
        # By part: the table rows, and what was measured and predicted there.
        self._parts: dict[str, tuple[Array, Array, Array]] = {}
        for part in _COLOURS:
            if found := network.predictions.get(part):
                measured = raw_matrix(data.targets.variables, data.table, found.rows)
                self._parts[part] = found.rows, measured[:, target], found.outputs[:, target]
        # As in the headline.
        self._judged = "test" if "test" in self._parts else "train"

    def regression(self) -> ResultItem:
        """Training, validation, test and all, as far as the network has them."""
        panels: list[tuple[Text, int, tuple[Array, ...]]] = [
            (Message(self._titles[part]), _COLOURS[part], each) for part, each in self._parts.items()
        ]
        # From the last part back, so that a row which was tested counts by its test prediction.
        rows, t, y = (np.concatenate(each[::-1]) for each in zip(*self._parts.values(), strict=True))
        _, once = np.unique(rows, return_index=True)
        about = Message("Dashed: predicted = measured. Solid: the least-squares line.")
        if len(once) > len(self._parts[self._judged][0]):
            panels.append((Message("All"), 4, (rows[once], t[once], y[once])))
        if len(once) < len(rows):
            about = Message(
                "Solid: the least-squares line. Test points come from before the final network learned from "
                "all the rows."
            )
        span = padded(np.append(t, y[np.isfinite(y)]))
        plots = tuple(self._panel(colour, span, *each) for _, colour, each in panels)
        titles = tuple(
            Message("{part}: R = {r}", part=title, r=_r_text(*each[1:])) for title, _, each in panels
        )
        title = Message("Regression of {name}", name=self._name)
        return ResultItem("regression", title, Panels(plots, titles), about)

    def _panel(self, colour: int, span: tuple[float, float], rows: Array, t: Array, y: Array) -> Plot:
        shown, ends = slice(None, None, len(rows) // _MAX_POINTS + 1), np.array(span)
        series = [
            Series("", ends, ends, "dashed", None),
            Series("", t[shown], y[shown], "points", colour, rows[shown]),
        ]
        if np.ptp(t) > 0 and np.isfinite(y).all():
            slope = np.cov(t, y, bias=True)[0, 1] / t.var()
            series.append(Series("", ends, y.mean() + slope * (ends - t.mean()), "line", colour))
        return Plot(Message("measured"), Message("predicted"), tuple(series), x_range=span, y_range=span)

    def histogram(self) -> ResultItem:
        _, t, y = self._parts[self._judged]
        errors = (y - t)[np.isfinite(y)]
        bins = int(np.clip(np.sqrt(len(errors)) * 1.5, 5, _MAX_BINS))
        # Bins of a width that can be told apart, with zero in the middle of one.
        width = max(np.ptp(errors), np.abs(errors).max() * 1e-9) / bins if len(errors) else 0
        width = width or 1.0
        places = np.rint(errors / width).astype(np.int64)
        lowest = places.min() if len(places) else 0
        counts = np.bincount(places - lowest).astype(float)
        bars = Series("", (lowest + np.arange(len(counts))) * width, counts, "bars")
        plot = Plot(Message("predicted − measured"), Message("Rows"), (bars,))
        title = Message(
            "Errors in {name} ({part})", name=self._name, part=Message(self._titles[self._judged])
        )
        return ResultItem("histogram", title, plot, Message("A good fit leaves one narrow peak at zero."))

    def by_sample(self) -> ResultItem:
        rows, t, y = self._parts[self._judged]
        step = len(rows) // _MAX_POINTS + 1
        shown, x = np.argsort(rows)[::step], np.arange(1.0, len(rows) + 1, step)
        series: list[Series] = []
        for colour, (name, values) in enumerate(((Message("measured"), t), (Message("predicted"), y))):
            if len(shown) > _MAX_MARKED:
                series.append(Series(name, x, values[shown], "line", colour, rows[shown]))
            else:
                series.append(Series("", x, values[shown], "line", colour, faded=True))
                series.append(Series(name, x, values[shown], "points", colour, rows[shown]))
        plot = Plot(Message("sample, in the table's order"), self._name, tuple(series), whole_x=True)
        title = Message("Measured and predicted ({part})", part=Message(self._titles[self._judged]))
        return ResultItem("samples", title, plot)


def _r_text(t: Array, y: Array) -> str:
    r = correlation(t[:, None], y[:, None])[0]
    return score_text("r", float(r) if np.isfinite(r) else None)
