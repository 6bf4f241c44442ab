"""The pages of Results that run along time: the record, and the response to a pulse."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox

from nnstudio.analysis.in_time.pulse import of_pulses
from nnstudio.analysis.in_time.record import around_the_test
from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.engine.figures import Blank, Plot
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import label, named
from nnstudio.support.messages import Message, tr


class PlotsPage(FigureCard):
    """One of several plots, with a list to choose from where there is more than one."""

    def __init__(self, session: Session, title: str, chooses: str) -> None:
        super().__init__(session, title)
        self._items: Sequence[ResultItem] = ()
        self.choice, self._about = named(QComboBox(), chooses), label(kind="muted", wrap=True)
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.setMinimumContentsLength(10)
        self.choice.activated.connect(self._draw)
        self._about.setContentsMargins(5, 0, 5, 0)
        self.header.insertWidget(1, self.choice)
        self.body.addWidget(self._about)
        self.body.setStretchFactor(self.view, 1)

    def hasHeightForWidth(self) -> bool:
        """It takes the height that is left."""
        return False

    def show_items(self, items: Sequence[ResultItem], names: Sequence[str]) -> None:
        self._items, chosen = items, self.choice.currentText()
        self.choice.clear()
        self.choice.addItems(list(names[: len(items)]))
        self.choice.setCurrentText(chosen)
        self.choice.setVisible(len(items) > 1)
        self._draw()

    def _draw(self) -> None:
        item = self._items[self.choice.currentIndex()]
        assert isinstance(item.content, Plot)
        self.title.setText(str(item.title))
        self.view.show_figure(self._shown(item.content))
        self._about.setText(str(item.about))
        self._about.setVisible(bool(item.about))

    def _shown(self, plot: Plot) -> Plot:
        return plot


class RecordPage(PlotsPage):
    """In a record of decades the test is a sliver, so it can be enlarged."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Over time"), tr("Target"))
        self.only_test = QCheckBox(tr("Test period only"))
        self.only_test.clicked.connect(self._draw)
        self.header.setSpacing(6)
        self.header.insertWidget(1, self.only_test)

    def _shown(self, plot: Plot) -> Plot:
        enlarged = around_the_test(plot)
        self.only_test.setVisible(enlarged is not None)
        return enlarged if enlarged and self.only_test.isChecked() else plot


class PulsePage(PlotsPage):
    """It asks the network only when it is on show, and off the window's thread."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Response to a pulse of each input"), tr("Input"))
        self._network: Trained | None = None
        self._job: Job | None = None

    def follow(self, network: Trained) -> None:
        self._session.abandon(self._job)
        self._network, self._job = network, None
        self.choice.hide()
        self.view.show_figure(Blank(Message("Sending a pulse through each input…")))
        self._ask()

    def showEvent(self, event: object) -> None:
        super().showEvent(event)
        self._ask()

    def _ask(self) -> None:
        if self._network and self.isVisible() and not self._job:
            work = partial(of_pulses, self._network)
            self._job = self._session.run_job(tr("Sending a pulse through each input…"), work, self._show)

    def _show(self, items: tuple[ResultItem, ...]) -> None:
        plots = [each.content for each in items if isinstance(each.content, Plot)]
        self.show_items(items, [tr("All inputs"), *(str(each.series[-1].name) for each in plots[1:])])
