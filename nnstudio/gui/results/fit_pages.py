"""The pages of Results that draw a regression's fit and its errors, each in a choice of figures."""

from collections.abc import Callable, Mapping

from nnstudio.analysis.fit_figures import FitFigures
from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.data.table import Table
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.results.pages import choice, refill
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import label
from nnstudio.support.messages import tr


class FitPage(FigureCard):
    """The first figure holds every target. The others are of one, and are made when they are chosen."""

    def __init__(
        self, session: Session, title: str, others: Mapping[str, Callable[[FitFigures], ResultItem]]
    ) -> None:
        super().__init__(session, title)
        self._others = others
        self._shown: tuple[Trained, ResultItem] | None = None
        self.kind, self.target = choice(tr("Figure"), self._draw, 14), choice(tr("Target"), self._draw)
        self.kind.addItems([tr("Scatter plot"), *others])
        self._about = label(kind="muted", wrap=True)
        self._about.setContentsMargins(5, 0, 5, 0)
        self.header.setSpacing(4)
        self.header.insertWidget(1, self.target)
        self.header.insertWidget(2, self.kind)
        self.body.addWidget(self._about)
        self.body.setStretchFactor(self.view, 1)

    def hasHeightForWidth(self) -> bool:
        """It takes the height that is left."""
        return False

    def show_item(self, network: Trained, first: ResultItem) -> None:
        self._shown = network, first
        refill(self.target, network.data.output_names)
        self._draw()

    def _draw(self) -> None:
        assert self._shown
        network, item = self._shown
        if make := self._others.get(self.kind.currentText()):
            item = make(FitFigures(network, self.target.currentIndex()))
        assert not isinstance(item.content, Table)
        self.target.setVisible(bool(make) and self.target.count() > 1)
        self.title.setText(str(item.title))
        self.view.show_figure(item.content)
        self._about.setText(str(item.about))
        self._about.setVisible(bool(item.about))


def fit_page(session: Session) -> FitPage:
    others = {tr("Regression panels"): FitFigures.regression, tr("By sample"): FitFigures.by_sample}
    return FitPage(session, tr("Predicted against measured"), others)


def residuals_page(session: Session) -> FitPage:
    return FitPage(session, tr("Residuals"), {tr("Error histogram"): FitFigures.histogram})
