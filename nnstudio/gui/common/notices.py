"""Problems and advice, shown inline, each with the button that applies its remedy."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import STRETCH, boxed, button, clear, column, icon_button, label, of_kind, row
from nnstudio.support.messages import Message, Remedy, tr


class Notices(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.messages: list[tuple[Message, str]] = []
        self._box = column()
        self.setLayout(self._box)
        self.hide()

    def show_messages(self, messages: Sequence[tuple[Message, str]]) -> None:
        """Each with its kind: "problem", "warning" or "note"."""
        if list(messages) == self.messages:
            return
        self.messages = list(messages)
        clear(self._box)
        self._box.setSpacing(1 if all(kind == "note" for _, kind in messages) else 6)
        for message, kind in messages:
            is_note, remedy = kind == "note", message.remedy
            words = label(message, "muted" if is_note else "", wrap=True)
            links = [button(remedy.label, partial(self._apply, remedy), "link")] if remedy else []
            if is_note:
                # One line each, so that all of a table's notes can be seen at once.
                for link in links:
                    link.setFixedHeight(self.fontMetrics().height() + 2)
                box = row(words, *links, grow=0)
            else:
                box = column(words, *(row(link, STRETCH) for link in links), spacing=2, margin=10)
            notice = boxed(box, kind)
            self._box.addWidget(notice)
            # Now rather than at the next event, so that whoever asks for our height is told the truth.
            notice.show()
        self.setVisible(bool(messages))

    def _apply(self, remedy: Remedy) -> None:
        self._session.set_values(remedy.settings, str(remedy.label))


class Banner(QFrame):
    """Across the top of the window: something that was asked for could not be done."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.text = label(wrap=True)
        # It may name a file, to be copied into a report of the fault.
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = icon_button("close", tr("Dismiss"), self.hide)
        self.setLayout(row(self.text, close, margin=10, grow=0))
        of_kind(self, "banner").hide()
        session.complained.connect(self._complain)
        session.edited.connect(self.hide)

    def _complain(self, message: Message) -> None:
        self.text.setText(str(message))
        self.show()
