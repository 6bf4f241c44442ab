"""“Predict from the last N rows”: the plain way to a delay line."""

from PySide6.QtWidgets import QWidget

from nnstudio.engine.lags import lag_settings, lags_of
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import label, named, row
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import Problem, listed, tr

_OFFERED = (*range(13), 14, 18, 24, 30, 36, 48, 60)


class LagControl(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        tip = tr(
            "For rows that are steps in time, the earliest first. The network then reads the inputs and the "
            "target in the rows before, and predicts the next. Delays, under More settings, takes any others."
        )
        self.count = named(Combo(), tr("Predict from"), tip)
        for count in _OFFERED:
            self.count.addItem(self._words(count), count)
        self.count.activated.connect(self._choose)
        box = row(label(tr("Predict from"), "muted"), self.count)
        box.setStretch(1, 1)
        self.setLayout(box)

    @staticmethod
    def _words(count: int) -> str:
        if count < 2:
            return tr("the last row") if count else tr("the same row")
        return tr("the last {count} rows", count=count)

    def refresh(self) -> None:
        delays = self._session.experiment.values().get("delays")
        self.setVisible(delays is not None)
        if delays is not None:
            count = lags_of(delays)
            self.count.setCurrentIndex(-1 if count is None else self.count.findData(count))
            self.count.say(
                tr("delays {delays}", delays=listed(list(map(str, delays))))
                if count is None
                else self._words(count)
            )

    def _choose(self) -> None:
        session, experiment = self._session, self._session.experiment
        try:
            changes = lag_settings(
                experiment.table, experiment.roles, self.count.currentData(), experiment.values()["sequences"]
            )
        except Problem as problem:
            session.complained.emit(problem.message)
        else:
            session.set_values(changes, tr("Predict from"))
        self.refresh()
