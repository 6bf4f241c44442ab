"""Where the units and links of a Diagram lie, and which of them is under a point."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from nnstudio.data.table import Array
from nnstudio.engine.figures import Diagram, Layer, Links
from nnstudio.engine.figures.interactions import Reshape
from nnstudio.render.style.faces import Style

MAX_UNITS = 100
_CURVE_STEPS = np.linspace(0, 1, 17)[:, None]


@dataclass(frozen=True, eq=False)
class Column:
    """The units of a layer that are drawn: all of them, or an evenly spaced sample."""

    layer: Layer
    units: Array
    x: float
    y: Array
    pitch: float
    radius: float

    @property
    def sampled(self) -> bool:
        return len(self.units) < self.layer.size


@dataclass(frozen=True, eq=False)
class Bundle:
    """The drawn links of one weight matrix. `paths[link]` is a polyline of (x, y) points."""

    links: Links
    rows: Array
    columns: Array
    paths: Array

    @property
    def weights(self) -> Array:
        return self.links.weights[self.rows, self.columns]

    @property
    def lit(self) -> Array:
        if self.links.lit is None:
            return np.zeros(len(self.rows), dtype=bool)
        return self.links.lit[self.rows, self.columns]

    def only(self, chosen: Array) -> "Bundle":
        return Bundle(self.links, self.rows[chosen], self.columns[chosen], self.paths[chosen])

    @property
    def frozen(self) -> Array:
        if self.links.frozen is None:
            return np.zeros(len(self.rows), dtype=bool)
        return self.links.frozen[self.rows, self.columns].astype(bool)


class DiagramLayout:
    def __init__(self, diagram: Diagram, style: Style, area: QRectF) -> None:
        self._style, self.area = style, area
        layers, line = diagram.layers, style.small.height
        self.key = QRectF(area.left(), area.bottom() - line, area.width(), line)
        height = area.height() - line * (2.6 if any(str(layer.caption) for layer in layers) else 1.4)
        # Room above for the buttons that add and remove.
        top = 1.3 * line if diagram.reshapable and not style.for_file else 0
        height -= top
        if any(layer.size > self._capacity(height) for layer in layers):
            height -= line
        self.field = QRectF(area.left(), area.top() + top, area.width(), max(height, 8))
        self.columns = self._place_columns(diagram) if layers else []
        self.bundles = [self._bundle(links) for links in diagram.links]
        self.buttons = self._place_buttons(area.top() + 0.6 * line) if top else []

    def _place_buttons(self, y: float) -> list[tuple[QPointF, Reshape]]:
        reach, places = 0.7 * self._style.em, [column.x for column in self.columns]
        buttons = []
        for layer, x in enumerate(places[1:-1], 1):
            buttons += [(QPointF(x - reach, y), Reshape(layer, "remove unit"))]
            buttons += [(QPointF(x + reach, y), Reshape(layer, "add unit"))]
        if places[1] - places[0] > 5.5 * reach:
            buttons += [
                (QPointF((a + b) / 2, y), Reshape(n, "add layer"))
                for n, (a, b) in enumerate(pairwise(places))
            ]
        return buttons

    def unit_at(self, point: QPointF) -> tuple[int, int] | None:
        """The layer, and the unit in it."""
        for index, column in enumerate(self.columns):
            distances = np.hypot(column.x - point.x(), column.y - point.y())
            if len(distances) and distances.min() <= column.radius + 2 * self._style.unit:
                return index, int(column.units[distances.argmin()])
        return None

    def link_at(self, point: QPointF) -> tuple[Links, int, int] | None:
        """The matrix, and the row and column in it."""
        found, best = None, 5 * self._style.unit
        for bundle in self.bundles:
            if len(bundle.paths):
                distances = _distances(bundle.paths, np.array([point.x(), point.y()]))
                link = distances.argmin()
                if distances[link] < best:
                    found = bundle.links, int(bundle.rows[link]), int(bundle.columns[link])
                    best = distances[link]
        return found

    def _capacity(self, height: float) -> int:
        return int(min(MAX_UNITS, max(3, height / (3 * self._style.unit))))

    def _place_columns(self, diagram: Diagram) -> list[Column]:
        style, field, layers = self._style, self.field, diagram.layers
        counts = [min(layer.size, self._capacity(field.height())) for layer in layers]
        largest = min(field.height() / 14, field.width() / len(layers) / 6.5, 3 * style.em)
        pitches = [min(field.height() / max(count, 1), field.height() / 2.6) for count in counts]
        radii = [min(max(largest, 0.6 * style.em), pitch * 0.42) for pitch in pitches]
        left = field.left() + self._margin(layers[0], radii[0])
        right = field.right() - self._margin(layers[-1], radii[-1])
        if any(links.source == links.target == len(layers) - 1 for links in diagram.links):
            right = min(right, field.right() - field.width() / 5)
        spare = max(0, right - left - field.height() * 0.9 * (len(layers) - 1)) / 2
        places = np.linspace(left + spare, right - spare, len(layers))
        return [
            Column(
                layer,
                np.rint(np.linspace(0, layer.size - 1, count)).astype(int),
                float(x),
                field.center().y() + (np.arange(count) - (count - 1) / 2) * pitch,
                pitch,
                radius,
            )
            for layer, count, x, pitch, radius in zip(layers, counts, places, pitches, radii, strict=True)
        ]

    def _margin(self, layer: Layer, radius: float) -> float:
        """Room beside an outer layer for its labels and for half of its caption."""
        face, most = self._style.small, self.field.width() * 0.25
        labels = layer.labels[:: max(1, len(layer.labels) // MAX_UNITS)]
        widest = max((face.width(label) + self._style.gap for label in labels), default=0)
        return max(radius + min(widest, most) + 1, min(face.width(layer.caption) / 2, most))

    def _bundle(self, links: Links) -> Bundle:
        source, target = self.columns[links.source], self.columns[links.target]
        ends, starts = np.divmod(np.arange(len(target.units) * len(source.units)), max(len(source.units), 1))
        if links.frozen is not None:
            shown = target.units[ends], source.units[starts]
            cut = links.frozen[shown].astype(bool) & (links.weights[shown] == 0)
            ends, starts = ends[~cut], starts[~cut]
        paths = np.empty((len(ends), 2, 2))
        paths[:, :, 0] = source.x, target.x
        paths[:, 0, 1], paths[:, 1, 1] = source.y[starts], target.y[ends]
        if links.target == links.source:
            paths = self._loops(paths, source)
        elif links.target != links.source + 1:
            paths = self._detours(paths, links)
        return Bundle(links, target.units[ends], source.units[starts], paths)

    def _detours(self, straight: Array, links: Links) -> Array:
        """Bow links outwards, through a gap in the layer that they skip."""
        middle, centre = straight.mean(axis=1), self.field.center().y()
        passed = self.columns[(links.source + links.target) // 2]
        outwards = np.where(middle[:, 1] > centre + 0.5, 1, -1)
        first_gap = centre - len(passed.units) * passed.pitch / 2
        gap = np.rint((middle[:, 1] - first_gap) / passed.pitch + outwards * 0.7)
        through = (first_gap + gap * passed.pitch).clip(self.field.top() + 2, self.field.bottom() - 2)
        bow = np.column_stack([np.zeros(len(through)), (through - middle[:, 1]) * 4 / 3])
        start, end = straight[:, 0], straight[:, 1]
        paths = _curves(start, (2 * start + end) / 3 + bow, (start + 2 * end) / 3 + bow, end)
        paths[..., 1] = paths[..., 1].clip(self.field.top(), self.field.bottom())
        return paths

    def _loops(self, straight: Array, column: Column) -> Array:
        """Links within a layer arc to its right going down, and less far going up."""
        start, end = straight[:, 0], straight[:, 1]
        drop = end[:, 1] - start[:, 1]
        reach = np.where(drop > 0, 1, 0.7) * np.abs(drop) / self.field.height() * self.field.width() / 6
        across = reach + 3 * column.radius
        spread = np.where(drop == 0, 2 * column.radius, 0)
        return _curves(
            start, start + np.column_stack([across, -spread]), end + np.column_stack([across, spread]), end
        )


def _curves(start: Array, first: Array, second: Array, end: Array) -> Array:
    """Cubic Bézier curves as polylines."""
    t, s = _CURVE_STEPS, 1 - _CURVE_STEPS
    return np.hstack([s**3, 3 * s * s * t, 3 * s * t * t, t**3]) @ np.stack(
        [start, first, second, end], axis=1
    )


def _distances(paths: Array, point: Array) -> Array:
    along, to_point = np.diff(paths, axis=1), point - paths[:, :-1]
    share = ((along * to_point).sum(axis=2) / np.maximum((along * along).sum(axis=2), 1e-9)).clip(0, 1)
    return np.linalg.norm(to_point - along * share[..., None], axis=2).min(axis=1)
