import numpy as np
import pytest
from PySide6.QtWidgets import QComboBox

import nnstudio
from nnstudio.api.network import table_of
from nnstudio.gui.files.importer import Importer
from tests.export.networks import case


def test_the_dialog_names_a_misfit_and_then_imports(user):
    user.window.files.import_network()
    dialog = user.dialog(Importer)
    dialog.pages[0].weights.setPlainText("1 2; 3 4")
    dialog.pages[1].weights.setPlainText("1 2 3")
    user.press("Import these matrices", dialog)
    assert "LW{2,1} is 1×3" in dialog.fault.text()
    dialog.pages[1].weights.setPlainText("1 2")
    user.press("Import these matrices", dialog)
    user.until(lambda: user.frame and user.frame.network)
    assert user.frame.network.weights["W2"].tolist() == [[1, 2]]
    for tab in ("train", "results", "predict", "weights", "data"):
        user.tab(tab)
        user.wait()
    assert user.frame.network.scores["test"] is None


def test_a_dropped_weight_file_opens_as_a_network(user, tmp_path):
    x = np.linspace(0, 1, 9)
    network = nnstudio.train(x, x**2, model="rbf")
    network.export(tmp_path / "w.csv")
    user.drop(tmp_path / "w.csv")
    user.until(lambda: user.frame and user.frame.network)
    assert np.array_equal(user.frame.network.weights["W"], network.weights["W"])
    user.wait()


def test_a_dropped_committee_opens_on_every_tab_and_predicts_the_same(user, tmp_path):
    network, rows = case("committee")
    network.export(tmp_path / "w.npz")
    user.drop(tmp_path / "w.npz")
    user.until(lambda: user.frame and user.frame.network)
    for tab in ("train", "results", "predict", "data", "weights"):
        user.tab(tab)
        user.wait()
    predicted = user.frame.network.predict_table(table_of(rows, "X", "x")).values
    assert predicted == pytest.approx(network.predict(rows), rel=1e-9)
    assert any(
        box.isVisible() and box.currentText() == "member1 · 40%"
        for box in user.window.findChildren(QComboBox)
    )


@pytest.mark.parametrize("model", ["som", "hopfield"])
def test_a_network_with_no_target_opens_on_every_tab(model, user, tmp_path):
    network = nnstudio.train(np.tri(4), model=model)
    network.export(tmp_path / "w.json")
    user.drop(tmp_path / "w.json")
    user.until(lambda: user.frame and user.frame.network)
    for tab in ("train", "predict", "weights", "data", "results"):
        user.tab(tab)
        user.wait()
    assert "Imported without data" in user.words()
    assert np.array_equal(user.frame.network.weights["W"], network.weights["W"])
