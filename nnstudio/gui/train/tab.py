"""The Train tab: the views that the model names, live. The Views menu adds and removes them."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QMenu

from nnstudio.engine.training.model import View
from nnstudio.gui.common.live_panel import LivePanel
from nnstudio.gui.session.frame import Frame, Wanted
from nnstudio.gui.session.session import Session
from nnstudio.gui.train.view_card import ViewCard
from nnstudio.gui.widgets import button, clear, column, empty_note, named, with_menu
from nnstudio.gui.widgets.look import icon
from nnstudio.support.messages import tr

# A class can follow this many views, unless the teacher asks for more.
_MAX_PRESENTED = 3


def _outline(view: View) -> object:
    return view.key, view.title, view.options, view.hint, view.buttons


class TrainTab(LivePanel):
    enlarged = Signal()
    recording_asked = Signal(object, object)  # a View, and a name for its GIF

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cards: dict[str, ViewCard] = {}
        # What the user has asked for, by view: whether to show it, and its options.
        self._shown: dict[str, bool] = {}
        self._picks: dict[str, tuple[int, ...]] = {}
        self._tools: dict[str, Any] = {}
        self._built_for: object = None
        self._alone: str | None = None
        # The view that a project had enlarged, until there are views.
        self._awaited: str | None = None
        # A lesson's views and options, until a design says what other views there are to hide.
        self._lesson_views: tuple[tuple[str, ...], Mapping[str, tuple[int, ...]]] | None = None
        session.opened.connect(lambda: setattr(self, "_lesson_views", None))
        session.designed.connect(self._apply_lesson_views)
        # While presenting: `_shown` and `_alone` as the workbench had them.
        self._set_aside: tuple[dict[str, bool], str | None] | None = None
        self._last_presented: dict[str, bool] | None = None
        self._grid, self._note = QGridLayout(), empty_note()
        self._grid.setSpacing(10)
        self.setLayout(column(self._grid, self._note))
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(lambda: self.offer_views(self.menu))
        self.chooser = with_menu(button(tr("Views"), kind="corner"), self.menu)

    @property
    def has_enlarged_view(self) -> bool:
        return self._alone is not None

    @property
    def enlarged_view(self) -> str | None:
        return self._set_aside[1] if self._set_aside else self._alone or self._awaited

    def arrangement(self) -> dict[str, Any]:
        shown = self._set_aside[0] if self._set_aside else self._shown
        return {"views": dict(shown), "picks": {key: list(picks) for key, picks in self._picks.items()}}

    def restore(self, saved: dict[str, Any]) -> None:
        """`saved` comes from a file, so whatever makes no sense is passed over."""
        views, picks = (
            part if isinstance(part := saved.get(key), dict) else {} for key in ("views", "picks")
        )
        self._shown = {key: value is True for key, value in views.items()}
        self._picks = {
            key: tuple(each)
            for key, each in picks.items()
            if isinstance(each, list) and {*map(type, each)} == {int}
        }
        self._set_aside, self._last_presented = self._set_aside and (dict(self._shown), None), None
        clear(self._grid)
        self.cards, self._built_for, self._alone = {}, None, None
        self._awaited = key if isinstance(key := saved.get("enlarged"), str) else None
        self._tools = {"fit": 0} if saved.get("draw") is True else {}
        self.refresh()

    def show_views(self, keys: Collection[str]) -> None:
        """These, and no others."""
        self._shown, self._alone = {view.key: view.key in keys for view in self.session.design.views}, None
        self._built_for = self._awaited = None
        self.refresh()

    def show_lesson_views(self, keys: tuple[str, ...], options: Mapping[str, tuple[int, ...]]) -> None:
        """These views alone, or the model's usual ones if there are none."""
        self._lesson_views = keys, options
        self._apply_lesson_views()

    def _apply_lesson_views(self) -> None:
        if self._lesson_views and (views := self.session.design.views):
            (keys, options), self._lesson_views = self._lesson_views, None
            wanted = {
                "views": {view.key: view.key in keys for view in views} if keys else {},
                "picks": {key: list(picks) for key, picks in options.items()},
            }
            if wanted != self.arrangement() or self.has_enlarged_view:
                self.restore(wanted)
            if keys and set(keys) != set(self.cards):
                self.show_views(keys)

    def begin_presenting(self) -> None:
        self._set_aside = dict(self._shown), self._alone
        self._shown, self._built_for = self._last_presented or self._shown, None

    def end_presenting(self) -> None:
        assert self._set_aside
        self._last_presented = self._shown if self._shown != self._set_aside[0] else None
        (self._shown, self._alone), self._set_aside, self._built_for = self._set_aside, None, None

    def _views(self) -> list[View]:
        views = [view for view in self.session.design.views if self._shown.get(view.key, not view.extra)]
        if self._set_aside is None:
            return views
        unasked = [view for view in views if not self._shown.get(view.key) and view.key != self._alone]
        room = max(_MAX_PRESENTED - (len(views) - len(unasked)), 0)
        return [view for view in views if view not in unasked[room:]]

    def wanted(self) -> Wanted:
        return {key: card.picks for key, card in self.cards.items() if self._alone in (None, key)}

    def show_frame(self, frame: Frame | None) -> None:
        views = self._views()
        if (outline := [*map(_outline, views)]) != self._built_for:
            self._built_for = outline
            self._build(views)
        self._note.setVisible(not views)
        if frame is None or not views:
            self._note.setText(
                tr("Choose what to watch under Views.") if self.session.design.views else self.why_empty()
            )
            return
        moving = frame.playing and self.session.speed > 30
        for view in views:
            if view.key in frame.figures and self._alone in (None, view.key):
                self.cards[view.key].show_figure(view, frame.figures[view.key], moving=moving)

    def _build(self, views: list[View]) -> None:
        self._tools |= {key: card.view.tool for key, card in self.cards.items()}
        old, self.cards = self.cards, {}
        for view in views:
            # A view that stays keeps its card, so that it does not flicker when the others change.
            if view.key in old and _outline(old[view.key].source) == _outline(view):
                self.cards[view.key] = old.pop(view.key)
                continue
            card = self.cards[view.key] = ViewCard(self.session, view, self._picks.get(view.key, ()))
            card.choose_tool(self._tools.get(view.key, "select"))
            card.enlarge.clicked.connect(partial(self._enlarge, view.key))
            card.recording_asked.connect(self.recording_asked)
            card.picked.connect(partial(self._pick, view.key))
        for card in old.values():
            self._grid.removeWidget(card)
            card.hide()
            card.deleteLater()
        if views and self._awaited:
            self._alone, self._awaited = self._awaited, None
        self._alone = self._alone if self._alone in self.cards else None
        self._arrange()

    def _arrange(self) -> None:
        """Two views to a row, or three where there are many. A wide view takes a row if one is left over."""
        shown = [view for view in self._views() if self._alone in (None, view.key)]
        for card in self.cards.values():
            self._grid.removeWidget(card)
            if card.source.key not in {view.key for view in shown}:
                card.hide()
            tip = tr("Back to all the views") if self._alone else tr("Fill the window")
            named(card.enlarge, tip, tip).setIcon(icon("shrink" if self._alone else "enlarge"))
        tall = [view for view in shown if view.tall and len(shown) > 1][:1]
        shown = [view for view in shown if view not in tall]
        across = (1 if len(shown) <= 3 else 2) if tall else 3 if len(shown) > 6 else 2
        if len(shown) % across:
            shown.sort(key=lambda view: view.wide)
        lines = [shown[start : start + across] for start in range(0, len(shown), across)]
        if not tall and len(shown) == 2 and (self._set_aside or any(view.wide for view in shown)):
            # A wide view needs the width, and so does large type.
            lines = [shown[:1], shown[1:]]
        for line in range(max(self._grid.rowCount(), len(lines))):
            self._grid.setRowStretch(line, line < len(lines))
        # The grid has six columns, which divide by two and by three.
        left = 6 // (across + 1) if tall else 0
        cells = [(view, 0, 0, len(lines), left) for view in tall]
        for line, views in enumerate(lines):
            span = (6 - left) // len(views)
            cells += [(view, line, left + place * span, 1, span) for place, view in enumerate(views)]
        for view, line, place, height, width in cells:
            self._grid.addWidget(self.cards[view.key], line, place, height, width)
            self.cards[view.key].show()
        for place in range(6):
            self._grid.setColumnStretch(place, 1)
        self.enlarged.emit()

    def offer_views(self, menu: QMenu) -> None:
        menu.clear()
        for view in self.session.design.views:
            action = menu.addAction(str(view.title))
            action.setCheckable(True)
            action.setChecked(view in self._views())
            action.toggled.connect(partial(self._toggle, view.key))

    def _toggle(self, key: str, is_shown: bool) -> None:
        if self._set_aside:
            # Else another view would take the place of one that is put away.
            self.show_views([view.key for view in self._views()])
        self._shown[key], self._alone, self._built_for = is_shown, None, None
        self.refresh()

    def _pick(self, key: str) -> None:
        self._picks[key] = self.cards[key].picks
        self.refresh()

    def _enlarge(self, key: str, _checked: bool = False) -> None:
        self._alone = None if self._alone else key
        # First, because in a presentation this changes which views there is room for.
        self.refresh()
        self._arrange()
