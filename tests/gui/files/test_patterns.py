import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from nnstudio.data.images.patterns import on_grid
from nnstudio.engine.families import FAMILIES
from nnstudio.engine.views.patterns import PatternModel
from nnstudio.gui.files.pattern_maker import PatternMaker
from nnstudio.gui.files.pattern_sources import characters
from tests.engine.suite import finished


def maker(user):
    user.press("Make patterns…")
    return user.dialog(PatternMaker)


def click_cell(user, view, tile, cell):
    user.click(view, view.drawing().layout.slots[tile].cell_box(cell).center().toPoint())
    user.wait()


def test_a_picture_keeps_its_proportions_on_the_grid():
    assert on_grid(np.ones((30, 10)), (3, 3)).tolist() == [[False, True, False]] * 3
    assert characters("e\u0301 山\n") == ["é", "山"]


def test_typed_characters_are_stored_and_recalled(user):
    dialog = maker(user)
    assert dialog.model.count() == sum(issubclass(each, PatternModel) for each in FAMILIES)
    dialog.text.setText("TOX")
    dialog.across.setValue(12)
    stem = dialog.patterns[0].cells[8]
    assert stem[5:7].all() and not stem[:3].any()
    user.press("Use these patterns", dialog)
    user.wait()
    assert (user.settings["model"], user.session.design.chosen["width"]) == ("hopfield", 12)
    user.train()
    assert "at pattern T" in user.words()


def test_blank_grids_are_painted_and_paired(user):
    dialog = maker(user)
    dialog.source.setCurrentIndex(0)
    dialog.model.setCurrentIndex(dialog.model.findData("bam"))
    dialog.count.setValue(3)
    assert "stores pairs" in dialog.fault.text() and not dialog.use.isEnabled()
    dialog.count.setValue(2)
    click_cell(user, dialog.view, 1, 17)
    user.press("Use these patterns", dialog)
    user.wait()
    assert user.session.experiment.table.column("y_r2c2").values.tolist() == [1]
    assert user.frame.snapshot.data.x.sum() == 1 and user.session.design.chosen["x_cells"] == 256


def test_images_are_imported_and_a_broken_one_is_named(user, tmp_path):
    image = QImage(16, 16, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    image.setPixelColor(3, 5, Qt.GlobalColor.white)
    image.save(str(tmp_path / "dot.png"))
    (tmp_path / "broken.png").write_text("no image")
    dialog = maker(user)
    dialog.source.setCurrentIndex(2)
    for name in ("dot.png", "broken.png"):
        user.press("Choose images…", dialog)
        user.name_file(tmp_path / name)
    assert "broken.png could not be read" in dialog.fault.text()
    assert [(each.name, np.argwhere(each.cells).tolist()) for each in dialog.patterns] == [("dot", [[5, 3]])]
    user.press("Cancel", dialog)


def test_a_pattern_is_added_and_another_removed(user):
    user.open_sample("hopfield-letters")
    user.press("Add one")
    user.wait()
    card = user.bench.train.cards["patterns"]
    user.pick(card.options[0], "Remove")
    click_cell(user, card.view, 1, 0)
    assert [tile.title for tile in user.frame.figures["patterns"].tiles] == ["A", "X", "L", "4"]


def test_every_network_on_offer_opens_on_the_patterns(user):
    dialog = maker(user)
    for place in range(dialog.model.count()):
        dialog.model.setCurrentIndex(place)
        assert finished(dialog._experiment()).run.furthest > 0
    user.press("Cancel", dialog)
