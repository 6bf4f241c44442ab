import json

import numpy as np
import pytest

import nnstudio
from nnstudio.support.messages import SettingProblem
from tests.making import study, table, told

TEXT = "age,depth,legs / 30,5,0 / 40,10,2 / 50,20,4 / 60,70,4"
RULES = {"age": 40, "depth": [50, 10], "legs": "levels"}
BITS = [[0, 1, 0, 0, 1, 0, 0], [0, 1, 0, 0, 0, 1, 0], [1, 0, 1, 0, 0, 0, 1], [1, 0, 0, 1, 0, 0, 1]]


def trained():
    columns = {column.name: column.values for column in table(TEXT).columns}
    return nnstudio.train(columns, model="art1", bits=RULES, vigilance=1)


def test_each_kind_of_rule_gives_the_bits_worked_by_hand():
    network = trained()
    assert network.data.x.tolist() == BITS
    assert network.data.inputs.unit_names[:5] == ("age>40", "depth≤10", "10<depth≤50", "depth>50", "legs=0")
    assert "“depth” is turned into bits: cut at 10, 50." in told(network.notes)


def test_raw_rows_are_converted_after_saving_and_the_export_says_how(tmp_path):
    trained().save(tmp_path / "net.nns")
    network = nnstudio.load(tmp_path / "net.nns")
    assert network.predict([[99, 1000, 4], [0, 0, 2]]).tolist() == [4, 2]
    network.export(tmp_path / "net.json")
    age, depth, legs = json.loads((tmp_path / "net.json").read_text("utf-8"))["inputs"]
    assert (age["on_above"], depth["cuts"], legs["labels"]) == (40, [10, 50], ["0", "2", "4"])


def test_new_rows_with_gaps_text_or_unseen_values_are_named():
    prediction = trained().predict_table(table("age,depth,legs / ,5,0 / 30,5,6"))
    assert [prediction.table.column("filled_inputs").text(row) for row in (0, 1)] == ["age", ""]
    assert "value of legs that training never saw" in told(prediction.notes)
    for row in ("old,5,0", "30,5,many"):
        with pytest.raises(nnstudio.Problem, match="where a number belongs"):
            trained().predict_table(table(f"age,depth,legs / {row}"))


def test_a_rule_that_cannot_work_is_refused():
    with pytest.raises(nnstudio.Problem, match="no column of numbers “wings”"):
        study(TEXT, model="art1", bits=RULES | {"wings": 1})
    for rule in ([], "many", float("nan")):
        with pytest.raises(SettingProblem):
            study(TEXT, model="art1", bits={"age": rule})


def test_the_remedy_keeps_the_rules_that_the_user_gave():
    with pytest.raises(nnstudio.Problem, match="“depth” holds 5") as caught:
        study(TEXT, model="art1", bits={"age": 40})
    assert caught.value.message.remedy.settings == {"bits": {"age": 40, "depth": "levels", "legs": "levels"}}


def test_measurements_get_bands_and_grey_pixels_one_threshold():
    rng = np.random.default_rng(0)
    assert study(rng.random((300, 2)), model="art1", bits="auto").data.x.mean(axis=0) == pytest.approx(
        1 / 3, abs=0.02
    )
    grey = rng.integers(17, size=(50, 16))
    assert np.array_equal(study(grey, model="art1", bits="auto").data.x, grey > 8)
    assert np.array_equal(study(grey, model="art1", bits="3").data.x, grey > 3)
