"""The workbench: the transport on top; the designer, the tabs and the explanations side by side.

The panels know nothing of each other. Whatever takes two of them is arranged here.
"""

import math
from typing import Any, cast, get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from nnstudio.data.table import Array
from nnstudio.engine.training.model import StepUnit
from nnstudio.gui.compare.tab import CompareTab
from nnstudio.gui.controls.actions import Actions
from nnstudio.gui.controls.transport import Transport
from nnstudio.gui.data.tab import DataTab
from nnstudio.gui.designer.designer import Designer
from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.lessons.capture import OnShow
from nnstudio.gui.lessons.panel import LessonPanel
from nnstudio.gui.lessons.player import Player
from nnstudio.gui.predict.tab import PredictTab
from nnstudio.gui.results.tab import ResultsTab
from nnstudio.gui.session.session import Session
from nnstudio.gui.train.step import StepPanel
from nnstudio.gui.train.tab import TrainTab
from nnstudio.gui.train.weights import WeightsTab
from nnstudio.gui.widgets import card, column, named, of_kind, row
from nnstudio.lessons.lesson import TAB_TITLES, Try
from nnstudio.support.messages import tr, translated


def _tab_widget(name: str) -> QTabWidget:
    tabs = named(QTabWidget(), name)
    tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return tabs


class Workbench(QWidget):
    def __init__(self, session: Session, files: ProjectFiles, actions: Actions) -> None:
        super().__init__()
        self._session = session
        # Whether it was a lesson's button that brought up the present tab.
        self._follows_lesson = False
        self.transport = Transport(session, actions)
        self.data = DataTab(session, files)
        self.train = TrainTab(session)
        self.results = ResultsTab(session)
        self.predict = PredictTab(session)
        self.weights = WeightsTab(session)
        self.compare = CompareTab(session)
        pages = (self.data, self.train, self.results, self.predict, self.weights, self.compare)
        self.pages: dict[str, QWidget] = dict(zip(TAB_TITLES, pages, strict=True))
        self.tabs = _tab_widget(tr("Views"))
        for key, page in self.pages.items():
            self.tabs.addTab(page, translated(TAB_TITLES[key]))
        self.tabs.setCornerWidget(self.train.chooser)
        self.designer = Designer(session)

        self.player = Player(session, self)
        self.lesson, self.step = LessonPanel(session, files, self.player, self._on_show), StepPanel(session)
        self.side_tabs = _tab_widget(tr("Explanations"))
        self.side_tabs.addTab(self.lesson, tr("Lesson"))
        self.side_tabs.addTab(self.step, tr("This step"))
        self._side = card(self.side_tabs)
        self._side.setMinimumWidth(self.fontMetrics().height() * 14)

        splitter = QSplitter(childrenCollapsible=False, handleWidth=10)
        for place, part in enumerate((self.designer, self.tabs, self._side)):
            splitter.addWidget(part)
            splitter.setStretchFactor(place, (0, 3, 1)[place])
        splitter.setSizes([self.designer.minimumWidth(), 750, 290])
        self.setLayout(column(self.transport, row(splitter, margin=10), spacing=0, grow=1))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        self.train.enlarged.connect(self._arrange)
        self.tabs.currentChanged.connect(self._arrange)
        self.tabs.tabBarClicked.connect(lambda: self._follow_lesson(False))
        self.player.began.connect(lambda: self._follow_lesson(True))
        self.player.prepared.connect(self._prepare_try)
        self.player.ended.connect(self._show_outcome)
        self.results.search_asked.connect(self._search)
        self.lesson.editing_changed.connect(self._follow_editor)
        session.rows_picked.connect(self._show_rows)
        actions.train.triggered.connect(self._watch_training)
        actions.step.triggered.connect(self._watch_step)

    @property
    def tab_key(self) -> str:
        return next(key for key, page in self.pages.items() if page is self.tabs.currentWidget())

    def view(self) -> dict[str, Any]:
        """What is open, for the project file. docs/projects.md lists the keys."""
        session = self._session
        return self.train.arrangement() | {
            "tab": self.tab_key,
            "enlarged": self.train.enlarged_view,
            "explains": self.side_tabs.currentWidget() is self.step,
            "page": self.results.page_key,
            "typed_rows": self.predict.typed_rows(),
            "level": self.predict.level.currentData(),
            "forecast": self.predict.ahead.choices(),
            "speed": None if session.speed == math.inf else session.speed,
            "step_unit": session.step_unit,
        }

    def show_view(self, view: dict[str, Any]) -> None:
        """It comes from a file, so whatever makes no sense is passed over."""
        session, self._follows_lesson = self._session, False
        if "speed" in view:
            speed = view["speed"]
            session.set_speed(speed if isinstance(speed, int | float) and 0 < speed < 1e9 else math.inf)
        if (unit := str(view.get("step_unit"))) in get_args(StepUnit):
            session.set_step_unit(cast(StepUnit, unit))
        self.side_tabs.setCurrentIndex(view.get("explains", session.lesson is None) is True)
        self.tabs.setCurrentWidget(self.pages.get(str(view.get("tab")), self.train))
        self.train.restore(view)
        self.results.turn_to(str(view.get("page")))
        self.predict.restore_level(view.get("level"))
        self.predict.restore(view.get("typed_rows"))
        self.predict.ahead.restore(view.get("forecast"))
        if session.lesson and "views" not in view:
            self.train.show_lesson_views(session.lesson.views, session.lesson.options)
        self._arrange()

    def _on_show(self) -> OnShow:
        predict, varied = self.predict, (self.compare.first.name, self.compare.first.values())
        return OnShow(
            self.tab_key,
            self.train.arrangement(),
            self.results.page_key,
            predict.ahead.steps_shown,
            predict.typed_rows(),
            varied,
        )

    def _prepare_try(self, thing: Try) -> None:
        lesson = self._session.lesson
        assert lesson
        self.tabs.setCurrentWidget(self.pages[thing.tab])
        self.train.show_lesson_views(thing.views or lesson.views, lesson.options | thing.options)
        if thing.explain:
            self.side_tabs.setCurrentWidget(self.step)
        if thing.tab == "predict":
            self.predict.restore(list(thing.rows) or None)

    def _show_outcome(self, thing: Try) -> None:
        """What needs the trained network."""
        if thing.page:
            self.results.turn_to(thing.page)
        if thing.tab == "predict":
            self.predict.ahead.show_steps(thing.forecast)
        if thing.map_image and self.predict.map.isVisible():
            self.predict.map.click()
        if setup := thing.race:
            values = [tuple(each) if isinstance(each, list) else each for each in setup.values]
            self._search(setup.setting, values, setup.seeds)

    def _search(self, name: str, values: list[Any], seeds: int | None = None) -> None:
        self.tabs.setCurrentWidget(self.compare)
        self.compare.search(name, values, seeds)

    def _follow_editor(self) -> None:
        self.designer.show_all(self.lesson.editor is not None)
        self._arrange()

    def _follow_lesson(self, follows: bool) -> None:
        self._follows_lesson = follows
        self._arrange()

    def _arrange(self) -> None:
        """An enlarged view takes the window. Away from training, the arithmetic makes room for tables."""
        on_train = self.tabs.currentWidget() is self.train
        alone = on_train and self.train.has_enlarged_view
        self.train.chooser.setVisible(on_train)
        is_narrow = self.width() < 80 * self.fontMetrics().height()
        has_lesson = self._session.lesson is not None
        # Where tables leave room for only one side, whoever follows or writes a lesson keeps that.
        lesson_first = self._follows_lesson or self.lesson.editor is not None
        self.designer.setVisible(not alone and (on_train or not (is_narrow and lesson_first)))
        self._side.setVisible(not alone and (on_train or lesson_first or (has_lesson and not is_narrow)))
        of_kind(self.tabs.tabBar(), "tight" if is_narrow else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show_rows(self, rows: Array) -> None:
        self.tabs.setCurrentWidget(self.data)
        self.data.preview.select_rows(rows)

    def _watch_training(self) -> None:
        if self.tabs.currentWidget() is self.data:
            self.tabs.setCurrentWidget(self.train)

    def _watch_step(self) -> None:
        self._watch_training()
        if not self.lesson.editor:
            self.side_tabs.setCurrentWidget(self.step)
