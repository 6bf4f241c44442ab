"""Under a pseudo-translation that hides every marked word, any English left on show was never marked."""

import re

import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QTabBar

from nnstudio.data.formulas.parsing import FUNCTIONS
from nnstudio.engine.families import FAMILIES
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.lessons.samples import all_samples
from nnstudio.render.style.faces import Face
from nnstudio.support import messages
from nnstudio.support.settings import specs
from tests.gui.reading import texts_of

# Names and notation, which are the same in every language.
NAMES = "nnstudio Language English Ctrl Alt Shift Space utf sig big hkscs"
# Qt translates the names of keys and of its tab bars' arrows. Predicted columns are named for programs.
NAMES += " Right Left Scroll predicted cluster"
# A name such as lstmLayer counts as two.
WORD = "[A-Za-z][a-z]{2,}"


def hidden(template):
    template = re.sub(r"\{\w+:[^{}]*\|[^{}]*\}", "plural", template)
    return re.sub(r"(\{\w+(?::[^{}]*)?\})|[A-Za-z]", lambda found: found[1] or "ø", template)


@pytest.fixture
def drawn(monkeypatch):
    """The texts that figures draw. Asked for before `user`, it gives the window the pseudo-language."""
    texts, draw = set(), Face.draw

    def noting(face, painter, box, text, *rest, **named):
        texts.add(str(text))
        draw(face, painter, box, text, *rest, **named)

    monkeypatch.setattr(Face, "draw", noting)
    monkeypatch.setattr("nnstudio.render.language.Phrases.__missing__", lambda _, template: hidden(template))
    yield texts
    messages.set_translator(str, "en")


def own_words(experiment):
    """The user's words, and the names that scripts use."""
    table = experiment.table
    parts = [part for family in FAMILIES for spec in specs(family).values() for part in spec.parts.values()]
    return " ".join(
        [
            NAMES,
            table.name,
            *table.names,
            *(label for column in table.columns for label in column.labels),
            *(name for family in FAMILIES for name in (family.name, *family.toolbox)),
            *(part.name for part in parts),
            *TRANSFERS,
            *FUNCTIONS,
        ]
    )


def unmarked(texts, experiment):
    known, found = set(re.findall(WORD, own_words(experiment))), set()
    for text in set(texts):
        plain = QTextDocumentFragment.fromHtml(text).toPlainText() if "<" in text else text
        # A setting's tooltip ends in its name, and a word that is cut short may be the user's.
        plain = re.sub(r"\([a-z_0-9]+\)\s*$|\w*…\w*", "", plain)
        if set(re.findall(WORD, plain)) - known:
            found.add(plain)
    return found


def everything_shown(user, drawn):
    user.step()
    user.wait()
    yield from texts_of(user.window)
    user.train()
    for key in user.bench.pages:
        user.tab(key)
        for bar in (bar for bar in user.bench.pages[key].findChildren(QTabBar) if bar.isVisible()):
            for place in filter(bar.isTabVisible, range(bar.count())):
                bar.setCurrentIndex(place)
                user.wait()
                user.window.grab()
                yield from texts_of(user.bench.pages[key])
        user.window.grab()
        yield from texts_of(user.window)
    yield from drawn


@pytest.mark.parametrize("sample", ["midges", "hopfield-letters", "som-waters"])
def test_all_that_the_window_shows_is_marked(drawn, user, sample):
    user.window.files.open_sample(all_samples()[sample])
    user.wait()
    assert unmarked(everything_shown(user, drawn), user.session.experiment) == set()
    assert any("ø" in text for text in drawn)


def test_the_check_finds_a_label_and_a_tooltip_that_were_never_marked(drawn, user):
    user.open_sample("midges")
    QLabel("Forgotten", user.window).setToolTip("<p>Also forgotten</p>")
    assert unmarked(texts_of(user.window), user.session.experiment) == {"Forgotten", "Also forgotten"}
