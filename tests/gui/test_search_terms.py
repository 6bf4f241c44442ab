"""The searches find a lesson or a model by the names that Chinese textbooks give it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from nnstudio.render.language import speak
from tests.gui.test_language import switch

LESSONS = {
    "感知机": "perceptron-line",
    "回忆": "hopfield-letters",
    "再励": "reward-or",
    "强化学习": "reward-or",
    "抑制竞争": "inhibition-letters",
    "CP网络": "counterprop-throw",
    "惯性": "momentum",
    "他联想": "hebb-pairs",
    "水环境": "shanghai",
}
MODELS = {
    "感知机": "perceptron",
    "再励": "reward",
    "强化学习": "reward",
    "抑制竞争": "inhibition",
    "CP网络": "counterprop",
    "他联想": "hebb",
}


@pytest.fixture(autouse=True)
def in_chinese(user):
    switch(user, "简体中文")
    yield
    speak("en")


def type_chinese(line, word):
    """Chinese arrives from an input method, not as key presses."""
    line.selectAll()
    event = QInputMethodEvent()
    event.setCommitString(word)
    QApplication.sendEvent(line, event)


def test_a_textbooks_word_finds_its_lesson(user):
    page = user.window.start_page
    for word, lesson in LESSONS.items():
        type_chinese(page.search, word)
        found = [name for name, card in page.cards.items() if card.isVisible()]
        assert lesson in found and "midges" not in found, word


def test_a_textbooks_word_finds_its_model(user):
    user.open_sample("xor")
    picker = user.bench.designer.picker
    user.click(picker)
    items = [picker.choices.item(place) for place in range(picker.choices.count())]
    for word, model in MODELS.items():
        type_chinese(picker.search, word)
        assert [item.data(Qt.ItemDataRole.UserRole) for item in items if not item.isHidden()] == [model], word
    user.bot.keyClick(picker.search, Qt.Key.Key_Escape)
