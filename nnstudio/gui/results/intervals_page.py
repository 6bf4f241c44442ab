"""The page of Results that draws the prediction intervals of held-out rows."""

from PySide6.QtWidgets import QComboBox

from nnstudio.analysis.interval_plots import interval_plot
from nnstudio.analysis.intervals.calibration import LEVELS, USUAL_LEVEL
from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.engine.figures import Blank, Plot
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import named
from nnstudio.support.messages import Message, tr


class IntervalsPage(FigureCard):
    """It calibrates only when it is on show, and off the window's thread."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Intervals"))
        self._network: Trained | None = None
        self._job: Job | None = None
        self.target, self.level = named(QComboBox(), tr("Target")), named(QComboBox(), tr("Interval"))
        self.target.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.target.setMinimumContentsLength(8)
        for level in LEVELS:
            self.level.addItem(f"{level:.0%}", level)
        self.level.setCurrentIndex(LEVELS.index(USUAL_LEVEL))
        self.header.setSpacing(4)
        for place, choice in enumerate((self.target, self.level), 1):
            self.header.insertWidget(place, choice)
            choice.activated.connect(self._ask)
        self.notices = Notices(session)
        self.body.addWidget(self.notices)
        self.body.setStretchFactor(self.view, 1)

    def hasHeightForWidth(self) -> bool:
        """It takes the height that is left."""
        return False

    def follow(self, network: Trained) -> None:
        self._network, chosen = network, self.target.currentText()
        self.target.clear()
        self.target.addItems(network.data.output_names)
        self.target.setCurrentText(chosen)
        self.target.setVisible(self.target.count() > 1)
        self._show_nothing(Message("Calibrating…"))
        self._ask()

    def showEvent(self, event: object) -> None:
        super().showEvent(event)
        self._ask()

    def _ask(self) -> None:
        self._session.abandon(self._job)
        network, target, level = self._network, self.target.currentIndex(), self.level.currentData()
        if network and self.isVisible():
            self._job = self._session.run_job(
                tr("Calibrating…"), lambda: interval_plot(network, target, level), self._show, self._fail
            )

    def _show(self, item: ResultItem) -> None:
        assert isinstance(item.content, Plot) and isinstance(item.about, Message)
        self.title.setText(str(item.title))
        self.view.show_figure(item.content)
        self.notices.show_messages([(item.about, "note")])

    def _show_nothing(self, reason: Message) -> None:
        self.title.setText(tr("Intervals"))
        self.view.show_figure(Blank(reason))
        self.notices.show_messages([])

    def _fail(self, message: Message) -> None:
        self._show_nothing(Message("No interval"))
        self.notices.show_messages([(message, "warning")])
