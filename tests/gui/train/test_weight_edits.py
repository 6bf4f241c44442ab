"""Designing by hand: on the diagram, in the plots, and from made-up data."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt

from nnstudio.engine.figures.interactions import Reshape
from nnstudio.gui.files.generator import Generator
from nnstudio.gui.train.weight_popup import WeightPopup
from tests.gui.user import LEFT


def view_of(user, key):
    user.wait()
    return user.bench.train.cards[key].view


def show(user, title):
    user.choose_in_menu(user.bench.train.menu, title)
    user.wait()


def drag(user, view, *points):
    first, *rest = (point.toPoint() for point in points)
    user.bot.mousePress(view, LEFT, pos=first)
    for point in rest:
        user.bot.mouseMove(view, point)
        user.wait()
    user.bot.mouseRelease(view, LEFT, pos=rest[-1])
    user.wait()


def pixel(view, x, y):
    return QPointF(*map(float, view.drawing().pixels(x, y)))


def first_link(view):
    """A point on W1[1,1], clear of the other links."""
    start, end = view.drawing().layout.bundles[0].paths[0]
    return QPointF(*(start + 0.6 * (end - start)))


def popup(user):
    view = view_of(user, "network")
    user.click(view, first_link(view).toPoint())
    return user.dialog(WeightPopup)


def weight(user):
    user.wait()
    return user.frame.snapshot.weights["W1"][0, 0]


def test_units_and_layers_are_added_and_removed_on_the_diagram(user):
    user.open_sample("midges")

    def after(layer, action):
        view = view_of(user, "network")
        centre = next(at for at, each in view.drawing().layout.buttons if each == Reshape(layer, action))
        user.click(view, centre.toPoint())
        return [each.size for each in view_of(user, "network").figure.layers]

    assert after(1, "add unit") == [2, 4, 2]
    assert after(1, "add layer") == [2, 4, 3, 2]
    assert [after(2, "remove unit") for _ in range(3)] == [[2, 4, 2, 2], [2, 4, 1, 2], [2, 4, 2]]
    assert user.settings["transfer"] == ("logsig", "logsig")


def test_a_typed_weight_changes_the_outputs_and_can_be_typed_again(user):
    user.open_sample("midges")
    regions = user.frame.figures["fit"].shading.values
    for _ in range(3):
        user.type_into(popup(user).line, "7")
        assert weight(user) == 7
        assert not np.allclose(user.frame.figures["fit"].shading.values, regions)
        user.step()
        assert weight(user) != 7


@pytest.mark.parametrize("action", ["Freeze", "Cut"])
def test_training_leaves_a_frozen_or_cut_weight_alone(user, action):
    user.open_sample("midges")
    user.step()
    held = weight(user) if action == "Freeze" else 0
    user.press(action, popup(user))
    user.step(2)
    assert weight(user) == held
    user.tab("weights")
    grid = user.bench.weights.grids[0]
    user.click(grid.viewport(), grid.visualRect(grid.model().index(0, 0)).center())
    user.press("Let it learn")
    user.step()
    assert weight(user) != held


def test_dragging_a_weight_up_raises_it_in_one_undoable_edit(user):
    user.open_sample("midges")
    old, view = weight(user), view_of(user, "network")
    start = first_link(view)
    drag(user, view, start, start - QPointF(0, 10), start - QPointF(0, 30))
    assert weight(user) > old + 0.4 and user.session.undo_stack.count() == 1
    user.undo()
    assert weight(user) == old


def generate(user, title):
    user.press("Make a data set…")
    dialog = user.dialog(Generator)
    item = dialog.kinds.findItems(title, Qt.MatchFlag.MatchExactly)[0]
    user.click(dialog.kinds.viewport(), dialog.kinds.visualItemRect(item).center())
    user.press("Use these data", dialog)
    user.wait()


def test_generated_circles_are_learned(user):
    generate(user, "Circles")
    user.train()
    assert "synthetic" in user.words() and user.frame.network.scores["test"]["accuracy"] > 0.97


def test_classes_are_drawn_moved_and_erased(user):
    generate(user, "Draw my own classes")
    card, view = user.bench.train.cards["fit"], view_of(user, "fit")

    def rows():
        table = user.session.experiment.table
        return [
            (*(each.values[row] for each in table.columns[:2]), table.columns[2].text(row))
            for row in range(table.rows)
        ]

    user.click(view, pixel(view, -0.5, 0.5).toPoint())
    assert rows()[2] == (pytest.approx(-0.5, abs=0.02), pytest.approx(0.5, abs=0.02), "A")
    user.pick(card.tools, "Draw a new class")
    drag(user, view, pixel(view, 0, -0.8), pixel(view, 0.9, -0.8))
    assert len(rows()) > 8 and {label for *_, label in rows()[3:]} == {"C"}
    user.pick(card.tools, "move")
    drag(user, view, pixel(view, -0.5, 0.5), pixel(view, 0, 0))
    assert rows()[2] == (pytest.approx(0, abs=0.02), pytest.approx(0, abs=0.02), "A")
    user.pick(card.tools, "erase")
    drag(user, view, pixel(view, -0.1, -0.8), pixel(view, 1, -0.8))
    assert [label for *_, label in rows()] == ["A", "B", "A"]


def test_a_drawn_curve_is_fitted(user):
    generate(user, "Draw my own curve")
    view = view_of(user, "fit")
    drag(user, view, pixel(view, -1, -1), pixel(view, -0.3, 0.8), pixel(view, 0.3, -0.5), pixel(view, 1, 1))
    user.train()
    assert user.frame.network.scores["train"]["rows"] > 20 and user.frame.network.scores["train"]["r2"] > 0.95


def test_a_click_on_a_point_of_a_file_selects_its_row_and_changes_nothing(user):
    user.open_sample("midges")
    table, view = user.session.experiment.table, view_of(user, "fit")
    drag(user, view, pixel(view, 1.24, 1.27), pixel(view, 1.4, 1.5))
    assert user.session.experiment.table is table
    assert [index.row() for index in user.bench.data.preview.selectionModel().selectedRows()] == [0]


def test_the_error_surface_shows_the_path_and_a_click_trains_from_there(user):
    user.open_sample("midges")
    start = user.frame.snapshot.weights["W1"][0]
    user.train()
    show(user, "Error surface")
    user.pick(user.bench.train.cards["surface"].options[1], "b1[1]")
    view, snapshot = view_of(user, "surface"), user.frame.snapshot
    path = view.figure.series[0]
    assert (
        view.figure.y_label == "b1[1]" and path.x[0] == start[0] and path.y[-1] == snapshot.weights["b1"][0]
    )
    assert len(path.x) > snapshot.step
    x, y = view.figure.shading.x_range[1] - 0.5, 0.25
    user.click(view, pixel(view, x, y).toPoint())
    user.wait()
    path = view.figure.series[0]
    gap = int(np.isnan(path.x).argmax())
    assert (path.x[gap + 1], path.y[gap + 1]) == pytest.approx((x, y), abs=0.2)
    assert user.frame.finished and user.frame.furthest > snapshot.step


def test_the_chosen_views_are_saved_with_the_project(user, tmp_path):
    user.open_sample("midges")
    for title in ("Weight map", "Hidden units", "Network"):
        show(user, title)
    user.pick(user.bench.train.cards["weight map"].options[0], "Hinton diagram")
    user.click(user.bench.transport.save)
    user.name_file(tmp_path / "views.nns")
    user.press("Start page")
    user.open_sample("xor")
    assert list(user.bench.train.cards) == ["network", "fit", "error"]
    user.drop(tmp_path / "views.nns")
    assert set(user.bench.train.cards) == {"fit", "error", "responses", "weight map"}
    assert view_of(user, "weight map").figure.squares


def test_a_cost_moves_the_border_without_training_again(user):
    user.open_sample("midges")
    user.pick(user.editor("trainer").field, "trainbr")
    user.train()

    def apf_area():
        user.wait()
        return (user.frame.figures["fit"].shading.values.argmax(axis=2) == 1).mean()

    before, step = apf_area(), user.frame.snapshot.step
    user.type_into(user.editor("costs").lines["Apf"], "5")
    assert apf_area() > before + 0.01 and user.frame.snapshot.step == step and user.frame.finished
