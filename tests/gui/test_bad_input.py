"""Each gets a plain message, and loses nothing."""

import numpy as np
import pytest
import xlsxwriter

from tests.gui.user import cell_text


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("gone.csv", None, "gone.csv"),
        ("broken.nns", b"PK\x03\x04 not really", "damaged"),
        ("empty.csv", b"", "empty.csv"),
    ],
)
def test_a_file_that_cannot_be_opened_leaves_the_work_as_it_was(user, tmp_path, name, content, words):
    user.open_sample("midges")
    user.train()
    frame = user.frame
    if content is not None:
        (tmp_path / name).write_bytes(content)
    user.drop(tmp_path / name)
    assert user.window.banner.isVisible() and words in user.window.banner.text.text()
    assert user.frame is frame


def test_text_in_a_number_column_is_named_by_row(user, tmp_path):
    rows = [f"{x},{2 * x}" for x in np.arange(0.5, 12)]
    rows[4] = "lost,9"
    (tmp_path / "wells.csv").write_text("\n".join(["depth,level", *rows]))
    user.drop(tmp_path / "wells.csv")
    assert "row 6 of “depth” holds the text “lost”" in user.words()
    assert cell_text(user.bench.data.preview, 4, 0) == "lost"
    user.press("Treat such cells as empty")
    user.wait()
    assert len(user.frame.snapshot.data.x) == 11


def test_text_typed_for_a_number_is_named(user):
    user.open_sample("shanghai")
    user.tab("predict")
    user.type_cell(user.bench.predict.typed, 0, 0, "high")
    assert "holds the text “high”" in user.words() and user.bench.predict.prediction is None


def test_a_diverging_run_stops_with_finite_weights_and_a_remedy(user):
    user.open_sample("noisy-wave")
    user.pick(user.editor("trainer").field, "online")
    user.set("learning_rate", "5")
    user.wait()
    user.train()
    assert "diverged" in user.words()
    assert all(np.isfinite(array).all() for array in user.frame.snapshot.weights.values())
    user.press("Lower the learning rate")
    assert user.settings["learning_rate"] == 0.5


def test_a_save_that_fails_says_so_and_stays_unsaved(user, tmp_path):
    user.open_sample("midges")
    user.set("seed", "5")
    user.session.path = tmp_path / "no such folder" / "work.nns"
    user.click(user.bench.transport.save)
    user.wait()
    assert "could not be written" in user.words() and user.session.has_unsaved_work


def test_a_workbook_with_awkward_names_opens_on_any_sheet(user, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        for name, header in (("first", ["a", "b"]), ("数据", ["<b>x</b>", "水位"])):
            sheet = book.add_worksheet(name)
            for line, cells in enumerate([header, [1, 2], [2, 5], [4, 7]]):
                sheet.write_row(line, 0, cells)
    user.drop(tmp_path / "book.xlsx")
    user.pick(user.bench.data.reading.sheet, "数据")
    user.wait()
    assert user.session.design.column_roles.targets == ("水位",)
    assert user.bench.data.roles.topLevelItem(0).text(0) == "<b>x</b>"
    user.undo()
    assert user.session.experiment.table.names == ("a", "b")


def test_each_newly_opened_file_shows_its_own_notes(user, tmp_path):
    for name in ("first", "second"):
        (tmp_path / f"{name}.csv").write_text(f"a,{name},y\n1,,2\n2,,5\n4,,3\n")
        user.drop(tmp_path / f"{name}.csv")
        user.wait()
        notes = user.bench.data.notes
        assert (
            f"Left out as empty: {name}" in user.words()
            and notes.visibleRegion().boundingRect().height() > 10
        )
