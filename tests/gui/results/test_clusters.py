import pytest

from nnstudio.gui.train.step import StageCard
from tests.gui.user import cell_text


def test_a_column_of_amounts_is_converted_in_sight_and_edited(user, tmp_path):
    (tmp_path / "pets.csv").write_text("fur,legs\n1,4\n0,2\n0,0\n1,2\n")
    user.drop(tmp_path / "pets.csv")
    user.pick_model("art1")
    assert "“legs” holds 4" in user.words()
    user.press("Convert to bits")
    user.wait()
    field = user.editor("bits").fields["legs"]
    assert field.isVisible() and field.currentText() == "each value"
    for typed, names in (("3", ("legs>3",)), ("cut at 1, 3", ("legs≤1", "1<legs≤3", "legs>3"))):
        user.type_into(field.lineEdit(), typed)
        user.wait()
        assert user.frame.snapshot.data.inputs.unit_names == ("fur", *names)
    user.type_into(field.lineEdit(), "about 3")
    assert "bits cannot be" in user.words()
    user.undo()
    assert field.currentText() == "on above 3"


def test_the_present_phase_is_highlighted(user):
    user.open_sample("art1-course")
    for phase in (0, 1, 2, 0):
        user.step()
        cards = user.window.findChildren(StageCard)
        assert [card.is_active for card in cards] == [place == phase for place in range(3)]


def test_a_cluster_is_saved_and_selects_its_rows(user, tmp_path):
    user.open_sample("well-zones")
    user.train()
    user.tab("results")
    results, members = user.bench.results, user.frame.network.clusters.members(1)
    grid = results.profiles.grid
    assert results.headline.text() == "90 rows in 3 clusters"
    assert cell_text(grid, 1, 0) == str(len(members))
    user.press("Save as CSV…", results.profiles)
    user.name_file(tmp_path / "found.csv")
    assert (tmp_path / "found.csv").read_text().startswith("cluster,rows,hardness,chloride")
    user.click(grid.viewport(), grid.visualRect(grid.model().index(1, 1)).center())
    picked = user.bench.data.preview.selectionModel().selectedRows()
    assert sorted(index.row() for index in picked) == members.tolist()


def test_the_label_and_the_coordinates_are_chosen(user):
    user.open_sample("well-zones")
    user.pick(user.editor("label").field, "none")
    user.pick(user.editor("coordinates").east, "chloride")
    user.pick(user.editor("coordinates").north, "nitrate")
    user.train()
    user.tab("results")
    assert user.frame.network.clusters.agreement is None
    assert (user.frame.results.map.x_label, user.frame.results.map.y_label) == ("chloride", "nitrate")


@pytest.mark.parametrize("sample", ["midges", "well-zones"])
def test_no_column_of_the_rows_is_cut_off(user, sample):
    user.open_sample(sample)
    user.train()
    user.tab("results")
    results = user.bench.results
    for width in (1366, 1024, 1366):
        user.window.resize(width, 768)
        user.bot.wait(20)
        results.tabs.setCurrentIndex(max(results.tabs.indexOf(results.each_row), results.tabs.currentIndex()))
        user.bot.wait(20)
        assert user.window.width() == width
        assert results.rows.isVisible() and results.rows.horizontalScrollBar().maximum() == 0
