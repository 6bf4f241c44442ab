"""“Predict from the last N rows”: the plain way to a delay line."""

from PySide6.QtWidgets import QWidget

from nnstudio.engine.lags import lag_settings, lags_of, lone_series_clock
from nnstudio.engine.training.supervised import Supervised
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import label, named, row
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import listed, tr

_OFFERED = (*range(13), 14, 18, 24, 30, 36, 48, 60)


class LagControl(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        tip = tr(
            "For rows that are steps in time, the earliest first. The network then reads the inputs and the "
            "target in the rows before, and predicts the next. Delays, under More settings, takes any others."
        )
        self.count = named(Combo({count: self._words(count) for count in _OFFERED}), tr("Predict from"), tip)
        self.count.activated.connect(self._choose)
        session.designed.connect(self.refresh)
        self.setLayout(row(label(tr("Predict from"), "muted"), self.count, grow=1))

    @staticmethod
    def _words(count: int) -> str:
        if count < 2:
            return tr("the last row") if count else tr("the same row")
        return tr("the last {count} rows", count=count)

    def refresh(self) -> None:
        model = self._session.experiment.model
        self.setVisible(isinstance(model, Supervised))
        if isinstance(model, Supervised):
            design = self._session.design
            is_automatic = design.is_series and model.delays == (0,)
            in_use = design.chosen["delays"] if is_automatic else model.delays
            count = lags_of(in_use)
            self.count.setCurrentIndex(-1 if count is None else self.count.findData(count))
            delays = tr("delays {delays}", delays=listed(list(map(str, in_use))))
            self.count.say(delays if count is None else self._words(count), grey=is_automatic)

    def _choose(self) -> None:
        session, experiment = self._session, self._session.experiment
        assert isinstance(experiment.model, Supervised)
        with session.complaining():
            count, sequences = self.count.currentData(), experiment.model.sequences
            roles, changes = experiment.roles, {}
            if count and roles.inputs == lone_series_clock(
                experiment.table, open_roles := roles.with_values({"inputs": "auto"})
            ):
                # "The same row" made the time the input, only for want of another.
                roles, changes = open_roles, {"inputs": "auto"}
            changes |= lag_settings(experiment.table, roles, count, sequences)
            session.set_values(changes, tr("Predict from"))
        self.refresh()
