"""Brings up the tab, the views and the page where the outcome of a lesson's button can be seen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from nnstudio.analysis.forecast.forecaster import USUAL_LEVEL
from nnstudio.gui.results.tab import holds
from nnstudio.gui.session.session import Session
from nnstudio.lessons.lesson import ComparisonSetup, Try
from nnstudio.support.messages import Problem

if TYPE_CHECKING:
    from nnstudio.gui.workbench import Workbench


class Stage(QObject):
    def __init__(self, session: Session, bench: Workbench) -> None:
        super().__init__(bench)
        self._session, self._bench = session, bench
        # Views that wait for a design, which says what others there are to hide.
        self._awaited: tuple[tuple[str, ...], Mapping[str, tuple[int, ...]]] | None = None
        session.opened.connect(self._forget)
        session.designed.connect(self._show_awaited)

    def result_pages(self) -> dict[str, QWidget]:
        results = self._bench.results
        return {
            "fit": results.plot,
            "residuals": results.residuals,
            "confusion": results.confusion,
            "classes": results.classes,
            "clusters": results.profiles,
            "agreement": results.agreement,
            "roc": results.roc,
            "starts": results.starts,
            "importance": results.importance,
            "what_if": results.what_if,
            "map": results.map,
            "areas": results.areas,
            "rows": results.each_row,
        }

    def present_page(self) -> str:
        shown = self._bench.results.page
        return next((key for key, page in self.result_pages().items() if holds(shown, page)), "")

    def show_views(self, keys: tuple[str, ...], options: Mapping[str, tuple[int, ...]]) -> None:
        """These views alone, or the model's usual ones if there are none."""
        self._awaited = keys, options
        self._show_awaited()

    def prepare(self, thing: Try) -> None:
        bench, lesson = self._bench, self._session.lesson
        assert lesson
        bench.tabs.setCurrentWidget(bench.pages[thing.tab])
        self.show_views(thing.views or lesson.views, lesson.options | thing.options)
        if thing.explain:
            bench.side_tabs.setCurrentWidget(bench.step)
        if thing.tab == "predict":
            bench.predict.restore(list(thing.rows) or None)

    def conclude(self, thing: Try) -> None:
        """What needs the trained network."""
        bench = self._bench
        if page := self.result_pages().get(thing.page):
            bench.results.turn_to(page)
        if thing.tab == "predict":
            forecast = bench.predict.ahead.panel
            if thing.forecast:
                forecast.level.setCurrentIndex(forecast.level.findData(USUAL_LEVEL))
                forecast.steps.setValue(thing.forecast)
            bench.predict.ahead.switch.setCurrentIndex(bool(thing.forecast))
        if thing.map_image and bench.predict.map.isVisible():
            bench.predict.map.click()
        if thing.race:
            self._race(thing.race)

    def _race(self, race: ComparisonSetup) -> None:
        compare = self._bench.compare
        if compare.first.setting.findData(race.setting) < 0:
            raise Problem("This lesson compares a setting that its network does not have.")
        compare.seeds.setText(str(race.seeds))
        compare.search(
            race.setting, [tuple(each) if isinstance(each, list) else each for each in race.values]
        )

    def _forget(self) -> None:
        self._awaited = None

    def _show_awaited(self) -> None:
        views, train = self._session.design.views, self._bench.train
        if self._awaited and views:
            (keys, options), self._awaited = self._awaited, None
            wanted = {
                "views": {view.key: view.key in keys for view in views} if keys else {},
                "picks": {key: list(picks) for key, picks in options.items()},
            }
            if wanted != train.arrangement() or train.has_enlarged_view:
                train.restore(wanted)
            if keys and set(keys) != set(train.cards):
                train.show_views(keys)
