"""The widget that shows any figure, and takes the mouse and the keyboard for it."""

import html
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from nnstudio.engine.figures import Blank, Figure, Stroke, Tiles
from nnstudio.render.cells.strokes import Place, begin_stroke, can_paint, moved, paintable_tiles, with_stroke
from nnstudio.render.cells.tiles import TilesDrawing
from nnstudio.render.drawing import Drawing, lay_out
from nnstudio.render.gestures import Asked, Gesture, Tool, gesture_at
from nnstudio.render.style.faces import Style
from nnstudio.render.style.theme import Theme

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class FigureView(QWidget):
    painted = Signal(object)  # a Stroke
    touched = Signal(object, object)  # any other interaction, and the gesture that it is part of
    weight_asked = Signal(object)  # a WeightAt
    rows_picked = Signal(object)  # an array of table rows

    def __init__(self, theme: Theme, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.figure: Figure | None = None
        self._theme, self._moving = theme, False
        self._style: Style | None = None
        self._style_key: object = None
        self._drawing: Drawing | None = None
        self._stale = True
        self._stroke: Stroke | None = None
        self.tool: Tool = "select"
        self._gesture: Gesture | None = None
        self._pointer = QPointF()
        self._key_cell: Place = (0, 0)
        # Paint stays in view until the next figure brings it, or until it is plain that none will.
        self._sent: list[Stroke] = []
        self._sent_timer = QTimer(self, singleShot=True, interval=1000)
        self._sent_timer.timeout.connect(self._forget_sent)
        self._tip_timer = QTimer(self, singleShot=True, interval=200)
        self._tip_timer.timeout.connect(self._refresh_tip)
        self._tip = ""
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_figure(self, figure: Figure, *, moving: bool = False) -> None:
        """`moving` says that another frame follows at once: speed and steady axes then come first."""
        if figure is self.figure and moving == self._moving:
            return
        if figure is not self.figure:
            self._sent.clear()
        self.figure, self._moving = figure, moving
        paintable = paintable_tiles(figure)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if paintable else Qt.FocusPolicy.NoFocus)
        if paintable and not can_paint(figure, *self._key_cell):
            self._key_cell = (paintable[0], 0)
        if self._stroke and not can_paint(figure, self._stroke.tile, max(self._stroke.cells)):
            self._stroke = None
        if not paintable:
            self._announce(str(figure.message) if isinstance(figure, Blank) else "")
        if self._tip and not self._tip_timer.isActive():
            self._tip_timer.start()
        self._redraw()

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self.update()

    def drawing(self) -> Drawing | None:
        """The figure as it is laid out now. This waits until it is needed, so a hidden view costs nothing."""
        key = (self._theme, self.font().key(), self.size())
        if self._style is None or key != self._style_key:
            self._style, self._style_key = Style(self._theme, self.font(), self.size()), key
            self._stale = True
        if self._stale and (figure := self._with_paint()) is not None:
            area = QRectF(self.rect())
            self._drawing = lay_out(figure, self._style, area, moving=self._moving, previous=self._drawing)
            self._stale = False
        return self._drawing

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 110)

    def sizeHint(self) -> QSize:
        return QSize(360, 260)

    def paintEvent(self, event: QPaintEvent) -> None:
        drawing = self.drawing()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._theme.card))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if drawing:
                drawing.paint(painter)
            if self._gesture:
                self._gesture.paint(painter)
            if self.hasFocus() and isinstance(drawing, TilesDrawing) and paintable_tiles(self.figure):
                tile, cell = self._key_cell
                drawing.outline(painter, drawing.layout.slots[tile].cell_box(cell), self._theme.accent)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._takes(event):
            event.accept()
            return True
        if kind == QEvent.Type.ToolTip:
            return True  # the tip follows the mouse instead, and a parent's would replace it
        if kind == QEvent.Type.Leave:
            self._show_tip("")
        elif kind == QEvent.Type.LanguageChange:
            self._redraw()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        drawing, self._pointer = self.drawing(), event.position()
        if event.button() != Qt.MouseButton.LeftButton or drawing is None:
            event.ignore()
        elif (place := self._paintable_at(self._pointer)) and isinstance(figure := self._with_paint(), Tiles):
            self._stroke, self._key_cell = begin_stroke(figure, *place), place
            self._show_tip("")
            self._redraw()
        elif gesture := self._gesture_here(drawing):
            self._gesture = gesture
            self._show_tip("")
            self.update()
        elif (rows := drawing.rows_at(self._pointer)) is not None:
            self.rows_picked.emit(rows)
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start, self._pointer = self._pointer, event.position()
        if self._stroke:
            self._extend(self._stroke, start, self._pointer)
        elif self._gesture:
            if interaction := self._gesture.move(self._pointer):
                self.touched.emit(interaction, self._gesture)
            self.update()
        elif drawing := self.drawing():
            self._show_tip(drawing.describe(self._pointer))
            live = (
                self._paintable_at(self._pointer)
                or self._gesture_here(drawing)
                or drawing.rows_at(self._pointer) is not None
            )
            self.setCursor(Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._stroke and event.button() == Qt.MouseButton.LeftButton:
            stroke, self._stroke = self._stroke, None
            self._send(stroke)
        elif self._gesture and event.button() == Qt.MouseButton.LeftButton:
            gesture, self._gesture = self._gesture, None
            self.update()
            if isinstance(interaction := gesture.release(event.position()), Asked):
                self.weight_asked.emit(interaction.weight)
            elif interaction:
                self.touched.emit(interaction, gesture)
        else:
            event.ignore()

    def _gesture_here(self, drawing: Drawing) -> Gesture | None:
        assert self._style
        return gesture_at(drawing, self._style, self._pointer, self.tool)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        figure = self._with_paint()
        if not (self._takes(event) and isinstance(figure, Tiles)):
            super().keyPressEvent(event)
            return
        if event.key() in _ARROWS:
            self._key_cell = moved(figure, self._key_cell, *_ARROWS[event.key()])
            self.update()
        elif can_paint(figure, *self._key_cell):
            self._send(begin_stroke(figure, *self._key_cell))
        if isinstance(drawing := self.drawing(), TilesDrawing) and can_paint(self.figure, *self._key_cell):
            self._announce(drawing.describe_cell(*self._key_cell))

    def _takes(self, event: QKeyEvent) -> bool:
        """Plain arrows are left to the window, which steps the run with them."""
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        wanted = _ARROWS if modifiers == Qt.KeyboardModifier.ShiftModifier else () if modifiers else _ENTER
        return event.key() in wanted and bool(paintable_tiles(self.figure))

    def _paintable_at(self, point: QPointF) -> Place | None:
        drawing = self.drawing()
        place = drawing.layout.cell_at(point) if isinstance(drawing, TilesDrawing) else None
        return place if place and can_paint(self.figure, *place) else None

    def _extend(self, stroke: Stroke, start: QPointF, end: QPointF) -> None:
        """Take in every cell on the way, since a quick mouse jumps over some."""
        drawing = self.drawing()
        assert isinstance(drawing, TilesDrawing)
        slot, steps = drawing.layout.slots[stroke.tile], int((end - start).manhattanLength()) + 1
        passed = (slot.cell_at(start + (end - start) * (step / steps)) for step in range(1, steps + 1))
        new = [cell for cell in dict.fromkeys(passed) if cell is not None and cell not in stroke.cells]
        if new := [cell for cell in new if can_paint(self.figure, stroke.tile, cell)]:
            self._stroke = replace(stroke, cells=(*stroke.cells, *new))
            self._redraw()

    def _with_paint(self) -> Figure | None:
        figure = self.figure
        for stroke in (*self._sent, self._stroke):
            if stroke and isinstance(figure, Tiles):
                figure = with_stroke(figure, stroke)
        return figure

    def _send(self, stroke: Stroke) -> None:
        self._sent.append(stroke)
        self._sent_timer.start()
        self._redraw()
        self.painted.emit(stroke)

    def _forget_sent(self) -> None:
        if self._sent:
            self._sent.clear()
            self._redraw()

    def _redraw(self) -> None:
        self._stale = True
        self.update()

    def _announce(self, words: str) -> None:
        if words != self.accessibleDescription():
            self.setAccessibleDescription(words)

    def _refresh_tip(self) -> None:
        if self._tip and QToolTip.isVisible() and (drawing := self.drawing()):
            self._show_tip(drawing.describe(self._pointer))

    def _show_tip(self, words: str) -> None:
        if words:
            # Always rich text, and escaped: Qt would otherwise guess from the user's own words.
            markup = f"<p style='white-space:pre'>{html.escape(words)}</p>"
            QToolTip.showText(self.mapToGlobal(self._pointer.toPoint()), markup, self)
        elif self._tip:
            QToolTip.hideText()
        self._tip = words
