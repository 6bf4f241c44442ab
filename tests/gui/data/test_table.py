import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from nnstudio.data.reading import read_table, table_from_arrays
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.views.columns import summarise
from nnstudio.gui.session.document import Opened, Version
from nnstudio.gui.widgets import tables
from tests.gui.user import cell_text

CONTROL = Qt.KeyboardModifier.ControlModifier
TEXT = "rain,flow,level\n" + "".join(f"{i % 5},{'lost' if i == 2 else i * i},{i / 4}\n" for i in range(12))


@pytest.fixture
def data(user, tmp_path):
    (tmp_path / "river.csv").write_text(TEXT)
    user.drop(tmp_path / "river.csv")
    return user.bench.data


def click_cell(user, grid, row, place):
    user.click(grid.viewport(), grid.visualRect(grid.model().index(row, place)).center())


def choose(user, text):
    user.choose_in_menu(user.bench.data.tools.menu, text)
    user.wait()


def test_a_stray_cell_is_mended_and_the_file_is_left_alone(user, data, tmp_path):
    user.type_cell(data.preview, 2, 1, "much")
    assert "“much” is no number" in user.words() and user.session.design.problem
    user.type_cell(data.preview, 2, 1, "4")
    assert not user.session.design.problem and "is no number" not in user.words()
    assert data.preview.currentIndex().row() == 3
    user.press("Save as CSV…")
    user.name_file(tmp_path / "mended.csv")
    assert read_table(tmp_path / "mended.csv").column("flow").values[2] == 4
    user.undo()
    assert cell_text(data.preview, 2, 1) == "lost" and (tmp_path / "river.csv").read_text() == TEXT


def test_pasting_emptying_and_changing_rows_are_one_edit_each(user, data):
    grid = data.preview
    grid.setCurrentIndex(grid.model().index(11, 1))
    QGuiApplication.clipboard().setText("flow\tlevel\r\n7\t8\r\n9\t10\r\n")
    user.bot.keyClick(grid, Qt.Key.Key_V, CONTROL)
    assert [cell_text(grid, 12, place) for place in range(3)] == ["", "9", "10"]
    user.bot.keyClick(grid, Qt.Key.Key_Delete)
    assert [cell_text(grid, 11, place) for place in range(3)] == ["1", "", "8"]
    choose(user, "Delete the selected rows")
    choose(user, "Add a row")
    assert [cell_text(grid, row, 2) for row in (10, 11, 12)] == ["2.5", "10", ""]
    assert user.session.undo_stack.count() == 4


def test_columns_are_renamed_converted_and_deleted(user, data):
    user.session.set_values({"inputs": ["rain", "flow"]}, "")
    click_cell(user, data.preview, 0, 0)
    choose(user, "Rename")
    user.type_into(data.formula.name, "rain class")
    choose(user, "Treat “rain class” as labels")
    assert "5\xa0labels" in data.column.facts.text()
    click_cell(user, data.preview, 0, 1)
    choose(user, "Delete the column")
    assert user.settings["inputs"] == ("rain class",) and user.frame.snapshot.data.x.shape[1] == 5


def test_a_formula_is_corrected_in_place_and_predict_asks_for_its_sources(user, data):
    user.type_cell(data.preview, 2, 1, "4")
    user.press("New column…")
    user.type_into(data.formula.name, "ratio")
    user.type_into(data.formula.formula, "flow / rian")
    assert "At character 8" in user.words() and data.formula.formula.selectionStart() == 7
    user.type_into(data.formula.formula, "flow / rain")
    user.wait()
    assert cell_text(data.preview, 6, 3) == "36" and "division by zero (3 in all)" in user.words()
    user.session.set_values({"inputs": ["ratio"], "epochs": 3}, "")
    user.wait()
    user.train()
    user.tab("predict")
    assert user.bench.predict.typed.names == ("flow", "rain")


def test_the_last_rows_become_the_inputs(user, data):
    user.session.set_values({"inputs": ["rain"]}, "")
    user.pick(data.lags.count, 2)
    assert user.frame.snapshot.data.inputs.unit_names == (
        "rain(t−1)",
        "level(t−1)",
        "rain(t−2)",
        "level(t−2)",
    )
    user.pick(data.lags.count, 0)
    assert user.frame.snapshot.data.inputs.unit_names == ("rain",)
    assert data.minimumSizeHint().width() <= 440


@pytest.fixture
def asked(monkeypatch):
    """The cells that Qt asks about. It must come before the window, whose methods PySide remembers."""
    rows, flags = [], tables._Model.flags
    monkeypatch.setattr(tables._Model, "flags", lambda model, at: rows.append(at.row()) or flags(model, at))
    return rows


def test_a_long_table_is_read_only_where_it_is_seen(asked, user, data):
    x = np.arange(100_000.0) % 1000
    user.session.open(Opened(Version(Experiment(table_from_arrays({"x": x, "y": 2 * x}))), {}))
    user.wait()
    asked.clear()
    header = data.preview.horizontalHeader()
    user.click(header.viewport(), QPoint(header.sectionPosition(1) + 20, 8))
    user.wait()
    user.window.grab()
    assert "mean\xa0999 " in data.column.facts.text() and 0 < len(asked) < 2000
    data.preview.select_rows(np.arange(10, 90_000))
    choose(user, "Delete the selected rows")
    assert user.session.experiment.table.rows == 10_010


def test_plots_count_every_row_and_hide_no_spike():
    values = np.random.default_rng(0).normal(size=50_001)
    values[[7, 31_234]] = np.nan, 40
    table = table_from_arrays({"x": values})
    counts = summarise(table, table.columns[0], "counts", None).figure.series[0].y
    assert counts.tolist() == np.histogram(np.delete(values, 7), 40)[0].tolist()
    curve = summarise(table, table.columns[0], "order", None).figure.series[0]
    assert len(curve.x) <= 3000 and curve.rows[curve.y.argmax()] == 31_234
