"""The Predict tab reads rows as the training table was, and shows them as they were typed."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tests.gui.user import cell_text


def test_typed_rows_and_a_file_are_read_as_in_training(user, tmp_path):
    codes = ["01", "1.10", "A3", "B4"]
    rows = [
        f"{kg // 1000}.{kg % 1000:03};{codes[row % 4]};{kg // 100 + 100 * (row % 4)},{kg % 100:02}"
        for row, kg in enumerate(range(1001, 9000, 97))
    ]
    (tmp_path / "loads.csv").write_text("\n".join(["kg;code;y", *rows]))
    user.drop(tmp_path / "loads.csv")
    user.train()
    user.tab("predict")
    tab = user.bench.predict
    for column, text in enumerate(["4.500", "1.10"]):
        user.type_cell(tab.typed, 0, column, text)
    assert tab.prediction.values == pytest.approx([145], abs=5)
    assert [cell_text(tab.predictions, 0, column) for column in (1, 2)] == ["4.500", "1.10"]

    (tmp_path / "new.csv").write_text("id;kg;code\n007;4,500;01\n008;;01\n")
    user.press("Predict a file…")
    user.name_file(tmp_path / "new.csv")
    assert tab.prediction.values[0] == pytest.approx(45, abs=5)
    assert [cell_text(tab.predictions, 1, column) for column in (1, 2)] == ["kg", "008"]


def test_pasted_matlab_is_said_to_be_no_table(user):
    QGuiApplication.clipboard().setText("p = [1 2 3];\nt = [2 4 6];")
    user.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    user.until(lambda: "is not a table" in user.words())
