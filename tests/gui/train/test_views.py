import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from nnstudio.gui.widgets.look import theme_of
from tests.gui.user import cell_text


def paint(user, key, tile, cell):
    view = user.bench.train.cards[key].view
    user.click(view, view.drawing().layout.slots[tile].cell_box(cell).center().toPoint())
    user.wait()


def test_painting_a_pattern_changes_the_table_and_can_be_undone(user):
    user.open_sample("hopfield-letters")
    paint(user, "patterns", 1, 63)
    assert user.session.experiment.table.column("r8c8").values.tolist() == [1, 1, 1, 1]
    user.undo()
    assert user.session.experiment.table.column("r8c8").values.tolist() == [1, 0, 1, 1]


def test_recall_starts_from_what_was_painted_and_the_energy_falls(user):
    user.open_sample("hopfield-letters")
    before = user.frame.snapshot.state["cue"]
    damaged = int(((before > 0) != (user.frame.snapshot.data.x[0] > 0)).argmax())
    paint(user, "state", 0, damaged)
    assert (user.frame.snapshot.state["cue"] != before).nonzero()[0].tolist() == [damaged]
    user.train()
    energy = user.frame.figures["energy"].series[0].y
    assert energy[-1] < energy[0] and "at pattern A" in user.words()


def test_art1_steps_through_a_reset(user):
    user.open_sample("art1-course")
    user.step(6)
    assert "Category 1 is set aside" in user.words()
    assert [tile.state for tile in user.frame.figures["feedback"].tiles] == ["rejected", "unused"]


def test_a_view_fills_the_window_and_comes_back(user):
    user.open_sample("midges")
    cards = user.bench.train.cards
    user.click(cards["fit"].enlarge)
    user.until(lambda: cards["fit"].width() > 1300)
    assert not cards["error"].isVisible()
    user.click(cards["fit"].enlarge)
    assert cards["error"].isVisible() and user.bench.designer.isVisible()


def test_a_view_is_copied_and_saved(user, tmp_path):
    user.open_sample("midges")
    menu = user.bench.train.cards["fit"].menu
    user.choose_in_menu(menu, "Copy")
    assert not QGuiApplication.clipboard().image().isNull()
    QGuiApplication.clipboard().clear()
    user.choose_in_menu(menu, "Save as PNG")
    user.name_file(tmp_path / "regions.png")
    assert QImage(tmp_path / "regions.png").width() > 2000


def test_a_typed_weight_is_used_and_undone(user):
    user.open_sample("midges")
    user.step(2)
    user.tab("weights")
    old = user.frame.snapshot.weights["b1"][1]
    assert float(cell_text(user.bench.weights.grids[0], 1, 2)) == pytest.approx(old, rel=1e-4)
    user.type_cell(user.bench.weights.grids[0], 1, 2, "0.25")
    assert user.frame.snapshot.weights["b1"][1] == 0.25 and user.frame.snapshot.step == 2
    user.undo()
    assert user.frame.snapshot.weights["b1"][1] == old


def test_pasted_rows_are_matched_by_name_and_marked_when_outside(user, tmp_path):
    user.open_sample("midges")
    user.train()
    user.tab("predict")
    QGuiApplication.clipboard().setText("wing\tantenna\n1.95\t1.18\n1.7\t9\n")
    user.bot.keyClick(user.bench.predict.typed, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    QGuiApplication.clipboard().clear()
    user.wait()
    prediction = user.bench.predict.prediction
    assert prediction.values[0] == "Apf" and prediction.outside.tolist()[:2] == [False, True]
    user.press("Save as CSV…")
    user.name_file(tmp_path / "answers.csv")
    assert (tmp_path / "answers.csv").read_text("utf-8-sig").splitlines()[1].startswith("1.18,1.95,Apf")


def test_the_dark_theme_reaches_the_figures(user):
    user.open_sample("midges")
    user.window.choose_theme("dark")
    corner = user.bench.train.cards["error"].view.grab().toImage().pixelColor(1, 1)
    assert theme_of(user.window).dark and corner.lightness() < 60


def test_searching_the_lessons(user):
    page = user.window.start_page
    user.bot.keyClicks(page.search, "damaged")
    assert [name for name, card in page.cards.items() if card.isVisible()] == [
        "hopfield-loop",
        "hopfield-letters",
    ]
