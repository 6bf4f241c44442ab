"""The clipboard, MATLAB files and images, in the window."""

import numpy as np
import scipy.io
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from nnstudio.gui.files.mask_dialog import MaskDialog
from nnstudio.gui.files.variable_picker import VariablePicker
from nnstudio.gui.predict.image_map import MapDialog
from nnstudio.lessons.samples import all_samples
from tests.gui.user import cell_text

FLOOD = all_samples()["flood-map"].folder


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    user.wait()


def tick(picker, *places):
    for place in places:
        item = picker.ticks.item(place)
        is_on = item.checkState() == Qt.CheckState.Checked
        item.setCheckState(Qt.CheckState.Unchecked if is_on else Qt.CheckState.Checked)


def test_pasted_cells_open_and_their_guesses_can_be_overruled(user):
    paste(user, " ")
    assert "The clipboard holds no table" in user.words()
    paste(user, "日期\t01/02/2024\t03/04/2024\t05/06/2024\n水位\t1\t5\t2\n")
    assert user.session.experiment.table.names == ("日期", "水位")
    bar = user.bench.data.reading
    user.pick(bar.dates, "day-first")
    assert user.session.experiment.table.columns[0].text(0) == "2024-02-01"
    user.pick(bar.samples, "rows")
    assert len(user.session.experiment.table.columns) == 4


def test_variables_are_ticked_even_where_the_first_guess_fails(user, tmp_path):
    values = np.arange(10.0).reshape(2, 5) ** 2
    scipy.io.savemat(tmp_path / "a.mat", {"P": values, "T": np.ones((1, 4)), "u": -values, "v": values[:1]})
    user.drop(tmp_path / "a.mat")
    picker = user.dialog(VariablePicker)
    assert "P (2×5), T (1×4)" in user.words()
    tick(picker, 0, 2)
    user.press("Read these", picker)
    user.wait()
    assert user.settings["targets"] == ("u_1", "u_2")
    user.click(user.bench.data.reading.variables)
    picker = user.dialog(VariablePicker)
    tick(picker, 2, 3)
    user.press("Read these", picker)
    user.wait()
    assert user.session.experiment.table.names == ("P_1", "P_2", "v")


def test_a_dropped_folder_is_read_at_the_size_typed(user, tmp_path):
    for shade, name in enumerate(("a/1", "a/2", "b/1", "b/2")):
        (tmp_path / "images" / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("L", (40, 20), 60 * shade).save(tmp_path / "images" / f"{name}.png")
    user.drop(tmp_path / "images")
    assert len(user.settings["inputs"]) == 16 * 8
    user.type_into(user.bench.data.reading.image_size, "3x2")
    user.wait()
    assert (len(user.settings["inputs"]), user.settings["targets"]) == (6, ("class",))


def test_an_image_and_its_mask_become_a_table(user):
    user.drop(FLOOD / "before.png")
    dialog = user.dialog(MaskDialog)
    assert not dialog.use.isEnabled()
    user.press("Choose the mask…", dialog)
    user.name_file(FLOOD / "before_mask.png")
    user.until(dialog.use.isEnabled)
    user.click(dialog.use)
    user.wait()
    user.pick(user.bench.data.reading.neighbourhood, 5)
    assert len(user.session.experiment.table.columns) == 26


def test_the_flood_is_mapped_and_saved(user, tmp_path):
    user.window.files.open_sample(all_samples()["flood-map"])
    user.wait()
    user.train()
    user.tab("predict")
    user.press("Map an image…")
    dialog = user.dialog(MapDialog)
    user.until(lambda: dialog.mapped)
    assert sum(int(cell_text(dialog.areas, line, 1)) for line in range(2)) == 160 * 120
    user.click(dialog.save)
    user.name_file(tmp_path / "map.png")
    np.testing.assert_array_equal(Image.open(tmp_path / "map.png"), dialog.mapped.overlay())
    user.press("Choose an image…", dialog)
    user.name_file(FLOOD / "sample.toml")
    assert "could not be read as an image" in user.words() and not dialog.save.isEnabled()


def test_a_series_opens_with_its_absent_years_put_in(user):
    paste(user, "year\ty\n" + "".join(f"{2000 + k}\t{1.1**k:.3f}\n" for k in range(20) if k != 7))
    assert user.session.experiment.table.column("year").text(7) == "2007"
    assert "(1 in all): 2007" in user.words()
